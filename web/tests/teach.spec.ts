import { expect } from "@playwright/test";
import { misfits } from "./misfits";
import { test } from "./table";

test.use({ viewport: { width: 360, height: 640 } });

test("a phone is taught a whole game: hints in steps, the key, playing on and finishing", async ({ table, patience, page }) => {
  const fits = async () => expect(await page.evaluate(misfits, 3)).toEqual([]);
  await table.open(patience.url, "1.gaps.book.1");
  await table.hint();
  await table.answer("Play on");
  await expect(table.coach).toContainText("Not every move here");
  await table.answer("Where?");
  await expect(page.locator(".slot.awaited").first()).toBeVisible();
  await expect(page.locator(".card.advised")).toHaveCount(0);
  await table.answer("Show the move");
  await expect(table.coach).toContainText("Play ");
  await fits();
  await table.answer("All moves");
  await expect(table.coach).toContainText("Wins: ");
  await table.tool("Key");
  await table.answer("Whole key");
  await expect(table.coach).toContainText("whenever you like");
  await fits();

  await table.paste("2C 3C -- 4C\n2H 3H 4H --\n2S 3S 4S --\n2D -- 3D 4D");
  await table.answer("Finish");
  await expect(page.locator(".laurel")).toContainText("unaided");
});

test("a solution jumps from one decision to the next", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.1");
  await table.tool("Review");
  await table.button("Watch the solution").click();
  await expect(page.locator("#timeline")).toContainText("decisions");
  await table.button("Next decision").click();
  await expect(page.locator("#timeline .story")).not.toContainText("the win takes");
  await expect(page.locator("#timeline .story")).toContainText("Play ");
  expect(await page.locator(".track .divide").count()).toBeGreaterThan(2);
  expect(await page.evaluate(misfits, 3)).toEqual([]);
});
