import { cardName, withCards } from "../art/face";
import { drawSign, type Shapes, signedPlaces } from "../board/drawing";
import { type Child, html, svg } from "../dom";
import type { Speech, View } from "../engine/protocol";

type Words = Pick<Speech, "text" | "caption" | "footnote"> & Shapes;

/** The words to put beside the cards: the caption if there is one, and otherwise the whole text. */
export function wordsOf(words: Words, view: View | undefined): Child[] {
  const { text, caption, footnote } = words;
  if (!caption) return withCards(text);
  const small = footnote && html("small", { class: "footnote" }, ...withSignedCards(footnote, words, view));
  return [...withSignedCards(caption, words, view), small && " ", small];
}

/** A card in the sentence wears the mark that it has on the table, which makes the sentence the legend. */
function withSignedCards(sentence: string, shapes: Shapes, view: View | undefined): Child[] {
  const parts = withCards(sentence);
  const touched = shapes.arrows?.flatMap(({ from, to }) => [from, to]) ?? [];
  for (const [index, chip] of parts.entries()) {
    if (!(chip instanceof HTMLElement) || !view) continue;
    const copies = view.places.filter(({ card }) => cardName(card) === chip.ariaLabel).map(({ id }) => id);
    // With two packs, a card's name means the copy that an arrow touches, and "the other 8♦" means one that none does.
    const before = parts[index - 1];
    const isOther = typeof before === "string" && before.endsWith("other ");
    const meant = copies.filter((id) => touched.includes(id) !== isOther);
    signChip(chip, isOther || meant.length > 0 ? meant : copies, shapes);
  }
  return parts;
}

function signChip(chip: HTMLElement, places: string[], shapes: Shapes): void {
  const isAdvised = places.some((id) => id === shapes.marks?.advised?.[0]);
  const signed = signedPlaces(shapes).find(({ id }) => places.includes(id));
  chip.classList.toggle("chip-advised", isAdvised && signed?.sign !== "wrong");
  if (signed) chip.prepend(svg("svg", { class: "chip-sign", viewBox: "-11 -11 22 22" }, drawSign(signed.sign)));
}
