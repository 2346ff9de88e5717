import { expect } from "@playwright/test";
import { misfits } from "./misfits";
import { RealCards } from "./real";
import { Table, test } from "./table";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test("Gaps is played with real cards, through a reload and a redeal", async ({ table, patience, page }) => {
  const start = "patience 1\ngame gaps\nrules book\nranks 4\ndeal 13\n";
  const { moves } = patience.json("solve gaps -", start);
  expect(moves).toContain("redeal");
  const cards = new RealCards(table, patience, start);
  await table.open(patience.url, "1.gaps.book.2.r4");
  await table.sitDownWithRealCards();
  await cards.answer(6);
  await table.reload();
  await expect(table.coach).toContainText("row 2, column 3");
  expect(await page.evaluate(misfits, 3)).toEqual([]);
  await cards.answer();
  expect(cards.taps).toBeLessThan(2 * 16);
  for (const move of moves) await cards.play(move);
  await expect(table.coach).toContainText("You have won");
  const spare = await page.locator(".tool").evaluateAll((tools) =>
    tools.map((tool) => {
      const label = document.createRange();
      label.selectNode(tool.lastChild as Node);
      return tool.clientWidth - label.getBoundingClientRect().width;
    }),
  );
  expect(Math.min(...spare), "the room between the tools' labels").toBeGreaterThan(5);
  expect(patience.json("stats")).toMatchObject({ real: true, won: 1 });
});

test("a real Cartwheel is pasted, told by keys, and corrected", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.cartwheel.book.2");
  await table.sitDownWithRealCards();
  await table.button("Paste", "#picker").click();
  await table.dialog.getByRole("textbox").fill(patience.json("deal cartwheel --deal 1").rim.join(", "));
  await table.button("Enter them", "dialog").click();
  await expect(table.dialog).toHaveCount(0);
  const pack = await table.centre("pack");
  await page.touchscreen.tap(...pack);
  await expect(table.coach).toContainText("Which card did you turn?");
  expect((await table.centre("pack"))[0] < 180, "the pack keeps its side").toBe(pack[0] < 180);
  await page.keyboard.type("9h");
  await table.hasPlayed(1);
  await page.keyboard.press("d");
  await expect(table.coach).toContainText("Which card did you turn?");
  await page.keyboard.press("9");
  await expect(table.button("9 of hearts", "#picker")).toBeDisabled();
  await page.keyboard.press("h");
  await expect(table.coach).toContainText("both have been seen");
  await page.keyboard.type("10s");
  await table.hasPlayed(2);
  await table.tool("Correct");
  await expect(table.coach).toContainText("Which card was entered wrongly?");
  await page.keyboard.type("6s7d");
  await expect(table.coach).toContainText("Corrected");
  expect(await table.record()).toMatch(/cards real\nstart QH KS 7D JS .*\nmoves turn=9H turn=TS\n/);
});

test("Solve never makes up a redeal, and its line waits and prints", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.2");
  await table.paste("4D 4H 5S 3H 4C\n3D 5D 3C 2D --\n2C 5C 5H 3S 2H\n4S -- 2S -- --", "Solve");
  await expect(page.locator("#timeline")).toContainText(/Cannot be won without a redeal.*a chance of/);
  await expect(table.button("Play", "#timeline")).toHaveCount(0);
  expect(await page.evaluate(misfits, 3)).toEqual([]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sheet")).toBeVisible();
  await expect(page.locator("#board")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await table.button("Enter the redeal", "#timeline").click();
  await expect(table.coach).toContainText("Redeal Which card is at");
});

test("a slip is corrected in the middle of a layout, and the focus hides no card", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.2");
  await table.sitDownWithRealCards();
  await page.keyboard.type("2s7h3c7h");
  await table.answer("Correct it");
  await expect(table.coach).toContainText("Which card is it really?");
  await page.keyboard.type("6h7h");
  await expect(table.coach).toContainText("row 1, column 5");
  expect(await table.cards()).toMatchObject({ r1c1: "2S", r1c2: "6H", r1c3: "3C", r1c4: "7H" });
  await table.place("r1c1").focus();
  await expect(table.place("r1c1")).toHaveCSS("background-image", "none");
});

test("the pack keeps its corner when the page is opened on a question", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.cartwheel.book.2");
  const [before] = await table.centre("pack");
  await table.sitDownWithRealCards();
  await table.reload();
  await expect(page.locator("#picker")).toBeVisible();
  expect((await table.centre("pack"))[0] < 180).toBe(before < 180);
});

test("a large step leaves room for its reason on a phone on its side", async ({ table, patience, page }) => {
  await page.setViewportSize({ width: 740, height: 300 });
  await table.open(patience.url, "1.gaps.book.2");
  const { rows } = patience.json("deal gaps --deal 1");
  await table.paste(rows.map((row: string[]) => row.join(" ")).join("\n"), "Solve");
  await expect(page.locator("#timeline")).toContainText("Move 1 of");
  expect(await page.evaluate(misfits, 2)).toEqual([]);
});

test("a half-entered layout outlasts the other game and a closed tab, and its last card may be typed", async ({
  table,
  patience,
  context,
}) => {
  await table.open(patience.url, "1.gaps.book.2.r4");
  await table.sitDownWithRealCards();
  await table.page.keyboard.type("2c-4c4h2h3c4s-");
  await table.tool("The Cartwheel");
  await expect(table.place("hub")).toBeVisible();
  await table.tool("Gaps");
  await expect(table.coach).toContainText("row 3, column 1");
  await table.page.close();

  const later = new Table(await context.newPage());
  await later.open(patience.url);
  await expect(later.coach).toContainText("row 3, column 1");
  await later.page.keyboard.type("2s3s4d-2d3d-3h");
  await later.hasMoves("");
  await expect(later.coach).toContainText("was filled in already");
  await expect(later.page.locator("#status h2")).not.toContainText("aided");
});
