import { expect } from "@playwright/test";
import { test } from "./table";

for (const theme of ["dark", "auto"]) {
  test.describe(`with the ${theme} theme on a dark device`, () => {
    test.use({ colorScheme: "dark", settings: { taught: "gaps cartwheel ", theme } });

    test("the page prints on white", async ({ table, patience, page }) => {
      const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
      await table.open(patience.url, "1.gaps.book.1");
      expect(await scheme()).toContain("dark");
      await page.emulateMedia({ media: "print" });
      expect(await scheme()).toBe("light");
    });
  });
}
