// The one exception to the rule of input: a second press on the pack, or on the place that a card has just left.

/** The usual setting of a system, in milliseconds. */
const doubleClickTime = 500;
/** How far, in pixels, a finger may drift between the halves. That can take it over the edge of a phone's narrow card. */
const drift = 16;

export interface Click {
  /** The place on the table, or the seat in the tray. */
  spot: Element;
  time: number;
  x: number;
  y: number;
}

export class DoubleClicks {
  private first: Click | undefined;

  /** Notes a click that counts. Only one that takes a card from its spot can begin a double click. */
  note(click: Click, takesCard: boolean): void {
    this.first = takesCard ? click : undefined;
  }

  /** Gives the first half, if this click is the second. */
  firstHalfOf({ spot, time, x, y }: Click): Click | undefined {
    const { first } = this;
    if (!first || time - first.time > doubleClickTime) return undefined;
    const isNear = Math.hypot(x - first.x, y - first.y) <= drift;
    return spot === first.spot || isNear ? first : undefined;
  }
}
