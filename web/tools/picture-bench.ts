// Times a 1920×1080 screenshot in the static site, from the paste until its cards are on the table.

import { expect } from "@playwright/test";
import { draw, give } from "../tests/drawn";
import { gaps } from "../tests/games";
import { test } from "../tests/table";

/** Runs in the page: a picture, enlarged to fill most of a screen. */
async function asScreenshot(picture: string): Promise<string> {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
  const screen = Object.assign(document.createElement("canvas"), { width: 1920, height: 1080 });
  const context = screen.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#ddd";
  context.fillRect(0, 0, screen.width, screen.height);
  context.drawImage(image, 60, 140, 1800, (1800 * image.height) / image.width);
  return screen.toDataURL().split(",")[1] ?? "";
}

test("a screenshot", async ({ table, site, patience, page, browser }) => {
  await table.open(site.url, gaps);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const picture = await page.evaluate(asScreenshot, draw(patience.json("deal gaps --deal 2").rows));
  const system = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await system.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  for (const which of ["first", "second", "third"]) {
    const cpuBefore = await cpuSeconds();
    const start = performance.now();
    await page.evaluate(give, ["paste", picture] as ["paste", string]);
    await page.locator("#picture").waitFor();
    const seconds = (performance.now() - start) / 1000;
    console.log(
      `the ${which} picture: ${seconds.toFixed(2)} s, and ${((await cpuSeconds()) - cpuBefore).toFixed(2)} s of CPU in all processes`,
    );
    await table.answer("Cancel");
    await expect(page.locator("#picture")).toBeHidden();
  }
});
