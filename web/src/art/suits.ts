import { svg } from "../dom";
import { placed } from "./outline";

/** Each sign fills a box of 20 by 20 about the origin. The spade is solid and the club open, to part them at a glance. */
const outlines = {
  S: "M0-10.5C2-6.5 8.8-2.6 8.8 2.2C8.8 7 3 8 .9 4.2C1 7 1.8 8.8 3.6 10H-3.6C-1.8 8.8-1 7-.9 4.2C-3 8-8.8 7-8.8 2.2C-8.8-2.6-2-6.5 0-10.5Z",
  H: "M0 10C-2 5.8-9.6 1-9.6-4.3C-9.6-10.5-1.6-11.2 0-5C1.6-11.2 9.6-10.5 9.6-4.3C9.6 1 2 5.8 0 10Z",
  D: "M0-10.8Q3.4-4.8 8.4 0Q3.4 4.8 0 10.8Q-3.4 4.8-8.4 0Q-3.4-4.8 0-10.8Z",
  C: "M-2.1-2A4.4 4.4 0 1 1 2.1-2L1.2.1L2.5-.7A4.4 4.4 0 1 1 1.8 4L.7 2.6Q.8 8.2 3.4 10H-3.4Q-.8 8.2-.7 2.6L-1.8 4A4.4 4.4 0 1 1-2.5-.7L-1.2.1Z",
};

export type Suit = keyof typeof outlines;
export const suits: Suit[] = ["C", "H", "S", "D"];

/** A negative size is upside down. */
export type Pip = [x: number, y: number, size: number];

export function pips(suit: Suit, ...each: Pip[]): SVGElement {
  return svg("path", { d: each.map(([x, y, size]) => placed(outlines[suit], x, y, size / 20)).join(""), fill: "currentColor" });
}

export const pip = (suit: Suit, ...where: Pip) => pips(suit, where);
