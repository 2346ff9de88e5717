import { withCards } from "../art/face";
import { letterKeys } from "../chrome/keys";
import { html } from "../dom";
import { forgetLesson } from "../play/lesson";
import { about, scene } from "../play/session";
import { closeTimeline } from "../play/timeline";
import { rulesName } from "../words";
import { closeDialog, openDialog } from "./dialog";

const help =
  "A hint comes from a coach that sees only what you have seen. The lamp says whether the game can still be won, and the review finds the move that lost it; " +
  "each says so when it looks at hidden cards. A game with any help, or an undo past a card that was hidden, is counted as aided.";

export function showRules(): void {
  const keys = [
    ["Arrows", "Travel over the table"],
    ["Enter", "Move the card, or fill the place"],
    ["1–4", "Answer the coach"],
    ["Esc", "Never mind"],
    ...letterKeys.map(([key, , meaning]) => [key.toUpperCase(), meaning]),
  ];
  const teach = () => {
    closeDialog();
    forgetLesson();
    closeTimeline();
  };
  openDialog(
    about().title,
    [
      html("h3", {}, `The ${rulesName(scene, about())}`),
      ...scene.howToPlay.map((paragraph) => html("p", {}, ...withCards(paragraph))),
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
