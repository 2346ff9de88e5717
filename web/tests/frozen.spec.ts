// The samples were written by the static sites of past releases. Never change them.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { WebHost } from "./hosts";
import { test } from "./table";

type Sample = Record<"localStorage" | "indexedDB", Record<string, string>>;

async function restore(page: Page, site: WebHost, name: string): Promise<void> {
  const sample: Sample = JSON.parse(readFileSync(new URL(`testdata/${name}`, import.meta.url), "utf8"));
  site.files.set("blank.html", Buffer.from("<!doctype html>"));
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(async (stored) => {
    for (const [key, text] of Object.entries(stored.localStorage)) localStorage.setItem(key, text);
    const request = indexedDB.open("patience", 1);
    request.onupgradeneeded = () => {
      const entries = request.result.createObjectStore("entries");
      for (const [key, text] of Object.entries(stored.indexedDB)) entries.put(text, key);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, sample);
}

test("storage with records of version 2 still opens, with its unanswered move", async ({ table, site, page }) => {
  await restore(page, site, "browser-storage-2.json");
  await table.open(site.url);
  await expect(page.locator("html[data-theme=dark]")).toBeAttached();
  await table.hasPlayed(3);
  expect(await table.record()).toMatch(/moves 7H 4C 5H\n.*id ea39a23e10a24291/s);
  await table.tool("The Cartwheel");
  await table.hasPlayed(1);
});
