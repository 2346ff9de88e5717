import { cardName, drawBack, spoken, writtenCard } from "../art/face";
import { numeral, type Rank } from "../art/ranks";
import { pip, type Suit } from "../art/suits";
import { fill, html, svg } from "../dom";
import { noCard } from "../engine/card";
import type { Place, View } from "../engine/protocol";
import { type Layout, transformAt } from "./layout";

/** The places of the table, as buttons: what a pointer, a keyboard and a screen reader all act on. */
export class Slots {
  readonly element = html("div", { class: "slots" });
  private buttons = new Map<string, HTMLButtonElement>();
  private layout!: Layout;

  constructor() {
    this.element.addEventListener("focusin", (event) => this.keepTabStop(placeOf(event.target)));
  }

  at(id: string): HTMLButtonElement | undefined {
    return this.buttons.get(id);
  }

  arrange(layout: Layout, places: Place[]): void {
    this.layout = layout;
    // The buttons outlive a resize and a new deal, and so does the focus.
    if (places.map(({ id }) => id).join() !== [...this.buttons.keys()].join()) {
      this.buttons = new Map(places.map(({ id }) => [id, html("button", { type: "button", class: "slot", "data-place": id })]));
      fill(this.element, ...this.buttons.values());
      this.keepTabStop(places[0]?.id);
    }
    for (const [id, spot] of layout.spots) this.at(id)?.style.setProperty("transform", transformAt(spot));
  }

  show(places: Place[], moves: View["moves"]): void {
    for (const place of places) {
      const slot = this.at(place.id);
      if (!slot) continue;
      const movable = moves.some(({ from }) => from === place.id);
      const label = describe(place, movable);
      if (slot.ariaLabel === label && slot.dataset.count === `${place.count}`) continue;
      slot.ariaLabel = label;
      slot.dataset.count = `${place.count}`;
      slot.style.setProperty("--depth", `${Math.min(4, Math.ceil((place.count - 1) / 6))}`);
      slot.classList.toggle("pile", place.count > 1);
      slot.classList.toggle("face-down", place.card === noCard && place.count > 0);
      slot.classList.toggle("dead", Boolean(place.dead));
      const caption = this.layout.captions[place.id];
      fill(
        slot,
        place.id === this.layout.stock && place.count > 0 && drawBack(),
        place.count === 0 && ghost(place),
        caption && html("span", { class: "caption", "data-name": caption, "data-text": `${caption} ${place.count}` }),
      );
    }
  }

  /** The table is one stop of the Tab key; the arrows travel within it. */
  private keepTabStop(current: string | undefined): void {
    for (const [id, slot] of this.buttons) slot.tabIndex = id === current ? 0 : -1;
  }
}

export function placeOf(target: EventTarget | null): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>("[data-place]")?.dataset.place : undefined;
}

function describe(place: Place, movable: boolean): string {
  const shown = place.card === noCard ? (place.count ? "face down" : "empty") : cardName(place.card);
  const facts = [
    shown,
    place.name,
    place.count > 1 && `${place.count} cards`,
    place.wants && `takes ${spoken(place.wants)}`,
    place.dead && "nothing fits",
    place.settled && "in a run",
    movable && "can move",
  ];
  return facts.filter(Boolean).join(", ");
}

/** A gap shows, faintly, what it is waiting for. */
function ghost({ wants = "", dead }: Place): SVGElement | undefined {
  const box = { viewBox: "0 0 40 72", class: "ghost" };
  if (dead) return svg("svg", box, svg("path", { class: "numeral", d: "M12 28L28 44M28 28L12 44" }));
  const card = writtenCard(wants);
  if (card) return svg("svg", box, numeral(card[0] as Rank, 20, 21, 22), pip(card[1] as Suit, 20, 50, 22));
  const rank = /\d$/.exec(wants)?.[0];
  return rank ? svg("svg", box, numeral(rank as Rank, 20, 36, 22)) : undefined;
}
