// Turns taps and drops into moves, by looking them up among those that the engine offered.

import { say } from "../chrome/coach";
import { board } from "../chrome/table";
import { ask } from "../engine/engine";
import type { Move } from "../engine/protocol";
import { Refusal } from "../engine/transport";
import { sentence, symbolOf } from "../words";
import { rest, restingActions } from "./rest";
import { edit, inTurn, positionMark, scene, whenChanged } from "./session";

/** A place that was tapped, and the moves that the player is being asked to choose among. */
let question: { id: string; moves: Move[] } | undefined;

let reloads = 0;

whenChanged(({ op }) => {
  if (op !== "note") question = undefined;
  if (op === "reload") reloads++;
});

/** The tap that brings a window forward is void if another window turns out to have moved the cards. */
function onThisTable(job: () => unknown): void {
  const then = reloads;
  inTurn(() => reloads === then && job());
}

export function dismiss(): void {
  question = undefined;
  rest();
}

export function tap(id: string): void {
  onThisTable(() => {
    const asked = question;
    if (asked?.id === id) return dismiss();
    const answer = asked?.moves.find(({ from, to }) => from === id || to === id);
    if (answer) return propose(answer);
    const leaving = scene.view.moves.filter(({ from }) => from === id);
    const calls = board.layout.foundations.includes(id) || board.place(id)?.count === 0;
    return consider(id, calls ? scene.view.moves.filter(({ to }) => to === id) : leaving);
  });
}

export function drop(from: string, to: string): void {
  onThisTable(() => {
    const move = scene.view.moves.find((offer) => offer.from === from && offer.to === to);
    return move ? propose(move) : explain(from, to);
  });
}

/** The move that is made with a button and not a card: the redeal, or turning the pack. */
export function dealersMove(): Move | undefined {
  return scene.view.moves.find(({ from }) => from === undefined || from === board.layout.stock);
}

export function dealOn(): void {
  inTurn(() => {
    const move = dealersMove();
    // The engine's refusal says why not.
    return move ? propose(move) : edit("play", { move: board.layout.stock ? "turn" : "redeal" });
  });
}

/** An action that plays a move, unless the table has changed by the time its turn comes. */
export function playing(move: Move, carryOut = propose): () => void {
  const stillThere = positionMark();
  return () => inTurn(() => stillThere() && carryOut(move));
}

async function consider(id: string, moves: Move[]): Promise<void> {
  const [first] = moves;
  if (!first) return explain(id);
  if (moves.length === 1) return propose(first);

  const sending = first.from === id;
  const cardOf = ({ from = "" }: Move) => symbolOf(board.place(from)?.card ?? "");
  const twins = new Set(moves.map(cardOf)).size < moves.length;
  const label = (move: Move) => {
    if (sending) return `To ${board.place(move.to ?? "")?.name}`;
    return twins ? `${cardOf(move)}, ${board.place(move.from ?? "")?.name}` : cardOf(move);
  };
  question = { id, moves };
  board.unmark();
  board.mark("chosen", [id]);
  board.mark(
    "choice",
    moves.map(({ from, to }) => (sending ? to : from)),
  );
  const choices = moves.map((move) => ({ label: label(move), run: playing(move) }));
  say({ text: sending ? `Where should ${cardOf(first)} go?` : "Which card?", actions: choices, focus: 0 });
}

async function propose(move: Move): Promise<void> {
  if (!move.confirm) return play(move);
  question = undefined;
  const actions = [
    { label: "No", run: dismiss },
    { label: "Yes", run: playing(move, play), primary: true },
  ];
  say({ text: move.confirm, actions, focus: 0 });
}

async function play(move: Move): Promise<void> {
  question = undefined;
  board.anticipate(move);
  try {
    await edit("play", { move: move.move });
  } catch (error) {
    board.show(scene.view);
    throw error;
  }
}

async function explain(from: string, to?: string): Promise<void> {
  question = undefined;
  board.unmark();
  try {
    const moves = await ask("attempt", { record: scene.record, from, to });
    if (moves.length) await consider(from, moves);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    board.sprites.shake(from);
    board.mark("in-the-way", error.inTheWay);
    say({ text: sentence(error.message), tone: "refusal", actions: restingActions() });
  }
}
