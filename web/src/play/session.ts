// Delivers commands to the engine, one at a time, and takes in its answers.

import { board } from "../chrome/table";
import { carryOut } from "../engine/engine";
import type { Carried, Command, Reply, Scene } from "../engine/protocol";
import { change, preferences } from "../settings";
import { runClock, takeSeconds } from "./clock";
import { delivered, freshKey, keepInTab, post } from "./outbox";
import { complain, inTurn, retry } from "./queue";
import { cancelSearch, searchAsAsked } from "./search";
import { show } from "./show";
import { state } from "./state";

export { complain, inTurn, retry };

export const carried = (): Carried => ({ record: state.scene?.record, state: state.scene?.state, preferences: preferences() });

export const act = (command: Command) => inTurn(() => send(command));

/** Carries out what the player has asked for, in place of whatever they asked for before. Call it in turn. */
export function send(command: Command): Promise<Reply> {
  state.said = undefined;
  if (state.search?.asked) cancelSearch();
  const move = state.scene.view.moves.find((offer) => command.do === "play" && offer.move === command.move);
  if (move && (command.sure || !move.confirm)) board.anticipate(move);
  return apply(command);
}

/** Carries out a command that leaves standing what is being said. Call it in turn. */
export async function apply(command: Command): Promise<Reply> {
  const request = { ...command, ...carried(), seconds: takeSeconds() };
  post(state.outboxKey, command.do, request);
  try {
    const scene = await retry(() => carryOut(command.do, request), command.do === "play" ? " Your move is kept." : "");
    adopt(scene);
    return scene.reply;
  } catch (error) {
    settleOutbox();
    board.show(state.scene.view);
    throw error;
  }
}

/** Catches up with whatever another tab or the terminal has played in this game. Call it in turn. */
export async function catchUp(): Promise<void> {
  const request = { ...carried(), id: state.scene.id, seconds: takeSeconds() };
  const scene = await carryOut("reload", request).catch(() => undefined);
  if (scene?.reply.moved) state.reloads++;
  if (scene) adopt(scene);
}

export function adopt(scene: Scene, outboxKey = freshKey()): void {
  const before: Scene | undefined = state.scene;
  const { reply } = scene;
  if (reply.opened || !before) {
    if (before) settleOutbox(); // a game that is left unsaved stays there
    state.outboxKey = outboxKey;
  }
  state.scene = scene;
  if (reply.opened || reply.moved) {
    state.positions++;
    state.said = undefined;
    cancelSearch();
  }
  state.said = reply.say ?? state.said;
  settleOutbox();
  keepInTab(scene);
  change(scene.preferences);
  runClock(scene.idle);
  show(before);
  searchAsAsked();
}

function settleOutbox(): void {
  const { scene, outboxKey } = state;
  if (scene.unsaved) post(outboxKey, "note", { record: scene.record, state: scene.state });
  else delivered(outboxKey);
}
