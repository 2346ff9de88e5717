// Turns what a mouse or a finger does on the table into taps and drops.

import type { Board } from "../board/board";
import { placeOf } from "../board/slots";
import { showIgnored } from "../dom";
import { noCard } from "../engine/card";
import type { Page } from "../page";
import { type Click, DoubleClicks } from "./double-click";
import { drop, type Seen, tap } from "./moves";
import { pointAt } from "./pointing";

/** How far a press may wander, in pixels, before its card is picked up. */
const slack = { mouse: 4, touch: 10 };
/** A press that ends within this much of a card's width is no drop. One that never went further is a shaky tap. */
const shakyShare = 0.3;
/** The least that this may be, in pixels, since a phone's cards are narrower than a finger. */
const leastShake = 14;

interface Press extends Click {
  /** What lay there as the press began. An empty seat of the tray has nothing. */
  seen: Seen | undefined;
  pointerId: number;
  isDragging: boolean;
  farthest: number;
}

export function watchPointer(page: Page): void {
  const { element } = page.board;
  const pointer = new Pointer(page);
  element.addEventListener("pointerdown", (event) => pointer.down(event));
  element.addEventListener("pointermove", (event) => pointer.move(event));
  // These are on the window, because a press may end anywhere before it has become a drag.
  addEventListener("pointerup", (event) => pointer.up(event));
  addEventListener("pointercancel", (event) => pointer.up(event));
  element.addEventListener("click", (event) => pointer.click(event));

  element.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse" && !pointer.isDragging) pointAt(page, placeOf(event.target));
  });
  element.addEventListener("pointerleave", () => pointAt(page, undefined));
  element.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(":focus-visible")) pointAt(page, placeOf(target));
  });
  element.addEventListener("focusout", () => pointAt(page, undefined));
}

class Pointer {
  private readonly doubleClicks = new DoubleClicks();
  /** The press that is held down. */
  private held: Press | undefined;
  /** The press that has just been let go, which the browser follows with a click. */
  private released: Press | undefined;

  constructor(private readonly page: Page) {}

  get isDragging(): boolean {
    return this.held?.isDragging === true;
  }

  down(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.released = undefined;
    this.held = this.pressOf(event);
  }

  move(event: PointerEvent): void {
    const { board } = this.page;
    const press = this.held;
    if (press?.pointerId !== event.pointerId || !press.seen) return;
    if (!press.spot.matches(".slot") || !this.givesCard(press.seen)) return;
    press.farthest = Math.max(press.farthest, distance(press, event));
    if (!press.isDragging) {
      if (press.farthest < (event.pointerType === "mouse" ? slack.mouse : slack.touch)) return;
      press.isDragging = true;
      board.element.setPointerCapture(event.pointerId);
      pointAt(this.page, press.seen.id);
    }
    const { x, y } = pointOnBoard(board, event);
    board.sprites.hold(press.seen.id, x, y);
  }

  up(event: PointerEvent): void {
    const press = this.held;
    if (press?.pointerId !== event.pointerId) return;
    this.held = undefined;
    this.released = press;
    if (!press.isDragging) return;
    pointAt(this.page, undefined);
    if (event.type === "pointerup") this.endDrag(press, event);
    this.page.board.sprites.release();
  }

  /** A click is also what Enter, Space and a screen reader send. Those have no count, and are never halves of one. */
  click(event: MouseEvent): void {
    const { released } = this;
    this.released = undefined;
    if (event.detail > 0 && released?.isDragging) return;
    const press = event.detail > 0 && released ? released : this.pressOf(event);
    if (!press) return;
    if (event.detail > 0) this.tapOnce(press);
    else if (press.seen) this.page.gestures.add(tap(this.page, press.seen));
  }

  private endDrag(press: Press, end: PointerEvent): void {
    const { board, gestures } = this.page;
    const shake = Math.max(board.layout.cardWidth * shakyShare, leastShake);
    if (press.farthest < shake) {
      this.tapOnce(press);
      return;
    }
    if (!press.seen || distance(press, end) < shake) return;
    const to = landing(board, press.seen.id, pointOnBoard(board, end));
    if (!to || to === press.seen.id) return;
    this.doubleClicks.note(press, false);
    gestures.add(drop(this.page, press.seen, to));
  }

  private tapOnce(press: Press): void {
    const firstHalf = this.doubleClicks.firstHalfOf(press);
    if (firstHalf) {
      showIgnored(firstHalf.spot);
    } else if (press.seen) {
      this.doubleClicks.note(press, this.givesCard(press.seen));
      this.page.gestures.add(tap(this.page, press.seen));
    }
  }

  /** Whether a card would leave the place, where a gap or a pile that is built upon would call one. */
  private givesCard({ id, card }: Seen): boolean {
    const { stock, foundations } = this.page.board.layout;
    return id === stock || (card !== noCard && !foundations.includes(id));
  }

  private pressOf(event: MouseEvent): Press | undefined {
    const { session, board } = this.page;
    const spot = (event.target as Element).closest(".slot, .seat");
    if (!spot || session.isReplaying) return undefined;
    const place = board.place(placeOf(event.target) ?? "");
    return {
      spot,
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      seen: place && { id: place.id, card: place.card },
      pointerId: (event as PointerEvent).pointerId,
      isDragging: false,
      farthest: 0,
    };
  }
}

const distance = (press: Press, event: PointerEvent) => Math.hypot(event.clientX - press.x, event.clientY - press.y);

function pointOnBoard(board: Board, event: PointerEvent): { x: number; y: number } {
  const { left, top } = board.element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** The place that a card was dropped on. One that it may go to wins over a neighbour that is slightly nearer. */
function landing(board: Board, from: string, { x, y }: { x: number; y: number }): string | undefined {
  const { spots, cardWidth, cardHeight } = board.layout;
  let nearest: string | undefined;
  let leastDistance = 0.9;
  for (const [id, spot] of spots) {
    const isLegal = board.view.moves.some((move) => move.from === from && move.to === id);
    const cardsAway = Math.hypot((x - spot.x) / cardWidth, (y - spot.y) / cardHeight);
    const weighted = isLegal ? cardsAway * 0.7 : cardsAway;
    if (weighted >= leastDistance) continue;
    nearest = id;
    leastDistance = weighted;
  }
  return nearest;
}
