import { cardName, drawCard, type Style } from "../art/face";
import { html } from "../dom";
import { noCard } from "../engine/card";
import type { Place, View } from "../engine/protocol";
import type { Layout } from "./layout";

/** The height, in pixels, below which the tray's cards would be too small to be of use. */
export const leastTray = 56;
/** Under most rules no more cards than this can move: four twos, and a card for each other gap. */
export const traySeats = 7;

interface Seat {
  element: HTMLElement;
  /** The place and the card that it offers. */
  offer?: string;
  /** When it was last left, as a count of the cards that have left any seat. */
  leftAt: number;
}

const offerOf = ({ id, card }: Place) => `${id} ${card}`;

/**
 * On an upright screen the cards are narrower than a finger, so those that can move are offered again, large.
 * A card keeps its seat for as long as it can move. A newcomer takes the seat that has been empty longest,
 * so that nothing slides under a finger that is about to tap.
 */
export class Tray {
  readonly element = html("div", { class: "tray", role: "group", "aria-label": "Cards that can move", hidden: true });
  private seats: Seat[] = [];
  private departures = 0;
  private style: Style | undefined;

  at(id: string): Element | null {
    return this.element.querySelector(`[data-place="${id}"] .card`);
  }

  /** Takes the room between the cards and the coach. */
  fit({ tray, bottom }: Layout, height: number, isWanted: boolean): void {
    this.element.hidden = !tray || !isWanted || height - bottom < leastTray;
    this.element.style.top = `${bottom}px`;
    this.element.style.setProperty("--room", `${height - bottom}px`);
  }

  clear(): void {
    this.seats = [];
    this.element.replaceChildren();
  }

  show({ places, moves }: View, { tray: style }: Layout): void {
    if (style !== this.style) this.clear();
    this.style = style;
    if (!style) return;
    const movable = places.filter(({ id, card }) => card !== noCard && moves.some(({ from }) => from === id));
    while (this.seats.length < Math.max(traySeats, movable.length)) this.addSeat();
    this.vacateAllBut(movable.map(offerOf));

    const newcomers = movable.filter((place) => !this.seats.some(({ offer }) => offer === offerOf(place)));
    for (const [i, seat] of this.emptySeats(newcomers.length).entries()) {
      const place = newcomers[i] as Place;
      const attributes = { type: "button", tabindex: -1, "data-place": place.id, "aria-label": `Move ${cardName(place.card)}` };
      seat.offer = offerOf(place);
      seat.element.append(html("button", attributes, drawCard(place.card, style)));
    }
  }

  private addSeat(): void {
    const element = html("div", { class: "seat" });
    this.seats.push({ element, leftAt: 0 });
    this.element.append(element);
    this.element.style.setProperty("--seats", `${this.seats.length}`);
  }

  private vacateAllBut(offers: string[]): void {
    for (const seat of this.seats) {
      if (!seat.offer || offers.includes(seat.offer)) continue;
      seat.offer = undefined;
      seat.leftAt = ++this.departures;
      seat.element.replaceChildren();
    }
  }

  /** So many of the seats that have been empty longest, or else lie nearest the middle, from left to right. */
  private emptySeats(count: number): Seat[] {
    const offCentre = (seat: Seat) => Math.abs(this.seats.indexOf(seat) - (this.seats.length - 1) / 2);
    const empty = this.seats.filter(({ offer }) => !offer);
    const best = empty.toSorted((a, b) => a.leftAt - b.leftAt || offCentre(a) - offCentre(b)).slice(0, count);
    return empty.filter((seat) => best.includes(seat));
  }
}
