import { expect } from "@playwright/test";
import { cartwheel, gaps, lost, won } from "./games";
import type { Program } from "./hosts";
import type { Table } from "./table";

/** Goes through every screen of the page, pausing at each. */
export async function tour(table: Table, patience: Program, pause: (screen: string) => Promise<void>): Promise<void> {
  const { page } = table;
  const panel = async (tool: string, within?: () => Promise<unknown>) => {
    await table.tool(tool);
    await expect(table.dialog).toBeVisible();
    await within?.();
    await pause(tool);
    await page.keyboard.press("Escape");
  };

  await table.open(patience.url, gaps);
  await pause("Gaps");
  await table.open(patience.url, cartwheel);
  await panel("Settings", () => page.getByRole("switch", { name: "Ledger" }).check());
  await table.play(["2@hub", "1@hub"]);
  await table.tool("Lamp");
  await table.tool("Hint");
  await expect(table.button("Play it")).toBeVisible();
  await expect(page.locator(".lamp:not(.thinking)")).toBeVisible();
  await pause("Cartwheel");
  await table.tool("Lamp");
  await table.tool("Review");
  await table.button("Watch the solution").click();
  await expect(page.getByRole("heading", { name: "Solution" })).toBeVisible();
  await expect(page.getByRole("slider")).toBeFocused();
  await pause("Solution");
  await page.keyboard.press("Escape");
  await panel("Rules");
  await panel("Share");

  await table.open(patience.url, gaps);
  await panel("New", () => page.getByText("House rules").click());
  await table.paste("2C 3C");
  await expect(table.dialog.getByRole("alert")).toBeVisible();
  await pause("Layout");
  await page.keyboard.press("Escape");
  await table.tool("New");
  await page.getByRole("radio", { name: "Real cards" }).check();
  await table.button("Deal", "dialog").click();
  await expect(table.coach).toContainText("row 1, column 1");
  await page.keyboard.type("6hq");
  await expect(table.coach).toContainText("row 1, column 2");
  await pause("Real cards");
  await table.answer("Cancel");

  await table.paste(lost.record(29));
  await table.hasPlayed(29);
  await table.play(lost.moves.slice(29), 29);
  await table.answer("Review");
  await expect(page.locator(".sprites .blunder")).toBeVisible();
  await pause("Review");
  await page.keyboard.press("Escape");

  await table.paste(won.record(38));
  await table.hasPlayed(38);
  await table.play(won.moves.slice(38), 38);
  await page.goto(`${patience.url}#broken`);
  await expect(table.notices).toContainText("not a link");
  await pause("Win");
  await panel("Statistics");
}
