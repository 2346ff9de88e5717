import { defineConfig } from "@playwright/test";
import { browsers } from "./tools/browsers";

export default defineConfig({
  globalSetup: "./tests/build.ts",
  fullyParallel: true,
  workers: 1,
  forbidOnly: true,
  retries: 0,
  reporter: [["list"], ["./tools/missing.ts"]],
  // Nothing is timed. These only end a test that hangs, so they allow for a very busy machine.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: { executablePath: browsers.Chromium, args: ["--disable-gpu"] },
    viewport: { width: 1100, height: 700 },
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 45_000,
  },
  projects: [
    { name: "tests", testDir: "tests", testIgnore: browsers.Chromium ? "other/*" : "*" },
    { name: "other", testDir: "tests/other" },
    { name: "bench", testDir: "tools", testMatch: "*bench.ts" },
    { name: "pictures", testDir: "tools", testMatch: "pictures.ts" },
  ],
});
