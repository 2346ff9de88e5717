// Measures the page in headless Chromium, and prints the figures of docs/browser.md.

import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { Table, test } from "../tests/table";

const samples = 11;
const viewport = { width: 1440, height: 900 };
/** Reviewing this deal keeps the solver busy for longer than a tap takes. */
const hardDeal = "1.gaps.one-deal.221";

const report = (measure: string, figure: string) => console.log(`| ${measure} | ${figure} |`);

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]?.toFixed(0)} ms (worst of ${sorted.length}: ${sorted.at(-1)?.toFixed(0)})`;
}

/** From the start of navigation to the end of the first frame in which the table takes a move. */
async function firstTable(page: Page, url: string, settle = 1500): Promise<number> {
  await page.goto("about:blank");
  await page.waitForTimeout(settle); // a new window keeps both cores busy for about a second
  await page.goto(url);
  return Number(await (await page.waitForFunction(() => sessionStorage.getItem(`${performance.timeOrigin}`))).jsonValue());
}

async function visitor(browser: Browser): Promise<Page> {
  const context = await browser.newContext({ viewport, reducedMotion: "no-preference" });
  await context.addInitScript(() => {
    const note = () => sessionStorage.setItem(`${performance.timeOrigin}`, `${performance.now()}`);
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(note));
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  });
  return context.newPage();
}

/** From the click to the end of the frame in which its card sets off, and to the engine's answer; nothing if no search was under way. */
function timeNextTap() {
  const timed = new Promise<{ moving: number; saved: number } | undefined>((resolve) => {
    const time = async ({ timeStamp }: Event) => {
      if (!document.querySelector(".speech.thinking")) return resolve(undefined);
      const change = (selector: string, options: MutationObserverInit) =>
        new Promise((seen) => new MutationObserver(seen).observe(document.querySelector(selector) as Node, options));
      const elapsed = () => performance.now() - timeStamp;
      const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const [moving, saved] = await Promise.all([
        change(".sprites", { subtree: true, attributeFilter: ["style"] })
          .then(frame)
          .then(elapsed),
        change(".counters", { childList: true }).then(elapsed),
      ]);
      resolve({ moving, saved });
    };
    addEventListener("click", time, { capture: true, once: true });
  });
  return { timed }; // wrapped, so that the caller can go on to tap
}

for (const build of ["served", "static"]) {
  test(`${build}: first playable table`, async ({ browser, patience, site }) => {
    const url = build === "served" ? patience.url : site.url;
    const [hurried, cold, warm]: [number[], number[], number[]] = [[], [], []];
    for (let i = 0; i < samples; i++) {
      const opening = await visitor(browser);
      hurried.push(await firstTable(opening, url, 300));
      await opening.context().close();
      const page = await visitor(browser);
      cold.push(await firstTable(page, url));
      if (build === "static") await page.waitForFunction(() => navigator.serviceWorker.controller);
      warm.push(await firstTable(page, url));
      await page.context().close();
    }
    report(`first playable table, ${build}, first visit`, spread(cold));
    report("the same, 0.3 s after the window opened", spread(hurried));
    report(`first playable table, ${build}, a later visit`, spread(warm));
  });

  test(`${build}: tap while the solver runs`, async ({ browser, patience, site }) => {
    const page = await visitor(browser);
    const table = new Table(page);
    await table.open(build === "served" ? patience.url : site.url, hardDeal);
    const [move = ""] = patience.json(
      "replay -",
      `patience 1\ngame gaps\nrules one-deal\ndeal ${hardDeal.split(".").at(-1)}\n`,
    ).legal;
    const [from] = await table.placesOf(move);
    await page.mouse.move(...(await table.centre(from)));
    const taps = [];
    for (let i = 0; i < samples; i++) {
      await page.waitForTimeout(700);
      const watch = await page.evaluateHandle(timeNextTap);
      await page.keyboard.press("v");
      await page.waitForTimeout(150);
      await page.mouse.down();
      await page.mouse.up();
      const tap = await watch.evaluate(({ timed }) => timed);
      if (tap) taps.push(tap);
      else await page.keyboard.press("Escape");
      await page.keyboard.press("u");
      await table.hasPlayed(0);
    }
    report(`tap to the card moving, while the solver runs, ${build}`, spread(taps.map(({ moving }) => moving)));
    report(`tap to the move being saved, the same, ${build}`, spread(taps.map(({ saved }) => saved)));
    await page.context().close();
  });
}

test("sizes", ({ site }) => {
  const gzipped = (file: Buffer | undefined) => gzipSync(file ?? "", { level: 9 }).length;
  const total = [...site.files.values()].reduce((sum, file) => sum + gzipped(file), 0);
  report("static site, everything, gzipped", `${(total / 1e6).toFixed(3)} MB`);
  report("page script, gzipped", `${(gzipped(site.files.get("page.js")) / 1e3).toFixed(1)} KB`);
});
