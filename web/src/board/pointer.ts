import { isSecondClick } from "../chrome/slips";
import { noCard } from "../engine/protocol";
import type { Board } from "./board";
import { placeOf } from "./slots";

export interface Gestures {
  /** Whether cards may be picked up just now. */
  open(): boolean;
  tap(id: string): void;
  drop(from: string, to: string): void;
  /** The place under the pointer or the keyboard's focus, if any. */
  point(id: string | undefined): void;
}

/** How far a press may wander, in pixels, and still be a tap. */
const slack = { mouse: 4, touch: 10 };
/** A press that never strays by this much of a card is a shaky tap. A card that goes further and comes back stays. */
const shaky = 0.3;

export function watchPointer(board: Board, gestures: Gestures): void {
  const { element } = board;
  let press: { id: string; pointer: number; x: number; y: number; dragging: boolean; farthest: number } | undefined;
  let dragged = false;

  const onBoard = (event: PointerEvent) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  element.addEventListener("pointerdown", (event) => {
    dragged = false;
    const id = placeOf(event.target);
    if (!id || event.button !== 0 || !event.isPrimary || !gestures.open()) return;
    const place = board.place(id);
    if (id === board.layout.stock ? !place?.count : place?.card === noCard || board.layout.foundations.includes(id)) return;
    if (board.slots.element.contains(event.target as Node))
      press = { id, pointer: event.pointerId, ...onBoard(event), dragging: false, farthest: 0 };
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { x, y } = onBoard(event);
    press.farthest = Math.max(press.farthest, Math.hypot(x - press.x, y - press.y));
    if (!press.dragging) {
      if (press.farthest < (event.pointerType === "mouse" ? slack.mouse : slack.touch)) return;
      press.dragging = true;
      element.setPointerCapture(event.pointerId);
      gestures.point(press.id);
    }
    board.sprites.hold(press.id, x, y);
  });

  // On the window, because a press may end anywhere before it has become a drag.
  const letGo = (event: PointerEvent) => {
    if (press?.pointer !== event.pointerId) return;
    const { id, dragging, farthest, x, y } = press;
    press = undefined;
    if (!dragging) return;
    dragged = true;
    gestures.point(undefined);
    const end = onBoard(event);
    const home = board.layout.cardWidth * shaky;
    if (event.type === "pointerup" && farthest < home) {
      if (!isSecondClick(event, id)) gestures.tap(id);
    } else if (event.type === "pointerup" && Math.hypot(end.x - x, end.y - y) >= home) {
      const to = landing(board, id, end);
      if (to && to !== id) gestures.drop(id, to);
    }
    board.sprites.release();
  };
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  // A click is also what Enter, Space and a screen reader send.
  element.addEventListener("click", (event) => {
    const id = placeOf(event.target);
    if (id && !(dragged && event.detail > 0)) gestures.tap(id);
  });

  element.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse" && !press?.dragging) gestures.point(placeOf(event.target));
  });
  element.addEventListener("pointerleave", () => gestures.point(undefined));
  element.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(":focus-visible")) gestures.point(placeOf(target));
  });
  element.addEventListener("focusout", () => gestures.point(undefined));
}

/** The place that a card was dropped on. One that it may go to wins over a neighbour that is slightly nearer. */
function landing(board: Board, from: string, { x, y }: { x: number; y: number }): string | undefined {
  const { spots, cardWidth, cardHeight } = board.layout;
  let best: string | undefined;
  let least = 0.9;
  for (const [id, spot] of spots) {
    const legal = board.view.moves.some((move) => move.from === from && move.to === id);
    const distance = Math.hypot((x - spot.x) / cardWidth, (y - spot.y) / cardHeight) * (legal ? 0.7 : 1);
    if (distance < least) [best, least] = [id, distance];
  }
  return best;
}
