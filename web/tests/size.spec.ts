import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./table";

test("the static site is under 1.6 MB, gzipped", ({ site }) => {
  const sizes = [...site.files.values()].map((file) => gzipSync(file, { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_600_000);
});
