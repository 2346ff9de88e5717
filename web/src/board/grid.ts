import type { View } from "../engine/protocol";
import type { Layout, Spot } from "./layout";

const trayHeight = 150;
const narrowestFullCard = 56;

/** Rows of cards. Where the table is narrow the cards grow tall, to keep their indices large. */
export function grid(view: View, width: number, height: number): Layout {
  const columns = view.columns ?? view.places.length;
  const rows = view.places.length / columns;
  const margin = width < 500 ? 3 : Math.min(width, height * 2) * 0.018;
  const pitchX = Math.min((width - 2 * margin) / columns, ((height - 2 * margin) / rows) * 0.74, 150);
  const cardWidth = Math.floor(pitchX * (pitchX < 40 ? 0.945 : 0.915));
  const style = cardWidth < narrowestFullCard ? "index" : "full";

  const shape = style === "full" ? 1.4 : Math.max(1.4, 60 / cardWidth);
  const pitchY = Math.min((height - 2 * margin) / rows, cardWidth * shape * 1.16);
  const cardHeight = Math.floor(Math.min(cardWidth * shape, pitchY * 0.945));
  const spare = height - pitchY * rows;
  const hasTray = spare > trayHeight + 20 && width < height * 1.2;
  const top = hasTray ? Math.max(10, (spare - trayHeight) / 2) : spare / 2;
  const left = (width - pitchX * columns) / 2;

  // Whole pixels keep the cards' edges crisp.
  const snap = (centre: number, size: number) => Math.round(centre - size / 2) + size / 2;
  const ids = view.places.map((place) => place.id);
  const spots = new Map<string, Spot>();
  for (const [i, id] of ids.entries()) {
    const x = snap(left + ((i % columns) + 0.5) * pitchX, cardWidth);
    const y = snap(top + (Math.floor(i / columns) + 0.5) * pitchY, cardHeight);
    spots.set(id, { x, y, angle: 0 });
  }

  return {
    cardWidth,
    cardHeight,
    style,
    spots,
    dealer: { x: width / 2, y: top + (pitchY * rows) / 2, angle: 0 },
    foundations: [],
    captions: {},
    ...(hasTray && { trayTop: top + pitchY * rows }),
    neighbour(id, direction) {
      const step = { left: -1, right: 1, up: -columns, down: columns }[direction];
      return ids.at((ids.indexOf(id) + step) % ids.length);
    },
  };
}
