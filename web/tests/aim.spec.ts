import { expect } from "@playwright/test";
import { test } from "./table";

const lostTableau = "patience 2\ngame gaps\nrules addiction\ndeal 45\nranks 6\n";

test("hints serve a player alone, until the setting says otherwise", async ({ table, patience, page }) => {
  await table.open(patience.url);
  await table.paste(lostTableau);
  await table.hint();
  await expect(page.locator(".card.advised")).toHaveCount(1);

  await table.tool("Settings");
  await table.dialog.getByText("The coach").click();
  await page.keyboard.press("Escape");
  await table.reload();
  await table.hint();
  await table.answer("Play it");
  await table.hasPlayed(1);
  expect(await table.record()).toMatch(/^moves 4H$/m);
});
