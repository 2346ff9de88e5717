import { cardName, withCards } from "../art/face";
import { drawSign, signedMarks } from "../board/drawing";
import { type Child, html, svg } from "../dom";
import type { Speech, View } from "../engine/protocol";

type Words = Pick<Speech, "text" | "caption" | "footnote" | "marks">;

/** The words to put beside the cards: the caption if there is one, and otherwise the whole text. */
export function wordsOf({ text, caption, footnote, marks = {} }: Words, view: View | undefined): Child[] {
  if (!caption) return withCards(text);
  const parts = withCards(caption);
  for (const part of parts) {
    if (typeof part !== "string" && part instanceof HTMLElement && view) signChip(part, marks, view);
  }
  return [...parts, footnote && " ", footnote && html("small", { class: "footnote" }, ...withCards(footnote))];
}

/** A card in the sentence wears the mark that it has on the table, which makes the sentence the legend. */
function signChip(chip: HTMLElement, marks: NonNullable<Speech["marks"]>, { places }: View): void {
  const has = (ids?: string[] | null) => places.some(({ id, card }) => ids?.includes(id) && cardName(card) === chip.ariaLabel);
  // With two packs, the card that moves may have a marked twin, and then its name stands for both.
  if (has(marks.advised?.slice(0, 1))) {
    chip.classList.add("chip-advised");
    return;
  }
  const mark = signedMarks.find((each) => has(marks[each]));
  if (mark) chip.prepend(svg("svg", { class: "chip-sign", viewBox: "-11 -11 22 22" }, drawSign(mark)));
}
