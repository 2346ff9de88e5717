import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "./build";
import { Program } from "./hosts";
import { test } from "./table";

const script = readFileSync(join(root, "internal/ui/testdata/games.txt"), "utf8").trim().split("\n").slice(1);
const buttons: Record<string, string> = {
  undo: "Undo",
  redo: "Redo",
  redeal: "Redeal",
  hint: "Hint",
  review: "Review",
  back: "Take me back",
};

/** The records of an export, but for what tells one copy of a game from another. */
const gamesIn = (text: string) =>
  text
    .replace(/^(id|revision|started|updated|time|#).*\n/gm, "")
    .replace(/^(result \w+ \d+) \S+/gm, "$1")
    .split(/(?=^patience \d)/m)
    .map((record) => record.trim())
    .filter(Boolean)
    .sort();

for (const build of ["served", "static"]) {
  test(`${build}: the page leaves the same history as --plain`, async ({ table, patience, site, page }) => {
    const plain = new Program();
    for (const line of script) {
      const [link = "", ...steps] = line.split(" ");
      const start = join(plain.home, "..", "link.txt");
      writeFileSync(start, link);
      plain.run(`play ${link.split(".")[1]} ${start} --plain`, steps.filter((step) => step !== "yes").join("\n"));
      await table.open(build === "served" ? patience.url : site.url, link);
      for (const step of steps) {
        await table.settled();
        const name = buttons[step];
        if (step === "restart") {
          await table.tool("New");
          const again = table.button("Start this deal again");
          await ((await again.count()) ? again.click() : page.keyboard.press("Escape"));
        } else if (step === "yes") await table.answer("Yes");
        else if (name) await table.button(name, "main").last().click();
        else await table.play([step], Number(await table.moves.textContent()));
      }
      await table.settled();
    }
    await table.tool("Statistics");
    const [file] = await Promise.all([page.waitForEvent("download"), table.button("Export").click()]);
    const [got, want] = [gamesIn(readFileSync(await file.path(), "utf8")), gamesIn(plain.run("export"))];
    await plain.remove();
    expect(want.filter((record) => !record.includes("puzzle mistake"))).toHaveLength(script.length);
    expect(got).toEqual(want);
  });
}
