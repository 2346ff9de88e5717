import { expect } from "@playwright/test";
import { browsers } from "../../tools/browsers";
import { draw, give, nearWin } from "../drawn";
import { won } from "../games";
import { misfits } from "../misfits";
import { Pace } from "../pace";
import { placesOf, test } from "../table";
import { type Driver, drivers, type Point } from "./drivers";

function centre(selector: string): Point {
  const { x, y, width, height } = (document.querySelector(selector) as Element).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Runs in the page: what the table shows. */
function look() {
  const sprites = [...document.querySelectorAll<HTMLElement>(".sprites .card:not(.leaving)")];
  const moves = [...document.querySelectorAll(".counters dt")].find(({ textContent }) => textContent === "Moves");
  const cards: Record<string, string | undefined> = {};
  const centres: Record<string, Point> = {};
  for (const slot of document.querySelectorAll<HTMLElement>(".slot")) {
    const { place = "" } = slot.dataset;
    const { x, y, width, height } = slot.getBoundingClientRect();
    cards[place] = sprites.find(({ style }) => style.transform === slot.style.transform)?.dataset.card;
    centres[place] = [x + width / 2, y + height / 2];
  }
  return { played: Number(moves?.nextElementSibling?.textContent), cards, centres };
}

const sees = (driver: Driver, selector: string) =>
  expect.poll(() => driver.run((wanted: string) => Boolean(document.querySelector(wanted)), selector), selector).toBe(true);

async function hasPlayed(driver: Driver, moves: number): Promise<ReturnType<typeof look>> {
  let table!: ReturnType<typeof look>;
  const played = async () => {
    table = await driver.run(look);
    return table.played;
  };
  await expect.poll(played, { intervals: [10, 20, 50] }).toBe(moves);
  return table;
}

/** Drags each card whose move names a place for it, and clicks the others. */
async function play(driver: Driver, moves: string[], from: number, to = moves.length): Promise<void> {
  const pace = new Pace();
  let table = await hasPlayed(driver, from);
  for (let played = from; played < to; played++) {
    const [source, target = source] = placesOf(moves[played] ?? "", table.cards);
    await pace.act(source, () => driver.gesture(table.centres[source] as Point, table.centres[target] as Point));
    table = await hasPlayed(driver, played + 1);
  }
}

for (const name of ["Firefox", "WebKit"] as const) {
  test(`${name} wins both games, drags, reloads, and plays the site offline`, async ({ patience, site }) => {
    test.skip(!browsers[name], `${name} was not found`);
    // The Cartwheel is long, so it is begun at the terminal.
    const line: string[] = patience.json("solve cartwheel --deal 1").moves;
    const begun = line.lastIndexOf("turn") - 2;
    patience.run("play cartwheel --deal 1 --plain", `${line.slice(0, begun).join("\n")}\n`);

    const driver = await drivers[name]();
    try {
      await driver.visit(patience.url);
      await play(driver, line, begun, begun + 4);
      expect(await driver.run(misfits, 3)).toEqual([]);
      await driver.reload();
      await play(driver, line, begun + 4);
      await sees(driver, ".laurel");
      expect(patience.json("stats")).toMatchObject({ game: "cartwheel", unaided: { played: 1, won: 1 } });

      await driver.visit(`${site.url}#${won.link}`);
      await play(driver, won.moves, 0, 10);
      expect(await driver.run(misfits, 3)).toEqual([]);
      await expect.poll(() => driver.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
      site.stop();
      await driver.reload();
      await hasPlayed(driver, 10);
      // A hint starts the searches' worker, which must come from the cache too.
      const hint = await driver.run(centre, "#tools [title^=Hint]");
      await driver.gesture(hint, hint);
      await sees(driver, "#coach .primary");
      await play(driver, won.moves, 10);
      await sees(driver, ".laurel");
    } finally {
      await driver.close();
    }
  });
}

for (const name of ["Firefox", "WebKit"] as const) {
  test(`${name} wins from a screenshot that is pasted into the site, offline`, async ({ patience, site }) => {
    test.skip(!browsers[name], `${name} was not found`);
    const { rows, moves } = nearWin(patience, 12);
    const picture = draw(rows);
    const driver = await drivers[name]();
    try {
      await driver.visit(`${site.url}#${won.link}`);
      await expect.poll(() => driver.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
      site.stop();
      await driver.reload();
      await hasPlayed(driver, 0);
      await driver.run(give, ["paste", picture]);
      await sees(driver, "#picture:not([hidden])");
      const confirm = await driver.run(centre, "#coach .primary");
      await driver.gesture(confirm, confirm);
      await expect.poll(() => driver.run(() => document.querySelector("#coach")?.textContent)).toContain("Can be won");
      await play(driver, moves, 0);
      await sees(driver, ".laurel");
    } finally {
      await driver.close();
    }
  });
}
