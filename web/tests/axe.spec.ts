import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { tour } from "./screens";
import { test } from "./table";

const sizes = { light: { width: 1100, height: 700 }, dark: { width: 360, height: 740 } };

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, viewport: sizes[colorScheme], settings: {} });

    test("axe finds nothing on any screen", async ({ table, patience, page }) => {
      await tour(table, patience, async (screen) => {
        // In this mode axe opens no second page, which it needs only for frames.
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
            screen,
          )
          .toEqual([]);
      });
    });
  });
}
