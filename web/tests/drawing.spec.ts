import { expect } from "@playwright/test";
import { gaps, lost } from "./games";
import { misfits } from "./misfits";
import { test } from "./table";

test.use({ viewport: { width: 360, height: 640 } });

test("a hint is drawn and captioned, and only its announcement has coordinates", async ({ table, patience, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open(patience.url, gaps);
  await table.hint();
  await expect(page.locator(".arrow-right")).toHaveCount(1);
  await expect(page.locator(".sprites .waits")).toHaveAttribute("data-card", "4C");
  await expect(page.locator(".drawing .sign-waits")).toHaveCount(1);
  await expect(table.coach.getByRole("img", { name: "4 of clubs" }).first().locator(".sign-waits")).toBeVisible();
  await expect(table.coach).not.toContainText("column");
  await expect(page.getByRole("log")).toContainText("column");
  const advised = page.locator(".sprites .advised");
  await expect(advised).toHaveCSS("opacity", "1");
  expect(await advised.evaluate((card) => card.querySelector("svg")?.getAnimations().length)).toBe(0);
  expect(await page.evaluate(misfits, 3)).toEqual([]);
  await table.answer("Play it");
  await table.hasPlayed(1);
  await expect(page.locator(".drawing > *")).toHaveCount(0);
});

test("Why? plays both ways and puts the cards back, in a review and after it", async ({ table, patience, page }) => {
  const story = page.locator("#timeline .story");
  await table.resume(patience, lost.record(29));
  await table.tool("Review");
  await expect(page.locator(".arrow-wrong")).toHaveCount(1);
  await expect(page.locator(".drawing .sign-wrong")).toHaveCount(1);
  await expect(page.locator(".drawing .sign-waits")).toHaveCount(0);
  const [cards, caption] = [await table.cards(), await story.innerText()];
  await table.button("Why?").click();
  await expect(story).toContainText("Not like this");
  await expect.poll(() => table.cards()).not.toEqual(cards);
  await expect(story.getByRole("heading")).toHaveText("Like this");
  await table.button("Why?").waitFor();
  expect([await table.cards(), await story.innerText()]).toEqual([cards, caption]);

  await table.button("Take me back").click();
  await table.answer("Why?");
  await table.button("Stop").waitFor();
  await table.place("r1c5").click();
  await expect(table.button("Play it")).toBeVisible();
  expect(await table.cards()).toEqual(cards);
  await table.hasPlayed(24);
});

test("Back stops a Why?, and leaves the review open", async ({ table, patience, page }) => {
  await table.resume(patience, lost.record(29));
  await table.tool("Review");
  await table.button("Why?").waitFor();
  const cards = await table.cards();
  await table.button("Why?").click();
  await expect.poll(() => table.cards()).not.toEqual(cards);
  await page.goBack();
  await table.button("Why?").waitFor({ timeout: 3000 });
  expect(await table.cards()).toEqual(cards);
  await page.goBack();
  await expect(page.locator("#timeline")).toBeHidden();
});

test("no arrow or sign lies over a rank or a suit", async ({ table, patience, page }) => {
  await table.resume(patience, lost.record(29));
  await table.tool("Review");
  await expect(page.locator(".arrow")).toHaveCount(2);
  for (let step = 0; step < 12; step++) {
    expect(await page.evaluate(coveredIndices)).toEqual([]);
    const before = await table.cards();
    await table.button("Step back").click();
    await expect.poll(() => table.cards()).not.toEqual(before);
  }
});

/** Runs in the page, and lists the small cards that have a part of the drawing over the body of their rank or suit. */
function coveredIndices(): string[] {
  const drawn = [...document.querySelectorAll<SVGGeometryElement>(".drawing :is(.core path, circle)")].flatMap((shape) =>
    Array.from({ length: 200 }, (_, i) =>
      shape.getPointAtLength((shape.getTotalLength() * i) / 199).matrixTransform(shape.getScreenCTM() ?? undefined),
    ),
  );
  const isCovered = (glyph: Element) => {
    const { left, right, top, bottom } = glyph.getBoundingClientRect();
    return drawn.some(({ x, y }) => x > left + 2 && x < right - 2 && y > top + 2 && y < bottom - 2);
  };
  const cards = [...document.querySelectorAll<HTMLElement>(".sprites .card")];
  return cards.filter((card) => [...card.querySelectorAll(".index > *")].some(isCovered)).map((card) => card.dataset.card ?? "");
}

test("the key has a tool, warns before it is broken, and leads back", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await table.tool("Key");
  await expect(table.coach).toContainText("any order of play wins");
  const cards = await table.cards();
  await table.place("r2c8").click();
  await expect(table.coach).toContainText("That breaks the key");
  await expect(page.locator(".arrow-wrong")).toHaveAttribute("data-from", "r2c8");
  expect(await table.cards()).toEqual(cards);
  expect(await page.evaluate(misfits, 3)).toEqual([]);
  await table.answer("Play anyway");
  await table.hasPlayed(1);
  await table.answer("Back to the key");
  await table.hasPlayed(0);
  await expect(table.button("Put it away")).toBeVisible();
});
