import { html } from "../dom";
import type { Bar, Progress } from "../engine/protocol";
import type { Page } from "../page";

/** Lays bars on the table that show how far a lost game got. The coach says the same in words, so they are not read out. */
export class ProgressCard {
  private element: HTMLElement | undefined;

  constructor(private readonly page: Page) {}

  show(): void {
    const { session, board } = this.page;
    const { reply, track } = session.scene;
    if (reply.opened || reply.moved || reply.progress || track) this.element?.remove();
    if (!reply.progress) return;
    this.element = drawProgress(reply.progress);
    board.element.append(this.element);
  }
}

function drawProgress({ title, bars, of }: Progress): HTMLElement {
  const row = ({ label, cards }: Bar) => {
    const filled = html("i");
    filled.style.width = `${(100 * cards) / of}%`;
    return html("div", {}, html("span", {}, label), html("span", { class: "bar" }, filled), html("b", {}, `${cards}`));
  };
  const card: HTMLElement = html(
    "div",
    { class: "progress", "aria-hidden": "true", onclick: () => card.remove() },
    html("h2", {}, title, " ", html("small", {}, `out of ${of}`)),
    ...bars.map(row),
  );
  return card;
}
