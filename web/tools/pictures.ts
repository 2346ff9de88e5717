// Takes the README's pictures and the site's icons, and one of every screen at four sizes, into test-results, to be looked over.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tests/build";
import { tour } from "../tests/screens";
import { test } from "../tests/table";

for (const size of ["360x740", "740x360", "820x1180", "1440x900"]) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(() => {
      const [width = 0, height = 0] = size.split("x").map(Number);
      test.use({ colorScheme, viewport: { width, height } });
      test(`screens ${size} ${colorScheme}`, ({ table, patience, page }, { project }) =>
        tour(table, patience, async (screen) => {
          await page.screenshot({ path: join(project.outputDir, "screens", `${size}-${colorScheme}-${screen}.png`) });
        }));
    });
  }
}

for (const [game, colorScheme, played] of [["gaps", "light", 36] as const, ["cartwheel", "dark", 31] as const]) {
  test.describe(() => {
    test.use({ colorScheme, viewport: { width: 1280, height: 760 } });
    test(`readme ${game}`, async ({ table, patience, page }) => {
      const moves = patience.json(`solve ${game} --deal 1`).moves.slice(0, played);
      await table.open(patience.url);
      await table.paste(`patience 1\ngame ${game}\nrules book\ndeal 1\ntime 2m7s\nmoves ${moves.join(" ")}\n`);
      await table.tool("Lamp");
      await page.locator(".lamp.green").waitFor();
      await table.hint();
      await page.mouse.move(0, 0);
      await page.screenshot({ path: join(root, "docs", "img", `${game}.jpg`), quality: 85 });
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
