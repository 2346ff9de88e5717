import { svg } from "../dom";
import type { View } from "../engine/protocol";
import { coursesByLanes } from "./courses";
import { even, type Layout, type Spot } from "./layout";
import { leastTray, traySeats } from "./tray";

const narrowest = { tall: 42, full: 64 };
/** A finger's width. Narrower cards are offered again in the tray, if that leaves each row its least height. */
const finger = 44;
const leastRow = 43;
/** The height of the columns' numbers, by which the coach names places. */
const numbers = 12;
/** The width of the rows' numbers. */
const rowNumbers = 8;

/** Rows of cards. Where the table is narrow the cards grow tall, to keep their indices large. */
export function grid(view: View, width: number, boardHeight: number): Layout {
  const height = boardHeight - numbers;
  const columns = view.columns ?? view.places.length;
  const rows = view.places.length / columns;
  const margin = width < 500 ? 3 : Math.min(width, height * 2) * 0.018;
  const isNarrow = width / columns < finger && height - leastTray - 2 * margin >= leastRow * rows;
  const roomY = (height - 2 * margin - (isNarrow ? Math.min(height - 2 * margin - leastRow * rows, leastTray * 1.5) : 0)) / rows;
  const pitchX = Math.min((width - Math.max(2 * margin, rowNumbers + 2)) / columns, roomY * (roomY < 90 ? 0.8 : 0.74), 150);
  const cardWidth = even(pitchX * (pitchX < 40 ? 0.97 : 0.925));
  const canBeTall = cardWidth >= narrowest.tall && roomY > cardWidth * 2.2;
  const style = cardWidth >= narrowest.full ? "full" : canBeTall ? "tall" : "index";

  const shape = { full: 1.4, tall: 2, index: Math.max(1.4, 60 / cardWidth) }[style];
  const pitchY = Math.min(roomY, cardWidth * shape * 1.16);
  const cardHeight = even(Math.min(cardWidth * shape + 1, pitchY * 0.95));
  const spare = height - pitchY * rows;
  const trayHeight = Math.max(130, width * 0.25);
  const hasTray = isNarrow || (spare > trayHeight + 10 && width < height * 1.2);
  const top = numbers + (hasTray ? Math.max(margin, (spare - trayHeight) / 2.5) : spare / 2);
  const left = Math.max((width - pitchX * columns) / 2, rowNumbers);

  const ids = view.places.map((place) => place.id);
  const spots = new Map<string, Spot>();
  for (const [i, id] of ids.entries()) {
    const x = Math.round(left + ((i % columns) + 0.5) * pitchX);
    const y = Math.round(top + (Math.floor(i / columns) + 0.5) * pitchY);
    spots.set(id, { x, y, angle: 0 });
  }

  // A Moon game's aces lie in column 0, which goes unnumbered.
  const labels = ids.slice(0, columns).flatMap((id) => {
    const { x, y } = spots.get(id) as Spot;
    return id === "r1c0" ? [] : svg("text", { x, y: y - cardHeight / 2 - numbers * 0.7 }, id.slice("r1c".length));
  });

  const rowLabels = Array.from({ length: rows }, (_, row) => {
    const x = left - Math.min(left / 2, rowNumbers);
    return svg("text", { x, y: top + (row + 0.5) * pitchY }, `${row + 1}`);
  });

  const trayStyle = spare + numbers - top > 130 && width / traySeats > narrowest.full + 6 ? "full" : "index";

  return {
    cardWidth,
    cardHeight,
    style,
    spots,
    dealer: { x: width / 2, y: top + (pitchY * rows) / 2, angle: 0 },
    foundations: [],
    captions: {},
    ornament: svg("g", { class: "numbers" }, svg("g", { class: "columns" }, ...labels), ...rowLabels),
    bottom: top + pitchY * rows,
    ...(hasTray && { tray: trayStyle }),
    neighbour(id, direction) {
      const step = { left: -1, right: 1, up: -columns, down: columns }[direction];
      return ids.at((ids.indexOf(id) + step) % ids.length);
    },
    courses: (from, to) =>
      coursesByLanes(from, to, { width: cardWidth, height: cardHeight }, { width: pitchX, height: pitchY }, width),
    print: () => [],
  };
}
