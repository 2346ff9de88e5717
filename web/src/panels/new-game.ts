import { isSaying, type Speech, say } from "../chrome/coach";
import { html } from "../dom";
import { cancelSearch, search, wasCancelled } from "../engine/engine";
import type { Opening, Request, Setup, Wish } from "../engine/protocol";
import { rest } from "../play/rest";
import { about, complain, edit, inTurn, open, scene } from "../play/session";
import { reasonOf, today } from "../words";
import { closeDialog, faultLine, openDialog, type Tile, tiles } from "./dialog";
import { enterLayout } from "./entry";
import { ruleControls } from "./house-rules";

type Kind = "random" | "daily" | "winnable" | "easy" | "medium" | "hard" | "number" | "own";

const kinds: Tile<Kind>[] = [
  { value: "random", label: "Random", detail: "As the cards fall" },
  { value: "daily", label: "Daily", detail: "One for everyone" },
  { value: "winnable", label: "Winnable", detail: "Proved to come out" },
  { value: "number", label: "By number", detail: "The same anywhere" },
  { value: "easy", label: "Easy", detail: "Many ways to win" },
  { value: "medium", label: "Medium", detail: "Needs some care" },
  { value: "hard", label: "Hard", detail: "Few ways to win" },
  { value: "own", label: "Your own", detail: "Paste it, or enter it" },
];

const highestDeal = 4_294_967_295;
let kind: Kind = "random";

export function newGame(): void {
  const [rules, readRules] = ruleControls(about(), scene);
  const [fault, report] = faultLine();
  const progress = html("p", { class: "note", role: "status" });
  const number = html("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
  const numberField = html("label", { class: "field", hidden: kind !== "number" }, "Deal number", number);

  const deal = () => {
    const setup = readRules();
    if (kind === "own") return enterLayout(setup);
    if (kind === "number") {
      // People copy a number with its sign or its thousands marked.
      const digits = number.value.trim().replace(/^#|[\s,.'_](?=\d{3}(\D|$))/g, "");
      setup.deal = /^\d+$/.test(digits) ? Number(digits) : 0;
      if (setup.deal < 1 || setup.deal > highestDeal) return report(`A deal number is a whole number from 1 to ${highestDeal}.`);
    }
    report("");
    progress.textContent = "Shuffling…";
    const failed = (error: unknown) => {
      progress.textContent = "";
      if (!wasCancelled(error)) report(reasonOf(error));
    };
    find(setup, kind).then((found) => inTurn(() => begin(...found).then(closeDialog, failed)), failed);
  };
  const restart = () => {
    closeDialog();
    inTurn(async () => {
      await edit("restart");
      say({ text: "Back at the deal. Undo takes this back.", tone: "aside" });
    });
  };
  const choose = (chosen: Kind) => {
    kind = chosen;
    numberField.hidden = kind !== "number";
  };

  const dialog = openDialog(
    `New game of ${about().title}`,
    [tiles("Deal", kinds, kind, choose), numberField, rules, progress, fault],
    [...(scene.moves > 0 ? [{ label: "Start this deal again", run: restart }] : []), { label: "Deal", run: deal, primary: true }],
  );
  // A hunt for a deal ends with its panel.
  dialog.addEventListener("close", () => {
    if (progress.textContent) cancelSearch();
  });
}

/** Another deal of the kind that has just been played. */
export function dealAgain(): void {
  const { game, rules, ranks, difficulty } = scene;
  const thinking: Speech = { text: "Shuffling…", tone: "thinking", actions: [{ label: "Stop", run: cancelSearch }] };
  say(thinking);
  find({ game, rules, ranks }, (difficulty as Kind | undefined) ?? (kind === "winnable" ? kind : "random")).then(
    (found) => inTurn(() => begin(...found)),
    (error) => (wasCancelled(error) ? isSaying(thinking) && rest() : complain(error)),
  );
}

async function find(setup: Setup, wanted: Kind): Promise<[Opening, Request]> {
  if (wanted === "random" || wanted === "number") return ["deal", { setup }];
  const wish: Wish =
    wanted === "daily" ? { daily: today() } : wanted === "winnable" ? { winnable: true } : { difficulty: wanted };
  return ["note", await search("find", { setup, wish })];
}

/** Deals, and offers the way back to a game that was left unfinished. */
async function begin(op: Opening, request: Request): Promise<void> {
  const { id, moves, view, unsaved, record } = scene;
  await open(op, request);
  if (moves === 0 || view.outcome !== "playing") return;
  const back = () => inTurn(() => (unsaved ? open("note", { record }) : open("resume", { id })));
  say({ text: "A new deal. The game you left is kept.", tone: "aside", actions: [{ label: "Go back to it", run: back }] });
}
