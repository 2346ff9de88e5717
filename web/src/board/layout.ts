import type { Style } from "../art/face";

/** A point on the board, in pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

/** The centre of a place on the board, and how far it is turned, in degrees. */
export interface Spot extends Point {
  angle: number;
}

export type Direction = "left" | "right" | "up" | "down";

/** How a game is drawn: where its places lie, and how the arrow keys travel among them. */
export interface Layout {
  cardWidth: number;
  cardHeight: number;
  style: Style;
  spots: Map<string, Spot>;
  /** Where cards are dealt from. */
  dealer: Spot;
  /** The face-down pile, if there is one. */
  stock?: string;
  /** Piles that are built upon: a tap calls a card to them, and never takes one. */
  foundations: string[];
  /** Words under a place. */
  captions: Record<string, string>;
  /** What is printed on the cloth. */
  ornament?: SVGElement;
  /** How far down the cards reach. */
  bottom: number;
  /** How the tray's cards are drawn, if the room under the rows is for a tray. */
  tray?: Style;
  neighbour(id: string, direction: Direction): string | undefined;
  /** The ways that an arrow may take between two places. */
  courses(from: Spot, to: Spot): Point[][];
  /** The ranks, suits and words that one of those courses might cross. */
  print(): Disc[];
}

/** The point at some offset from the centre of a card, which turns with the card. */
export function onCard({ x, y, angle }: Spot, right: number, down: number): Point {
  const sin = Math.sin((angle * Math.PI) / 180);
  const cos = Math.cos((angle * Math.PI) / 180);
  return { x: x + right * cos - down * sin, y: y + right * sin + down * cos };
}

/** Cards of even size, centred on whole pixels, have crisp edges. */
export const even = (length: number) => 2 * Math.floor(length / 2);

export const transformAt = ({ x, y, angle }: Spot, scale = 1) => `translate(${x}px,${y}px) rotate(${angle}deg) scale(${scale})`;
