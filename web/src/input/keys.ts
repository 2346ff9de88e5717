// The keyboard. Every press counts. A key that is held repeats only if it travels, and so never repeats a move.

import type { Direction } from "../board/layout";
import { placeOf } from "../board/slots";
import { isPickerKey, type Picker } from "../chrome/picker";
import type { Timeline } from "../chrome/timeline";
import type { Page } from "../page";
import type { Panels } from "../panels/panels";
import type { Gesture } from "./gestures";
import { tableCommand, takeOffer } from "./moves";
import { shortcuts } from "./shortcuts";

/** The parts that keys reach, beside the table itself. */
interface Parts {
  panels: Panels;
  picker: Picker;
  timeline: Timeline;
}

/** What a key does, or undefined if it is left to the browser. */
type Response = (() => void) | undefined;

const arrows: Record<string, Direction> = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

export function watchKeys(page: Page, parts: Parts): void {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const respond = page.session.isReplaying ? onTimeline(parts.timeline, event) : onTable(page, parts, event);
    if (!respond) return;
    event.preventDefault();
    if (!event.repeat || event.key in arrows) respond();
  });
}

function onTimeline(timeline: Timeline, { key, target }: KeyboardEvent): Response {
  if (key === "Escape") return () => timeline.close();
  if (target instanceof HTMLInputElement) return undefined;
  if (key === "ArrowLeft") return () => timeline.step(-1);
  if (key === "ArrowRight") return () => timeline.step(1);
  return undefined;
}

function onTable(page: Page, { panels, picker }: Parts, event: KeyboardEvent): Response {
  const { session, settings, gestures } = page;
  const { key } = event;
  if (event.ctrlKey || event.metaKey) return withControl(page, event);
  const direction = arrows[key];
  if (direction) return () => travel(page, placeOf(event.target), direction);
  if (key === "Escape") {
    return () => session.queue.add(() => (picker.takes(key) ? picker.press(key) : session.send({ do: "dismiss" })));
  }

  const shortcut = settings.chosen.letterKeys ? shortcuts.find((each) => each.key === key.toLowerCase()) : undefined;
  if (shortcut && !shortcut.command) {
    if (session.isPicking) return undefined;
    return () => (shortcut.panel ? panels.open(shortcut.panel) : focusNextMovable(page));
  }

  // Whether a card is being asked for is known only when the keys before this one have been played.
  const atTable = shortcut?.command ? tableCommand(page, shortcut.command) : numberedOffer(page, key);
  const mayBeForPicker = isPickerKey(key) && (session.isPicking || session.scene.setup.real);
  if (!atTable && !mayBeForPicker) return undefined;
  const name = atTable && !mayBeForPicker ? atTable.name : key.toUpperCase();
  const play = async () => (picker.takes(key) ? picker.press(key) : atTable?.play());
  return () => gestures.add({ name, play });
}

function withControl(page: Page, { key, shiftKey }: KeyboardEvent): Response {
  const letter = key.toLowerCase();
  if (letter !== "z" && letter !== "y") return undefined;
  const command = letter === "z" && !shiftKey ? "undo" : "redo";
  return () => page.gestures.add(tableCommand(page, command));
}

/** The offer that a digit stands for, among those on show. */
function numberedOffer(page: Page, key: string): Gesture | undefined {
  const { session, settings, coach } = page;
  if (!settings.chosen.letterKeys || session.isPicking || !/^[1-9]$/.test(key)) return undefined;
  const offer = coach.offers[Number(key) - 1];
  if (offer) return takeOffer(page, offer);
  // It may be meant for a question that is on its way, and the player must hear that it was no answer.
  return { name: key, play: async () => undefined };
}

function travel({ board }: Page, from: string | undefined, direction: Direction): void {
  if (from) board.slots.at(board.layout.neighbour(from, direction) ?? from)?.focus();
  else board.focus();
}

/** Goes by the cards on show, so that Enter then plays the card that the player sees. */
function focusNextMovable({ board, gestures }: Page): void {
  const { places, moves } = board.view;
  const ids = places.map(({ id }) => id);
  const after = ids.indexOf(placeOf(document.activeElement) ?? "") + 1;
  const inTurn = [...ids.slice(after), ...ids.slice(0, after)];
  const next = inTurn.find((id) => moves.some(({ from }) => from === id) && !gestures.isWaitingAt(id));
  if (next) board.slots.at(next)?.focus();
}
