import { expect } from "@playwright/test";
import type { Program } from "./hosts";
import type { Table } from "./table";

const rankNames: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const suitNames: Record<string, string> = { C: "clubs", H: "hearts", S: "spades", D: "diamonds" };

/** A player with real cards, for which a second program stands in: it plays a numbered game, and shows what comes. */
export class RealCards {
  private readonly moves: string[] = [];
  taps = 0;

  constructor(
    private readonly table: Table,
    private readonly pack: Program,
    private readonly start: string,
  ) {}

  /** The numbered game's cards, by place. */
  get shown(): Record<string, string> {
    const { rows, rim, heap } = this.pack.json("replay -", `${this.start}moves ${this.moves.join(" ")}\n`);
    const cells = (rows ?? []).flatMap((row: string[], r: number) => row.map((card, c) => [`r${r + 1}c${c + 1}`, card]));
    return Object.fromEntries(rows ? cells : [...rim.map((card: string, i: number) => [`rim${i + 1}`, card]), ["heap", heap]]);
  }

  async name(card: string): Promise<void> {
    const [rank = "", suit = ""] = card;
    const rankName = rankNames[rank] ?? rank;
    this.taps += card === "--" ? 1 : 2;
    if (card === "--") return this.table.answer("Gap");
    await this.table.button(rankName, "#picker").tap();
    await this.table.button(`${rankName} of ${suitNames[suit]}`, "#picker").tap();
  }

  /** Names the card at each place that the page asks about, up to a number of them. */
  async answer(most = Infinity): Promise<void> {
    const asked = this.table.page.locator("body.picking .slot.choice");
    if (!(await asked.count())) return;
    const { shown } = this;
    for (let told = 0; told < most && (await asked.count()); told++) {
      const place = (await asked.getAttribute("data-place")) ?? "";
      await this.name(shown[place] ?? "");
      await expect(asked.and(this.table.place(place))).toHaveCount(0);
    }
  }

  /** Makes a move on both tables, and leaves any question about its cards standing. */
  async begin(move: string): Promise<void> {
    const { table } = this;
    if (move === "redeal") await table.tool("Redeal");
    else {
      const [from, to] = await table.placesOf(move);
      await table.page.touchscreen.tap(...(await table.centre(from)));
      await table.settled();
      if (to && (await table.page.locator("body:not(.picking) .slot.choice").count())) {
        await table.page.touchscreen.tap(...(await table.centre(to)));
      }
    }
    await table.settled();
    this.moves.push(move);
  }

  async play(move: string): Promise<void> {
    await this.begin(move);
    await this.answer();
    await this.table.hasPlayed(this.moves.length);
  }
}
