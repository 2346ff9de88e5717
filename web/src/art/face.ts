import { html, svg } from "../dom";
import type { Card } from "../engine/protocol";
import { court, isCourt, portrait } from "./courts";
import { numeral, type Rank } from "./ranks";
import { type Pip, pip, pips, type Suit } from "./suits";

/** Pips and courts where there is room; a large index over a portrait where there is only height; else the index alone. */
export type Style = "full" | "tall" | "index";

const rankOf = (card: Card) => card[0] as Rank;
const suitOf = (card: Card) => card[1] as Suit;

/** The heights of the pips in the two side columns, and in the middle one. */
const patterns: Record<string, [sides: number[], middle: number[]]> = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[28, 56, 84, 112], [70]],
  T: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

function picture(rank: Rank, suit: Suit): SVGElement[] {
  const corners: Pip[] = [
    [12, 36.5, 13],
    [88, 103.5, -13],
  ];
  if (isCourt(rank)) return [court(rank, suit), pips(suit, ...corners)];
  if (rank === "A") {
    const ring = (r: number, style: string) => svg("circle", { cx: 50, cy: 70, r, class: style });
    return [ring(29, "frame"), ring(32.5, "beads"), pips(suit, [50, 70, 36], ...corners)];
  }
  const [sides = [], middle = []] = patterns[rank] ?? [];
  const size = sides.length > 3 ? 17 : sides.length > 2 ? 18.5 : 21;
  const column = (x: number, heights: number[]) => heights.map((y): Pip => [x, y, y > 70 ? -size : size]);
  return [pips(suit, ...column(33.5, sides), ...column(50, middle), ...column(66.5, sides), ...corners)];
}

function face(card: Card, style: Style): SVGElement {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (style === "index") {
    return svg("svg", { viewBox: "0 0 40 72", class: "index" }, numeral(rank, 20, 19, 26), pip(suit, 20, 53, 27));
  }
  if (style === "tall") {
    const figure = isCourt(rank) ? portrait(rank, suit) : pip(suit, 33, 86, 44);
    return svg("svg", { viewBox: "0 0 66 132", class: "tall" }, numeral(rank, 20, 26, 31), pip(suit, 49, 26, 21), figure);
  }
  return svg(
    "svg",
    { viewBox: "0 0 100 140" },
    ...picture(rank, suit),
    numeral(rank, 12, 17.5, 17),
    numeral(rank, 88, 122.5, -17),
  );
}

export function drawCard(card: Card, style: Style): HTMLElement {
  return html("span", { class: `card suit-${suitOf(card)}`, "data-card": card }, face(card, style));
}

/** The back: a spoked wheel on a lattice. */
export function drawBack(): HTMLElement {
  const spokes = Array.from({ length: 9 }, (_, i) => svg("path", { d: "M50 47V93", transform: `rotate(${i * 20} 50 70)` }));
  const ring = (r: number, style?: string) => svg("circle", { cx: 50, cy: 70, r, class: style });
  const wheel = svg("svg", { viewBox: "0 0 100 140" }, ring(29, "disc"), ring(23), ...spokes, ring(6, "disc"));
  return html("span", { class: "card back" }, wheel);
}

const spokenRanks: Partial<Record<Rank, string>> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
export const spokenSuits = { C: "clubs", H: "hearts", S: "spades", D: "diamonds" };

export function cardName(card: Card): string {
  return `${spokenRanks[rankOf(card)] ?? rankOf(card)} of ${spokenSuits[suitOf(card)]}`;
}

const signs: Record<string, Suit> = { "♣": "C", "♥": "H", "♠": "S", "♦": "D" };
const written = /((?:10|[2-9AJQK])[♣♥♠♦])/;

/** The card that a text such as "10♥" names, if it names one and no more. */
export function writtenCard(text: string): Card | undefined {
  return written.exec(text)?.[0] === text ? text.slice(0, -1).replace("10", "T") + signs[text.slice(-1)] : undefined;
}

/** A sentence of the engine's, with each card in it set as a small card that screen readers say in words. */
export function withCards(sentence: string): (Node | string)[] {
  return sentence.split(written).map((part) => {
    const card = writtenCard(part);
    if (!card) return part;
    const sign = svg("svg", { viewBox: "-11 -11 22 22" }, pip(suitOf(card), 0, 0, 20));
    return html(
      "span",
      { class: `chip suit-${suitOf(card)}`, role: "img", "aria-label": cardName(card) },
      part.slice(0, -1),
      sign,
    );
  });
}

/** The same sentence for the ear alone. */
export function spoken(sentence: string): string {
  return sentence.replace(new RegExp(written, "g"), (part) => cardName(writtenCard(part) ?? part));
}
