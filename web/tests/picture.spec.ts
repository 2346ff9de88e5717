import { expect, type Page } from "@playwright/test";
import { draw, give, nearWin } from "./drawn";
import { cartwheel, gaps } from "./games";
import { type Table, test } from "./table";

const paste = (page: Page, picture: string) => page.evaluate(give, ["paste", picture] as ["paste", string]);

async function choose({ page, dialog }: Table, buffer: Buffer): Promise<void> {
  const button = dialog.getByRole("button", { name: "Choose a picture" });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name: "picture.png", mimeType: "image/png", buffer });
}

async function openPanel(table: Table): Promise<void> {
  await table.tool("New");
  await table.dialog.getByRole("radio", { name: "A picture" }).check();
  await table.dialog.getByRole("combobox", { name: "Rule set" }).selectOption("montana");
  await table.button("Next", "dialog").click();
}

test("a screenshot on the clipboard leads to a win in the static site, offline", async ({
  table,
  site,
  patience,
  page,
  context,
}) => {
  const { rows, moves } = nearWin(patience, 12);
  const picture = draw(rows);
  await table.open(site.url, cartwheel);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await context.setOffline(true);
  await table.reload();

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(async (png) => {
    const blob = new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
  }, picture);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.locator("#picture")).toBeVisible();
  const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]));
  expect(stored.length, "what is stored is far smaller than any picture").toBeLessThan(4000);

  await table.answer("Confirm");
  await expect(table.coach).toContainText("Can be won");
  await expect(page.locator("#picture")).toBeHidden();
  await table.play(moves);
  await expect(page.locator(".laurel")).toBeVisible();
});

test("doubtful cards are marked and corrected, and a second picture catches up", async ({ table, patience, page }) => {
  const { rows } = patience.json("deal gaps --deal 1");
  await table.open(patience.url, gaps);
  await openPanel(table);
  await choose(table, Buffer.from(draw(rows, ["r1c1", "r3c8"]), "base64"));
  await expect(table.place("r1c1")).toHaveClass(/choice/);
  await expect(table.place("r3c8")).toHaveClass(/choice/);
  await page.mouse.click(...(await table.centre("r1c1")));
  await expect(table.coach).toContainText("Which card is it really?");
  await page.keyboard.type(rows[0][0]);
  await table.answer("Confirm");
  await expect(table.button("The key", "#coach")).toBeVisible();
  expect(Object.values(await table.cards())).toEqual(rows.flat());
  await expect(page.locator("#status")).toContainText("Montana");

  const later = patience.json("replay -", "patience 2\ngame gaps\nrules montana\ndeal 1\nmoves 7H 4C redeal\n").rows;
  await page.evaluate(give, ["drop", draw(later)] as ["drop", string]);
  await expect(table.coach).toContainText("a redeal");
  await table.answer("Catch up");
  await expect(page.locator("#picture")).toBeHidden();
  expect(Object.values(await table.cards())).toEqual(later.flat());
});

test("a file that will not do is refused, and the game stays as it was", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  const blank = (width: number, height: number) =>
    page.evaluate((size) => Object.assign(document.createElement("canvas"), size).toDataURL().split(",")[1] ?? "", {
      width,
      height,
    });
  await paste(page, await blank(800, 600));
  await expect(table.coach).toContainText("No Gaps layout was found");
  await paste(page, await blank(8000, 6300));
  await expect(table.coach).toContainText("50 megapixels");
  await openPanel(table);
  await choose(table, Buffer.from("not a picture"));
  await expect(table.dialog.getByRole("alert")).toContainText("damaged");
  await choose(table, Buffer.alloc(33 << 20));
  await expect(table.dialog.getByRole("alert")).toContainText("32 MiB");
  await page.keyboard.press("Escape");
  await table.play(["7H"]);
});

test("a picture that is still being read delays no move", async ({ table, site, patience, page }) => {
  site.prepend("worker.js", 'if (name === "search") addEventListener("message", (event) => event.stopImmediatePropagation());');
  await table.open(site.url, gaps);
  await paste(page, draw(patience.json("deal gaps --deal 2").rows));
  await expect(table.coach).toContainText("Reading the picture");
  await table.play(["7H", "4C"]);
  await expect(table.coach).not.toContainText("Reading the picture");
});

test("the form for a PySolFC number shows only rules that it will use", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.1.r6");
  await table.tool("New");
  await table.dialog.getByRole("radio", { name: "PySolFC" }).check();
  const ruleSets = table.dialog.getByRole("combobox", { name: "Rule set" });
  await expect(ruleSets).toHaveValue("montana");
  await expect(ruleSets).not.toContainText("Book");
  await expect(table.dialog).not.toContainText("Ranks");
  await table.dialog.getByRole("textbox", { name: "Deal number" }).fill("32000");
  await table.button("Deal", "dialog").click();
  await expect(page.locator("#status")).toContainText("Montana");
});
