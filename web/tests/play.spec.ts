import { expect } from "@playwright/test";
import { cartwheel, gaps, lost, won } from "./games";
import { type Table, test } from "./table";

/** Reaches a place with the arrow keys alone, and presses Enter. */
function byKeyboard({ page }: Table): (id: string) => Promise<void> {
  const focused = () => page.evaluate(() => (document.activeElement as HTMLElement).dataset.place);
  const group = (id = "") =>
    /^r\dc/.test(id)
      ? id.slice(0, 2)
      : id
          .replace(/^rim.*/, "rim")
          .replace(/^spoke./, "hub")
          .replace("heap", "pack");
  const order = (id = "") => Number(/\d+$/.exec(id)?.[0] ?? 0);
  return async (id) => {
    for (let at = await focused(); at !== id; at = await focused()) {
      const steps = order(id) - order(at);
      if (group(at) !== group(id)) await page.keyboard.press("ArrowDown");
      else for (let i = Math.abs(steps) || 1; i > 0; i--) await page.keyboard.press(steps < 0 ? "ArrowLeft" : "ArrowRight");
    }
    await page.keyboard.press("Enter");
  };
}

for (const by of ["pointer", "keyboard"]) {
  for (const game of ["gaps", "cartwheel"]) {
    test(`${game} is won by ${by}`, async ({ table, patience, page }) => {
      const moves = game === "gaps" ? won.moves : patience.json("solve cartwheel --deal 1").moves;
      await table.open(patience.url, game === "gaps" ? won.link : cartwheel);
      await table.play(moves, 0, by === "keyboard" ? byKeyboard(table) : undefined);
      await expect(page.getByRole("heading", { name: "Well played" })).toBeVisible();
      await expect(page.getByRole("log")).toContainText("You have won");
      expect(patience.json("stats")).toMatchObject({ game, unaided: { played: 1, won: 1 } });
    });
  }
}

test.describe("with animation", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a card is dragged, and a wrong drop says why and slides back", async ({ table, patience, page }) => {
    const drag = async (from: string, to: string) => {
      await page.mouse.move(...(await table.centre(from)));
      await page.mouse.down();
      await page.mouse.move(...(await table.centre(to)), { steps: 3 });
      await page.mouse.up();
    };
    await table.open(patience.url, gaps);
    const dealt = await table.cards();
    await drag("r1c3", "r1c2");
    await expect(page.getByRole("log")).toContainText("The gap after 6 of hearts takes 7 of hearts.");
    await expect(page.locator(".card.in-the-way")).toHaveAttribute("data-card", "7H");
    expect(await table.cards()).toEqual(dealt);
    await drag("r4c11", "r1c2");
    await table.hasPlayed(1);
    expect(await table.cards()).toEqual({ ...dealt, r4c11: "--", r1c2: "7H" });
  });

  test("quick taps and undos leave the cards where the engine has them", async ({ table, patience, page }) => {
    const moves: string[] = patience.json("solve cartwheel --deal 1").moves.slice(0, 30);
    await table.open(patience.url, cartwheel);
    const dealt = await table.cards();
    await table.play(moves);
    await table.tool("Undo");
    await table.answer("Yes");
    await table.tool("Redo");
    await table.hasPlayed(moves.length);
    const reached = await table.cards();
    for (const [key, cards, played] of [["u", dealt, 0] as const, ["y", reached, moves.length] as const]) {
      for (const _ of moves) {
        await page.keyboard.press(key);
        await table.settled(); // but not for the cards, which are still on their way
      }
      await table.hasPlayed(played);
      expect(await table.cards()).toEqual(cards);
    }
    await table.reload();
    expect(await table.cards()).toEqual(reached);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a card, a gap, the tray and a drag all answer to touch", async ({ table, patience, page, context }) => {
    await table.open(patience.url, gaps);
    await table.place("r4c11").tap();
    await table.place("r1c10").tap();
    await table.hasPlayed(2);
    await table.button("Move 5 of hearts").tap();
    await table.hasPlayed(3);
    const screen = await context.newCDPSession(page);
    const [[x, y], [toX, toY]] = [await table.centre("r1c9"), await table.centre("r3c13")];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: toX, y: toY }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await table.hasPlayed(4);
    expect(await table.cards()).toMatchObject({ r1c2: "7H", r1c10: "4C", r3c3: "5H", r3c13: "3C" });
  });
});

test("a redeal is offered, and undo and redo bring back the same cards", async ({ table, patience }) => {
  await table.resume(patience, lost.record(20));
  await expect(table.coach).toContainText("No card can move");
  await expect(table.coach).not.toContainText("No moves left");
  const blocked = await table.cards();
  await table.answer("Redeal");
  await table.hasPlayed(21);
  const redealt = await table.cards();
  expect(Object.values(redealt)).toEqual(patience.json("replay -", lost.record(21)).rows.flat());
  for (const [tool, played, cards] of [["Undo", 20, blocked] as const, ["Redo", 21, redealt] as const]) {
    await table.tool(tool);
    if (tool === "Undo") await table.answer("Yes");
    await table.hasPlayed(played);
    expect(await table.cards()).toEqual(cards);
  }
});

test("an early redeal asks first", async ({ table, patience }) => {
  await table.open(patience.url, "1.gaps.montana.1");
  await table.tool("Redeal");
  await table.answer("No");
  await table.tool("Redeal");
  await table.hasPlayed(0);
  await table.answer("Yes");
  await table.hasPlayed(1);
});

test("a card that fits both Hub and Spoke is not sent by guess", async ({ table, patience }) => {
  const record = (moves: string[]) => `patience 1\ngame cartwheel\nrules book\ndeal 1\nmoves ${moves.join(" ")}\n`;
  const line: string[] = patience.json("solve cartwheel --deal 1").moves;
  const twoWays = (played: number) => {
    const legal: string[] = patience.json("replay -", record(line.slice(0, played))).legal;
    return legal.find((move) => move.endsWith("@spoke") && legal.includes(move.replace("spoke", "hub")));
  };
  const played = line.findIndex((_, i) => twoWays(i));
  await table.open(patience.url);
  await table.paste(record(line.slice(0, played)));
  await table.hasPlayed(played);
  const [from] = await table.placesOf(twoWays(played) ?? "");
  await table.place(from).click();
  await expect(table.button("To the Hub")).toBeVisible();
  await table.answer(/^To the Spoke/);
  await table.hasPlayed(played + 1);
  expect(await table.record()).toMatch(/@spoke\n(?!moves)/);
});

test("starting again can be undone, and a new deal keeps the old game", async ({ table, patience }) => {
  await table.open(patience.url, gaps);
  await table.play(["7H", "4C"]);
  await table.tool("New");
  await table.button("Start this deal again").click();
  await table.hasPlayed(0);
  await table.tool("Undo");
  await table.hasPlayed(2);
  await table.tool("New");
  await table.button("Deal", "dialog").click();
  await table.hasPlayed(0);
  await table.answer("Go back to it");
  await table.hasPlayed(2);
});

test("statistics open on real cards while those are on the table", async ({ table, patience }) => {
  const rows = "start 2C 4S 4C --\nstart 2D 3S 4D --\nstart 2S -- 3C 3D\nstart 2H 3H 4H --\n";
  await table.resume(patience, `patience 2\ngame gaps\nrules book\nranks 4\ncards real\n${rows}moves 3S\n`);
  patience.run("import -", `patience 1\ngame gaps\nrules book\nranks 4\n${rows}moves 3S\n`);
  await table.tool("Statistics");
  await expect(table.dialog.getByRole("option")).toHaveCount(2);
  expect(await table.dialog.locator("option:checked").textContent()).toContain("real cards");
});

test("pointing at a card shows its neighbours and the gap it would open", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await table.place("r4c11").hover();
  await expect(page.locator(".card.kin")).toHaveCount(2);
  await expect(page.locator(".card.kin[data-card='6H'], .card.kin[data-card='8H']")).toHaveCount(2);
  await expect(table.coach).toHaveText("Moving 7 opens a gap for 6.");
});

test("a screen reader hears a move, its effect and the gaps", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await page.getByRole("button", { name: "7 of hearts, row 4, column 11, can move" }).press("Enter");
  await expect(page.getByRole("log")).toContainText(
    "7 of hearts from row 4, column 11 to row 1, column 2. The gap at row 4, column 11 takes 6 of hearts.",
  );
  await page.keyboard.press("g");
  await expect(page.getByRole("log")).toContainText("The gap at row 1, column 10 takes the 4 of clubs, from row 2, column 8.");
  await page.keyboard.press("m");
  await expect(table.place("r1c1")).toBeFocused();
});

test("the first table is there at once, and a later deal is animated", async ({ table, patience, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...effect) {
      document.body.dataset.animated = "yes";
      return animate.apply(this, effect);
    };
  });
  await table.open(patience.url, gaps);
  await expect(page.locator("body")).not.toHaveAttribute("data-animated");
  await table.tool("The Cartwheel");
  await expect(page.locator("body")).toHaveAttribute("data-animated");
});
