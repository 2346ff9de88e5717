import { expect, type Page, type Request } from "@playwright/test";
import { test } from "./table";

/** An easy deal, whose record says that one budget has left its first position open. */
const leftOpen = "patience 2\ngame gaps\nrules book\nranks 6\ndeal 7\nopen ceffb8e47b84b7bc\n";

for (const build of ["served", "static"]) {
  test(`${build}: the lamp keeps looking at a position that was left open`, async ({ table, patience, site, page }) => {
    await table.open(build === "served" ? patience.url : site.url);
    await table.paste(leftOpen);
    await setHidden(page, true); // so that the search waits
    await table.tool("Lamp");
    await expect(page.locator(".lamp")).toContainText("not known yet");
    await setHidden(page, false);
    await expect(page.locator(".lamp")).toContainText("can be won");
    await expect(table.coach).not.toContainText("not known");
  });
}

test("the long look ends when the tab is hidden, the lamp is turned off, or a card is moved", async ({
  table,
  patience,
  page,
}) => {
  const isLongLook = (request: Request) => request.url().endsWith("/think") && request.postDataJSON().name === "long";
  await page.route("**/api/think", (route) => (isLongLook(route.request()) ? undefined : route.continue()));
  const causes = (event: "request" | "requestfailed", act: () => Promise<unknown>) =>
    Promise.all([page.waitForEvent(event as "request", isLongLook), act()]);
  await table.open(patience.url);
  await table.paste(leftOpen);

  await causes("request", () => table.tool("Lamp"));
  await causes("requestfailed", () => setHidden(page, true));
  await causes("request", () => setHidden(page, false));
  await causes("requestfailed", () => table.tool("Lamp"));
  await causes("request", () => table.tool("Lamp"));
  await causes("requestfailed", () => table.play(["2H@1"]));
  await expect(page.locator(".lamp")).toContainText("can be won");
});

function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
