import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Program, WebHost } from "./hosts";
import { Pace } from "./pace";

/** The place to tap for a move as a record spells it, and the place that it goes to where that may be asked. */
export function placesOf(move: string, cards: Record<string, string | undefined>): [from: string, to: string | undefined] {
  if (move === "turn") return ["pack", undefined];
  const [source = "", target] = move.split("@");
  if (target === "hub" || target === "spoke") {
    const from = source === "heap" ? source : `rim${source}`;
    return [from, target === "hub" ? target : `spoke${cards[from]?.[1]}`];
  }
  return [Object.keys(cards).find((id) => cards[id] === source) ?? "", target && `r${target}c1`];
}

/** The page, as a player has it. */
export class Table {
  private readonly pace = new Pace();

  constructor(readonly page: Page) {}

  async open(url: string, link = ""): Promise<void> {
    await this.page.goto(link ? `${url}#${link}` : url);
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.page.locator("#board")).toHaveAttribute("aria-busy", "false");
    await expect(this.page).not.toHaveURL(/#/);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  place = (id: string): Locator => this.page.locator(`.slot[data-place=${id}]`);
  button = (name: string | RegExp, within = "body"): Locator =>
    this.page.locator(within).getByRole("button", { name, exact: true });
  tool = (name: string): Promise<void> => this.button(name, "#tools, #top").click();

  async answer(name: string | RegExp): Promise<void> {
    const button = this.button(name, "#coach");
    await button.waitFor();
    await this.pace.read(() => button.click());
  }

  /** Asks for a hint, and at a decision for its answer. */
  async hint(): Promise<void> {
    await this.tool("Hint");
    await this.button(/^(Play it|Show the move)$/, "#coach").waitFor();
    if (await this.button("Show the move", "#coach").count()) await this.answer("Show the move");
    await this.button("Play it", "#coach").waitFor();
  }

  get coach(): Locator {
    return this.page.locator("#coach");
  }

  get notices(): Locator {
    return this.page.locator("#notices");
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  get moves(): Locator {
    return this.page.locator(".counters div", { hasText: "Moves" }).locator("dd");
  }

  hasPlayed(moves: number): Promise<void> {
    return expect(this.moves).toHaveText(`${moves}`);
  }

  /** Waits until every command and search that the player has asked for is answered. */
  async settled(): Promise<void> {
    await this.page.waitForFunction(() => !document.querySelector(".speech.thinking, body.waiting"));
  }

  /** Checks the game's moves, once every gesture has been played. */
  async hasMoves(moves: string): Promise<void> {
    await this.settled();
    const lines = (await this.record()).match(/(?<=^moves ).*/gm) ?? [];
    expect(lines.join(" ")).toBe(moves);
  }

  async sitDownWithRealCards(): Promise<void> {
    await this.tool("New");
    await this.dialog.getByRole("radio", { name: "Real cards" }).check();
    await this.button("Deal", "dialog").click();
    await expect(this.page.locator("#picker")).toBeVisible();
  }

  /** The card that is drawn on each place, or "--". */
  cards(): Promise<Record<string, string>> {
    return this.page.evaluate(() => {
      const drawn = [...document.querySelectorAll<HTMLElement>(".sprites .card:not(.leaving)")];
      const on = (slot: HTMLElement) =>
        drawn.filter((card) => card.style.transform === slot.style.transform).map((card) => card.dataset.card);
      return Object.fromEntries(
        [...document.querySelectorAll<HTMLElement>(".slot")].map((slot) => [slot.dataset.place, on(slot).join("+") || "--"]),
      );
    });
  }

  async placesOf(move: string): Promise<[from: string, to: string | undefined]> {
    return placesOf(move, await this.cards());
  }

  async centre(id: string): Promise<[x: number, y: number]> {
    const box = await this.place(id).boundingBox();
    if (!box) throw new Error(`${id} is not in view`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** Plays moves from that many played, choosing each place in the given way. */
  async play(
    moves: string[],
    played = 0,
    choose = async (id: string) => this.page.mouse.click(...(await this.centre(id))),
  ): Promise<void> {
    for (const [i, move] of moves.entries()) {
      const [from, to] = await this.placesOf(move);
      await this.pace.act(from, () => choose(from));
      const count = `${played + i + 1}`;
      const reached = await this.page.waitForFunction((moves) => {
        if (document.querySelector(".counters div:nth-last-child(2) dd")?.textContent === moves) return "played";
        return document.querySelector(".slot.choice") && "asked";
      }, count);
      if (!to || (await reached.jsonValue()) === "played") continue;
      await this.pace.read(() => choose(to), to);
      await this.hasPlayed(played + i + 1);
    }
  }

  /** Opens the second step of the Share panel. */
  async openRecord(): Promise<void> {
    await this.tool("Share");
    await this.dialog.getByText("Links and the record").click();
  }

  /** The game's record, from the Share panel. */
  async record(): Promise<string> {
    await this.openRecord();
    const record = await this.dialog.getByRole("textbox", { name: "The game's record" }).inputValue();
    await this.page.keyboard.press("Escape");
    return record;
  }

  /** Takes up a record as the player's own game, where pasting it would only visit it. */
  async resume(patience: Program, record: string): Promise<void> {
    patience.run("import -", record);
    await this.page.goto("about:blank");
    await this.open(patience.url);
  }

  async paste(text: string, action = "Play"): Promise<void> {
    await this.tool("New");
    await this.dialog.getByRole("radio", { name: "Your own" }).check();
    await this.button("Deal", "dialog").click();
    await this.dialog.getByRole("textbox").fill(text);
    await this.button(action, "dialog").click();
  }
}

interface Fixtures {
  /** What the player has set before the test begins. */
  settings: object;
  patience: Program;
  site: WebHost;
  table: Table;
}

export const test = base.extend<Fixtures>({
  settings: [{ taught: "gaps cartwheel " }, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async patience({}, use) {
    const patience = new Program();
    await patience.serve();
    await use(patience);
    await patience.remove();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async site({}, use) {
    const site = new WebHost();
    await site.serve();
    await use(site);
    site.stop();
  },
  /** Every test also fails on a script error, a breach of the content policy, or a request to another origin. */
  async table({ page, context, settings }, use) {
    const faults: string[] = [];
    const visited = new Set<string>();
    context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
    context.on("console", (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      const { origin } = new URL(request.url());
      if (request.isNavigationRequest()) visited.add(origin);
      else if (!visited.has(origin)) faults.push(`asked for ${request.url()}`);
    });
    await context.addInitScript((chosen) => {
      if (location.host && !localStorage.getItem("patience.1.settings"))
        localStorage.setItem("patience.1.settings", JSON.stringify(chosen));
    }, settings);
    await use(new Table(page));
    expect(faults).toEqual([]);
  },
});
