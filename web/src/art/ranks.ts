import { svg } from "../dom";

/** The indices are strokes in a box of 20 by 30, so they look the same whatever fonts a device has. */
const strokes = {
  A: "M1 30L10 0L19 30M4.5 21H15.5",
  2: "M2 7.5C2 3 5.5 0 10 0S18 3 18 8C18 16 2 20 2 30H18.5",
  3: "M2.5 0H17.5L9 11.5C15 11.5 18.5 15 18.5 20.5S15 30 10 30S2.8 27.8 1.7 24.5",
  4: "M14.5 30V0L.5 21H20",
  5: "M17 0H4.5L3 13.5C5 11.5 7.5 10.5 10 10.5C15 10.5 18.5 14.5 18.5 20S15 30 10 30S2.8 27.8 1.7 24.5",
  6: "M15.5 1Q13.5 0 11.5 0C5 0 1.5 6 1.5 17C1.5 25 4.5 30 10 30C15 30 18.5 26 18.5 20.7S15 11.8 10.5 11.8S2.5 14 1.6 19",
  7: "M1.5 0H18.5C12 9 8.5 19 8 30",
  8: "M10 13.5C0 13.5 0 0 10 0S20 13.5 10 13.5C-1.5 13.5-1.5 30 10 30S21.5 13.5 10 13.5Z",
  9: "M4.5 29Q6.5 30 8.5 30C15 30 18.5 24 18.5 13C18.5 5 15.5 0 10 0C5 0 1.5 4 1.5 9.3S5 18.2 9.5 18.2S17.5 16 18.4 11",
  T: "M-2.5 2.5L.5 0V30M9 8C9-2.7 22-2.7 22 8V22C22 32.7 9 32.7 9 22Z",
  J: "M9 0H16V21.5C16 32.8 2 32.8 2 22.5",
  Q: "M1.5 10C1.5-3.3 18.5-3.3 18.5 10V19.5C18.5 32.8 1.5 32.8 1.5 19.5ZM10.5 21L20 32",
  K: "M2.5 0V30M18 0L2.5 18.5M8.5 12L19 30",
};

export type Rank = `${keyof typeof strokes}`;
export const ranks = [..."A23456789TJQK"] as Rank[];

export function numeral(rank: Rank, x: number, y: number, height: number): SVGElement {
  return svg("path", {
    d: strokes[rank],
    class: "numeral",
    transform: `translate(${x} ${y})scale(${height / 30})translate(-10 -15)`,
  });
}
