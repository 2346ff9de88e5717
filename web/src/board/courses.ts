// The ways that an arrow may take between two places. Each is a list of points, from the edge of one card to just inside the other.

import { between, distance } from "./arrow";
import type { Point, Spot } from "./layout";

interface Size {
  width: number;
  height: number;
}

const sides = [-1, 1];

/** On a grid an arrow keeps to the lanes between the rows and the columns, where no rank or suit is printed. */
export function coursesByLanes(from: Spot, to: Spot, card: Size, pitch: Size, tableWidth: number): Point[][] {
  const course = (leaves: number, arrives: number, laneX: number): Point[] => {
    const start = { x: from.x, y: from.y + leaves * card.height * 0.43 };
    const tip = { x: to.x, y: to.y + arrives * card.height * 0.33 };
    const firstLane = from.y + (leaves * pitch.height) / 2;
    const lastLane = to.y + (arrives * pitch.height) / 2;
    const isOneLane = Math.abs(firstLane - lastLane) < 2;
    if (isOneLane && from.x === to.x) return [start, tip];
    const changeOfLane = isOneLane ? [] : [firstLane, lastLane].map((y) => ({ x: laneX, y }));
    return [start, { x: from.x, y: firstLane }, ...changeOfLane, { x: to.x, y: isOneLane ? firstLane : lastLane }, tip];
  };
  const lanes = [from, to].flatMap(({ x }) => sides.map((side) => x + (side * pitch.width) / 2));
  // A lane outside the first column or the last may be off the screen.
  const inner = lanes.filter((x) => Math.abs(x - tableWidth / 2) < tableWidth / 2 - pitch.width * 0.8);
  return sides.flatMap((leaves) => sides.flatMap((arrives) => inner.map((x) => course(leaves, arrives, x))));
}

/** How far each end of a curve may swing out, in card widths. */
const swings = [0, -0.4, 0.4, -0.9, 0.9, -1.5, 1.5, -2.3, 2.3];
const curveSteps = 16;

/** On a wheel an arrow is a curve, which may swing round what lies in its way. */
export function coursesByCurves(from: Spot, to: Spot, card: Size): Point[][] {
  const length = distance(from, to);
  const beside = (share: number, swing: number): Point => {
    const { x, y } = between(from, to, share);
    const depth = (swing * card.width) / length;
    return { x: x + (to.y - from.y) * depth, y: y + (from.x - to.x) * depth };
  };
  const curve = (leaving: Point, arriving: Point) => {
    const start = nearEdge(from, leaving, card, 0.92);
    const tip = nearEdge(to, arriving, card, 0.85);
    return Array.from({ length: curveSteps + 1 }, (_, step) => onCurve([start, leaving, arriving, tip], step / curveSteps));
  };
  const bendsAt = (share: number, spot: Spot) =>
    swings.map((swing) => beside(share, swing)).filter((bend) => distance(bend, spot) > card.height * 0.62);
  return bendsAt(0.35, from).flatMap((leaving) => bendsAt(0.65, to).map((arriving) => curve(leaving, arriving)));
}

function onCurve([start, leaving, arriving, end]: [Point, Point, Point, Point], share: number): Point {
  const middle = between(leaving, arriving, share);
  const early = between(between(start, leaving, share), middle, share);
  const late = between(middle, between(arriving, end, share), share);
  return between(early, late, share);
}

/** The point that lies a share of the way from a card's centre to its edge, toward a target. */
function nearEdge(spot: Spot, target: Point, { width, height }: Size, share: number): Point {
  const angle = Math.atan2(target.y - spot.y, target.x - spot.x) - (spot.angle * Math.PI) / 180;
  const toEdge = Math.min(width / 2 / Math.abs(Math.cos(angle)), height / 2 / Math.abs(Math.sin(angle)));
  return between(spot, target, (toEdge * share) / distance(spot, target));
}
