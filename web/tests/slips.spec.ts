import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { cartwheel, gaps } from "./games";
import type { Program } from "./hosts";
import { type Table, test } from "./table";

/** Sends presses stamped with their own times, so that a busy machine cannot part the halves of a gesture. */
async function hands(page: Page) {
  const browser = await page.context().newCDPSession(page);
  let timestamp = 0;
  const begin = () => (timestamp = Math.max(timestamp + 1, Date.now() / 1000));
  /** Lets the page answer, while only that many milliseconds pass for the player. */
  const pause = (ms: number) => sleep(150).then(() => (timestamp += ms / 1000));
  const mouse = (type: "mousePressed" | "mouseReleased", [x, y]: Point, clickCount: number) =>
    browser.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
  const touch = (type: "touchStart" | "touchEnd", touchPoints: { x: number; y: number }[]) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  return {
    async click(points: Point[], apart = 120) {
      begin();
      for (const [i, point] of points.entries()) {
        const count = `${point}` === `${points[i - 1]}` && apart < 500 ? 2 : 1;
        await mouse("mousePressed", point, count);
        await mouse("mouseReleased", point, count);
        await pause(apart);
      }
    },
    async doubleTap([x, y]: Point) {
      begin();
      for (const wobble of [0, 5]) {
        await touch("touchStart", [{ x: x + wobble, y: y + wobble }]);
        await touch("touchEnd", []);
        await pause(150);
      }
    },
    async press(key: string, times: number, apart: number, held = false) {
      begin();
      const event = {
        key,
        text: key === "Enter" ? "\r" : key,
        windowsVirtualKeyCode: key === "Enter" ? 13 : key.toUpperCase().charCodeAt(0),
      };
      for (let i = 0; i < times; i++) {
        await browser.send("Input.dispatchKeyEvent", { type: "keyDown", ...event, autoRepeat: held && i > 0, timestamp });
        if (!held || i === times - 1) await browser.send("Input.dispatchKeyEvent", { type: "keyUp", key, timestamp });
        await pause(apart);
      }
    },
  };
}

type Point = [x: number, y: number];

async function middle(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox()) as { x: number; y: number; width: number; height: number };
  return [x + width / 2, y + height / 2];
}

/** The moves of the game on the table, once any that were going to be played have been. */
async function expectMoves(table: Table, patience: Program, moves: string): Promise<void> {
  await table.hasPlayed(moves ? moves.split(" ").length : 0);
  await sleep(300);
  expect(
    patience
      .run("export")
      .match(/^moves.*/gm)
      ?.at(-1) ?? "moves",
  ).toBe(`moves ${moves}`.trim());
}

const placeOfCard = async (table: Table, card: string) => (await table.placesOf(card))[0];

test("a double click plays one move, and quick play from place to place plays each", async ({ table, patience, page }) => {
  const { click } = await hands(page);
  await table.open(patience.url, gaps);
  const four = await table.centre("r2c8");
  await click([four, four]);
  await expectMoves(table, patience, "4C");
  await click([four, await table.centre("r4c11")], 60);
  await expectMoves(table, patience, "4C 4D 7H");
  const undo = await middle(table.button("Undo", "#tools"));
  await click([undo, undo]);
  await expectMoves(table, patience, "4C");
});

test("a double click plays no card that has just come, and turns one card", async ({ table, patience, page }) => {
  const { click } = await hands(page);
  await table.open(patience.url, "1.cartwheel.book.204");
  const rim = await placeOfCard(table, "KD");
  const [king, pack] = [await table.centre(rim), await table.centre("pack")];
  await click([king, king]);
  await click([pack, pack]);
  await expectMoves(table, patience, `${rim.slice(3)}@hub turn`);
  await click([pack, pack], 500);
  await table.hasPlayed(4);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test("a double tap in the tray plays one move", async ({ table, patience, page }) => {
    await table.open(patience.url, gaps);
    await (await hands(page)).doubleTap(await middle(page.locator(".tray [data-place=r2c8]")));
    await expectMoves(table, patience, "4C");
  });
});

test("a second Enter answers no question, and a held key acts once", async ({ table, patience, page }) => {
  const { press } = await hands(page);
  await table.resume(
    patience,
    "patience 1\ngame cartwheel\nrules book\ndeal 1\nmoves 2@hub 1@hub 4@hub 5@spoke 12@hub 4@hub 5@hub 10@hub 1@hub 1@hub 11@hub\n",
  );
  await table.place("rim16").focus();
  await press("Enter", 2, 80);
  await expect(table.coach).toContainText("Where should");
  await expectMoves(table, patience, "2@hub 1@hub 4@hub 5@spoke 12@hub 4@hub 5@hub 10@hub 1@hub 1@hub 11@hub");
  await table.open(patience.url, "1.cartwheel.book.2");
  await press("d", 5, 500, true);
  await press("d", 2, 80);
  await expectMoves(table, patience, "turn turn");
  await table.open(patience.url, "1.gaps.montana.1");
  await table.button("Redeal", "#tools").focus();
  await press("Enter", 2, 80);
  await expect(table.button("No", "#coach")).toBeFocused();
  await table.button("New", "#tools").focus();
  await press("Enter", 3, 500, true);
  await expect(table.dialog).toBeVisible();
});

test("a drag that comes back is cancelled, a shaky click is not, and the pack drags to the heap", async ({
  table,
  patience,
  page,
}) => {
  const drag = async (...path: Point[]) => {
    await page.mouse.move(...(path[0] as Point));
    await page.mouse.down();
    for (const point of path) await page.mouse.move(...point, { steps: 2 });
    await page.mouse.up();
  };
  await table.open(patience.url, cartwheel);
  const [x, y] = await table.centre("rim2");
  await drag([x, y], await table.centre("hub"), [x + 3, y + 3]);
  await drag(await table.centre("pack"), await table.centre("heap"));
  await expectMoves(table, patience, "turn");
  await drag([x, y], [x + 6, y]);
  await expectMoves(table, patience, "turn 2@hub");
});

test("a silent engine is shown, and the taps made meanwhile are not played", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route("**/api/*", (route) => answered.then(() => route.continue()));
  await (await hands(page)).click([await table.centre("r4c11"), await table.centre("r2c8")]);
  await expect(table.coach).toContainText("Waiting", { timeout: 3000 });
  await table.place("r2c8").click();
  answer();
  await expectMoves(table, patience, "7H");
  await expect(table.coach).not.toContainText("Waiting");
});

test("a hint and a lamp that failed are asked for again", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.7.r6");
  for (const tool of ["Lamp", "Hint"]) {
    const failed = page.waitForEvent("requestfailed");
    await page.route("**/api/think", (route) => route.abort(), { times: 1 });
    await table.tool(tool);
    await failed;
    await expect(page.locator(tool === "Hint" ? "#coach .primary" : ".lamp.green").first()).toBeVisible();
  }
});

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
  const { click } = await hands(page);
  await table.open(patience.url, gaps);
  await table.play(["7H"]);
  const opener = await middle(table.button("New", "#tools"));
  await click([opener, opener]);
  const deal = await middle(table.button("Deal", "dialog"));
  await click([deal, deal]);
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
