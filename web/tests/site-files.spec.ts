// What the static site ships.

import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./table";

test("the static site is under 3 MB, gzipped", ({ site }) => {
  const sizes = [...site.files.values()].map((file) => gzipSync(file, { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(3_000_000);
});

// Go's runtime parses these names to report a call through a nil pointer, and prints them in a traceback.
test("the engine keeps the names of its functions", ({ site }) => {
  expect(site.files.get("engine.wasm")?.includes("gaps/solver.(*Solver).SolveTableau")).toBe(true);
});

test("the settings link to the licences of all the code in the site", async ({ table, site, page }) => {
  await table.open(site.url, "1.gaps.book.1");
  await table.tool("Settings");
  const opened = page.waitForEvent("popup");
  await table.dialog.getByRole("link", { name: "Licences" }).click();
  const text = (await opened).locator("body");
  await expect(text).toContainText("The patience authors");
  await expect(text).toContainText("The Go Authors");
  await expect(text).toContainText("gonum.org/v1/gonum");
});
