import type { Disc, Layout, Point, Spot } from "./layout";

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);
const spelled = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** How far apart, in pixels, the points are at which a course is tried. */
const stride = 5;
/** How many strides further an arrow would rather go than take one over an index, a sign or an arrow, or over the blank of a card. */
const detour = { overPrint: 25, overCard: 2 };

/** Points along a course, no further apart than a stride. */
export function pointsAlong(course: Point[]): Point[] {
  return course.slice(1).flatMap((to, i) => {
    const from = course[i] as Point;
    const steps = Math.ceil(distance(from, to) / stride);
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
}

/** The shortest of a layout's courses between two places that keeps an arrow of some width off the cards' indices and all else that is drawn. */
export function clearestCourse(from: Spot, to: Spot, layout: Layout, width: number, drawn: Disc[]): Point[] {
  const obstacles = [...layout.print(), ...drawn];
  const otherCards = [...layout.spots.values()].filter((spot) => spot !== from && spot !== to);
  const costAt = (point: Point) => {
    if (obstacles.some((disc) => distance(point, disc) < disc.radius + width / 2)) return detour.overPrint;
    return otherCards.some((spot) => distance(point, spot) < layout.cardHeight * 0.6) ? detour.overCard : 0;
  };
  const costOf = (course: Point[]) => {
    const length = course.reduce((sum, point, i) => sum + distance(course[i - 1] ?? point, point), 0);
    return pointsAlong(course).reduce((sum, point) => sum + costAt(point), length / stride + course.length);
  };
  const courses = layout.courses(from, to);
  const costs = courses.map(costOf);
  return courses[costs.indexOf(Math.min(...costs))] ?? [];
}

/** The outline of an arrow that follows a course, with its corners rounded. */
export function arrowShape(course: Point[], width: number): { shaft: string; head: string } {
  const headLength = width * 2.2;
  const tip = course.at(-1) as Point;
  const lastCorner = course.findLastIndex((point, i) => i === 0 || distance(point, tip) > headLength * 0.6);
  const approach = course[lastCorner] as Point;
  const base = between(tip, approach, headLength / distance(tip, approach));
  const across = { x: (tip.y - base.y) * 0.75, y: (base.x - tip.x) * 0.75 };
  const barb = (side: number) => spelled({ x: base.x + side * across.x, y: base.y + side * across.y });

  const neck = between(tip, approach, Math.min(headLength / distance(tip, approach), 1) * 0.85);
  const corners = [...course.slice(0, lastCorner + 1), neck];
  const turns = corners.slice(1, -1).map((corner, i) => {
    const toward = (other: Point) => spelled(between(corner, other, Math.min((width * 2) / distance(corner, other), 0.5)));
    return `L${toward(corners[i] as Point)}Q${spelled(corner)} ${toward(corners[i + 2] as Point)}`;
  });
  return {
    shaft: `M${spelled(corners[0] as Point)}${turns.join("")}L${spelled(neck)}`,
    head: `M${spelled(tip)}L${barb(1)}L${barb(-1)}Z`,
  };
}
