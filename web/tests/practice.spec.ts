import { expect, type Route } from "@playwright/test";
import { gaps } from "./games";
import { misfits } from "./misfits";
import { test } from "./table";

const opener = "Puzzles and past games";

test.use({ viewport: { width: 360, height: 560 } });

test("a puzzle says when the win has gone, and is solved after another try", async ({ table, patience, page }) => {
  const { record, solution } = patience.json("puzzle gaps --number 1");
  const before = (moves: number) => `${record}moves ${solution.slice(0, moves).join(" ")}\n`;
  let [at, losing] = [-1, ""];
  while (!losing) {
    const { choices } = patience.json("hint - --all", before(++at));
    losing = choices.find(({ verdict }: { verdict: string }) => verdict === "unwinnable")?.move;
  }

  await table.open(patience.url, gaps);
  await table.tool(opener);
  await table.button(/^Next puzzle/).click();
  await expect(table.coach).toContainText("Course, 1 of");
  await expect(table.button("Undo")).toBeDisabled();
  await table.play([...solution.slice(0, at), losing]);
  await table.reload();
  await expect(table.coach).toContainText("The win has gone");
  expect(await page.evaluate(misfits, 3)).toEqual([]);
  await table.answer("Try again");
  await table.hasPlayed(at);
  await table.play(solution.slice(at), at);
  await table.answer("Share");
  await expect(table.dialog.locator(".message")).toHaveText(/Solved after 1 slip\. http.*#2\.gaps\.puzzle\.1$/);
  await table.dialog.getByText("Links and the record").click();
  await expect(table.dialog.getByRole("textbox", { name: /^A link/ })).toHaveValue(/#2\.gaps\.puzzle\.1$/);
});

test("a tab that is chosen while a slow list loads comes next", async ({ table, patience, page }) => {
  await table.open(patience.url, gaps);
  await table.tool(opener);
  await expect(table.dialog).toBeVisible();
  const held = new Promise<Route>((resolve) => page.route("**/api/browse", resolve, { times: 1 }));
  await table.button("Past games").click();
  await expect(page.locator("body.waiting")).toHaveCount(1);
  await table.button("Daily deals").click();
  await (await held).continue();
  await expect(table.button(/: waiting$/)).toBeVisible();
});

for (const host of ["served", "static"])
  test(`the daily deal resumes from the calendar, and past games reopen: ${host}`, async ({ table, patience, site, page }) => {
    await table.open(host === "served" ? patience.url : site.url, "2.cartwheel.book.20260131.daily");
    await table.play(["turn"]);
    await table.open(page.url(), gaps);
    await table.play(["7H"]);

    await table.tool(opener);
    await table.button("Past games").click();
    await expect(table.dialog).toContainText("2 games.");
    await table.dialog.getByRole("combobox", { name: "Game" }).selectOption("Gaps");
    await expect(table.dialog).toContainText("1 game.");
    await table.button(/^Replay Gaps/).click();
    await expect(page.getByRole("heading", { name: "Replay" })).toBeVisible();

    await table.open(page.url(), "2.cartwheel.book.20260131.daily");
    await table.hasPlayed(1);
    await table.tool(opener);
    await table.button("Daily deals").click();
    await table.button(/: waiting$/).click();
    await table.hasPlayed(0);
    await table.play(["turn"]);
    await table.tool(opener);
    await expect(table.button(/: begun$/)).toHaveAttribute("aria-current", "date");
  });
