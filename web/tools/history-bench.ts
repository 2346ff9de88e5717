// Measures how long the list of past games takes to open.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Program } from "../tests/hosts";
import { test } from "../tests/table";

const samples = 3;

/** A whole game as saving leaves it, but for its id and its date. */
function wonGame(patience: Program): string {
  const { moves } = patience.json("solve gaps --deal 1");
  const record = `patience 1\ngame gaps\nrules book\ndeal 1\nmoves ${moves.join(" ")}\nstarted 2026-01-01T00:00:00Z\nid 0123456789abcdef\n`;
  patience.run("import -", record);
  return patience.run("export");
}

function fillDisk(patience: Program, game: string, count: number): void {
  mkdirSync(join(patience.home, "games"), { recursive: true });
  for (let n = 1; n < count; n++) {
    const id = `${n}`.padStart(16, "0");
    const text = game.replace("0123456789abcdef", id).replace("2026-01-01T00:00:00Z", new Date(n * 1e7).toISOString());
    writeFileSync(join(patience.home, "games", `${id}.txt`), `${text}# crc32 ${crc32(text).toString(16).padStart(8, "0")}\n`);
  }
}

function fillBrowser(page: Page, game: string, count: number): Promise<unknown> {
  return page.evaluate(
    ([game, count]) =>
      new Promise((filled) => {
        const opening = indexedDB.open("patience");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("entries", "readwrite");
          for (let n = 0; n < count; n++) {
            const id = `${n}`.padStart(16, "0");
            const text = game.replace("0123456789abcdef", id).replace("2026-01-01T00:00:00Z", new Date(n * 1e7).toISOString());
            transaction.objectStore("entries").put(text, `game/${id}`);
          }
          transaction.oncomplete = () => filled(null);
        };
      }),
    [game, count] as const,
  );
}

/** From the click to the frame after the list. It runs in the page, as Playwright looks only twice a second. */
async function timeList(tab: HTMLElement, text: string): Promise<number> {
  const began = performance.now();
  tab.click();
  while (!document.querySelector(".listing .summary")?.textContent.includes(text)) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

for (const count of [10_000, 100_000])
  for (const build of ["served", "static"])
    test(`${build}: a list of ${count} games`, async ({ table, page, patience, site }) => {
      const game = wonGame(patience);
      await table.open(build === "served" ? patience.url : site.url);
      await (build === "served" ? fillDisk(patience, game, count) : fillBrowser(page, game, count));
      await table.tool("Puzzles and past games");
      for (let i = 0; i < samples; i++) {
        await table.button("Puzzles").click({ timeout: 0 });
        await table.dialog.getByText("You have solved").waitFor({ timeout: 0 });
        await table.settled(); // a click is dropped while the engine is still reading
        await page.waitForTimeout(500);
        const seconds = (await table.button("Past games").evaluate(timeList, `of ${count.toLocaleString("en")} games`)) / 1000;
        console.log(`| ${count} games, ${build} | ${seconds.toFixed(2)} s |`);
      }
    });
