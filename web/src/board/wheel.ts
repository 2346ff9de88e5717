import { svg } from "../dom";
import type { View } from "../engine/protocol";
import { even, type Layout, type Spot } from "./layout";

// Lengths are in card widths. Neighbours on the rim just overlap at their inner corners.
const cardLength = 1.4;
const rimInside = 2.64;
const rimOutside = rimInside + cardLength + 0.04;
const narrowestFullCard = 66;

const spokes = ["spokeC", "spokeH", "spokeD"];
const foundations = ["hub", ...spokes];

const along = (from: Spot, degrees: number, distance: number, angle = degrees): Spot => ({
  x: from.x + Math.sin((degrees * Math.PI) / 180) * distance,
  y: from.y - Math.cos((degrees * Math.PI) / 180) * distance,
  angle,
});

/** A card reads the same from either end, so none need be turned by more than a right angle. */
const leastTurn = (degrees: number) => ((degrees + 90) % 180) - 90;

/** The Hub, one Spoke square against its foot and two aslant on its top corners, inside a rim of cards. */
export function wheel(view: View, width: number, height: number): Layout {
  const { unit, centre, pack, heap } = fit(width, height);
  const at = (x: number, y: number): Spot => ({ x: centre.x + x, y: centre.y + y, angle: 0 });

  const rim = view.places.map((place) => place.id).filter((id) => id.startsWith("rim"));
  const spots = new Map<string, Spot>();
  for (const [i, id] of rim.entries()) {
    const degrees = (i * 360) / rim.length;
    spots.set(id, along(centre, degrees, (rimInside + cardLength / 2) * unit, leastTurn(degrees)));
  }
  const standOff = (cardLength / 2 + 0.07) * unit;
  const aslant = (side: number) => along(at(side * unit * 0.5, (-unit * cardLength) / 2), side * 52, standOff);
  spots.set("hub", centre).set("spokeC", at(0, (unit * cardLength) / 2 + standOff));
  spots.set("spokeH", aslant(-1)).set("spokeD", aslant(1)).set("pack", pack).set("heap", heap);

  for (const spot of spots.values()) Object.assign(spot, { x: Math.round(spot.x), y: Math.round(spot.y) });

  const rings = [rim, foundations, ["pack", "heap"]];
  return {
    cardWidth: even(unit + 1),
    cardHeight: even(unit * cardLength + 1),
    style: unit < narrowestFullCard ? "index" : "full",
    spots,
    dealer: pack,
    stock: "pack",
    foundations,
    captions: { pack: "Pack", heap: "Heap" },
    ornament: ornament(centre, unit, rim.length),
    neighbour(id, direction) {
      const ring = rings.find((ids) => ids.includes(id)) ?? rim;
      const step = direction === "left" || direction === "up" ? -1 : 1;
      if (direction === "left" || direction === "right") return ring.at((ring.indexOf(id) + step) % ring.length);
      return rings.at((rings.indexOf(ring) + step) % rings.length)?.[0];
    },
  };
}

/** Where the pack and the heap can lie, from the Hub, and how far the table then reaches to the right and downward. */
const plans = [
  { pack: [rimOutside + 1.2, -1.1], heap: [rimOutside + 1.2, 1], right: rimOutside + 1.9, down: rimOutside },
  { pack: [-0.8, rimOutside + 1], heap: [0.8, rimOutside + 1], right: rimOutside, down: rimOutside + 2.2 },
  { pack: [rimOutside + 0.75, -1.1], heap: [rimOutside + 0.75, 1], right: rimOutside + 1.45, down: rimOutside },
  { pack: [-3.35, 3.95], heap: [3.35, 3.95], right: rimOutside, down: 5.2 },
] as const;

/** Takes the first plan that allows the largest cards. */
function fit(width: number, height: number): { unit: number; centre: Spot; pack: Spot; heap: Spot } {
  const margin = Math.min(width, height) < 500 ? 4 : 18;
  const unitOf = ({ right, down }: (typeof plans)[number]) =>
    Math.min((width - 2 * margin) / (rimOutside + right), (height - 2 * margin) / (rimOutside + down), 140);
  const plan = plans.reduce((best, other) => (unitOf(other) > unitOf(best) ? other : best));
  const unit = unitOf(plan);
  const at = ([x, y]: readonly [number, number]): Spot => ({
    x: width / 2 + (x - (plan.right - rimOutside) / 2) * unit,
    y: height / 2 + (y - (plan.down - rimOutside) / 2) * unit,
    angle: 0,
  });
  return { unit, centre: at([0, 0]), pack: at(plan.pack), heap: at(plan.heap) };
}

function ornament(centre: Spot, unit: number, count: number): SVGElement {
  const ring = (radius: number, style?: string) => svg("circle", { r: radius * unit, class: style });
  const ray = (i: number) =>
    svg("path", { d: `M0 ${1.1 * unit}V${(rimInside - 0.14) * unit}`, transform: `rotate(${((i + 0.5) * 360) / count})` });
  return svg(
    "g",
    { transform: `translate(${centre.x} ${centre.y})` },
    ring(rimInside + 1.12, "tyre"),
    ring(rimInside - 0.14),
    ring(1.1),
    ...Array.from({ length: count }, (_, i) => ray(i)),
  );
}
