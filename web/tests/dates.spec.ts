import { expect } from "@playwright/test";
import { test } from "./table";

test.use({ timezoneId: "Europe/London" });

test("the static site dates games from both sides of a change of the clocks", async ({ table, site, page }) => {
  const record = (move: string, started: string) =>
    `patience 2\ngame gaps\nrules book\ndeal 1\nmoves ${move}\nstarted ${started}\n`;
  const games = record("7H", "2025-07-01T23:30:00Z") + record("5H", "2025-01-01T23:30:00Z");
  await table.open(site.url);
  await table.tool("Statistics");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), table.button("Import", "dialog").click()]);
  await chooser.setFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(games) });
  await expect(table.dialog).toContainText("Added 2 games");
  await page.keyboard.press("Escape");
  await table.tool("Puzzles and past games");
  await table.button("Past games").click();
  await expect(table.dialog).toContainText("2 Jul 2025");
  await expect(table.dialog).toContainText("1 Jan 2025");
});
