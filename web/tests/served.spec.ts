import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { gaps } from "./games";
import { test } from "./table";

test("a reload in mid-game keeps the moves, and the undone ones", async ({ table, patience }) => {
  await table.open(patience.url, gaps);
  await table.play(["7H", "4C"]);
  await table.tool("Undo");
  await table.hasPlayed(1);
  await table.reload();
  await table.hasPlayed(1);
  await table.tool("Redo");
  await table.hasPlayed(2);
});

test("a move made while the server is gone is shown, and saved when it is back", async ({ table, patience }) => {
  await table.open(patience.url, gaps);
  await patience.kill();
  await table.place("r4c11").click();
  await expect(table.notices).toContainText("not answering");
  expect(await table.cards()).toMatchObject({ r1c2: "7H" });
  await patience.serve();
  await table.hasPlayed(1);
  await expect(table.notices).toBeEmpty();
  expect(patience.run("export")).toContain("moves 7H\n");
});

test("such a move outlives the page too", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await patience.kill();
  await table.place("r4c11").click();
  await expect(table.notices).toContainText("Your move is kept");
  await page.goto("about:blank");
  await patience.serve();
  await table.open(patience.url);
  await table.hasPlayed(1);
  expect(patience.run("export").match(/^moves.*/gm)).toEqual(["moves 7H"]);
});

test("play goes on, with a warning, while saves fail", async ({ table, patience }) => {
  const blocked = join(patience.home, "games");
  mkdirSync(patience.home);
  writeFileSync(blocked, "a file in the folder's way");
  await table.open(patience.url, gaps);
  await table.play(["7H", "4C"]);
  await expect(table.notices).toContainText("Not saved");
  await table.reload();
  await table.hasPlayed(2);
  rmSync(blocked);
  await table.play(["5H"], 2);
  await expect(table.notices).toBeEmpty();
  expect(patience.run("export").match(/^moves.*/gm)).toEqual(["moves 7H 4C 5H"]);
});

test("a terminal and a browser play one game at once, and no move is lost", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  patience.run("play --plain", "7H\n");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await table.hasPlayed(1);
  patience.run("play --plain", "4C\n");
  await table.play(["5H"], 1);
  await expect(table.notices).toContainText("Both are kept");
  expect(
    patience
      .run("export")
      .match(/^moves.*/gm)
      ?.sort(),
  ).toEqual(["moves 7H 4C", "moves 7H 5H"]);
});

test("a second copy points to the first, and a bad address is explained", async ({ patience }) => {
  expect(patience.run(`serve --no-open --addr ${new URL(patience.url).host}`)).toBe(`The table is already at ${patience.url}\n`);
  expect(() => patience.run("serve --addr 8080")).toThrow("takes a host and a port");
});

test("a port that another program holds is named", async ({ patience, site }) => {
  const { host } = new URL(site.url);
  await expect(patience.runBeside(`serve --no-open --addr ${host}`)).rejects.toThrow(`cannot listen on ${host}`);
});

test("a hint and a lamp that failed are asked for again", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.book.7.r6");
  for (const tool of ["Lamp", "Hint"]) {
    const failed = page.waitForEvent("requestfailed");
    await page.route("**/api/think", (route) => route.abort(), { times: 1 });
    await table.tool(tool);
    await failed;
    await expect(page.locator(tool === "Hint" ? "#coach .primary" : ".lamp.green").first()).toBeVisible();
  }
});
