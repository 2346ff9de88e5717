import { expect, type Page } from "@playwright/test";
import { gaps, lost } from "./games";
import { type Table, test } from "./table";

/** Plays the cards that the lesson names, as its words alone would have a newcomer do. */
async function followLesson(table: Table, moves: string): Promise<void> {
  for (const [played, move] of moves.split(" ").entries()) {
    if (move === "redeal") {
      await table.answer("Redeal");
      await table.hasPlayed(played + 1);
      continue;
    }
    const [from] = await table.placesOf(move);
    await expect(table.page.locator(`.slot.advised[data-place=${from}]`)).toHaveCount(1);
    await table.play([move], played);
  }
}

test.describe("on a first visit", () => {
  test.use({ settings: {}, viewport: { width: 360, height: 640 } });

  test("the lesson of Gaps is won, counts for nothing and leads to an easy deal", async ({ table, patience, page }) => {
    await table.open(patience.url);
    await followLesson(table, "4D 2S@3 5D 2H@4 3S 5C 4S 2C@1 5S 4H 2D@2 redeal 4C 3D 4D 5C");
    await table.reload();
    await table.answer("Play a full deal");
    await expect(page.locator(".slot")).toHaveCount(52);
    await table.tool("Statistics");
    await expect(table.dialog).toContainText("Nothing yet");
    await page.keyboard.press("Escape");
    await table.tool("The Cartwheel");
    await followLesson(table, "3@hub 10@spoke turn heap@spoke");
  });

  test("a link opens its own deal, which is still there after the lesson", async ({ table, patience, page }) => {
    await table.open(patience.url, gaps);
    const dealt = await table.cards();
    await table.answer("Teach me");
    await expect(page.locator(".slot")).toHaveCount(20);
    await table.reload();
    await table.answer("Skip the lesson");
    await expect.poll(() => table.cards()).toEqual(dealt);
    await expect(table.button("Teach me")).toHaveCount(0);
  });
});

test("a loss shows the cards placed, and the statistics can start afresh", async ({ table, patience, page }) => {
  await table.resume(patience, lost.record(29));
  await table.play(lost.moves.slice(29), 29);
  await expect(table.coach).toContainText(/You placed \d+ of 20 cards\..*method/);
  await expect(page.locator(".progress b")).toHaveCount(2);

  await table.tool("Statistics");
  await expect(table.dialog).toContainText("Mean moves");
  await table.dialog.getByText("Start afresh").click();
  await table.button("Count from now").click();
  await expect(table.dialog).toContainText("No game has been begun since");
  await table.button("Count every game").click();
  await expect(table.dialog).toContainText("Mean moves");
});

test("the daily deal is one tap away, and no day before the first visit is missed", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await table.tool("Daily deal");
  await expect(page.locator("#status")).toContainText("Daily deal of");
  await table.tool("Puzzles and past games");
  await table.button("Daily deals").click();
  await table.button("Earlier").click();
  await expect(table.button(/: not played$/).first()).toBeVisible();
  await expect(table.button(/: missed$/)).toHaveCount(0);
});

test("Share hands a result and a link to the system's sheet, and keeps the record back", async ({ table, patience, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => {
      document.body.dataset.shared = `${shared?.text} ${shared?.url}`;
    };
  });
  await table.resume(patience, lost.record());
  await table.tool("Share");
  await expect(table.button("Send")).toBeVisible();
  await expect(table.dialog.getByRole("textbox")).toHaveCount(0);
  await table.button("Send").click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", /I placed \d+ of 20 cards\. http.*#1\.gaps\.book\.4\.r6$/);
});

const goBack = (page: Page) => page.evaluate(() => history.back());

test("Back closes a panel, then a review, and only then leaves", async ({ table, patience, page }) => {
  await table.resume(patience, lost.record());
  await table.answer("Review");
  await expect(page.locator("#timeline")).toBeVisible();
  await table.tool("Settings");
  await goBack(page);
  await expect(table.dialog).toHaveCount(0);
  await expect(page.locator("#timeline")).toBeVisible();
  await goBack(page);
  await expect(page.locator("#timeline")).toBeHidden();

  await table.tool("Settings");
  await page.keyboard.press("Escape");
  await goBack(page);
  await expect(page).toHaveURL("about:blank");
});

test("after Back, a reload finds the game as it stands", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await table.tool("Rules");
  await table.button("Show me how").click();
  await expect(page.locator(".slot")).toHaveCount(20);
  await table.play(["4D"]);
  await table.tool("Settings");
  await goBack(page);
  await expect(table.dialog).toHaveCount(0);
  await table.reload();
  await table.hasPlayed(1);
});

test("there is no sound until it is asked for", async ({ table, patience, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = `${document.body.dataset.notes ?? ""} ${this.frequency.value}`;
      start.call(this, when);
    };
  });
  await table.open(patience.url, gaps);
  await table.play(["7H"]);
  await expect(page.locator("body")).not.toHaveAttribute("data-notes");
  await table.tool("Settings");
  await table.dialog.getByRole("switch", { name: "Sounds" }).check();
  await page.keyboard.press("Escape");
  await table.play(["4C"], 1);
  await expect(page.locator("body")).toHaveAttribute("data-notes", " 520 190");
  await table.place("r2c1").click();
  await expect(page.locator("body")).toHaveAttribute("data-notes", " 520 190 233 196");
});

test("to put out the lights leaves the large cards", async ({ table, patience, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await table.open(patience.url, gaps);
  await table.tool("Settings");
  await table.dialog.getByRole("switch", { name: "Light the cards" }).uncheck();
  await expect(page.locator(".movable")).toHaveCount(0);
  await expect(page.locator(".tray")).toBeVisible();
  await table.dialog.getByRole("switch", { name: "Repeat those cards" }).uncheck();
  await expect(page.locator(".tray")).toBeHidden();
});
