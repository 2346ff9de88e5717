import { html } from "../dom";
import type { Setup } from "../engine/protocol";
import { solve } from "../play/help";
import { inTurn, open } from "../play/session";
import { reasonOf } from "../words";
import { cardByCard, shapeOf } from "./card-by-card";
import { closeDialog, faultLine, openDialog } from "./dialog";

/** A layout from real cards, or a game's record. The engine reads the text, and names every fault. */
export function enterLayout(setup: Setup): void {
  const shape = shapeOf(setup);
  const text = html("textarea", { rows: 5, spellcheck: "false", autocapitalize: "characters", autocomplete: "off", placeholder: shape.example });
  const [fault, report] = faultLine();
  const picker = cardByCard(shape, (written) => {
    text.value = written;
  });

  const begin = (next?: () => void) => () => {
    if (!text.value.trim()) return report("Paste or enter the cards first.");
    inTurn(async () => {
      try {
        await open("deal", { setup, text: text.value });
      } catch (error) {
        return report(reasonOf(error));
      }
      closeDialog();
      next?.();
    });
  };

  openDialog(
    "Your own layout",
    [
      html("label", {}, "Paste the cards, or a game's record", text),
      fault,
      html("details", {}, html("summary", {}, "Enter it card by card"), picker),
    ],
    [
      { label: "Solve", run: begin(solve) },
      { label: "Play", run: begin(), primary: true },
    ],
  );
}
