import { expect, type Page } from "@playwright/test";
import { cartwheel, gaps } from "./games";
import { misfits } from "./misfits";
import { designed, everyAid, resize } from "./screens";
import { test } from "./table";

const others = ["320x568", "360x740", "740x360", "568x320", "820x1180", "960x600", "1440x900"];
const whole = Number.POSITIVE_INFINITY;

/** Checks the screen on show at every size, and then with text at 200% and in a wider font. */
async function fits(page: Page, screen: string): Promise<void> {
  const check = async (text: string, among: string[], lines: (size: string) => number) => {
    for (const size of among) {
      await resize(page, size);
      expect.soft(await page.evaluate(misfits, lines(size)), `${screen} at ${size}, ${text} text`).toEqual([]);
    }
  };
  const style = (name: string, value: string) =>
    page.evaluate(([name = "", value = ""]) => document.documentElement.style.setProperty(name, value), [name, value]);
  const tightest = ["320x568", "740x300", "1366x650"];
  await check("usual", [...designed, ...others], (size) => (designed.includes(size) ? whole : 3));
  await style("font-size", "200%");
  await check("double", tightest, () => 2);
  await style("font-size", "");
  // DejaVu is as wide as fonts in common use come, and this is wider by an eighth.
  await style("font-size-adjust", "0.62");
  await check("wide", tightest, () => 3);
  await style("font-size-adjust", "");
}

/** Puts the most that the coach says at once in the place of what it is saying. */
function speakAtLength(): void {
  const words = document.querySelector(".speech > p");
  words?.replaceChildren(
    "Play the queen of hearts from rim place 17 to its Spoke. The Hub has already taken the other one, so this is the " +
      "only one that the Spoke can have. Turning a card first would bury it under the heap.",
  );
  const buttons = ["Play it", "Why not mine?", "Show the line", "Take me back"].map((label) =>
    Object.assign(document.createElement("button"), { className: "button", textContent: label }),
  );
  document.querySelector(".speech .buttons")?.replaceChildren(...buttons);
}

test.use({ settings: everyAid });

for (const [game, link] of Object.entries({ gaps, cartwheel })) {
  test(`${game} fits with every aid on, however much the coach says`, async ({ table, patience, page }) => {
    await table.open(patience.url, link);
    await expect(page.locator(".lamp:not(.thinking)")).toBeVisible();
    await table.hint();
    await page.evaluate(speakAtLength);
    await fits(page, game);
  });
}

test("a question leaves its cards and the tray in view, and moves none of them", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.addiction.1");
  for (const size of ["360x560", "390x664"]) {
    await resize(page, size);
    await expect(page.locator(".tray button").first()).toBeVisible();
    const before = await table.centre("r4c13");
    await table.tool("Redeal");
    await expect(table.button("No")).toBeVisible();
    expect(await page.evaluate(misfits, whole)).toEqual([]);
    await expect(page.locator(".tray button").first()).toBeVisible();
    await page.evaluate(speakAtLength);
    await resize(page, size);
    expect(await table.centre("r4c13")).toEqual(before);
    await page.keyboard.press("Escape");
  }
});

test("the rim is numbered as hints number it", async ({ table, patience, page }) => {
  await table.open(patience.url, cartwheel);
  const nearest = await page.evaluate(() => {
    const centre = (element: Element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2] as const;
    };
    const rim = [...document.querySelectorAll(".slot")].filter(({ ariaLabel }) => ariaLabel?.includes("rim place"));
    return [...document.querySelectorAll(".cloth .rim text")].map((number) => {
      const [x, y] = centre(number);
      const distance = (slot: Element) => Math.hypot(centre(slot)[0] - x, centre(slot)[1] - y);
      const [slot] = rim.toSorted((a, b) => distance(a) - distance(b));
      return `${number.textContent} ${/rim place (\d+)/.exec(slot?.ariaLabel ?? "")?.[1]}`;
    });
  });
  expect(nearest).toEqual(Array.from({ length: 18 }, (_, i) => `${i + 1} ${i + 1}`));
});

test("the columns are numbered as hints number them, after a Moon game's aces", async ({ table, patience, page }) => {
  await table.open(patience.url, "1.gaps.blue-moon.1");
  const numbers = page.locator(".cloth .columns text");
  await expect(page.locator(".cloth .numbers > text")).toHaveText(["1", "2", "3", "4"]);
  await expect(numbers).toHaveText(Array.from({ length: 13 }, (_, i) => `${i + 1}`));
  const box = await numbers.first().boundingBox();
  expect((box?.x ?? 0) + (box?.width ?? 0) / 2).toBeCloseTo((await table.centre("r1c1"))[0], -1);
  await expect(table.place("r1c1")).toHaveAccessibleName(/row 1, column 1$/);
});
