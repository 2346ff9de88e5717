import { byId, fill, svg } from "../dom";
import type { Move, Place, Mark as SpokenMark, View } from "../engine/protocol";
import type { Settings } from "../settings";
import { carried } from "./difference";
import { Drawing, type Shapes } from "./drawing";
import { grid } from "./grid";
import type { Layout } from "./layout";
import { Slots } from "./slots";
import { Sprites } from "./sprites";
import { Tray } from "./tray";
import { wheel } from "./wheel";

const layouts = { grid, wheel };

/** How far in from the edge of the baize, in pixels, its frame may be drawn. */
const frame = 8;

/** Ways of pointing at places. Each is a class of the same name on the place and on its card. */
export type Mark = SpokenMark | "movable" | "settled" | "kin" | "aim" | "aimed-at" | "queued";

/** The marks that no speech makes, and that therefore outlast one. */
const lastingMarks: Mark[] = ["movable", "settled", "queued"];

/** Draws a view. It is handed the legal moves, and knows no rule. */
export class Board {
  readonly slots = new Slots();
  readonly sprites: Sprites;
  readonly tray = new Tray();
  layout!: Layout;
  view!: View;
  /** The size that the cards are laid out for. */
  private size = "";
  /** Its size when nothing borrows room. Piles keep their corners while the picker or a long speech does. */
  private usual = { width: 0, height: 0 };
  private marks = new Map<Mark, string[]>();
  private readonly cloth = svg("svg", { class: "cloth", "aria-hidden": "true" });
  private readonly baize = byId("baize");
  private readonly drawing = new Drawing();

  constructor(
    readonly element: HTMLElement,
    private readonly settings: Settings,
  ) {
    this.sprites = new Sprites(settings);
    fill(element, this.cloth, this.slots.element, this.sprites.element, this.drawing.element, this.tray.element);
    const observer = new ResizeObserver(() => this.view && this.refit());
    for (const each of [element, this.baize]) observer.observe(each);
  }

  place(id: string): Place | undefined {
    return this.view.places.find((place) => place.id === id);
  }

  /** Puts the keyboard on the table, at the place where it last was. */
  focus(): void {
    this.element.querySelector<HTMLElement>('.slot[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Lays out a game afresh. Its cards are dealt, or else are simply there. */
  deal(view: View, animated: boolean): void {
    this.view = view;
    this.size = "";
    document.body.dataset.shape = view.shape;
    this.arrange();
    this.sprites.reset(this.layout);
    this.tray.clear();
    this.unmark();
    this.paint(animated);
  }

  /** Moves the cards to where a view of the same game has them. If many move they are gathered and dealt, unless they are to slide. */
  show(view: View, slides = false): void {
    this.view = view;
    this.unmark();
    this.paint(true, slides);
  }

  /** Carries a card at once, ahead of the engine's answer. */
  anticipate({ from = "", to = "" }: Move): void {
    // The other cards keep their light until then, which spares painting them twice.
    const moves = this.view.moves.filter((move) => move.from !== from);
    this.show({ ...this.view, places: carried(this.view.places, from, to), moves });
  }

  mark(mark: Mark, ids: (string | undefined)[]): void {
    const set = (on: boolean) => {
      for (const id of this.marks.get(mark) ?? []) {
        for (const element of [this.slots.at(id), this.sprites.at(id), this.tray.at(id)]) element?.classList.toggle(mark, on);
      }
    };
    set(false);
    this.marks.set(
      mark,
      ids.filter((id) => id !== undefined),
    );
    set(true);
  }

  /** Takes away every mark that a speech or the pointer has made. */
  unmark(): void {
    for (const mark of this.marks.keys()) {
      if (!lastingMarks.includes(mark)) this.mark(mark, []);
    }
    this.drawShapes({});
  }

  /** Puts a speech's marks and arrows on the cards, in place of the last one's. */
  point(shapes: Shapes): void {
    this.unmark();
    for (const [mark, ids] of Object.entries(shapes.marks ?? {})) this.mark(mark as Mark, ids ?? []);
    // The card that an arrow ends on must not look like the one to move.
    this.mark("aimed-at", shapes.arrows?.map(({ to }) => to).filter((id) => id !== shapes.marks?.advised?.[0]) ?? []);
    this.drawShapes(shapes);
  }

  /** Draws the same view again, for a new size or new settings. */
  redraw(): void {
    this.arrange();
    this.sprites.reset(this.layout);
    this.paint(false);
  }

  private drawShapes(shapes: Shapes): void {
    this.drawing.show(shapes, this.layout);
    this.element.classList.toggle("shows-move", this.drawing.showsMove);
  }

  private paint(animated: boolean, slides = false): void {
    const { places, moves } = this.view;
    const kept = [...this.marks];
    for (const [mark] of kept) this.mark(mark, []);
    this.sprites.show(places, animated, slides);
    this.slots.show(places, moves);
    this.tray.show(this.view, this.layout);
    for (const [mark, ids] of kept) this.mark(mark, ids);
    // The pack can nearly always be turned, so it is lit only when nothing else can be done.
    const lit = moves.map(({ from }) => from).filter((id) => id !== this.layout.stock || moves.length === 1);
    this.mark("movable", this.settings.chosen.lightMoves ? lit : []);
    this.mark(
      "settled",
      places.filter(({ settled }) => settled).map(({ id }) => id),
    );
  }

  /** Follows a change of room. Cards in flight carry on to where their places now are. */
  private refit(): void {
    const before = this.layout;
    this.arrange();
    if (this.layout === before) return;
    if (this.layout.style === before.style) this.sprites.rearrange(this.layout);
    else this.sprites.reset(this.layout);
    this.paint(false);
  }

  private heightWithoutPicker(): number {
    document.body.classList.remove("picking");
    const { height } = this.element.getBoundingClientRect();
    document.body.classList.add("picking");
    return height;
  }

  /** Lays the cards out for the whole board, unless the coach has taken room that they would lie in. */
  private arrange(): void {
    const { element, view } = this;
    const { width, height, top } = element.getBoundingClientRect();
    const clear = Math.min(height, this.baize.getBoundingClientRect().bottom - top);
    if (!document.body.classList.contains("picking")) this.usual = { width, height };
    else if (width !== this.usual.width) this.usual = { width, height: this.heightWithoutPicker() };
    const draw = (room: number) => layouts[view.shape](view, width, room, this.usual.height);
    const whole = draw(height);
    const fits = whole.bottom + frame <= clear;
    const size = `${view.shape} ${view.places.length} ${width} ${fits ? height : clear}`;
    if (size !== this.size) {
      this.size = size;
      this.layout = fits ? whole : draw(clear);
      element.style.setProperty("--w", `${this.layout.cardWidth}px`);
      element.style.setProperty("--h", `${this.layout.cardHeight}px`);
      element.dataset.style = this.layout.style;
      fill(this.cloth, this.layout.ornament);
      this.slots.arrange(this.layout, view.places);
      this.drawing.arrange(this.layout);
    }
    this.tray.fit(this.layout, clear, this.settings.chosen.largeCards);
  }
}
