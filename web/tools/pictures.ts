// Takes the README's pictures and the site's icons, and one of every screen at four sizes, into test-results, to be looked over.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tests/build";
import { draw, give } from "../tests/drawn";
import { designed, everyAid, resize, tours } from "../tests/screens";
import { test } from "../tests/table";

for (const [name, tour] of Object.entries(tours)) {
  test.describe(() => {
    test.use({ settings: everyAid });
    test(`screens: ${name}`, ({ table, patience, page }, { project }) => {
      const pause = async (screen: string) => {
        for (const size of designed) {
          await resize(page, size);
          for (const colorScheme of ["dark", "light"] as const) {
            await page.emulateMedia({ colorScheme });
            await page.screenshot({ path: join(project.outputDir, "screens", `${screen}-${size}-${colorScheme}.png`) });
          }
        }
      };
      return tour({ table, patience, page, pause });
    });
  });
}

for (const [game, colorScheme, played] of [["gaps", "light", 36] as const, ["cartwheel", "dark", 31] as const]) {
  test.describe(() => {
    test.use({ colorScheme, viewport: { width: 1280, height: 760 } });
    test(`readme ${game}`, async ({ table, patience, page }) => {
      const moves = patience.json(`solve ${game} --deal 1`).moves.slice(0, played);
      await table.resume(patience, `patience 1\ngame ${game}\nrules book\ndeal 1\ntime 2m7s\nmoves ${moves.join(" ")}\n`);
      await table.tool("Lamp");
      await page.locator(".lamp.green").waitFor();
      await table.hint();
      await page.mouse.move(0, 0);
      await page.screenshot({ path: join(root, "docs", "img", `${game}.jpg`), quality: 85 });
      if (game !== "gaps") return;
      await table.tool("Key");
      await table.button("Put it away").waitFor();
      await table.settled();
      await page.screenshot({ path: join(root, "docs", "img", "key.jpg"), quality: 85 });
    });
  });
}

test("icons", async ({ page }) => {
  // A launcher rounds the corners itself.
  const drawing = readFileSync(join(root, "web", "src", "icon.svg"), "utf8").replace(' rx="13"', "");
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${drawing}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: join(root, "web", "src", "site", `icon-${size}.png`) });
  }
});

test.describe(() => {
  test.use({ colorScheme: "light", viewport: { width: 1280, height: 560 } });
  test("readme picture", async ({ table, patience, page, context }) => {
    await table.open(patience.url, "1.gaps.book.2");
    await page.evaluate(give, ["paste", draw(patience.json("deal gaps --deal 1").rows)] as ["paste", string]);
    await page.locator("#picture").waitFor();
    const checking = await page.screenshot();
    await table.answer("Confirm");
    await table.button("The key", "#coach").waitFor();
    await page.mouse.move(0, 0);
    const answered = await page.screenshot();

    const both = await context.newPage();
    const images = [checking, answered].map((shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`);
    await both.setContent(`<body style="margin: 0; display: grid; gap: 4px; background: #22291f">${images.join("")}`);
    await both.screenshot({ path: join(root, "docs", "img", "picture.jpg"), quality: 85, fullPage: true });
  });
});
