import { expect } from "@playwright/test";
import { won } from "./games";
import { test } from "./table";

test("a first win says that the browser may clear the history, and persistence is asked for only on request", async ({
  table,
  site,
  page,
}) => {
  site.prepend("page.js", 'navigator.storage.persist = async () => Boolean(document.body.dataset.asked = "yes");');
  await table.open(site.url);
  await table.paste(won.record(38));
  await table.hasPlayed(38);
  await table.play(won.moves.slice(38), 38);
  await expect(table.notices).toContainText("Safari");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await table.tool("Statistics");
  await expect(table.dialog).toContainText("seven days");
  await table.button("Ask the browser to keep them").click();
  await expect(table.dialog).toContainText("It will not clear them");
});
