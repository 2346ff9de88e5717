import { expect, type Page } from "@playwright/test";
import { draw, give } from "./drawn";
import { cartwheel, gaps, inDoubt, lost, won } from "./games";
import type { Program } from "./hosts";
import type { Table } from "./table";

/** What phones leave under their address bars, and a small laptop. */
export const designed = ["360x560", "390x664", "740x300", "1366x650"];

export const everyAid = { taught: "gaps cartwheel ", lamp: true, ledger: true, warning: true };

export async function resize(page: Page, size: string): Promise<void> {
  const [width = 0, height = 0] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
}

interface Visit {
  table: Table;
  patience: Program;
  page: Page;
  pause(screen: string): Promise<void>;
}

async function panel({ table, page, pause }: Visit, tool: string, within?: () => Promise<unknown>): Promise<void> {
  await table.tool(tool);
  await expect(table.dialog).toBeVisible();
  await within?.();
  await pause(tool);
  await page.keyboard.press("Escape");
}

async function withRealCards({ table, patience }: Visit, link: string): Promise<void> {
  await table.open(patience.url, link);
  await table.tool("New");
  await table.dialog.getByRole("radio", { name: "Real cards" }).check();
  await table.button("Deal", "dialog").click();
  await expect(table.page.locator("#picker")).toBeVisible();
}

/** Tours that between them pause at every screen of the page, with every aid on. */
export const tours: Record<string, (visit: Visit) => Promise<void>> = {
  async panels(visit) {
    const { table, patience, page, pause } = visit;
    await table.open(patience.url, "1.gaps.blue-moon.1");
    await expect(page.locator(".slot")).toHaveCount(4 * 14);
    await table.tool("Rules");
    await pause("Rules");
    await table.button("Show me how").click();
    await expect(table.button("Skip the lesson")).toBeVisible();
    await pause("Lesson");
    await table.answer("Skip the lesson");
    await expect(page.locator(".slot")).toHaveCount(4 * 14);
    await panel(visit, "Settings");
    await panel(visit, "Share", () => page.getByText("Links and the record").click());
    await panel(visit, "New", () => page.getByText("House rules").click());
    await table.paste("2C 3C");
    await expect(table.dialog.getByRole("alert")).toBeVisible();
    await pause("Layout");
  },

  async picture({ table, patience, page, pause }) {
    await table.open(patience.url, gaps);
    const picture = draw(patience.json("deal gaps --deal 1").rows, ["r1c3", "r4c2"]);
    await page.evaluate(give, ["paste", picture] as ["paste", string]);
    await expect(table.button("Swap them")).toBeVisible();
    await pause("Picture");
    await page.mouse.click(...(await table.centre("r1c3")));
    await expect(page.locator("#picker")).toBeVisible();
    await pause("PictureCorrection");
  },

  async hints({ table, patience, page, pause }) {
    await table.open(patience.url, gaps);
    await table.hint();
    await table.answer("Play on");
    await table.answer("Show the move");
    await expect(table.button("Play it")).toBeVisible();
    await pause("Hint");
    await table.tool("Key");
    await table.answer("Whole key");
    await expect(table.coach).toContainText("whenever you like");
    await pause("Key");
    await table.open(patience.url, cartwheel);
    await table.play(["2@hub", "1@hub"]);
    await table.hint();
    await expect(page.locator(".lamp:not(.thinking)")).toBeVisible();
    await pause("Cartwheel");
  },

  async endings(visit) {
    const { table, patience, page, pause } = visit;
    await table.resume(patience, lost.record());
    await expect(page.locator(".progress")).toBeVisible();
    await pause("Loss");
    await table.answer("Review");
    await expect(page.locator(".arrow-wrong")).toBeVisible();
    await pause("Review");
    await table.button("Watch the solution").click();
    await expect(page.getByRole("heading", { name: "Solution" })).toBeVisible();
    await pause("Solution");
    await page.keyboard.press("Escape");

    await table.paste(won.record(38));
    await table.hasPlayed(38);
    await table.play(won.moves.slice(38), 38);
    await page.goto(`${patience.url}#broken`);
    await expect(table.notices).toContainText("not a link");
    await pause("Win");
    await panel(visit, "Statistics", () => page.getByText("Start afresh").click());
    await panel(visit, "Puzzles and past games", async () => {
      await table.button("Past games").click();
      await expect(table.button(/^Replay/).first()).toBeVisible();
    });
  },

  async "the wheel's review"({ table, patience, page, pause }) {
    await table.resume(patience, inDoubt);
    await table.tool("Review");
    await expect(page.locator("#timeline .step")).not.toBeEmpty();
    await pause("Cartwheel review");
  },

  async practice({ table, patience, pause }) {
    await table.open(patience.url, cartwheel);
    await table.tool("Puzzles and past games");
    await table.button("Daily deals").click();
    await expect(table.button(/: waiting$/)).toBeVisible();
    await pause("Calendar");
    await table.button("Puzzles", "dialog").click();
    await expect(table.button(/^Next puzzle/)).toBeVisible();
    await pause("Puzzles");
    await table.button(/^Next puzzle/).click();
    await expect(table.coach).toContainText("Course, 1 of");
    await pause("Puzzle");
  },

  async "real cards"(visit) {
    const { table, page, pause } = visit;
    await withRealCards(visit, gaps);
    await page.keyboard.type("6hq");
    await expect(table.coach).toContainText("row 1, column 2");
    await pause("Real Gaps");
    await withRealCards(visit, cartwheel);
    await pause("Real Cartwheel");
  },
};
