// Help that the player asks for. Each search runs beside the game, and a move cancels it.

import { isSaying, type Speech, say, takeAction } from "../chrome/coach";
import { board } from "../chrome/table";
import { cancelSearch, search, wasCancelled } from "../engine/engine";
import type { Request, Review, Searches } from "../engine/protocol";
import { counted, sentence } from "../words";
import { dismiss, playing } from "./moves";
import { rest } from "./rest";
import { complain, edit, inTurn, positionMark, scene } from "./session";
import { closeTimeline, openTimeline } from "./timeline";

/** Searches from the position in view, and uses the answer in turn if that is still in view. */
function consult<Op extends keyof Searches>(op: Op, waiting: string, use: (answer: Searches[Op]) => unknown): void {
  inTurn(() => {
    const stillThere = positionMark();
    const thinking: Speech = { text: waiting, tone: "thinking", actions: [{ label: "Stop", run: cancelSearch }] };
    dismiss();
    say(thinking);
    search(op, { record: scene.record })
      .then((answer) => inTurn(() => stillThere() && use(answer)))
      .catch((error) => (wasCancelled(error) ? isSaying(thinking) && rest() : complain(error)));
  });
}

const note = (request: Request) => edit("note", request);

let hinted: Speech | undefined;

/** Asked a second time, it plays the move. */
export function hint(): void {
  if (isSaying(hinted)) takeAction(0);
  else findHint();
}

function findHint(): void {
  consult("hint", "Thinking…", async ({ move, reason, plan = [] }) => {
    await note({ help: "hint", line: [move, ...plan] });
    const advised = scene.view.moves.find((offer) => offer.move === move);
    if (!advised) return;
    board.markMove("advised", advised);
    hinted = {
      title: "Hint",
      text: `${sentence(advised.label)} ${sentence(reason)}`,
      actions: [{ label: "Play it", run: playing(advised), primary: true }],
    };
    say(hinted);
  });
}

export function review(): void {
  consult("review", "Going over the game…", async (found) => {
    await note({ help: "review", verdict: found.proved, win: found.solution });
    await showReview(found);
  });
}

function showReview(found: Review): Promise<void> {
  const { back, solution } = found;
  const ways = [
    ...(back !== undefined && back < scene.moves
      ? [{ label: "Take me back", run: () => goBack(back, solution), primary: true }]
      : []),
    ...(back !== undefined && solution?.length ? [{ label: "Watch the solution", run: () => watch(back, solution) }] : []),
  ];
  const step = found.losing_move === null ? scene.moves : found.losing_move - 1;
  return openTimeline({
    title: "Review",
    text: found.summary,
    at: scene.moves,
    line: [],
    step,
    stages: found.stages,
    actions: ways,
  });
}

function goBack(at: number, win?: string[]): void {
  closeTimeline();
  inTurn(() => edit("back", { at, win }));
}

/** Goes straight to the last position that is known to be winnable. */
export function takeBack(): void {
  consult("review", "Looking for the last position that could be won…", async (found) => {
    await note({ help: "review", verdict: found.proved, win: found.solution });
    if (found.back === undefined) await showReview(found);
    else await edit("back", { at: found.back, win: found.solution });
  });
}

const packSeen = "The search looked at the face-down pack.";

/** Plays a win on the timeline, from some number of moves into the game, which stays as it is. */
export function watch(at: number, line: string[], caveat = board.layout.stock ? packSeen : ""): void {
  inTurn(async () => {
    await note({ help: "solution", verdict: "winnable", win: line });
    const text = `A win in ${counted(line.length, "move")}, not always the shortest. ${caveat}`;
    await openTimeline({ title: "Solution", text, at, line, step: at, running: true });
  });
}

export function solve(): void {
  consult("solve", "Solving, with every card in view…", async ({ verdict, moves }) => {
    if (moves) return watch(scene.moves, moves, "The solver saw every card, even those to come.");
    await note({ help: "solution", verdict: scene.moves === 0 ? verdict : undefined });
    if (verdict === "unwinnable") say({ title: "Cannot be won", text: "The solver tried every way, with every card in view." });
    else
      say({
        title: "Not known",
        text: "The solver reached its limit with neither a win nor a proof. The patience solve command can search for longer.",
      });
  });
}
