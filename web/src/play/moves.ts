// Turns taps and drops into commands. A move that the engine has offered is sent as that, so its card sets off at once.

import { isPicking } from "../chrome/picker";
import { board } from "../chrome/table";
import type { Command, Move, Offer } from "../engine/protocol";
import { inTurn, send } from "./session";
import { speech, state } from "./state";

/**
 * A gesture is void if, when its turn comes, it would play what the player had not seen: another window has moved the
 * cards, another card has come to the place, or the pack has just been turned.
 */
function asSeen(id: string | undefined, job: () => unknown): void {
  const { reloads, positions } = state;
  const seen = id === undefined ? undefined : board.place(id)?.card;
  const deals = id === undefined || id === board.layout.stock;
  inTurn(() => state.reloads === reloads && (deals ? state.positions === positions : board.place(id)?.card === seen) && job());
}

export function tap(id: string): void {
  asSeen(id, () => {
    const { marks, actions } = speech();
    if (marks?.chosen?.includes(id)) return send({ do: "dismiss" });
    const answer = actions?.find(({ place }) => place === id);
    if (answer) return send(answer.command);
    const { moves } = state.scene.view;
    const leaving = moves.filter(({ from }) => from === id);
    return attempt(leaving.length || board.place(id)?.count ? leaving : moves.filter(({ to }) => to === id), id);
  });
}

export function drop(from: string, to: string): void {
  const joins = (move: Move) => move.from === from && move.to === to;
  asSeen(from, () => attempt(state.scene.view.moves.filter(joins), from, to));
}

async function attempt([only, ...others]: Move[], from: string, to?: string): Promise<void> {
  const reply = await send(only && !others.length ? { do: "play", move: only.move } : { do: "tap", from, to });
  if (reply.say?.tone === "refusal") board.sprites.shake(from);
}

/** The redeal, or turning the pack. */
export const dealOn = () => asSeen(undefined, () => send({ do: "play", move: state.scene.view.dealer }));

/** Gives a command, or takes the offer that giving it again stands for. */
export function give(command: Command): void {
  inTurn(() => send(speech().actions?.find(({ repeats }) => repeats === command.do)?.command ?? command));
}

/** A button for an offer, which is void if the table has changed by the time its turn comes. Cards being entered keep their order. */
export function actionOf({ label, command, primary }: Offer) {
  const run = () => {
    const then = state.positions;
    inTurn(() => (state.positions === then || isPicking()) && send(command));
  };
  return { label, primary, run };
}
