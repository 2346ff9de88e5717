import { withCards } from "../art/face";
import { letterKeys } from "../chrome/keys";
import { html } from "../dom";
import { ask } from "../engine/engine";
import { act, carried } from "../play/session";
import { state } from "../play/state";
import { closeDialog, openDialog } from "./dialog";

export async function showRules(): Promise<void> {
  const [game = "", , ...rules] = state.scene.title;
  const { howToPlay, help } = await ask("about", carried());
  const keys = [
    ["Arrows", "Travel over the table"],
    ["Enter", "Move the card, or fill the place"],
    ["1–4", "Answer the coach"],
    ["Esc", "Never mind"],
    ...letterKeys.map(([key, , meaning]) => [key.toUpperCase(), meaning]),
  ];
  const teach = () => {
    closeDialog();
    act({ do: "lesson", at: 1 });
  };
  openDialog(
    game,
    [
      html("h3", {}, `The ${rules.join(", ")}`),
      ...howToPlay.map((paragraph) => html("p", {}, ...withCards(paragraph))),
      html("h3", {}, "At this table"),
      html("p", {}, "Tap a card to move it, tap a place to call its card, or drag. Every move is saved."),
      html("p", {}, help),
      html("h3", {}, "Keys"),
      html(
        "dl",
        { class: "keys" },
        ...keys.map(([key, meaning]) => html("div", {}, html("dt", {}, html("kbd", {}, key)), html("dd", {}, meaning))),
      ),
    ],
    [
      { label: "Show me how", run: teach },
      { label: "Play", run: closeDialog, primary: true },
    ],
  );
}
