import { type Icon, icon } from "../art/icons";
import { byId, fill, html } from "../dom";
import type { GameChoice } from "../engine/protocol";
import { type TableCommand, tableCommand } from "../input/moves";
import type { Page } from "../page";
import type { Panels } from "../panels/panels";
import { today } from "../words";
import { iconButton } from "./controls";

function tool(picture: Icon, label: string, key: string, onclick: () => void): HTMLButtonElement {
  return html("button", { type: "button", class: "tool", title: `${label} (${key})`, onclick }, icon(picture), label);
}

/** The buttons round the table: the games' tabs, the menu, and the tools of play. */
export class Tools {
  private readonly tabs: Map<string, HTMLElement>;
  private readonly tools;

  constructor(
    private readonly page: Page,
    panels: Panels,
  ) {
    const giving = (name: TableCommand) => () => page.gestures.add(tableCommand(page, name));
    this.tools = {
      undo: tool("undo", "Undo", "U", giving("undo")),
      redo: tool("redo", "Redo", "Y", giving("redo")),
      redeal: tool("redeal", "Redeal", "D", giving("dealOn")),
      hint: tool("hint", "Hint", "H", giving("hint")),
      key: tool("key", "Key", "K", giving("key")),
      lamp: tool("lamp", "Lamp", "L", giving("toggleLamp")),
      review: tool("review", "Review", "V", giving("review")),
      correct: tool("correct", "Correct", "E", giving("correct")),
      newGame: tool("deal", "New", "N", () => panels.open("newGame")),
    };
    this.tabs = new Map(page.session.games.map((game) => [game.name, this.tab(game)]));
    fill(byId("tools"), ...Object.values(this.tools));
    fill(byId("games"), ...this.tabs.values());
    fill(
      byId("menu"),
      iconButton("daily", "Daily deal", () => this.dealDaily()),
      iconButton("puzzles", "Puzzles and past games", () => panels.open("browse")),
      iconButton("rules", "Rules", () => panels.open("rules")),
      iconButton("statistics", "Statistics", () => panels.open("statistics")),
      iconButton("share", "Share", () => panels.open("share")),
      iconButton("settings", "Settings", () => panels.open("settings")),
    );
  }

  show(): void {
    const { view, setup, canUndo, canRedo, aids, followsKey } = this.page.session.scene;
    const { tools } = this;
    for (const [game, tab] of this.tabs) tab.ariaCurrent = `${game === setup.game}`;
    // These stay in the order of the Tab key when they have nothing to do, so that the focus is never lost.
    tools.undo.ariaDisabled = `${!canUndo}`;
    tools.redo.ariaDisabled = `${!canRedo}`;
    tools.hint.ariaDisabled = `${view.outcome !== "playing"}`;
    tools.redeal.ariaDisabled = `${!view.moves.some(({ move }) => move === view.dealMove)}`;
    tools.key.ariaDisabled = tools.hint.ariaDisabled;
    tools.key.hidden = view.shape !== "grid";
    tools.key.classList.toggle("in-use", followsKey === true);
    tools.correct.hidden = !setup.real;
    tools.redeal.hidden = view.shape !== "grid";
    tools.redeal.classList.toggle("due", view.stuck);
    tools.lamp.ariaPressed = `${aids.lamp}`;
  }

  /** It goes on with any try at today's deal, so a second tap loses nothing. */
  private dealDaily(): void {
    const { session } = this.page;
    session.queue.add(() =>
      session.send({ do: "deal", name: "daily", date: today(), setup: { game: session.scene.setup.game } }),
    );
  }

  private tab({ name: game, title }: GameChoice): HTMLElement {
    const { session } = this.page;
    const turnToGame = async () => {
      const isInHand = game === session.scene.setup.game && !session.scene.puzzle;
      if (!isInHand) await session.send({ do: "resume", setup: { game } });
    };
    return html("button", { type: "button", onclick: () => session.queue.add(turnToGame) }, title);
  }
}
