import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/chromium";

const executablePath = findChromium();
if (!executablePath) {
  const mustRun = Boolean(process.env.CI);
  console.error(
    `Browser tests ${mustRun ? "FAILED" : "SKIPPED"}: no Chromium was found. Install it, or set CHROMIUM to its path.`,
  );
  process.exit(mustRun ? 1 : 0);
}

export default defineConfig({
  globalSetup: "./tests/build.ts",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Nothing is timed. These only end a test that hangs, so they allow for a very busy machine.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: { executablePath, args: ["--disable-gpu"] },
    viewport: { width: 1100, height: 700 },
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 45_000,
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "tools", testMatch: "bench.ts" },
    { name: "pictures", testDir: "tools", testMatch: "pictures.ts" },
  ],
});
