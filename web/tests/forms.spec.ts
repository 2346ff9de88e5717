import { expect } from "@playwright/test";
import { gaps } from "./games";
import { Hands, middleOf } from "./hands";
import { test } from "./table";

test("what was entered outlasts a tap outside, Escape, a reload, Solve and Clear", async ({ table, patience, page }) => {
  const layout = "2C 4S 4C --\n2D 3S 4D --\n2S 3C 3D --\n2H 3H 4H --";
  const reopen = async () => {
    await table.tool("New");
    await table.dialog.getByRole("radio", { name: "Your own" }).check();
    await table.button("Deal", "dialog").click();
  };
  await table.open(patience.url, gaps);
  await reopen();
  await table.dialog.getByRole("textbox").fill(layout);
  await page.mouse.click(2, 2);
  await expect(table.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await table.reload();
  await reopen();
  await table.button("Clear", "dialog").click();
  await expect(table.dialog.getByRole("textbox")).toBeEmpty();
  await table.button("Put it back", "dialog").click();
  await table.button("Solve", "dialog").click();
  await table.button("Close", "#timeline").click();
  await reopen();
  await expect(table.dialog.getByRole("textbox")).toHaveValue(layout);
});

test("the count of redeals left outlasts Escape", async ({ table, patience, page }) => {
  const left = table.dialog.getByRole("spinbutton", { name: "Redeals left" });
  await table.open(patience.url, gaps);
  await table.tool("New");
  await table.dialog.getByRole("radio", { name: "Real cards" }).check();
  await left.fill("0");
  await page.keyboard.press("Escape");
  await table.tool("New");
  expect(await left.inputValue()).toBe("0");
});

test("the way back outlasts a double click on Deal, a reload, a link and a typed layout", async ({ table, patience, page }) => {
  const hands = await Hands.on(page);
  await table.open(patience.url, gaps);
  await table.play(["7H"]);
  const opener = await middleOf(table.button("New", "#tools"));
  await hands.click([opener, opener]);
  const deal = await middleOf(table.button("Deal", "dialog"));
  await hands.click([deal, deal]);
  await table.hasPlayed(0);
  await table.reload();
  await table.open(patience.url, "1.gaps.book.2");
  await table.paste("2C 4S 4C --\n2D 3S 4D --\n2S 3C 3D --\n2H 3H 4H --");
  await table.answer("Back to your game");
  await table.hasPlayed(1);
});

test("the house rules show what the chosen set has, and none is left over from another", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book_redeals~5.1");
  await table.tool("New");
  const [sets, count] = [table.dialog.getByRole("combobox", { name: "Rule set" }), table.dialog.getByRole("spinbutton").first()];
  await expect(count).toHaveValue("5");
  await sets.selectOption({ label: "Addiction" });
  await expect(count).toHaveValue("3");
  await expect(table.dialog.getByRole("switch", { checked: true })).toHaveCount(2);
  await sets.selectOption({ label: "One-deal" });
  await page.keyboard.press("Escape");
  await table.tool("New");
  await table.button("Deal", "dialog").click();
  await expect(page.locator("#status h2 small")).toHaveText("One-deal rules");
});
