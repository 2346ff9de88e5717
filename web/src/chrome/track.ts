import { html } from "../dom";
import type { Track } from "../engine/protocol";

/** The timeline's bar: solid while a win was open, hatched once it was gone, with a flag on the move that lost it and a line at each decision. */
export function drawTrack({ floor = 0, length, stretches = [], decisions = [] }: Track, slider: HTMLElement): HTMLElement {
  const percent = (moves: number) => `${(100 * moves) / Math.max(1, length - floor)}%`;
  const span = (style: string, from: number, to?: number) => {
    const element = html("span", { class: style });
    element.style.left = percent(Math.max(from - floor, 0));
    if (to !== undefined) element.style.width = percent(Math.max(to - Math.max(from, floor), 0));
    return element;
  };
  const marks = stretches.flatMap(({ from, to, back, losing }) => [
    back !== undefined && span("stretch open", from, back),
    losing !== undefined && span("stretch closed", losing - 1, to),
    losing !== undefined && span("flag", losing - 1),
    from > 0 && span("divide", from),
  ]);
  return html(
    "div",
    { class: "track" },
    span("stretch", 0, Math.max(1, length)),
    ...marks,
    ...decisions.map((at) => span("divide", at)),
    slider,
  );
}
