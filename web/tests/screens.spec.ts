import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { misfits } from "./misfits";
import { designed, everyAid, resize, tours } from "./screens";
import { test } from "./table";

test.use({ settings: everyAid });

async function violations(page: Page, rules?: string[]): Promise<string[]> {
  // In this mode axe opens no second page, which it needs only for frames. The cards' art is slow to go through, and hidden.
  const axe = new AxeBuilder({ page }).setLegacyMode().exclude(".sprites");
  const found = await (rules ? axe.withRules(rules) : axe).analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

const textSize = (page: Page, size: string) =>
  page.evaluate((to) => document.documentElement.style.setProperty("font-size", to), size);

for (const [name, tour] of Object.entries(tours)) {
  test(`every screen fits, and axe finds nothing: ${name}`, ({ table, patience, page }) =>
    tour({
      table,
      patience,
      page,
      async pause(screen) {
        await page.emulateMedia({ colorScheme: "dark" });
        await textSize(page, "200%");
        await resize(page, "320x568");
        expect.soft(await page.evaluate(misfits, 2), `${screen} with large text`).toEqual([]);
        await textSize(page, "");
        for (const size of designed) {
          await resize(page, size);
          expect.soft(await page.evaluate(misfits, 4), `${screen} at ${size}`).toEqual([]);
          if (size !== designed[0]) continue;
          expect.soft(await violations(page), `${screen}, dark`).toEqual([]);
          await page.emulateMedia({ colorScheme: "light" });
        }
        expect.soft(await violations(page, ["color-contrast"]), `${screen}, light`).toEqual([]);
      },
    }));
}
