import { expect } from "@playwright/test";
import { cartwheel, gaps } from "./games";
import { misfits } from "./misfits";
import { type Table, test } from "./table";

test.use({ viewport: { width: 360, height: 640 } });

async function openMethod(table: Table): Promise<void> {
  await table.tool("Rules");
  await table.button("Method", "dialog").click();
  await expect(table.dialog).toContainText("model players");
}

for (const [game, link] of Object.entries({ gaps, cartwheel })) {
  test(`${game}: the method fits a phone, prints on one sheet and leads to its puzzles`, async ({ table, patience, page }) => {
    await table.open(patience.url, link);
    await openMethod(table);
    await expect(table.dialog.getByRole("term")).toHaveCount(7);
    expect(await page.evaluate(misfits, 3)).toEqual([]);

    for (const format of ["A4", "Letter"]) {
      const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };
      const sheets = (await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g);
      expect(sheets, format).toHaveLength(1);
    }
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("body > :visible")).toHaveCount(1);
    const isCutOff = await page.locator("dialog .contents").evaluate((text) => text.scrollHeight > text.clientHeight + 1);
    expect(isCutOff).toBe(false);
    await page.emulateMedia({ media: "screen" });

    await table.button("Puzzles", "dialog").click();
    await expect(table.coach).toContainText("Method, 1 of");
    expect(await page.evaluate(misfits, 3)).toEqual([]);
    await table.answer("The method");
    await expect(table.dialog).toContainText("model players");
  });
}

test("the example of a redeal is laid on the table", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await openMethod(table);
  await table.button("The redeal", "dialog").click();
  await expect(page.locator("#status")).toContainText("1000000481");
  await expect(table.dialog).toHaveCount(0);
});
