import { cardName } from "../art/face";
import { numeral, ranks } from "../art/ranks";
import { pip, type Suit } from "../art/suits";
import { byId, fill, html, svg } from "../dom";
import type { Card, LampView } from "../engine/protocol";
import { tableCommand } from "../input/moves";
import type { Page } from "../page";
import { clockTime, sentence } from "../words";

const lampColours: Record<string, string> = {
  "can be won": "green",
  "can no longer be won": "red",
  "could never be won": "red",
  looking: "thinking",
};

/** The deal's name, its counters, the clock, the lamp and the ledger. */
export class Status {
  private readonly heading = html("h2");
  private readonly lamp = html("button", { type: "button", class: "lamp", hidden: true });
  private readonly counters = html("dl", { class: "counters" });
  private readonly ledger = html("div", { class: "ledger", role: "img", hidden: true });
  private readonly time = html("dd");

  constructor(private readonly page: Page) {
    this.lamp.addEventListener("click", () => page.gestures.add(tableCommand(page, "readLamp")));
    fill(byId("status"), html("div", { class: "deal" }, this.heading, this.lamp), this.counters, this.ledger);
    setInterval(() => this.showTime(), 500);
  }

  show(): void {
    const { view, title, aided, lamp } = this.page.session.scene;
    const [, deal = "", ...rules] = title;
    const details = aided ? [...rules, "aided"] : rules;
    fill(this.heading, sentence(deal).slice(0, -1), " ", html("small", {}, details.join(" · ")));
    this.showCounters();
    this.showTime();
    this.showLedger(view.ledger);
    this.showLamp(lamp);
  }

  private showCounters(): void {
    const { view, moves } = this.page.session.scene;
    // A pile's count is written under the pile.
    const uncaptioned = view.counters.filter(({ label }) => !view.places.some(({ id }) => id === label.toLowerCase()));
    const counter = (label: string, value: Node) => html("div", {}, html("dt", {}, label), value);
    fill(
      this.counters,
      ...uncaptioned.map(({ label, value, of }) => counter(label, html("dd", {}, of ? `${value}/${of}` : `${value}`))),
      counter("Moves", html("dd", {}, `${moves}`)),
      counter("Time", this.time),
    );
  }

  private showTime(): void {
    const { scene, clock } = this.page.session;
    const text = clockTime(scene.seconds + clock.unsentSeconds);
    if (this.time.textContent !== text) this.time.textContent = text;
  }

  private showLamp(lamp: LampView | undefined): void {
    if (!lamp && document.activeElement === this.lamp) this.page.board.focus();
    this.lamp.hidden = !lamp;
    if (!lamp) return;
    this.lamp.className = `lamp ${lampColours[lamp.light] ?? ""}`;
    fill(this.lamp, html("span", { class: "unseen" }, "Lamp: "), lamp.label);
  }

  private showLedger(taken: Card[] | undefined): void {
    this.ledger.hidden = !taken;
    const words = taken ? `Besides spades, the Hub has taken ${taken.map(cardName).join(", ") || "nothing"}.` : null;
    if (this.ledger.ariaLabel === words) return;
    this.ledger.ariaLabel = words;
    fill(this.ledger, ...(taken ? drawLedger(taken) : []));
  }
}

function drawLedger(taken: Card[]): SVGElement[] {
  const cell = (style: string, drawing: SVGElement) => svg("svg", { viewBox: "0 0 20 20", class: style }, drawing);
  const row = (suit: Suit) => [
    cell(`taken suit-${suit}`, pip(suit, 10, 10, 14)),
    ...ranks.map((rank) => cell(taken.includes(rank + suit) ? `taken suit-${suit}` : "", numeral(rank, 10, 10, 11))),
  ];
  return (["C", "H", "D"] as const).flatMap(row);
}
