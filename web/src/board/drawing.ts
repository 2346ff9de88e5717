import { fill, svg } from "../dom";
import type { Arrow, Speech } from "../engine/protocol";
import { arrowShape, clearestCourse, distance, pointsAlong } from "./arrow";
import { type Disc, type Layout, onCard, type Point, type Spot } from "./layout";

/** What a speech draws over the cards. */
export type Shapes = Pick<Speech, "arrows" | "marks" | "order">;

/** Each sign has a shape of its own, so none rests on colour. They are drawn in a box of 20 by 20. */
const signs = {
  waits: "M-4.6 -5h3.2v10h-3.2zM1.4 -5h3.2v10h-3.2z",
  awaited: "M0 -7.6L2 -2.7L7.2 -2.3L3.2 1L4.5 6.1L0 3.4L-4.5 6.1L-3.2 1L-7.2 -2.3L-2 -2.7Z",
  wrong: "M-5.2 -3.2L-3.2 -5.2L0 -2L3.2 -5.2L5.2 -3.2L2 0L5.2 3.2L3.2 5.2L0 2L-3.2 5.2L-5.2 3.2L-2 0Z",
};

/** A number is a card's turn, among several that move one after another. */
export type Sign = keyof typeof signs | number;

/** The places that wear a sign, one each. The cross goes on the card that the wrong move takes, unless the right move takes it too. */
export function signedPlaces({ arrows = [], marks = {}, order = [] }: Shapes): { sign: Sign; id: string }[] {
  const crossed = arrows.filter(({ kind, from }) => kind === "wrong" && marks.advised?.[0] !== from).map(({ from }) => from);
  const wearing = (sign: Sign, ids?: string[] | null) =>
    (ids ?? []).filter((id) => !order.includes(id)).map((id) => ({ sign, id }));
  const numbered = order.map((id, i) => ({ sign: i + 1, id }));
  return [...numbered, ...wearing("wrong", crossed), ...wearing("waits", marks.waits), ...wearing("awaited", marks.awaited)];
}

export function drawSign(sign: Sign): SVGElement {
  const disc = svg("circle", { r: 10 });
  if (typeof sign === "number") return svg("g", { class: "sign sign-turn" }, disc, svg("text", {}, `${sign}`));
  return svg("g", { class: `sign sign-${sign}` }, disc, svg("path", { d: signs[sign] }));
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
    const badges = signedPlaces(this.shapes).flatMap(({ sign, id }) => {
      const spot = layout.spots.get(id);
      return spot ? [{ sign, id, ...signDisc(spot, layout) }] : [];
    });
    const drawn = [...drawArrows(this.shapes.arrows ?? [], badges, layout), ...badges.map(drawBadge)];
    if (drawn.length > 0 || this.element.firstChild) fill(this.element, ...drawn);
  }
}

/** A sign as it lies on the card of some place. */
type Badge = Disc & { sign: Sign; id: string };

/**
 * A sign keeps off the indices. On a grid it sits in its card's top right corner or, if the card is too narrow for that, astride
 * the top edge. On a wheel it takes the blank corner that is further from the Hub, as the cards touch at the inner one.
 */
function signDisc(spot: Spot, { cardWidth, cardHeight, style, spots, foundations, stock }: Layout): Disc {
  const radius = Math.min(Math.max(cardWidth * 0.17, 8), cardHeight * 0.2, 14);
  if (style !== "full" && !stock) return { ...onCard(spot, 0, radius * 0.25 - cardHeight / 2), radius };
  const inset = radius * 0.4;
  const topRight = onCard(spot, cardWidth / 2 - inset, inset - cardHeight / 2);
  const bottomLeft = onCard(spot, inset - cardWidth / 2, cardHeight / 2 - inset);
  const hub = spots.get(foundations[0] ?? "");
  const isTurnedInward = hub !== undefined && spot.angle !== 0 && distance(topRight, hub) < distance(bottomLeft, hub);
  return { ...(isTurnedInward ? bottomLeft : topRight), radius };
}

const drawBadge = ({ sign, x, y, radius }: Badge) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${radius / 10})` }, drawSign(sign));

/** The right move's arrow has the first choice of course, and lies on top. Each later one keeps clear of those before it. */
function drawArrows(arrows: Arrow[], badges: Badge[], layout: Layout): SVGElement[] {
  const width = Math.min(Math.max(layout.cardWidth * 0.11, 4), 8);
  const isRight = ({ kind }: Arrow) => Number(kind === "right");
  const taken: Disc[] = [];
  const drawn: SVGElement[] = [];
  for (const arrow of arrows.toSorted((a, b) => isRight(b) - isRight(a))) {
    const start = layout.spots.get(arrow.from);
    const end = layout.spots.get(arrow.to);
    if (!start || !end || start === end) continue;
    const othersBadges = badges.filter(({ id }) => id !== arrow.from);
    const course = clearestCourse(start, end, layout, width, [...othersBadges, ...taken]);
    if (course.length === 0) continue;
    taken.push(...pointsAlong(course).map((point) => ({ ...point, radius: width })));
    drawn.unshift(drawArrow(arrow, course, width));
  }
  return drawn;
}

function drawArrow({ from, to, kind }: Arrow, course: Point[], width: number): SVGElement {
  const { shaft, head } = arrowShape(course, width);
  const strokes = (part: string) =>
    svg("g", { class: part }, svg("path", { class: "shaft", d: shaft }), svg("path", { class: "head", d: head }));
  const arrow = svg("g", { class: `arrow arrow-${kind}`, "data-from": from, "data-to": to }, strokes("casing"), strokes("core"));
  arrow.style.setProperty("--width", `${width}px`);
  return arrow;
}
