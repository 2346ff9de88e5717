import { svg } from "../dom";
import { placed } from "./outline";
import { pips, type Suit } from "./suits";

/** A colour and an outline. Coordinates are those of the upper half of a card of 100 by 140, about its centre line. */
type Shape = [paint: Paint, outline: string];
type Paint = "robe" | "trim" | "gold" | "skin" | "white" | "hair" | "steel" | "rose" | "leaf" | "line" | "thread" | "ink";

const dot = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const pair = (x: number, y: number, r: number) => dot(x, y, r) + dot(-x, y, r);

const face: Shape[] = [
  ["skin", "M-8 28V37C-8 43-4 47 0 47S8 43 8 37V28Z"],
  ["line", "M-6 32.7Q-4 31.3-2 32.5M6 32.7Q4 31.3 2 32.5M.6 34.5L1.4 39H-.6"],
  ["ink", pair(3.8, 35, 0.95)],
];

const king: Shape[] = [
  ["robe", "M-29 70V64C-27 55-19 51-10 48H10C19 51 27 55 29 64V70Z"],
  ["thread", "M-28 64L-22 70M-25.5 58.5L-15 69M28 64L22 70M25.5 58.5L15 69M-28 68L-20 60M28 68L20 60M-23 70L-17 64M23 70L17 64"],
  ["trim", "M-10 50H10L8 70H-8Z"],
  ["white", "M-10 47L-20 52.5Q-13 59-12 70H-6Q-6 56-10 47ZM10 47L20 52.5Q13 59 12 70H6Q6 56 10 47Z"],
  ["ink", pair(14, 53, 0.8) + pair(10.5, 57, 0.8) + pair(10.2, 62, 0.8) + pair(9, 67, 0.8)],
  ["steel", "M-23 15.5L-20.8 20V52H-25.2V20Z"],
  ["line", "M-23 22V50"],
  ["gold", `M-28 51.5H-18V54H-28ZM-24.2 54H-21.8V62H-24.2Z${dot(-23, 63, 1.9)}`],
  ["skin", "M-25.5 55.2H-21Q-18.5 58-21 60.8H-25.5Q-27 58-25.5 55.2Z"],
  ["white", "M-9 27C-13 32-11 39-13.5 43C-15 48-9 50-7 46H7C9 50 15 48 13.5 43C11 39 13 32 9 27Z"],
  ...face,
  ["white", "M-8 37C-9.5 48-5 55 0 59C5 55 9.5 48 8 37C7 43 3 43 0 42C-3 43-7 43-8 37Z"],
  ["rose", "M-2 43.5H2Q0 46.5-2 43.5Z"],
  ["white", "M0 40.5C-3 39.5-4 42.5-7 42C-5 45.5-1.5 44 0 42.3C1.5 44 5 45.5 7 42C4 42.5 3 39.5 0 40.5Z"],
  ["line", "M0 48V55M-3.6 47Q-3.6 51-2.4 53M3.6 47Q3.6 51 2.4 53"],
  ["robe", "M-10 26C-11 15 11 15 10 26Z"],
  ["gold", `M-10 26.5L-13 18L-5.5 23L0 16L5.5 23L13 18L10 26.5Z${pair(13, 17.2, 1.4)}${dot(0, 15.2, 1.5)}`],
  ["gold", "M-10.2 26H10.2V29.5H-10.2Z"],
  ["rose", dot(0, 22.8, 1.3) + pair(6, 27.8, 0.7) + dot(0, 27.8, 0.7)],
];

const queen: Shape[] = [
  ["trim", "M-9 25C-17 30-15 44-21 55H21C15 44 17 30 9 25Z"],
  ["hair", "M-8 26C-14 32-10 40-13 46C-15 52-9 55-5 52H5C9 55 15 52 13 46C10 40 14 32 8 26Z"],
  ["robe", "M-29 70V67C-27 58-20 54-11 52H11C20 54 27 58 29 67V70Z"],
  [
    "thread",
    "M-26 70Q-25 61-17 56M26 70Q25 61 17 56M-21 70Q-20 63-14 59M21 70Q20 63 14 59M-16 70Q-15 65-11 62M16 70Q15 65 11 62",
  ],
  ["trim", "M-9 59H9L7 70H-7Z"],
  ["gold", "M-14.5 52.8L-11 51.5H11L14.5 52.8C11 66-11 66-14.5 52.8Z"],
  ["skin", "M-3 44V48.5Q-5 51-11 51.8C-8 62 8 62 11 51.8Q5 51 3 48.5V44Z"],
  ["white", pair(4.6, 51.6, 0.95) + pair(3, 53.3, 0.95) + pair(1, 54.2, 0.95)],
  ["rose", `M0 55L1.3 56.8L0 58.6L-1.3 56.8Z`],
  ["skin", "M-7.6 28V36.5C-7.6 42-3.5 46.5 0 46.5S7.6 42 7.6 36.5V28Z"],
  [
    "line",
    "M-5.8 33.2Q-4 31.9-2 32.9M5.8 33.2Q4 31.9 2 32.9M.5 36L1.1 39.3H-.4M-5.8 35Q-3.8 34.2-2.2 35.4M5.8 35Q3.8 34.2 2.2 35.4",
  ],
  ["ink", pair(3.7, 35.5, 0.85)],
  ["rose", "M-2.3 42Q-1 40.9 0 41.5Q1 40.9 2.3 42Q0 44.5-2.3 42Z"],
  ["hair", "M0 27.5C-2 31-7 30-8.2 37C-11 32-9.5 27-8 26H8C9.5 27 11 32 8.2 37C7 30 2 31 0 27.5Z"],
  [
    "gold",
    `M-9 27.5L-11.5 20.5Q-7.5 24.5-5.5 18.5Q-2.5 24 0 16.5Q2.5 24 5.5 18.5Q7.5 24.5 11.5 20.5L9 27.5Q0 25-9 27.5Z${pair(8.3, 40.5, 1.1)}`,
  ],
  ["white", pair(11.7, 19.6, 1.2) + pair(5.6, 17.6, 1.2) + dot(0, 15.6, 1.4)],
  ["rose", dot(0, 23.4, 1.1)],
  [
    "leaf",
    "M-22.9 36H-21.9V62H-22.9ZM-22.5 48Q-28 46-27.5 40.5Q-22.5 42.5-22.5 48ZM-22.3 45Q-17.5 43.5-17.8 39Q-22 40.5-22.3 45Z",
  ],
  ["rose", dot(-22.4, 28.7, 2.3) + dot(-25.3, 30.9, 2.3) + dot(-19.5, 30.9, 2.3) + dot(-24.2, 34.3, 2.3) + dot(-20.6, 34.3, 2.3)],
  ["gold", dot(-22.4, 31.8, 1.8)],
  ["skin", "M-24.6 57H-20.6Q-18.4 59.5-20.6 62H-24.6Q-26 59.5-24.6 57Z"],
];

const knave: Shape[] = [
  ["robe", "M-29 70V65C-27 56-19 52-9 50H9C19 52 27 56 29 65V70Z"],
  ["gold", "M-20 54.5L-16.5 52.7L-14.5 70H-18.5ZM20 54.5L16.5 52.7L14.5 70H18.5Z"],
  ["trim", "M-11 51H11L9.5 70H-9.5Z"],
  ["thread", "M-10 55L0 60L10 55M-10 59L0 64L10 59M-9.5 63L0 68L9.5 63M-24 59L-23 70M24 59L23 70"],
  ["gold", "M-24.1 27H-22.5V70H-24.1Z"],
  ["steel", "M-23.3 15C-19.5 21-20.5 25-23.3 29C-26.1 25-27.1 21-23.3 15Z"],
  ["rose", "M-25.5 29H-21.1L-20.2 34.5H-26.4Z"],
  ["skin", "M-25.6 55H-21.4Q-19 57.8-21.4 60.6H-25.6Q-27 57.8-25.6 55Z"],
  ["hair", "M-9 27C-12.5 32-11 38-12.5 42C-13 47-8 47.5-6 45H6C8 47.5 13 47 12.5 42C11 38 12.5 32 9 27Z"],
  ["white", "M-5 45L-11.5 50.5L-5 56L0 51L5 56L11.5 50.5L5 45Z"],
  ...face,
  ["line", "M-2.4 42Q0 43.6 2.4 42"],
  ["white", "M-4 24C-5 16-11 13.5-18 15C-15.5 16-16 17-16.5 18C-14 18.5-14 19.5-14 20.5C-11 20.5-8 22-7 25Z"],
  ["robe", "M-10 27C-15 22-5 17 3 17.5C13 18 16 24 9.5 28Z"],
  ["gold", "M-9.8 26Q0 24 9.8 27.3L9.3 30.5Q0 27.5-9.5 29.5Z"],
  ["rose", dot(-6, 26.4, 1.7)],
];

const figures = { J: knave, Q: queen, K: king };

export const isCourt = (rank: string): rank is keyof typeof figures => rank in figures;

const draw = (shapes: Shape[]) => shapes.map(([paint, d]) => svg("path", { class: paint, d }));

/** A figure with its own image, upside down, below it. */
const doubleHeaded = (shapes: Shape[]) => shapes.map(([paint, d]): Shape => [paint, d + placed(d, 0, 140, -1)]);
const doubled = { J: doubleHeaded(knave), Q: doubleHeaded(queen), K: doubleHeaded(king) };

const facingOf = (suit: Suit) => (suit === "H" || suit === "D" ? -1 : 1);

/** One half of the figure, for the foot of a card of 66 by 132. */
export function portrait(rank: keyof typeof figures, suit: Suit): SVGElement {
  const frame = { x: -29, y: 1, width: 58, height: 69, rx: 1.5 };
  return svg(
    "g",
    { class: "court", transform: `translate(33 57)scale(${facingOf(suit)} 1)` },
    svg("rect", { ...frame, class: "ground" }),
    ...draw(figures[rank]),
    svg("rect", { ...frame, class: "frame" }),
  );
}

/** A double-headed figure in its frame. Red suits face the other way. */
export function court(rank: keyof typeof figures, suit: Suit): SVGElement {
  const frame = { x: -29, y: 12, width: 58, height: 116, rx: 3 };
  return svg(
    "g",
    { class: "court", transform: `translate(50)scale(${facingOf(suit)} 1)` },
    svg("rect", { ...frame, class: "ground" }),
    ...draw(doubled[rank]),
    svg("path", { class: "gold", d: "M-29 68H29V72H-29Z" }),
    svg("path", { class: "white", d: dot(0, 70, 6.2) }),
    pips(suit, [0, 70, 7.5], [22, 21, 9.5], [-22, 119, -9.5]),
    svg("rect", { ...frame, class: "frame" }),
  );
}
