import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { gaps, won } from "./games";
import { Table, test } from "./table";

const isKeptOffline = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the site is installable, and plays with the network off", async ({ table, site, page, context }) => {
  await table.open(site.url, won.link);
  await table.play(won.moves.slice(0, 2));
  await isKeptOffline(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "").display]).toEqual([[], "standalone"]);
  site.stop();
  await context.setOffline(true);
  await table.reload();
  await table.hasPlayed(2);
  await table.play(won.moves.slice(2, 3), 2);
  await table.hint();
});

test("a search that never ends delays no move", async ({ table, site }) => {
  site.prepend("worker.js", 'if (name === "search") addEventListener("message", (event) => event.stopImmediatePropagation());');
  await table.open(site.url, gaps);
  await table.tool("Review");
  await expect(table.coach).toContainText("Going over the game");
  await table.play(["7H", "4C"]);
  await expect(table.coach).not.toContainText("Going over the game");
});

test("an update waits for the player, and the game carries on", async ({ table, site, page }) => {
  await table.open(site.url, gaps);
  await isKeptOffline(page);
  await table.play(["7H"]);
  site.files.set("index.html", Buffer.from(String(site.files.get("index.html")).replace("<body>", '<body id="next">')));
  site.files.set("offline.js", Buffer.from(String(site.files.get("offline.js")).replace(/"[0-9a-f]{16}"/, '"next"')));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(table.notices).toContainText("A new version is ready");
  await table.play(["4C"], 1);
  await table.button("Update").click();
  await expect(page.locator("#next")).toBeAttached();
  await table.hasPlayed(2);
});

test("two tabs lose none of each other's moves, and export them for the program", async ({ table, site, patience, context }) => {
  await table.open(site.url, gaps);
  const second = new Table(await context.newPage());
  await second.open(site.url);
  await table.play(["7H"]);
  await second.play(["4C"]);
  await expect(second.notices).toContainText("Both are kept");
  await second.tool("Statistics");
  const [file] = await Promise.all([second.page.waitForEvent("download"), second.button("Export").click()]);
  patience.run("import -", readFileSync(await file.path(), "utf8"));
  expect(
    patience
      .run("export")
      .match(/^moves.*/gm)
      ?.sort(),
  ).toEqual(["moves 4C", "moves 7H"]);
});

test("the program's export is imported once, as Windows saved it", async ({ table, site, patience, page }) => {
  patience.run("import -", won.record());
  const buffer = Buffer.from(`\ufeff${patience.run("export").replaceAll("\n", "\r\n")}`, "utf16le");
  await table.open(site.url);
  await table.tool("Statistics");
  for (const outcome of ["Added 1 game", "already had 1"]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), table.button("Import").click()]);
    await chooser.setFiles({ name: "history.txt", mimeType: "text/plain", buffer });
    await expect(table.dialog).toContainText(outcome);
  }
  await expect(page.getByRole("img", { name: "Win rate over 1 game, now 100%" })).toBeVisible();
});

test("full storage is said, and the game is saved when there is room", async ({ table, site, page, context }) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await table.open(site.url, gaps);
  await table.play(["7H"]);
  await expect(table.notices).toContainText("Not saved: the browser's storage is full");
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await table.play(["4C"], 1);
  await expect(table.notices).toBeEmpty();
});

test("refused storage is said, and the game outlives a reload and can be downloaded", async ({ table, site, page }) => {
  const refuse = (name: string) =>
    `Object.defineProperty(self, "${name}", { get() { throw new DOMException("", "SecurityError"); } });`;
  site.prepend("worker.js", refuse("indexedDB"));
  site.prepend("page.js", refuse("localStorage"));
  await table.open(site.url, gaps);
  await table.play(["7H"]);
  await expect(table.notices).toContainText("Not saved: the browser refuses storage");
  await table.reload();
  await table.hasPlayed(1);
  const [file] = await Promise.all([page.waitForEvent("download"), table.button("Download it").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("moves 7H\n");
});

test("storage of version 1 still opens", async ({ table, site, page }) => {
  const sample = JSON.parse(readFileSync(new URL("testdata/browser-storage-1.json", import.meta.url), "utf8"));
  site.files.set("blank.html", Buffer.from("<!doctype html>"));
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(async (stored: Record<"localStorage" | "indexedDB", Record<string, string>>) => {
    for (const [key, text] of Object.entries(stored.localStorage)) localStorage.setItem(key, text);
    const request = indexedDB.open("patience", 1);
    request.onupgradeneeded = () => {
      const entries = request.result.createObjectStore("entries");
      for (const [key, text] of Object.entries(stored.indexedDB)) entries.put(text, key);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, sample);
  await table.open(site.url);
  await expect(page.locator("html.four-colours[data-theme=dark]")).toBeAttached();
  expect(await table.record()).toMatch(/moves 7H 4C 5H\n.*id 5f0c2a9e4b7d1368/s);
  await table.tool("The Cartwheel");
  await table.hasPlayed(1);
});
