import { byId } from "../dom";
import type { Box } from "../engine/protocol";
import type { Page } from "../page";

/** A picture, and where the engine found each place in it. */
export interface Source {
  pixels: HTMLCanvasElement;
  boxes: Box[];
}

/** The colour with which the table marks a place that is asked about. */
const markColour = "#7fe3ff";
/** How many cards' widths are shown on each side of the card that is being corrected. */
const closeUp = 2.2;

/** Shows a picture beside the cards that were read from it. It is the only holder of the picture, and lets go when they are confirmed. */
export class PictureView {
  private readonly canvas = byId("picture") as HTMLCanvasElement;
  private source: Source | undefined;
  /** The picture that has been read, until its layout is on the table. */
  private coming: Source | undefined;

  constructor(private readonly page: Page) {}

  expect(source: Source): void {
    this.coming = source;
  }

  show(): void {
    const { mode, reply } = this.page.session.scene;
    if (reply.opened) {
      this.source = this.coming;
      this.coming = undefined;
    }
    if (mode !== "checking") this.source = undefined;
    document.body.classList.toggle("checking", this.source !== undefined);
    this.canvas.hidden = !this.source;
    if (this.source) this.draw(this.source);
    else this.canvas.width = 0;
  }

  private draw({ pixels, boxes }: Source): void {
    const { scene, isPicking } = this.page.session;
    const isMarked = (index: number) => scene.prompt.marks?.choice?.includes(scene.view.places[index]?.id ?? "");
    const marked = boxes.filter((_, index) => isMarked(index));
    const cardWidth = boxes[0]?.width ?? 0;
    const part = isPicking ? around(marked, cardWidth * closeUp, cardWidth / 4) : around(boxes, cardWidth / 5, cardWidth / 5);

    this.canvas.width = part.width;
    this.canvas.height = part.height;
    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    context.translate(-part.x, -part.y);
    context.drawImage(pixels, 0, 0);
    context.strokeStyle = markColour;
    context.lineWidth = cardWidth / 9;
    // The line lies outside the card, so that it hides none of it.
    const out = context.lineWidth / 2;
    for (const { x, y, width, height } of marked) context.strokeRect(x - out, y - out, width + 2 * out, height + 2 * out);
  }
}

function around(boxes: Box[], marginX: number, marginY: number): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - marginX;
  const y = Math.min(...boxes.map((box) => box.y)) - marginY;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + marginX;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + marginY;
  return { x: Math.round(x), y: Math.round(y), width: Math.round(right - x), height: Math.round(bottom - y) };
}
