import { drawCard, drawFace, type Style } from "../art/face";
import type { Card } from "../engine/protocol";

/** A face is drawn this many milliseconds before its card is dealt, which allows for slow frames. */
const lead = 100;

/** Faces are most of the page, so a card in the dealer's pack is drawn only just before it is seen. */
export class Faces {
  private waiting: { due: number; draw: () => void }[] = [];

  /** A card that stays hidden under others for some milliseconds. */
  card(card: Card, style: Style, hiddenFor: number): HTMLElement {
    if (hiddenFor === 0) return drawCard(card, style);
    const blank = drawCard(card);
    blank.hidden = true;
    const draw = () => {
      blank.append(drawFace(card, style));
      blank.hidden = false;
    };
    // The frame that shows the pack is left alone.
    if (!this.waiting.length) requestAnimationFrame(() => requestAnimationFrame(() => this.drawDue()));
    this.waiting.push({ due: performance.now() + hiddenFor - lead, draw });
    return blank;
  }

  forget(): void {
    this.waiting = [];
  }

  private drawDue(): void {
    const now = performance.now();
    for (const { due, draw } of this.waiting) if (due <= now) draw();
    this.waiting = this.waiting.filter(({ due }) => due > now);
    if (this.waiting.length) requestAnimationFrame(() => this.drawDue());
  }
}
