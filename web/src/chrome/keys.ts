import type { Direction } from "../board/layout";
import { placeOf } from "../board/slots";
import { isReplaying, state } from "../play/state";
import { closeTimeline, stepTimeline } from "../play/timeline";
import { settings } from "../settings";
import { takeAction } from "./coach";
import { type Command, command } from "./commands";
import { isPicking, onPicker } from "./picker";
import { board, focusTable } from "./table";

export const letterKeys: [key: string, Command, meaning: string][] = [
  ["m", "nextMovable", "Go to the next card that can move"],
  ["g", "readout", "Read out the gaps or the moves"],
  ["d", "dealOn", "Redeal, or turn a card"],
  ["u", "undo", "Undo (also Ctrl+Z)"],
  ["y", "redo", "Redo (also Ctrl+Y)"],
  ["h", "hint", "Hint; again to play it"],
  ["l", "lamp", "Lamp on or off"],
  ["v", "review", "Review"],
  ["e", "correct", "Correct a real card that was entered wrongly"],
  ["n", "new", "New game"],
  ["p", "browse", "Puzzles and past games"],
  ["?", "rules", "Rules and keys"],
];

const arrows: Record<string, Direction> = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

export function watchKeys(): void {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const respond = isReplaying() ? onTimeline(event) : onTable(event);
    if (!respond) return;
    event.preventDefault();
    respond();
  });
}

function onTimeline({ key, target }: KeyboardEvent): (() => void) | undefined {
  if (key === "Escape") return closeTimeline;
  if (target instanceof HTMLInputElement) return undefined;
  if (key === "ArrowLeft" || key === "ArrowRight") return () => stepTimeline(key === "ArrowLeft" ? -1 : 1);
  return undefined;
}

function onTable(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return command(event.shiftKey ? "redo" : "undo");
    return key === "y" ? command("redo") : undefined;
  }
  if (isPicking() && !arrows[event.key]) return onPicker(event);
  if (key === "escape") return command("dismiss");
  const direction = arrows[event.key];
  const at = placeOf(event.target);
  if (direction) return at ? () => board.slots.at(board.layout.neighbour(at, direction) ?? at)?.focus() : focusTable;
  if (!settings.letterKeys) return undefined;
  if (/^[1-9]$/.test(key)) return () => takeAction(Number(key) - 1);
  const bound = letterKeys.find(([letter]) => letter === key);
  return bound && command(bound[1]);
}

export function focusNextMovable(): void {
  const { scene } = state;
  const ids = scene.view.places.map(({ id }) => id);
  const after = ids.indexOf(placeOf(document.activeElement) ?? "") + 1;
  const next = [...ids.slice(after), ...ids.slice(0, after)].find((id) => scene.view.moves.some(({ from }) => from === id));
  board.slots.at(next ?? "")?.focus();
}
