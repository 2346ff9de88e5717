import type { Style } from "../art/face";
import { svg } from "../dom";
import type { Place, View } from "../engine/protocol";
import { coursesByCurves } from "./courses";
import { type Disc, even, type Layout, onCard, type Point, type Spot } from "./layout";

// Lengths are in card widths. Neighbours on the rim just touch at their inner corners.
const cardLength = 1.4;
const rimInside = 2.8;
/** The rim's numbers lie between its cards and the Spokes. */
const numbers = 2.56;
const rimOutside = rimInside + cardLength + 0.04;
const narrowestFullCard = 64;
/** On a smaller wheel, the names of the Spokes that lie aslant would run into the rim's numbers. */
const narrowestNamedCard = 33;

/** The room that a pile's caption takes, in pixels. */
const caption = { width: 60, height: 20 };

const along = (from: Spot, degrees: number, distance: number, angle = degrees): Spot => ({
  x: from.x + Math.sin((degrees * Math.PI) / 180) * distance,
  y: from.y - Math.cos((degrees * Math.PI) / 180) * distance,
  angle,
});

/** A card reads the same from either end, so none need be turned by more than a right angle. */
const leastTurn = (degrees: number) => ((degrees + 90) % 180) - 90;

/** The Hub, one Spoke square against its foot and two aslant on its top corners, inside a rim of cards. */
export function wheel(view: View, width: number, height: number, usualHeight: number): Layout {
  const { unit, centre, pack, heap, bottom } = fit(planFor(width, usualHeight), width, height);
  const at = (x: number, y: number): Spot => ({ x: centre.x + x, y: centre.y + y, angle: 0 });

  const ofKind = (kind: Place["kind"]) => view.places.filter((place) => place.kind === kind);
  const idsOf = (...kinds: Place["kind"][]) => kinds.flatMap(ofKind).map(({ id }) => id);
  const [rim, foundations, piles] = [idsOf("rim"), idsOf("hub", "spoke"), idsOf("pack", "heap")];
  const spots = new Map<string, Spot>();
  for (const [i, id] of rim.entries()) {
    const degrees = (i * 360) / rim.length;
    spots.set(id, along(centre, degrees, (rimInside + cardLength / 2) * unit, leastTurn(degrees)));
  }
  const standOff = (cardLength / 2 + 0.07) * unit;
  const aslant = (side: number) => along(at(side * unit * 0.5, (-unit * cardLength) / 2), side * 52, standOff);
  const others = [centre, at(0, (unit * cardLength) / 2 + standOff), aslant(-1), aslant(1), pack, heap];
  for (const [i, id] of [...foundations, ...piles].entries()) spots.set(id, others[i] as Spot);

  for (const spot of spots.values()) Object.assign(spot, { x: Math.round(spot.x), y: Math.round(spot.y) });

  const rings = [rim, foundations, piles];
  const card = { width: even(unit + 1), height: even(unit * cardLength + 1) };
  const style = unit < narrowestFullCard ? "index" : "full";
  const isOnTable = ({ x, y }: Point) => x > 2 && x < width - 2 && y > 2 && y < height - 2;
  return {
    cardWidth: card.width,
    cardHeight: card.height,
    style,
    spots,
    dealer: pack,
    stock: piles[0],
    foundations,
    captions: Object.fromEntries([
      ...ofKind("pack").map(({ id }) => [id, "Pack"]),
      ...ofKind("heap").map(({ id }) => [id, "Heap"]),
    ]),
    ornament: svg("g", {}, ornament(centre, unit, ofKind("rim")), ...pileNames(centre, unit)),
    bottom,
    neighbour(id, direction) {
      const ring = rings.find((ids) => ids.includes(id)) ?? rim;
      const step = direction === "left" || direction === "up" ? -1 : 1;
      if (direction === "left" || direction === "right") return ring.at((ring.indexOf(id) + step) % ring.length);
      return rings.at((rings.indexOf(ring) + step) % rings.length)?.[0];
    },
    courses: (from, to) => coursesByCurves(from, to, card).filter((course) => course.every(isOnTable)),
    print: () => [
      ...[...spots.values()].filter((spot) => spot !== pack).flatMap((spot) => indicesOf(spot, unit, style)),
      ...[pack, heap].flatMap((pile) => captionOf(pile, card.height)),
    ],
  };
}

/** A small card has its rank above its suit, always upright. A full one has an index in two corners. */
function indicesOf(spot: Spot, unit: number, style: Style): Disc[] {
  return [-1, 1].map((side) => {
    const centre =
      style === "full" ? onCard(spot, side * unit * 0.38, side * unit * 0.44) : { x: spot.x, y: spot.y + side * unit * 0.24 };
    return { ...centre, radius: unit * 0.22 };
  });
}

/** The words under a pile. */
const captionOf = ({ x, y }: Spot, cardHeight: number): Disc[] =>
  [-2, -1, 0, 1, 2].map((part) => ({ x: x + (part * caption.width) / 5, y: y + cardHeight / 2 + 12, radius: 10 }));

/** The Hub and each Spoke have their name on the cloth: to the left of the upright piles, and along the top of those aslant. */
function pileNames({ x, y }: Spot, unit: number): SVGElement[] {
  const at = (right: number, down: number) => `translate(${x + right * unit} ${y + down * unit})`;
  const aslant = unit < narrowestNamedCard ? [] : [-1, 1];
  return [
    svg("text", { class: "beside", transform: at(-0.6, 0.2) }, "Hub"),
    svg("text", { class: "beside", transform: at(-0.6, 1.15) }, "Spoke"),
    ...aslant.map((side) => svg("text", { transform: `${at(side * 0.64, -1.72)} rotate(${side * -38})` }, "Spoke")),
  ];
}

/** Where the pack and the heap can lie, from the Hub. */
const plans = [
  { pack: [rimOutside + 1.2, -1.1], heap: [rimOutside + 1.2, 1.1] },
  { pack: [-1, rimOutside + 1], heap: [1, rimOutside + 1] },
  { pack: [rimOutside + 0.75, -1.2], heap: [rimOutside + 0.75, 1.2] },
  { pack: [-3.55, 4], heap: [3.55, 4] },
  { pack: [rimOutside + 0.2, -3.45], heap: [rimOutside + 0.2, 2.9] },
] as const;

type Plan = (typeof plans)[number];

/** The width of the largest cards that a plan has room for. */
function unitOf({ pack, heap: [x, y] }: Plan, width: number, height: number): number {
  const margin = Math.min(width, height) < 500 ? 3 : 12;
  const [across, down] = [width - 2 * margin, height - 2 * margin];
  return Math.min(
    Math.min(across, down) / (2 * rimOutside),
    across / (rimOutside + x + 0.55),
    (across - caption.width / 2) / (rimOutside + x),
    (across - caption.width) / Math.abs(x - pack[0]),
    (down - caption.height) / (rimOutside + y + cardLength / 2),
    140,
  );
}

/** Takes the first plan, unless a later one allows cards that are plainly larger. */
const planFor = (width: number, height: number) =>
  plans.reduce((best, other) => (unitOf(other, width, height) > unitOf(best, width, height) * 1.04 ? other : best));

function fit(plan: Plan, width: number, height: number): { unit: number; centre: Spot; pack: Spot; heap: Spot; bottom: number } {
  const unit = unitOf(plan, width, height);
  const radius = rimOutside * unit;
  const left = Math.max(radius, -plan.pack[0] * unit + caption.width / 2);
  const right = Math.max(radius, plan.heap[0] * unit + Math.max(0.55 * unit, caption.width / 2));
  const below = Math.max(radius, (plan.heap[1] + cardLength / 2) * unit + caption.height);
  const at = ([x, y]: readonly [number, number]): Spot => ({
    x: (width + left - right) / 2 + x * unit,
    y: (height + radius - below) / 2 + y * unit,
    angle: 0,
  });
  const centre = at([0, 0]);
  return { unit, centre, pack: at(plan.pack), heap: at(plan.heap), bottom: centre.y + below };
}

function ornament(centre: Spot, unit: number, rim: Place[]): SVGElement {
  const ring = (radius: number, style?: string) => svg("circle", { r: radius * unit, class: style });
  const marks = rim.flatMap(({ label = "" }, i) => {
    const degrees = (i * 360) / rim.length;
    const { x, y } = along({ x: 0, y: 0, angle: 0 }, degrees, numbers * unit);
    const ray = svg("path", { d: `M0 ${1.1 * unit}V${rimInside * unit}`, transform: `rotate(${degrees + 180 / rim.length})` });
    return [ray, svg("text", { x, y }, label)];
  });
  return svg(
    "g",
    { class: "rim", transform: `translate(${centre.x} ${centre.y})` },
    ring(rimInside + 1.12, "tyre"),
    ring(1.1),
    ...marks,
  );
}
