import { html } from "../dom";
import type { Setup } from "../engine/protocol";
import { inTurn, send } from "../play/session";
import { cardByCard, shapeOf } from "./card-by-card";
import { faultLine, openDialog, tiles } from "./dialog";

const ways = [
  { value: false, label: "Paste or type" },
  { value: true, label: "Card by card" },
];

/** A layout from real cards, or a game's record. The engine reads the text, and names every fault. */
export function enterLayout(setup: Setup): void {
  const shape = shapeOf(setup);
  const text = html("textarea", {
    rows: 7,
    spellcheck: "false",
    autocapitalize: "characters",
    autocomplete: "off",
    placeholder: shape.example,
  });
  const [fault, report] = faultLine();
  const [picker, readPicker] = cardByCard(shape);
  const pasting = html("label", {}, "The cards in any usual notation, or a game's record or link", text);
  const choose = (byCard: boolean) => {
    [pasting.hidden, picker.hidden] = [byCard, !byCard];
    report("");
  };
  picker.hidden = true;

  const begin = (next?: string) => () => {
    const written = picker.hidden ? text.value : readPicker();
    if (!written?.trim()) return report(picker.hidden ? "Paste or type the cards first." : "Some places are still blank.");
    inTurn(async () => {
      const { opened } = await send({ do: "open", setup, text: written, sure: true });
      if (opened && next) await send({ do: next });
    });
  };

  openDialog(
    "Your own layout",
    [tiles("", ways, false, choose), pasting, picker, fault],
    [
      { label: "Solve", run: begin("solve") },
      { label: "Play", run: begin(), primary: true },
    ],
  );
}
