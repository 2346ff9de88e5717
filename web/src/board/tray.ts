import { cardName, drawCard } from "../art/face";
import { fill, html } from "../dom";
import { noCard, type View } from "../engine/protocol";
import { settings } from "../settings";
import type { Layout } from "./layout";

/** The height, in pixels, below which the tray's cards would be too small to be of use. */
export const leastTray = 56;

/** On an upright screen the cards are narrower than a finger, so those that can move are offered again, large. */
export class Tray {
  readonly element = html("div", { class: "tray", role: "group", "aria-label": "Cards that can move", hidden: true });

  at(id: string): Element | null {
    return this.element.querySelector(`[data-place="${id}"] .card`);
  }

  /** Takes the room between the cards and the coach. */
  fit({ tray, bottom }: Layout, height: number): void {
    this.element.hidden = !tray || !settings.lightMoves || height - bottom < leastTray;
    this.element.style.top = `${bottom}px`;
    this.element.style.setProperty("--room", `${height - bottom}px`);
  }

  show({ places, moves }: View, { tray }: Layout): void {
    if (!tray) return;
    const movable = places.filter(({ id, card }) => card !== noCard && moves.some(({ from }) => from === id));
    this.element.style.setProperty("--cards", `${Math.max(4, movable.length)}`);
    const offers = movable.map(({ id, card }) =>
      html(
        "button",
        { type: "button", tabindex: -1, "data-place": id, "aria-label": `Move ${cardName(card)}` },
        drawCard(card, tray),
      ),
    );
    fill(this.element, ...offers);
  }
}
