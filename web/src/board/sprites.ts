import { drawBack, drawCard } from "../art/face";
import { html } from "../dom";
import { noCard } from "../engine/card";
import type { Place } from "../engine/protocol";
import type { Settings } from "../settings";
import { difference } from "./difference";
import { type Layout, type Spot, transformAt } from "./layout";

const glideTime = 230;
const easing = "cubic-bezier(.2,.8,.25,1)";
/** With more arrivals than this the cards are being dealt, and go one after another. */
const handful = 4;

/** The cards that are seen. They lie over the places, which take the taps, so no animation holds up a move. */
export class Sprites {
  readonly element = html("div", { class: "sprites", "aria-hidden": "true" });
  /** The pack's top card, while it is held. */
  private readonly back = drawBack();
  private lying = new Map<string, HTMLElement>();
  private places: Place[] = [];
  private layout!: Layout;

  constructor(private readonly settings: Settings) {}

  at(id: string): HTMLElement | undefined {
    return this.lying.get(id);
  }

  all(): HTMLElement[] {
    return [...this.lying.values()];
  }

  /** Clears the table, so that the next cards shown are dealt or drawn afresh. */
  reset(layout: Layout): void {
    this.layout = layout;
    this.places = [];
    this.lying.clear();
    this.element.replaceChildren();
  }

  /** Moves the cards to where another layout of the same style has their places. */
  rearrange(layout: Layout): void {
    this.layout = layout;
    for (const [id, sprite] of this.lying) sprite.style.transform = transformAt(layout.spots.get(id) as Spot);
  }

  show(places: Place[], animated: boolean, slides: boolean): void {
    const moving = animated && this.settings.motionWanted;
    const { arrivals, covered, taken } = difference(this.places, places);
    const before = new Map(this.lying);
    const dealing = arrivals.size > handful && !slides;
    this.places = places;

    for (const origin of arrivals.values()) if (typeof origin === "object") this.lying.delete(origin.place);
    for (const id of [...covered, ...taken]) this.retire(id, covered.includes(id), moving);

    let order = 0;
    for (const { id, card } of places) {
      const origin = arrivals.get(id);
      if (!origin || card === noCard) continue;
      const travelled = typeof origin === "object" ? before.get(origin.place) : undefined;
      const sprite = travelled ?? drawCard(card, this.layout.style);
      const from = travelled ? whereNow(travelled) : transformAt(this.layout.dealer);
      this.lay(sprite, id);
      if (!moving || origin === "beneath") continue;
      const turn = dealing ? order++ / arrivals.size : 0;
      if (dealing && travelled) this.gather(sprite, from, turn);
      else this.glide(sprite, from, turn * 420, !travelled && !dealing);
    }
  }

  /** Holds a card under the pointer. */
  hold(id: string, x: number, y: number): void {
    const sprite = id === this.layout.stock ? this.element.appendChild(this.back) : this.at(id);
    if (!sprite) return;
    for (const animation of sprite.getAnimations()) animation.cancel();
    sprite.classList.add("held");
    sprite.style.transform = transformAt({ x, y, angle: 0 }, 1.08);
    sprite.style.setProperty("--turn", "0deg");
  }

  /** Lets a held card slide back. */
  release(): void {
    this.back.remove();
    for (const [id, sprite] of this.lying) {
      if (!sprite.classList.contains("held")) continue;
      const from = whereNow(sprite);
      this.lay(sprite, id);
      if (this.settings.motionWanted) this.glide(sprite, from, 0, false);
    }
  }

  shake(id: string): void {
    if (this.settings.motionWanted) this.at(id)?.animate({ translate: ["0", "-5px", "4px", "-2px", "0"] }, 280);
  }

  private lay(sprite: HTMLElement, id: string): void {
    const spot = this.layout.spots.get(id) as Spot;
    for (const animation of sprite.isConnected ? sprite.getAnimations() : []) animation.cancel();
    sprite.classList.remove("held", "flying");
    sprite.style.transform = transformAt(spot);
    sprite.style.setProperty("--turn", `${-spot.angle}deg`);
    // A card lies over its neighbour on the left, which leaves the upright index of both in view.
    sprite.style.zIndex = `${2 + [...this.layout.spots.values()].filter(({ x }) => x < spot.x).length}`;
    if (!sprite.isConnected) this.element.append(sprite);
    this.lying.set(id, sprite);
  }

  private retire(id: string, covered: boolean, moving: boolean): void {
    const sprite = this.lying.get(id);
    if (!sprite) return;
    this.lying.delete(id);
    const remove = () => sprite.remove();
    if (!moving) {
      remove();
      return;
    }
    sprite.classList.add("leaving");
    sprite.classList.remove("flying");
    sprite.style.zIndex = "1";
    const frames = covered ? [] : [{ transform: transformAt(this.layout.dealer), opacity: 0 }];
    sprite.animate(frames, { duration: glideTime, easing, fill: "forwards" }).finished.then(remove, remove);
  }

  private glide(sprite: HTMLElement, from: string, delay: number, turningOver: boolean): void {
    const timing: KeyframeAnimationOptions = { duration: glideTime + (delay ? 90 : 0), delay, easing, fill: "backwards" };
    fly(sprite, [{ transform: turningOver ? `${from} scaleX(0)` : from, offset: 0 }], timing);
  }

  private gather(sprite: HTMLElement, from: string, turn: number): void {
    const heap = transformAt({ ...this.layout.dealer, angle: ((turn * 997) % 24) - 12 });
    const duration = 720 + turn * 380;
    const frames = [
      { transform: from, offset: 0, easing: "ease-in-out" },
      { transform: heap, offset: 300 / duration },
      { transform: heap, offset: 1 - 320 / duration, easing },
    ];
    fly(sprite, frames, { duration });
  }
}

/** A card in flight is above the rest. That is a class, since animating it would tie the flight to the main thread. */
function fly(sprite: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  sprite.classList.add("flying");
  sprite.animate(frames, timing).onfinish = () => sprite.classList.remove("flying");
}

function whereNow(sprite: HTMLElement): string {
  return sprite.getAnimations().length ? getComputedStyle(sprite).transform : sprite.style.transform;
}
