import { cardName } from "../art/face";
import { numeral, ranks } from "../art/ranks";
import { pip, type Suit } from "../art/suits";
import { byId, fill, html, svg } from "../dom";
import type { Card, Lamp } from "../engine/protocol";
import { unsentSeconds } from "../play/clock";
import { state } from "../play/state";
import { clockTime, sentence } from "../words";
import { command } from "./commands";
import { focusTable } from "./table";

const heading = html("h2");
const lamp = html("button", { type: "button", class: "lamp", hidden: true, onclick: command("lampSays") });
const counters = html("dl", { class: "counters" });
const ledger = html("div", { class: "ledger", role: "img", hidden: true });
const time = html("dd");

fill(byId("status"), html("div", { class: "deal" }, heading, lamp), counters, ledger);
setInterval(() => state.scene && showTime(), 500);

export function showStatus(): void {
  const { view, moves, title, aided } = state.scene;
  const [, deal = "", ...rules] = title;
  fill(heading, sentence(deal).slice(0, -1), " ", html("small", {}, [...rules, ...(aided ? ["aided"] : [])].join(" · ")));
  // A pile's count is written under the pile.
  const isUncaptioned = ({ label }: { label: string }) => !view.places.some(({ id }) => id === label.toLowerCase());
  const counter = (label: string, value: Node) => html("div", {}, html("dt", {}, label), value);
  fill(
    counters,
    ...view.counters
      .filter(isUncaptioned)
      .map(({ label, value, of }) => counter(label, html("dd", {}, of ? `${value}/${of}` : `${value}`))),
    counter("Moves", html("dd", {}, `${moves}`)),
    counter("Time", time),
  );
  showTime();
  showLedger(view.ledger);
  showLamp(state.scene.lamp);
}

function showTime(): void {
  const text = clockTime(state.scene.seconds + unsentSeconds());
  if (time.textContent !== text) time.textContent = text;
}

const colours = {
  "can be won": "green",
  "can no longer be won": "red",
  "could never be won": "red",
  "not known": "",
  looking: "thinking",
};

function showLamp(lit: Lamp | undefined): void {
  if (!lit && document.activeElement === lamp) focusTable();
  lamp.hidden = !lit;
  if (!lit) return;
  lamp.className = `lamp ${colours[lit.light]}`;
  fill(lamp, html("span", { class: "unseen" }, "Lamp: "), lit.label);
}

function ledgerInWords(taken: Card[]): string {
  return `Besides spades, the Hub has taken ${taken.map(cardName).join(", ") || "nothing"}.`;
}

function showLedger(taken: Card[] | undefined): void {
  ledger.hidden = !taken;
  const words = taken ? ledgerInWords(taken) : null;
  if (ledger.ariaLabel === words) return;
  ledger.ariaLabel = words;
  if (!taken) {
    fill(ledger);
    return;
  }
  const cell = (style: string, drawing: SVGElement) => svg("svg", { viewBox: "0 0 20 20", class: style }, drawing);
  const row = (suit: Suit) => [
    cell(`taken suit-${suit}`, pip(suit, 10, 10, 14)),
    ...ranks.map((rank) => cell(taken.includes(rank + suit) ? `taken suit-${suit}` : "", numeral(rank, 10, 10, 11))),
  ];
  fill(ledger, ...(["C", "H", "D"] as const).flatMap(row));
}
