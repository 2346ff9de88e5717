import { type Action, html } from "../dom";
import type { Setup } from "../engine/protocol";
import type { Page } from "../page";
import { today } from "../words";
import type { CardBoxes } from "./card-boxes";
import { closeDialog, faultLine, openDialog, type Tile, tiles } from "./dialog";
import { enterLayout } from "./entry";
import { ruleControls } from "./house-rules";
import type { PicturePanel } from "./picture";

type Kind = "random" | "daily" | "winnable" | "easy" | "medium" | "hard" | "number" | "real" | "picture" | "own" | "pysol";

const kinds: Tile<Kind>[] = [
  { value: "random", label: "Random", detail: "As the cards fall" },
  { value: "daily", label: "Daily", detail: "One for everyone" },
  { value: "winnable", label: "Winnable", detail: "Proved to come out" },
  { value: "number", label: "By number", detail: "The same anywhere" },
  { value: "easy", label: "Easy", detail: "Many ways to win" },
  { value: "medium", label: "Medium", detail: "Needs some care" },
  { value: "hard", label: "Hard", detail: "Few ways to win" },
  { value: "picture", label: "A picture", detail: "Screenshot or photograph" },
  { value: "real", label: "Real cards", detail: "Play along with a pack" },
  { value: "own", label: "Your own", detail: "Paste or type a layout" },
  { value: "pysol", label: "PySolFC", detail: "By its game number" },
];

/** What was last in the form, and the game that was then on the table. */
interface Draft {
  gameOnTable: string;
  setup: Setup;
  number: string;
  redealsLeft: string;
}

/** The form for a new game. It opens as it was left, until another game is on the table. */
export class NewGamePanel {
  private kind: Kind = "random";
  private draft: Draft | undefined;

  constructor(
    private readonly page: Page,
    private readonly cardBoxes: CardBoxes,
    private readonly picture: PicturePanel,
  ) {}

  open(): void {
    const { session } = this.page;
    const about = session.about();
    const gameOnTable = JSON.stringify(session.scene.setup);
    const draft = this.draft?.gameOnTable === gameOnTable ? this.draft : undefined;

    const from = draft?.setup ?? session.scene.setup;
    const [ownRules, readOwnRules] = ruleControls(about, from);
    // PySolFC deals only some of the rule sets, and always a whole pack.
    const ruleSets = about.ruleSets.filter(({ name }) => about.pysol?.includes(name));
    const [pysolRules, readPysolRules] = ruleControls({ ...about, ruleSets, maxRanks: 0 }, { ...from, ranks: undefined });
    const rules = html("div");
    const readRules = () => (this.kind === "pysol" ? readPysolRules() : readOwnRules());
    const [fault] = faultLine();
    const progress = html("p", { class: "note", role: "status" });
    const number = html("input", { type: "text", autocomplete: "off", value: draft?.number });
    const numberField = html("label", { class: "field" }, "Deal number", number);
    const redealsLeft = html("input", { type: "number", min: 0, placeholder: "all", value: draft?.redealsLeft });
    const redealsField = html("label", { class: "switch" }, "Redeals left", redealsLeft);

    const choose = (kind: Kind) => {
      this.kind = kind;
      numberField.hidden = kind !== "number" && kind !== "pysol";
      number.inputMode = kind === "number" ? "numeric" : "text";
      redealsField.hidden = !about.redeals || !["picture", "real", "own"].includes(kind);
      rules.replaceChildren(kind === "pysol" ? pysolRules : ownRules);
    };
    const isGrid = session.scene.view.shape === "grid";
    const offered = kinds.filter(({ value }) => (value !== "pysol" || about.pysol) && (value !== "picture" || isGrid));
    choose(offered.some(({ value }) => value === this.kind) ? this.kind : "random");

    const deal = () => {
      const setup = readRules();
      if (!redealsField.hidden && redealsLeft.value) setup.start_redeals = Math.trunc(redealsLeft.valueAsNumber);
      this.deal(setup, number.value);
    };
    const restart = () => {
      closeDialog();
      session.act({ do: "restart" });
    };
    const actions: Action[] = [{ label: "Deal", run: deal, primary: true }];
    if (session.scene.moves > 0) actions.unshift({ label: "Start this deal again", run: restart });

    const contents = [tiles("Deal", offered, this.kind, choose), numberField, redealsField, rules, progress, fault];
    const dialog = openDialog(`New game of ${about.title}`, contents, actions);
    // A picture has yet to be given, so nothing is dealt at this step.
    const labelButton = () =>
      dialog.querySelector("footer > :last-child")?.replaceChildren(this.kind === "picture" ? "Next" : "Deal");
    labelButton();
    dialog.addEventListener("change", labelButton);
    const keepDraft = () => {
      this.draft = { gameOnTable, setup: readRules(), number: number.value, redealsLeft: redealsLeft.value };
    };
    dialog.addEventListener("input", keepDraft);
    dialog.addEventListener("change", keepDraft);
    // A hunt for a deal ends with its panel.
    dialog.addEventListener("close", () => {
      if (session.searches.playerIsWaiting) session.act({ do: "dismiss" });
    });
  }

  private deal(setup: Setup, number: string): void {
    if (this.kind === "own") {
      enterLayout(this.page, this.cardBoxes, setup);
      return;
    }
    if (this.kind === "picture") {
      this.picture.open(setup);
      return;
    }
    const name = this.kind === "number" ? number || "0" : this.kind;
    this.page.session.act({ do: "deal", setup, name, text: number, date: today() });
  }
}
