import { cardName, withCards } from "../art/face";
import { drawSign, type Shapes, signedPlaces } from "../board/drawing";
import { type Child, html, svg } from "../dom";
import type { Speech, View } from "../engine/protocol";

type Words = Pick<Speech, "text" | "caption" | "footnote" | "marks" | "arrows">;

/** The words to put beside the cards: the caption if there is one, and otherwise the whole text. */
export function wordsOf({ text, caption, footnote, marks = {}, arrows = [] }: Words, view: View | undefined): Child[] {
  if (!caption) return withCards(text);
  const parts = withCards(caption);
  for (const [index, part] of parts.entries()) {
    // With two packs, "the other 8♦" is not the one that is marked on the table.
    const before = parts[index - 1];
    const isOtherCopy = typeof before === "string" && before.endsWith("other ");
    if (part instanceof HTMLElement && view && !isOtherCopy) signChip(part, { marks, arrows }, view);
  }
  return [...parts, footnote && " ", footnote && html("small", { class: "footnote" }, ...withCards(footnote))];
}

/** A card in the sentence wears the mark that it has on the table, which makes the sentence the legend. */
function signChip(chip: HTMLElement, shapes: Shapes, { places }: View): void {
  const has = (ids?: string[] | null) => places.some(({ id, card }) => ids?.includes(id) && cardName(card) === chip.ariaLabel);
  // With two packs, the card that moves may have a marked twin, and then its name stands for both.
  if (has(shapes.marks?.advised?.slice(0, 1))) {
    chip.classList.add("chip-advised");
    return;
  }
  const signed = signedPlaces(shapes).find(({ id }) => has([id]));
  if (signed) chip.prepend(svg("svg", { class: "chip-sign", viewBox: "-11 -11 22 22" }, drawSign(signed.sign)));
}
