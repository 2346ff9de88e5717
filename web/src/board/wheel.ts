import { svg } from "../dom";
import type { View } from "../engine/protocol";
import type { Layout, Spot } from "./layout";

// Lengths are in card widths. Neighbours on the rim just overlap at their inner corners.
const cardLength = 1.4;
const rimInside = 2.56;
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
  const margin = Math.max(3, Math.min(width, height) * 0.016);
  const [across, down] = [width - 2 * margin, height - 2 * margin];
  const beside = Math.min(across / (2 * rimOutside + 1.5), down / (2 * rimOutside));
  const beneath = Math.min(across / (2 * rimOutside), down / (2 * rimOutside + 1.95));
  const unit = Math.floor(Math.min(Math.max(beside, beneath), 130));
  const reach = rimOutside * unit;

  const centre: Spot = { x: width / 2, y: height / 2, angle: 0 };
  const at = (x: number, y: number): Spot => ({ x: centre.x + x, y: centre.y + y, angle: 0 });
  let pack: Spot;
  let heap: Spot;
  if (beside >= beneath) {
    const gap = Math.min(unit * 1.3, across - 2 * reach - unit * 0.6);
    centre.x -= Math.max(0, gap + unit * 0.8 - (across / 2 - reach) > 0 ? (gap + unit * 0.5) / 2 : 0);
    [pack, heap] = [at(reach + gap, -unit * 1.05), at(reach + gap, unit * 0.95)];
  } else {
    const drop = Math.min(unit * 1.25, down - 2 * reach - unit * 1.1);
    centre.y -= (drop + unit * 1.1) / 2;
    [pack, heap] = [at(-unit * 0.75, reach + drop), at(unit * 0.75, reach + drop)];
  }

  const rim = view.places.map((place) => place.id).filter((id) => id.startsWith("rim"));
  const spots = new Map<string, Spot>();
  for (const [i, id] of rim.entries()) {
    const degrees = (i * 360) / rim.length;
    spots.set(id, along(centre, degrees, (rimInside + cardLength / 2) * unit, leastTurn(degrees)));
  }
  const standOff = (cardLength / 2 + 0.04) * unit;
  const aslant = (side: number) => along(at(side * unit * 0.5, (-unit * cardLength) / 2), side * 52, standOff);
  spots.set("hub", centre).set("spokeC", at(0, (unit * cardLength) / 2 + standOff));
  spots.set("spokeH", aslant(-1)).set("spokeD", aslant(1)).set("pack", pack).set("heap", heap);

  const rings = [rim, foundations, ["pack", "heap"]];
  return {
    cardWidth: unit,
    cardHeight: Math.round(unit * cardLength),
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
