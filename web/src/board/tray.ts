import { cardName, drawCard } from "../art/face";
import { fill, html } from "../dom";
import { noCard, type View } from "../engine/protocol";
import { settings } from "../settings";
import type { Layout } from "./layout";

/** On an upright screen the cards are narrower than a finger, so those that can move are offered again, large. */
export class Tray {
  readonly element = html("div", { class: "tray", role: "group", "aria-label": "Cards that can move", hidden: true });

  at(id: string): Element | null {
    return this.element.querySelector(`[data-place="${id}"] .card`);
  }

  show({ places, moves }: View, { trayTop }: Layout): void {
    this.element.hidden = trayTop === undefined || !settings.lightMoves;
    if (this.element.hidden) return;
    this.element.style.top = `${trayTop}px`;
    const movable = places.filter(({ id, card }) => card !== noCard && moves.some(({ from }) => from === id));
    this.element.style.setProperty("--cards", `${Math.max(4, movable.length)}`);
    const offers = movable.map(({ id, card }) =>
      html(
        "button",
        { type: "button", tabindex: -1, "data-place": id, "aria-label": `Move ${cardName(card)}` },
        drawCard(card, "full"),
      ),
    );
    fill(this.element, ...offers);
  }
}
