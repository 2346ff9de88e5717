import type { Layout, Spot } from "./layout";

export interface Point {
  x: number;
  y: number;
}

/** The outline of an arrow from one card to another. */
export interface ArrowShape {
  shaft: string;
  head: string;
  /** Points along the shaft. */
  course: Point[];
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);
const spelled = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/**
 * An arrow runs from edge to edge, so that it hides the index of neither card.
 * Its lift is how far it bows, against the usual, and is negative for a bow to the other side.
 */
export function arrowShape(from: Spot, to: Spot, layout: Layout, width: number, lift: number): ArrowShape {
  const isTurn = from === layout.spots.get(layout.stock ?? "");
  const [leaving, arriving] = isTurn ? bowOfTurn(from, to, layout) : bowOf(from, to, layout, lift);
  const start = nearEdge(from, leaving, layout, 0.92);
  const tip = nearEdge(to, arriving, layout, 0.72);
  const base = between(tip, arriving, (width * 2.3) / distance(tip, arriving));
  const across = { x: (tip.y - base.y) * 0.62, y: (base.x - tip.x) * 0.62 };
  const corner = (side: number) => spelled({ x: base.x + side * across.x, y: base.y + side * across.y });
  return {
    shaft: `M${spelled(start)}C${spelled(leaving)} ${spelled(arriving)} ${spelled(base)}`,
    head: `M${spelled(tip)}L${corner(1)}L${corner(-1)}Z`,
    course: Array.from({ length: courseSteps + 1 }, (_, step) => onCurve([start, leaving, arriving, base], step / courseSteps)),
  };
}

const courseSteps = 40;

function onCurve([start, leaving, arriving, end]: [Point, Point, Point, Point], share: number): Point {
  const middle = between(leaving, arriving, share);
  const early = between(between(start, leaving, share), middle, share);
  const late = between(middle, between(arriving, end, share), share);
  return between(early, late, share);
}

/** The lifts that a wrong move's arrow may take, the most natural first. */
const lifts = [1, -1, 1.5, -1.5, -0.65, 2.5, -2.5, 4, -4, -5.5];

/** The lift that best keeps a wrong move's arrow on the table, and off the right move's arrow and cards. */
export function clearestLift(wrong: [Spot, Spot], right: [Spot, Spot], layout: Layout, width: number): number {
  const { cardWidth, cardHeight } = layout;
  const spots = [...layout.spots.values()];
  const rightCourse = arrowShape(...right, layout, width, 1).course;
  const isBeyond = (point: Point, axis: "x" | "y", margin: number) =>
    spots.every((spot) => point[axis] > spot[axis] + margin) || spots.every((spot) => point[axis] < spot[axis] - margin);
  const coversCard = (point: Point) =>
    right.some(({ x, y }) => Math.abs(point.x - x) < cardWidth * 0.55 && Math.abs(point.y - y) < cardHeight * 0.52);
  // To cross the other arrow is the least fault, as it cannot always be helped.
  const faultAt = (point: Point) => {
    if (isBeyond(point, "x", cardWidth * 0.5) || isBeyond(point, "y", cardHeight * 0.7) || coversCard(point)) return 4;
    return rightCourse.some((other) => distance(point, other) < width * 2) ? 1 : 0;
  };
  const faults = lifts.map((lift) => arrowShape(...wrong, layout, width, lift).course.reduce((sum, at) => sum + faultAt(at), 0));
  return lifts[faults.indexOf(Math.min(...faults))] ?? 1;
}

/**
 * The two points that an arrow bends toward, on the side of the table's middle. It leaps where
 * it would otherwise lie along a row, or be too short to see.
 */
function bowOf(from: Spot, to: Spot, { cardWidth, cardHeight, spots }: Layout, lift: number): [Point, Point] {
  const length = distance(from, to);
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const leaps = down < cardHeight / 2 || (across < cardWidth * 1.5 && down < cardHeight * 1.4);
  const leap = down < cardHeight / 2 ? cardHeight * 1.15 : cardWidth * 0.5 + cardHeight * 0.5;
  const depth = (leaps ? leap : Math.min(length * 0.1, cardHeight * 0.45)) * Math.abs(lift);
  const inset = leaps ? 0.1 : 0.33;
  const beside = (share: number, side: number): Point => {
    const { x, y } = between(from, to, share);
    return { x: x + ((to.y - from.y) / length) * depth * side, y: y + ((from.x - to.x) / length) * depth * side };
  };
  const spread = (side: number) => Math.max(...[...spots.values()].map((spot) => distance(spot, beside(0.5, side))));
  const side = (spread(1) <= spread(-1) ? 1 : -1) * Math.sign(lift);
  return [beside(inset, side), beside(1 - inset, side)];
}

/** The pack and the heap lie to the right of the wheel or under it, and a turn goes round their outer side. */
function bowOfTurn(from: Spot, to: Spot, { cardWidth, cardHeight }: Layout): [Point, Point] {
  const isAcross = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  const outside = (share: number): Point => {
    const { x, y } = between(from, to, share);
    return isAcross ? { x, y: y + cardHeight * 0.55 } : { x: x + cardWidth * 1.05, y };
  };
  return [outside(0.25), outside(0.75)];
}

/** The point that lies a share of the way from a card's centre to its edge, toward a target. */
function nearEdge(spot: Spot, target: Point, { cardWidth, cardHeight }: Layout, share: number): Point {
  const angle = Math.atan2(target.y - spot.y, target.x - spot.x) - (spot.angle * Math.PI) / 180;
  const toEdge = Math.min(cardWidth / 2 / Math.abs(Math.cos(angle)), cardHeight / 2 / Math.abs(Math.sin(angle)));
  return between(spot, target, (toEdge * share) / distance(spot, target));
}
