import { withCards } from "../art/face";
import { html } from "../dom";
import { shortcuts } from "../input/shortcuts";
import type { Page } from "../page";
import { closeDialog, openDialog } from "./dialog";

export async function showRules({ engine, session }: Page): Promise<void> {
  const [game = "", , ...rules] = session.scene.title;
  const { howToPlay, help } = await engine.ask("about", session.carried);
  const keys = [
    ["Arrows", "Travel over the table"],
    ["Enter", "Move the card, or fill the place"],
    ["1–4", "Answer the coach"],
    ["Esc", "Never mind"],
    ...shortcuts.map(({ key, meaning }) => [key.toUpperCase(), meaning]),
  ];
  const teach = () => {
    closeDialog();
    session.act({ do: "lesson" });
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
      { label: "Method", run: () => session.act({ do: "method" }) },
      { label: "Play", run: closeDialog, primary: true },
    ],
  );
}
