import { fill, svg } from "../dom";
import type { Arrow, Speech } from "../engine/protocol";
import { arrowShape, clearestLift, type Point } from "./arrow";
import type { Layout, Spot } from "./layout";

/** What a speech draws over the cards. */
export type Shapes = Pick<Speech, "arrows" | "marks">;

/** Each sign has a shape of its own, so none rests on colour. They are drawn in a box of 20 by 20. */
const signs = {
  waits: "M-4.6 -5h3.2v10h-3.2zM1.4 -5h3.2v10h-3.2z",
  awaited: "M0 -7.6L2 -2.7L7.2 -2.3L3.2 1L4.5 6.1L0 3.4L-4.5 6.1L-3.2 1L-7.2 -2.3L-2 -2.7Z",
  wrong: "M-5.2 -3.2L-3.2 -5.2L0 -2L3.2 -5.2L5.2 -3.2L2 0L5.2 3.2L3.2 5.2L0 2L-3.2 5.2L-5.2 3.2L-2 0Z",
};

export type Sign = keyof typeof signs;

/** The places that wear a sign. The cross goes on the card that the wrong move takes, unless the right move takes it too. */
export function signedPlaces({ arrows = [], marks = {} }: Shapes): { sign: Sign; id: string }[] {
  const crossed = arrows.filter(({ kind, from }) => kind === "wrong" && !marks.advised?.includes(from)).map(({ from }) => from);
  const wearing = (sign: Sign, ids?: string[] | null) => (ids ?? []).map((id) => ({ sign, id }));
  return [...wearing("wrong", crossed), ...wearing("waits", marks.waits), ...wearing("awaited", marks.awaited)];
}

export function drawSign(sign: Sign): SVGElement {
  return svg("g", { class: `sign sign-${sign}` }, svg("circle", { r: 10 }), svg("path", { d: signs[sign] }));
}

/** The arrows and signs of a finding. They are data from the engine, and lie over the cards without taking a tap. */
export class Drawing {
  readonly element = svg("svg", { class: "drawing", "aria-hidden": "true" });
  private shapes: Shapes = {};

  /** Whether it shows a move to make or to avoid now, beside which the other cards stand back. */
  get showsMove(): boolean {
    return this.shapes.arrows?.some(({ kind }) => kind !== "later") ?? false;
  }

  show(shapes: Shapes, layout: Layout): void {
    this.shapes = shapes;
    this.arrange(layout);
  }

  arrange(layout: Layout): void {
    const { arrows = [] } = this.shapes;
    const right = arrows.find(({ kind }) => kind === "right");
    const signed = signedPlaces(this.shapes).map(({ sign, id }) => signOnCard(sign, id, layout));
    const drawn = [...arrows.map((arrow) => drawArrow(arrow, right, layout)), ...signed];
    if (drawn.length > 0 || this.element.firstChild) fill(this.element, ...drawn);
  }
}

const signRadius = ({ cardWidth }: Layout) => Math.min(Math.max(cardWidth * 0.17, 8), 14);

function signAt(sign: Sign, { x, y }: Point, layout: Layout): SVGElement {
  return svg("g", { transform: `translate(${x} ${y}) scale(${signRadius(layout) / 10})` }, drawSign(sign));
}

/** How far above its card's centre a sign sits: astride the top edge, except in a grid's top row, which has the column numbers there. */
function signRise(spot: Spot, layout: Layout): number {
  const [edge, radius] = [layout.cardHeight / 2, signRadius(layout)];
  const isUnderNumbers = !layout.stock && [...layout.spots.values()].every(({ y }) => y >= spot.y);
  if (layout.style === "full") return isUnderNumbers ? edge - radius : edge;
  return isUnderNumbers ? radius * 0.4 - edge : edge + radius * 0.3;
}

function signOnCard(sign: Sign, id: string, layout: Layout): SVGElement | undefined {
  const spot = layout.spots.get(id);
  if (!spot) return undefined;
  const rise = signRise(spot, layout);
  const angle = (spot.angle * Math.PI) / 180;
  return signAt(sign, { x: spot.x + Math.sin(angle) * rise, y: spot.y - Math.cos(angle) * rise }, layout);
}

function drawArrow({ from, to, kind }: Arrow, right: Arrow | undefined, layout: Layout): SVGElement | undefined {
  const [start, end] = [layout.spots.get(from), layout.spots.get(to)];
  if (!start || !end || from === to) return undefined;
  const width = Math.min(Math.max(layout.cardWidth * 0.12, 5.5), 10) * (kind === "right" ? 1 : 0.72);
  const [rightStart, rightEnd] = [layout.spots.get(right?.from ?? ""), layout.spots.get(right?.to ?? "")];
  const lift = kind === "wrong" && rightStart && rightEnd ? clearestLift([start, end], [rightStart, rightEnd], layout, width) : 1;
  const { shaft, head } = arrowShape(start, end, layout, width, lift);
  const strokes = (part: string) =>
    svg("g", { class: part }, svg("path", { class: "shaft", d: shaft }), svg("path", { class: "head", d: head }));
  const arrow = svg("g", { class: `arrow arrow-${kind}`, "data-from": from, "data-to": to }, strokes("casing"), strokes("core"));
  arrow.style.setProperty("--width", `${width}px`);
  return arrow;
}
