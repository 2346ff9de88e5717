import { cardName, spokenSuits } from "../art/face";
import { numeral, type Rank, ranks } from "../art/ranks";
import { pip, type Suit, suits } from "../art/suits";
import { byId, fill, html, svg } from "../dom";
import { noCard } from "../engine/card";
import type { Card, Reply } from "../engine/protocol";
import { Refusal } from "../engine/transport";
import type { Page } from "../page";
import type { Panels } from "../panels/panels";
import { symbolOf } from "../words";

const box = (drawing: SVGElement) => svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, drawing);

/** A ten may be typed as T, X or 10. */
const rankOfKey = (key: string) => ranks.find((rank) => rank === (/^[10x]$/i.test(key) ? "T" : key.toUpperCase()));
const suitOfKey = (key: string) => suits.find((suit) => suit === key.toUpperCase());

export const isPickerKey = (key: string) => Boolean(rankOfKey(key) ?? suitOfKey(key)) || ["-", "Backspace"].includes(key);

/** Asks for a real card in two taps or two keys: its rank, and then its suit. The engine says which can come. */
export class Picker {
  private readonly element = byId("picker");
  private readonly rankButtons = new Map(ranks.map((rank) => [rank, this.rankButton(rank)]));
  private readonly suitButtons = new Map(suits.map((suit) => [suit, this.suitButton(suit)]));
  private readonly pasteButton: HTMLElement;
  private rank: Rank | undefined;
  /** The last card, which the engine has filled in and the player may type all the same. */
  private filledIn: Card | undefined;

  constructor(
    private readonly page: Page,
    panels: Panels,
  ) {
    this.pasteButton = html("button", { type: "button", class: "paste", onclick: () => panels.open("pasteCards") }, "Paste");
    fill(
      this.element,
      html("div", { class: "ranks" }, ...this.rankButtons.values(), this.pasteButton),
      html("div", { class: "suits" }, ...this.suitButtons.values()),
    );
    addEventListener("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (!text || !page.session.isPicking || document.querySelector("dialog[open]")) return;
      page.gestures.add({ name: "the pasted cards", play: () => this.enter(text) });
    });
  }

  show(): void {
    const { session, board } = this.page;
    const hadFocus = this.element.contains(document.activeElement);
    // The keys stay while the next run of hints is worked out, so that the table does not jump at every card.
    const isOnShow = session.isPicking || (session.scene.reply.think?.do === "follow" && !this.element.hidden);
    this.element.hidden = !isOnShow;
    document.body.classList.toggle("picking", isOnShow);
    const { opened, moved, filledIn } = session.scene.reply;
    if (opened || moved) this.filledIn = filledIn;
    if (isOnShow) this.draw();
    else if (opened || moved) this.rank = undefined;
    if (hadFocus && !isOnShow) board.focus();
  }

  /** Whether a key is for the picker. It takes the table's own letters too, as a slip would put the question aside. */
  takes(key: string): boolean {
    if (this.page.session.isPicking) return true;
    if (!this.filledIn) return false;
    if (this.rank) return key === "0" || suitOfKey(key) !== undefined;
    return rankOfKey(key) === this.filledIn[0];
  }

  /** Acts on a key that it takes, when that key's turn has come. */
  async press(key: string): Promise<Reply | undefined> {
    const { session } = this.page;
    const rank = rankOfKey(key);
    const suit = suitOfKey(key);
    if (!session.isPicking) {
      this.typeFilledIn(rank);
      return undefined;
    }
    const takesBack = key === "Backspace" || key === "Escape";
    if (rank || (takesBack && this.rank)) {
      this.choose(rank);
      return undefined;
    }
    if (suit) return this.enter(this.completeCard(suit));
    if (key === "-") return this.enter(noCard);
    if (takesBack) return session.send({ do: key === "Escape" ? "dismiss" : "erase" });
    return undefined;
  }

  /** Its rank might have been meant as an offer's number, so taking it is said. After its suit, keys are the table's. */
  private typeFilledIn(rank: Rank | undefined): void {
    const { session } = this.page;
    const { prompt } = session.scene;
    const card = symbolOf(this.filledIn ?? "");
    this.rank = rank;
    if (!rank) this.filledIn = undefined;
    const advice = rank ? " Press that key again if you meant the offer." : "";
    session.say({ ...prompt, text: `${card} was filled in already.${advice} ${prompt.text}` });
  }

  private rankButton(rank: Rank): HTMLElement {
    const name = cardName(`${rank}C`).split(" ")[0];
    return html(
      "button",
      { type: "button", "aria-label": name, onclick: () => this.choose(rank) },
      box(numeral(rank, 20, 20, 20)),
    );
  }

  private suitButton(suit: Suit): HTMLElement {
    const onclick = () => {
      const card = this.completeCard(suit);
      this.page.gestures.add({ name: symbolOf(card ?? suit), play: () => this.enter(card) });
    };
    return html("button", { type: "button", class: `suit-${suit}`, onclick });
  }

  private choose(rank: Rank | undefined): void {
    this.rank = rank;
    this.draw();
  }

  /** Gives the card of the chosen rank, if one is chosen, and makes ready for the next. */
  private completeCard(suit: Suit): string | undefined {
    const card = this.rank && this.rank + suit;
    this.choose(undefined);
    return card;
  }

  /** A card that is not on offer is sent all the same, for the refusal says why. */
  private enter(text: string | undefined): Promise<Reply> {
    if (!text) throw new Refusal("give the card's rank first, and then its suit");
    return this.page.session.send({ do: "tell", text });
  }

  private draw(): void {
    const { cards = [], paste } = this.page.session.scene.picker ?? {};
    const chosen = this.rank;
    for (const [rank, button] of this.rankButtons) {
      button.ariaPressed = `${rank === chosen}`;
      button.ariaDisabled = `${!cards.some((card) => card[0] === rank)}`;
    }
    for (const [suit, button] of this.suitButtons) {
      button.ariaLabel = chosen ? cardName(chosen + suit) : spokenSuits[suit];
      button.ariaDisabled = `${!cards.includes(`${chosen}${suit}`)}`;
      fill(button, chosen && box(numeral(chosen, 24, 20, 20)), box(pip(suit, chosen ? 16 : 20, 20, 24)));
    }
    this.pasteButton.hidden = !paste;
  }
}
