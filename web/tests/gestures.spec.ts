// Gestures are played in order however slow the engine, and one that can no longer be played is refused aloud.

import { expect, type Page } from "@playwright/test";
import { cartwheel, gaps, twoWays } from "./games";
import { Hands, middleOf, type Point } from "./hands";
import type { Program, WebHost } from "./hosts";
import { slowServer, slowSite, stallServer } from "./slow";
import { type Table, test } from "./table";

/** Ten moves of ten different cards in deal 1, so that each lies in view before the first is played. */
const tenMoves = "7H 4C 5H 3C 4D 4S 3D 4H JC JD";

const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

async function slowUrl(host: string, page: Page, patience: Program, site: WebHost): Promise<string> {
  if (host === "static") slowSite(site);
  else await slowServer(page);
  return host === "static" ? site.url : patience.url;
}

async function pointsOf(table: Table, cards: string): Promise<Point[]> {
  const points = [];
  for (const card of cards.split(" ")) points.push(await table.centre((await table.placesOf(card))[0]));
  return points;
}

for (const host of ["served", "static"]) {
  test.describe(`with a slow engine, ${host}`, () => {
    test("ten quick clicks are all played", async ({ table, page, patience, site }) => {
      await table.open(await slowUrl(host, page, patience, site), gaps);
      await (await Hands.on(page)).click(await pointsOf(table, tenMoves));
      await table.hasMoves(tenMoves);
    });

    test("quick keys are all played", async ({ table, page, patience, site }) => {
      await table.open(await slowUrl(host, page, patience, site), gaps);
      const places = [];
      for (const card of tenMoves.split(" ").slice(0, 7)) places.push((await table.placesOf(card))[0]);
      for (const place of places) await table.place(place).press("Enter");
      await (await Hands.on(page)).press([..."uuy"]);
      await table.hasMoves(tenMoves.split(" ").slice(0, 6).join(" "));
    });

    test.describe("on a phone", () => {
      test.use(phone);

      test("ten quick taps are all played", async ({ table, page, patience, site }) => {
        await table.open(await slowUrl(host, page, patience, site), gaps);
        await (await Hands.on(page)).tap(await pointsOf(table, tenMoves));
        await table.hasMoves(tenMoves);
      });

      test("real cards are all entered, by keys and by taps, with two gaps in a row", async ({ table, page, patience, site }) => {
        await table.open(await slowUrl(host, page, patience, site), gaps);
        await table.sitDownWithRealCards();
        const hands = await Hands.on(page);
        await hands.press([..."2s10h3cqd"]);
        await expect(table.coach).toContainText("row 1, column 5");
        const gap = await middleOf(table.button("Gap", "#coach"));
        const nine = await middleOf(table.button("9", "#picker"));
        const hearts = await middleOf(table.button("hearts", "#picker"));
        const clubs = await middleOf(table.button("clubs", "#picker"));
        await hands.tap([gap, gap, nine, hearts, nine, clubs]);
        await expect(table.coach).toContainText("row 1, column 9");
        expect(Object.values(await table.cards()).slice(0, 8)).toEqual("2S TH 3C QD -- -- 9H 9C".split(" "));
        const erase = await middleOf(table.button("Erase", "#coach"));
        await hands.tap([erase, erase]);
        await expect(table.coach).toContainText("row 1, column 7");
      });
    });
  });
}

test("a gesture that cannot be played is refused aloud, with those after it", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  const answer = await stallServer(page);
  await (await Hands.on(page)).click(await pointsOf(table, "7H QS 4C 3C"));
  await expect(page.locator(".sprites .queued")).toHaveCount(3);
  answer();
  await expect(page.getByRole("log")).toContainText("Not played after that: 4 of clubs, 3 of clubs.");
  await expect(page.locator(".queued")).toHaveCount(0);
  await table.hasMoves("7H");
});

test("a tap never plays a card that came to its place afterwards", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  const answer = await stallServer(page);
  const gap = await table.centre("r1c10");
  await (await Hands.on(page)).click([...(await pointsOf(table, "7H 4C")), gap]);
  answer();
  await expect(page.locator(".speech.refusal")).toContainText("no longer empty");
  await table.hasMoves("7H 4C");
});

test("a question is not answered or put aside by a press made before it could be read", async ({ table, patience, page }) => {
  await table.resume(patience, twoWays.record);
  const answer = await stallServer(page);
  const hands = await Hands.on(page);
  await hands.click([await table.centre("rim16"), await table.centre("hub")]);
  await hands.press([..."1d"]);
  answer();
  await expect(table.coach).toContainText(/Where should .* go\?.*not played: the Hub, 1, Deal\./);
  await table.answer("To the Hub");
  await table.hasMoves(`${twoWays.moves} 16@hub`);
});

test("a second Enter answers no question", async ({ table, patience, page }) => {
  const hands = await Hands.on(page);
  await table.resume(patience, twoWays.record);
  await table.place("rim16").focus();
  await hands.press(["Enter", "Enter"], 300);
  await expect(table.coach).toContainText(/Where should.*not played/);
  await table.hasMoves(twoWays.moves);
});

test("every press of a key counts, and a held key acts once", async ({ table, patience, page }) => {
  const hands = await Hands.on(page);
  await table.open(patience.url, cartwheel);
  await hands.hold("d");
  await table.hasMoves("turn");
  await hands.press([..."dd"]);
  await table.place("pack").focus();
  await hands.hold("Enter");
  await table.hasMoves("turn turn turn turn");
  await table.button("New", "#tools").focus();
  await hands.hold("Enter");
  await expect(table.dialog).toBeVisible();
});

test("a long double click plays one move and shows it, and a later click plays another", async ({ table, patience, page }) => {
  const hands = await Hands.on(page);
  await table.open(patience.url, gaps);
  const four = await table.centre("r2c8");
  await table.place("r2c8").evaluate((slot) => {
    const note = () => slot.matches(".ignored") && document.body.setAttribute("data-was-ignored", "");
    new MutationObserver(note).observe(slot, { attributeFilter: ["class"] });
  });
  await hands.click([four, four], 490);
  await expect(page.locator("body[data-was-ignored]")).toBeAttached();
  await table.hasMoves("4C");
  await hands.click([four, await table.centre("r4c11")], 60);
  await table.hasMoves("4C 4D 7H");
  const undo = await middleOf(table.button("Undo", "#tools"));
  await hands.click([undo, undo]);
  await table.hasMoves("4C");
});

test("a double click plays no card that has just come, and turns one card", async ({ table, patience, page }) => {
  const hands = await Hands.on(page);
  await table.open(patience.url, "1.cartwheel.book.204");
  const [rim] = await table.placesOf("KD");
  const king = await table.centre(rim);
  const pack = await table.centre("pack");
  await hands.click([king, king, pack, pack]);
  await table.hasMoves(`${rim.slice(3)}@hub turn`);
  await page.waitForTimeout(500);
  await hands.click([pack, pack], 520);
  await table.hasPlayed(4);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a double tap that drifts over the edge of its card plays one move", async ({ table, patience, page }) => {
    await table.open(patience.url, gaps);
    const [x, y] = await table.centre("r2c8");
    await (await Hands.on(page)).tap([
      [x + 8, y],
      [x + 20, y],
    ]);
    await expect(table.coach).toContainText("Last move");
    await table.hasMoves("4C");
  });

  test("the tray's cards keep their seats, and a successor takes another", async ({ table, patience, page }) => {
    const seats = () => page.locator(".seat").evaluateAll((all) => all.map((seat) => seat.querySelector("button")?.ariaLabel));
    await table.open(patience.url, gaps);
    const before = await seats();
    const four = await middleOf(table.button("Move 4 of clubs"));
    const seven = await middleOf(table.button("Move 7 of hearts"));
    await (await Hands.on(page)).tap([four, four, seven], 330);
    await table.hasMoves("4C 7H");
    const after = await seats();
    expect(after).toContain("Move 4 of diamonds");
    for (const [i, card] of before.entries()) {
      if (card) expect(after[i]).toBe(/4 of clubs|7 of hearts/.test(card) ? undefined : card);
    }
  });
});

test("Play from here starts from the position shown, though the next is on its way", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.2");
  const { rows } = patience.json("deal gaps --deal 1");
  await table.tool("New");
  await table.dialog.getByRole("radio", { name: "Your own" }).check();
  await table.button("Deal", "dialog").click();
  await table.dialog.getByRole("textbox").fill(rows.map((row: string[]) => row.join(" ")).join("\n"));
  await table.button("Solve", "dialog").click();
  await table.button("Step on").click();
  await table.hasPlayed(1);
  const shown = await table.cards();
  const answer = await stallServer(page);
  await table.button("Step on").click();
  await table.button("Play from here").click();
  answer();
  await expect(page.locator("#timeline")).toBeHidden();
  expect(await table.cards()).toEqual(shown);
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
  await table.hasMoves("turn");
  await drag([x, y], [x + 6, y]);
  await table.hasMoves("turn 2@hub");
});
