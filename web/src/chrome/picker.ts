// Asks for a real card in two taps or two keys: its rank, and then its suit. The engine says which can come.

import { cardName } from "../art/face";
import { numeral, type Rank, ranks } from "../art/ranks";
import { pip, type Suit, suits } from "../art/suits";
import { byId, fill, html, svg } from "../dom";
import { pasteCards } from "../panels/paste-cards";
import { act } from "../play/session";
import { state } from "../play/state";
import { focusTable } from "./table";

const element = byId("picker");
let chosen: Rank | undefined;

const key = (label: string, run: () => void, ...children: Node[]) =>
  html("button", { type: "button", "aria-label": label, onclick: run }, ...children);
const box = (drawing: SVGElement) => svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, drawing);

const rankKeys = ranks.map((rank) =>
  key(cardName(`${rank}C`).split(" ")[0] ?? rank, () => choose(rank), box(numeral(rank, 20, 20, 20))),
);
const suitKeys = suits.map((suit) => key("", () => tell(suit)));
const paste = html("button", { type: "button", class: "paste", onclick: pasteCards }, "Paste");
fill(element, html("div", { class: "ranks" }, ...rankKeys, paste), html("div", { class: "suits" }, ...suitKeys));

export const isPicking = () => state.scene.picker !== undefined;

function choose(rank: Rank | undefined): void {
  chosen = rank;
  draw();
}

/** A card that is not on offer is sent all the same, for the refusal says why. */
function tell(suit: Suit): void {
  if (!chosen) return;
  act({ do: "tell", text: chosen + suit });
  choose(undefined);
}

export function showPicker(): void {
  const hadFocus = element.contains(document.activeElement);
  element.hidden = !isPicking();
  document.body.classList.toggle("picking", isPicking());
  if (!element.hidden) draw();
  else {
    chosen = undefined;
    if (hadFocus) focusTable();
  }
}

function draw(): void {
  const { cards = [], paste: many } = state.scene.picker ?? {};
  for (const [i, rank] of ranks.entries()) {
    const button = rankKeys[i] as HTMLElement;
    button.ariaPressed = `${rank === chosen}`;
    button.ariaDisabled = `${!cards.some((card) => card[0] === rank)}`;
  }
  for (const [i, suit] of suits.entries()) {
    const button = suitKeys[i] as HTMLElement;
    const name = cardName((chosen ?? "A") + suit);
    button.ariaLabel = chosen ? name : (name.split(" ").at(-1) ?? "");
    button.ariaDisabled = `${!cards.includes(`${chosen}${suit}`)}`;
    button.className = `suit-${suit}`;
    fill(button, chosen && box(numeral(chosen, 24, 20, 20)), box(pip(suit, chosen ? 16 : 20, 20, 24)));
  }
  paste.hidden = !many;
}

/** What a key does while a card is asked for. The table's own letters do nothing, as a slip would put the question aside. */
export function onPicker({ key: pressed }: KeyboardEvent): (() => void) | undefined {
  const letter = /^[10x]$/i.test(pressed) ? "T" : pressed.toUpperCase();
  const rank = ranks.find((each) => each === letter);
  const suit = suits.find((each) => each === letter);
  if (rank) return () => choose(rank);
  if (suit) return () => tell(suit);
  if (chosen && (pressed === "Backspace" || pressed === "Escape")) return () => choose(undefined);
  if (pressed === "Backspace") return () => act({ do: "erase" });
  if (pressed === "Escape") return () => act({ do: "dismiss" });
  return pressed === "-" ? () => act({ do: "tell", text: "--" }) : undefined;
}

addEventListener("paste", ({ clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (text && state.scene && isPicking() && !document.querySelector("dialog[open]")) act({ do: "tell", text });
});
