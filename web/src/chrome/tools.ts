import { type Icon, icon } from "../art/icons";
import { byId, fill, html } from "../dom";
import { inTurn, send } from "../play/session";
import { state } from "../play/state";
import { type Command, command } from "./commands";
import { iconButton } from "./controls";

function tool(name: Command, picture: Icon, label: string, key: string): HTMLButtonElement {
  return html(
    "button",
    {
      type: "button",
      class: "tool",
      title: `${label} (${key})`,
      onclick: command(name),
      "data-repeatable": name === "undo" || name === "redo",
    },
    icon(picture),
    label,
  );
}

const tools = {
  undo: tool("undo", "undo", "Undo", "U"),
  redo: tool("redo", "redo", "Redo", "Y"),
  redeal: tool("dealOn", "redeal", "Redeal", "D"),
  hint: tool("hint", "hint", "Hint", "H"),
  lamp: tool("lamp", "lamp", "Lamp", "L"),
  review: tool("review", "review", "Review", "V"),
  correct: tool("correct", "correct", "Correct", "E"),
  deal: tool("new", "deal", "New", "N"),
};

const tabs = byId("games");

function build(): void {
  fill(byId("tools"), ...Object.values(tools));
  fill(
    byId("menu"),
    iconButton("puzzles", "Puzzles and past games", command("browse")),
    iconButton("rules", "Rules", command("rules")),
    iconButton("statistics", "Statistics", command("statistics")),
    iconButton("share", "Share", command("share")),
    iconButton("settings", "Settings", command("settings")),
  );
  const turnTo = (game: string) => () =>
    inTurn(() => (game !== state.scene.setup.game || state.scene.puzzle) && send({ do: "resume", setup: { game } }));
  fill(tabs, ...state.games.map(({ name, title }) => html("button", { type: "button", onclick: turnTo(name) }, title)));
}

export function showTools(): void {
  const { scene, games } = state;
  const { moves, dealer, shape } = scene.view;
  if (!tabs.hasChildNodes()) build();
  for (const [i, tab] of [...tabs.children].entries()) tab.ariaCurrent = `${games[i]?.name === scene.setup.game}`;
  // These stay in the order of the Tab key when they have nothing to do, so that the focus is never lost.
  tools.undo.ariaDisabled = `${!scene.canUndo}`;
  tools.redo.ariaDisabled = `${!scene.canRedo}`;
  tools.hint.ariaDisabled = `${scene.view.outcome !== "playing"}`;
  tools.redeal.ariaDisabled = `${!moves.some(({ move }) => move === dealer)}`;
  tools.correct.hidden = !scene.setup.real;
  tools.redeal.hidden = shape !== "grid";
  tools.redeal.classList.toggle("due", scene.view.stuck);
  tools.lamp.ariaPressed = `${scene.aids.lamp}`;
}
