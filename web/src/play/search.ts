// Runs the searches that the engine asks for, beside the game and one at a time.

import { ask, think } from "../engine/engine";
import type { Command } from "../engine/protocol";
import { Unreachable } from "../engine/transport";
import { afterwards, complain, retry, retryTime } from "./queue";
import { apply, carried } from "./session";
import { state } from "./state";

/** A quick player makes the next move within this time, and so starts no search for the lamp. */
const settleTime = 150;
let timer: ReturnType<typeof setTimeout> | undefined;

/** What the player has asked for comes before what the scene wants. */
export function searchAsAsked(): void {
  const { reply, think: wanted } = state.scene;
  clearTimeout(timer);
  if (reply.think) search(reply.think, true);
  else if (wanted && !state.search) timer = setTimeout(() => search(wanted, false), settleTime);
}

export function cancelSearch(): void {
  clearTimeout(timer);
  state.search?.controller.abort();
  state.search = undefined;
}

function search(command: Command, asked: boolean): void {
  cancelSearch();
  const started = { controller: new AbortController(), asked };
  const end = () => {
    if (state.search !== started) return false;
    state.search = undefined;
    if (asked) state.said = undefined;
    return true;
  };
  const askAgain = async () => {
    await retry(() => ask("games"));
    setTimeout(() => state.search === started && search(command, asked), retryTime);
  };
  state.search = started;
  think({ ...command, ...carried() }, started.controller.signal).then(
    (accept) => afterwards(() => end() && apply(accept)),
    (error) => (error instanceof Unreachable ? afterwards(askAgain) : end() && asked && complain(error)),
  );
}
