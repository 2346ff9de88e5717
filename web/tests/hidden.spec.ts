import { expect, type Page } from "@playwright/test";
import { cartwheel, gaps } from "./games";
import { test } from "./table";

const ranks = { ace: "A", 10: "T", jack: "J", queen: "Q", king: "K" } as Record<string, string>;

/** Every card that some text names, in words or in signs. */
function named(text: string): string[] {
  const inWords = [...text.matchAll(/\b(ace|jack|queen|king|10|[2-9]) of (c|h|s|d)(?:lub|eart|pade|iamond)s/gi)];
  const inSigns = [...text.matchAll(/(10|[2-9AJQK])([♣♥♠♦])/g)].map(([all, rank, sign = ""]) => [
    all,
    rank,
    "chsd"["♣♥♠♦".indexOf(sign)],
  ]);
  return [...inWords, ...inSigns].map(([, rank = "", suit = ""]) => `${ranks[rank.toLowerCase()] ?? rank}${suit}`.toUpperCase());
}

/** All that the accessibility tree holds, less what each pile says that it takes next, which follows from its top card. */
async function everythingHeard(page: Page): Promise<string> {
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send("Accessibility.getFullAXTree");
  await browser.detach();
  const texts = nodes
    .filter(({ role }) => role?.value !== "InlineTextBox")
    .flatMap(({ name, description, value }) => [name, description, value]);
  return texts.map((text) => `${text?.value ?? ""}`.replace(/takes [^.,]*/g, "")).join("\n");
}

test("with the aids off, the accessibility tree holds no buried card", async ({ table, patience, page }) => {
  const line: string[] = patience.json("solve cartwheel --deal 1").moves.slice(0, 20);
  await table.open(patience.url, cartwheel);
  const seen = new Set<string>();
  let shown = new Set<string>();
  for (const [played, move] of line.entries()) {
    await table.play([move], played);
    shown = new Set(Object.values(await table.cards()));
    for (const card of shown) seen.add(card);
    if (played % 4 !== 3) continue;
    if (played % 8 === 3) await page.keyboard.press("g");
    expect(new Set([...named(await everythingHeard(page)), "--"]), `after move ${played + 1}`).toEqual(shown);
  }
  expect(seen.size - shown.size, "cards that were buried").toBeGreaterThan(5);
  expect(await table.record()).not.toContain("help");
});

test("a ledger that is switched off keeps nothing", async ({ table, patience, page }) => {
  await table.open(patience.url, cartwheel);
  await table.play(["2@hub", "1@hub"]);
  await table.tool("Settings");
  const ledger = page.locator(".ledger");
  await page.getByRole("switch", { name: "Ledger" }).check();
  await expect(ledger).toHaveAttribute("aria-label", /queen of hearts/);
  await page.getByRole("switch", { name: "Ledger" }).uncheck();
  await expect(ledger).not.toHaveAttribute("aria-label");
  await expect(ledger.locator("svg")).toHaveCount(0);
});

test("the focus goes to the table when the lamp's badge goes", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await table.tool("Lamp");
  await page.locator(".lamp").press("l");
  await expect(page.locator(".lamp")).toBeHidden();
  await expect(page.locator(".slot:focus")).toHaveCount(1);
});

test("a copy is confirmed beside the button that made it", async ({ table, patience, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await table.open(patience.url, gaps);
  await table.openRecord();
  await expect(table.button("Copy", "dialog")).toHaveCount(3);
  for (const copy of await table.button("Copy", "dialog").all()) {
    await copy.click();
    await expect(copy.locator("+ [role=status]")).toHaveText("Copied.");
    await expect(table.dialog.getByText("Copied.")).toHaveCount(1);
  }
});
