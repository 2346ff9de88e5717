import { html } from "../dom";
import type { Setup } from "../engine/protocol";
import { act } from "../play/session";
import { about, state } from "../play/state";
import { today } from "../words";
import { closeDialog, faultLine, openDialog, type Tile, tiles } from "./dialog";
import { enterLayout } from "./entry";
import { ruleControls } from "./house-rules";

type Kind = "random" | "daily" | "winnable" | "easy" | "medium" | "hard" | "number" | "real" | "own" | "pysol";

const kinds: Tile<Kind>[] = [
  { value: "random", label: "Random", detail: "As the cards fall" },
  { value: "daily", label: "Daily", detail: "One for everyone" },
  { value: "winnable", label: "Winnable", detail: "Proved to come out" },
  { value: "number", label: "By number", detail: "The same anywhere" },
  { value: "easy", label: "Easy", detail: "Many ways to win" },
  { value: "medium", label: "Medium", detail: "Needs some care" },
  { value: "hard", label: "Hard", detail: "Few ways to win" },
  { value: "real", label: "Real cards", detail: "Play along with a pack" },
  { value: "own", label: "Your own", detail: "Paste or type a layout" },
  { value: "pysol", label: "PySolFC", detail: "By its game number" },
];

let kind: Kind = "random";
/** What was last in the form, which it opens with until another game is on the table. */
let draft: { over: string; setup: Setup; number: string; left: string } | undefined;

export function newGame(): void {
  const { scene } = state;
  const over = JSON.stringify(scene.setup);
  if (draft?.over !== over) draft = undefined;
  const [rules, readRules] = ruleControls(about(), draft?.setup ?? scene.setup);
  const [fault] = faultLine();
  const progress = html("p", { class: "note", role: "status" });
  const number = html("input", { type: "text", autocomplete: "off", value: draft?.number });
  const numberField = html("label", { class: "field" }, "Deal number", number);
  const offered = kinds.filter(({ value }) => value !== "pysol" || about().pysol);
  const left = html("input", { type: "number", min: 0, placeholder: "all", value: draft?.left });
  const leftField = html("label", { class: "switch" }, "Redeals left", left);

  const deal = () => {
    const setup = readRules();
    if (!leftField.hidden && left.value) setup.start_redeals = Math.trunc(left.valueAsNumber);
    if (kind === "own") return enterLayout(setup);
    act({ do: "deal", setup, name: kind === "number" ? number.value || "0" : kind, text: number.value, date: today() });
  };
  const restart = () => {
    closeDialog();
    act({ do: "restart" });
  };
  const choose = (chosen: Kind) => {
    kind = chosen;
    numberField.hidden = kind !== "number" && kind !== "pysol";
    number.inputMode = kind === "number" ? "numeric" : "text";
    leftField.hidden = !about().redeals || (kind !== "real" && kind !== "own");
  };
  choose(offered.some(({ value }) => value === kind) ? kind : "random");

  const dialog = openDialog(
    `New game of ${about().title}`,
    [tiles("Deal", offered, kind, choose), numberField, leftField, rules, progress, fault],
    [...(scene.moves > 0 ? [{ label: "Start this deal again", run: restart }] : []), { label: "Deal", run: deal, primary: true }],
  );
  for (const type of ["input", "change"])
    dialog.addEventListener(type, () => (draft = { over, setup: readRules(), number: number.value, left: left.value }));
  // A hunt for a deal ends with its panel.
  dialog.addEventListener("close", () => {
    if (state.search?.asked) act({ do: "dismiss" });
  });
}
