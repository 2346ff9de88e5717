import { expect } from "@playwright/test";
import { cartwheel, gaps, inDoubt, lost, won } from "./games";
import { test } from "./table";

for (const build of ["served", "static"]) {
  test(`${build}: hints win a game, which counts as aided`, async ({ table, patience, site, page }) => {
    await table.open(build === "served" ? patience.url : site.url);
    await table.paste(won.record(35));
    await table.hasPlayed(35);
    for (let played = 36; !(await page.locator(".laurel").count()); played++) {
      await table.hint();
      await expect(page.locator(".card.advised")).toHaveCount(1);
      await table.answer("Play it");
      await table.hasPlayed(played);
    }
    expect(await table.record()).toMatch(/^result won .* aided$/m);
  });

  test(`${build}: the lamp goes out on the losing move, and leads back`, async ({ table, patience, site, page }) => {
    const lamp = page.locator(".lamp");
    await table.open(build === "served" ? patience.url : site.url);
    await table.paste(lost.record(24));
    await table.tool("Lamp");
    await expect(lamp).toContainText("can be won");
    await table.play(lost.moves.slice(24, 25), 24);
    await expect(lamp).toContainText("can no longer be won");
    await table.answer("Take me back");
    await table.hasPlayed(24);
    await expect(lamp).toContainText("can be won");
  });
}

test("a review marks the losing move, steps, and shows the solution", async ({ table, patience, page }) => {
  const timeline = page.locator("#timeline");
  await table.resume(patience, lost.record(29));
  await table.hasPlayed(29);
  await table.play(lost.moves.slice(29), 29);
  await expect(table.coach).toContainText("No moves left");
  await table.answer("Review");
  await expect(timeline).toContainText("Move 25 loses");
  await expect(page.locator(".card.blunder[data-card='5C']")).toBeVisible();
  await expect(page.locator(".card.advised")).toHaveCount(1);
  await page.keyboard.press("ArrowLeft");
  await expect(timeline).toContainText("Move 24 of 30");
  await table.button("Watch the solution").click();
  await expect(timeline.getByRole("heading")).toHaveText("Solution");
  await timeline.getByRole("slider").press("End");
  await expect(page.locator("#status")).toContainText("20/20");
  await page.keyboard.press("Escape");
  await table.hasPlayed(30);
  expect(patience.json("stats")).toMatchObject({ won: 0, unaided: { lost: 1 } });
});

test("a review that is not certain blames no one move", async ({ table, patience, page }) => {
  await table.open(patience.url);
  await table.paste(inDoubt);
  await table.hasPlayed(24);
  await table.tool("Review");
  await expect(page.locator("#timeline .story")).toContainText("was the mistake, or a later move up to move 23");
  await expect(page.locator(".arrow-wrong")).toHaveCount(0);
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#timeline .step")).toContainText("Lost by move 23");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#timeline .step")).toContainText("Move 21 of 24");
  await expect(table.place("pack")).toHaveClass(/advised/);
  await expect(page.locator(".arrow-right")).toHaveAttribute("data-to", "heap");
});

test("the Hub's cards are hidden until the ledger is asked for", async ({ table, patience, page }) => {
  await table.open(patience.url, cartwheel);
  await table.play(["2@hub", "1@hub"]);
  await expect(page.locator(".ledger")).toBeHidden();
  await table.tool("Settings");
  await page.getByRole("switch", { name: "Ledger" }).check();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("img", { name: "the Hub has taken queen of hearts" })).toBeVisible();
  expect(await table.record()).toContain("help ledger");
});

test("deals are chosen by date, grade and number, under house rules", async ({ table, patience, page }) => {
  const deal = async (kind: string, prepare?: () => Promise<unknown>) => {
    await table.tool("New");
    await page.getByRole("radio", { name: kind }).check();
    await prepare?.();
    await table.button("Deal", "dialog").click();
    await expect(table.dialog).toBeHidden();
    return table.record();
  };
  await table.open(patience.url, gaps);
  expect(await deal("Daily")).toContain(`deal ${patience.json("deal gaps --daily").deal}\n`);
  const houseRules = async () => {
    await page.getByRole("textbox", { name: "Deal number" }).fill("1,234");
    await page.getByText("House rules").click();
    await page.getByRole("spinbutton").fill("4");
    await page.getByRole("combobox", { name: "Ranks" }).selectOption("6");
  };
  expect(await deal("By number", houseRules)).toContain("rules book+redeals=4\ndeal 1234\nranks 6\n");
  expect(await deal("Easy")).toContain("difficulty easy\nverdict winnable\n");
});

test("a hint keeps to a win that only the lamp could find", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.41");
  await table.play(["QS", "3H", "7D"]);
  await table.tool("Lamp");
  await expect(page.locator(".lamp.green")).toBeVisible();
  await table.hint();
  await expect(table.button("Play on")).toBeVisible();
});
