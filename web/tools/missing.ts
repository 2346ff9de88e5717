import type { Reporter } from "@playwright/test/reporter";
import { browsers } from "./browsers";

const remedies = {
  Chromium: "Install it, or set CHROMIUM to its path.",
  Firefox: "Install it, or set FIREFOX to its path.",
  WebKit: "On Linux, install WebKitGTK's WebKitWebDriver and Xvfb.",
};

/** Ends a run by naming the browsers that were not found. CI may skip none. */
export default class Missing implements Reporter {
  async onEnd() {
    const missing = Object.entries(remedies).filter(([name]) => !browsers[name as keyof typeof browsers]);
    const mustRun = Boolean(process.env.CI);
    for (const [name, remedy] of missing)
      console.error(`${name} tests ${mustRun ? "FAILED" : "SKIPPED"}: it was not found. ${remedy}`);
    return missing.length && mustRun ? { status: "failed" as const } : undefined;
  }
}
