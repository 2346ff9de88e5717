import { expect } from "@playwright/test";
import { gaps, won } from "./games";
import { test } from "./table";

test("a link carries a game to another copy of the page", async ({ table, patience, site, page }) => {
  await table.open(patience.url, gaps);
  await table.play(["7H", "4C"]);
  const sent = await table.cards();
  await table.openRecord();
  const link = await page.getByRole("textbox", { name: "A link to this game" }).inputValue();
  await table.open(site.url, new URL(link).hash.slice(1));
  await table.hasPlayed(2);
  expect(await table.cards()).toEqual(sent);
});

test("a finished game that is shared opens to be watched, outlives a reload and offers its deal", async ({
  table,
  patience,
  page,
}) => {
  await table.open(patience.url);
  await table.paste(won.record());
  await expect(page.locator("#timeline")).toContainText("won in 39 moves");
  await table.reload();
  await table.hasPlayed(39);
  await table.button("Play this deal", "#timeline").click();
  await table.hasPlayed(0);
  expect(patience.run("export")).not.toContain("result");
});

test("a broken link says so and leaves the game in hand", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await table.play(["7H"]);
  for (const [link, message] of Object.entries({ "1.gaps.book.2.mAgk.ffff": "cut short", "3.gaps.book.2": "later version" })) {
    await page.goto("about:blank");
    await table.open(patience.url, link);
    await expect(table.notices).toContainText(message);
    await table.hasPlayed(1);
  }
});

test("pasted markup stays text, and nothing typed is lost", async ({ table, patience, page }) => {
  const pasted = "2C 3C <b>4C</b> --\n2H 3H 4H --\n2S 3S 4S --\n2D 3D 4D --";
  await table.open(patience.url, gaps);
  await table.paste(pasted);
  await expect(table.dialog.getByRole("alert")).toContainText("<b>");
  await expect(page.locator("dialog b")).toHaveCount(0);
  await expect(table.dialog.getByRole("textbox")).toHaveValue(pasted);
});

test("a deal number gives the same cards in both builds", async ({ table, patience, site }) => {
  for (const url of [patience.url, site.url]) {
    for (const deal of [1, 2_147_483_648, 4_294_967_295]) {
      await table.open(url, `1.gaps.addiction.${deal}`);
      expect(Object.values(await table.cards())).toEqual(patience.json(`deal gaps --deal ${deal}`).rows.flat());
      await table.tool("Redeal");
      await table.answer("Yes");
      await table.hasPlayed(1);
      const redealt = patience.json("replay -", `patience 1\ngame gaps\nrules addiction\ndeal ${deal}\nmoves redeal\n`);
      expect(Object.values(await table.cards())).toEqual(redealt.rows.flat());
      await table.open(url, `1.cartwheel.book.${deal}`);
      expect(Object.values(await table.cards()).slice(0, 18)).toEqual(patience.json(`deal cartwheel --deal ${deal}`).rim);
    }
  }
});
