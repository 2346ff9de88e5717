// The engine is asked one thing at a time. While it is silent the table says so, and takes no more moves.

import { isSaying, say } from "../chrome/coach";
import { notify, withdraw } from "../chrome/notices";
import { wasCancelled } from "../engine/engine";
import { Unreachable } from "../engine/transport";
import { reasonOf } from "../words";
import { showSpeech } from "./show";
import { state } from "./state";

/** In milliseconds. A move is answered long before the first. */
const silenceTime = 300;
export const retryTime = 700;

const waiting = { title: "Waiting", text: "Play can go on when the engine answers. Nothing is lost.", tone: "thinking" } as const;

let queue = Promise.resolve();
/** The player's own jobs, the one under way first. */
let wanted: (() => unknown)[] = [];

/** Runs a job once those before it have finished, so that it sees the table as they left it. */
export function afterwards(job: () => unknown): void {
  queue = queue.then(async () => {
    const timer = setTimeout(fallSilent, silenceTime);
    try {
      await job();
    } catch (error) {
      complain(error);
    }
    clearTimeout(timer);
    document.body.classList.remove("waiting");
    if (isSaying(waiting)) showSpeech();
  });
}

/** As afterwards, for what the player asks. Only one such job outlasts a silence, since the rest were asked blind. */
export function inTurn(job: () => unknown): void {
  const silent = document.body.classList.contains("waiting");
  if (state.away || (silent && wanted.length > 0)) return;
  const mine = () => job();
  wanted.push(mine);
  afterwards(async () => {
    try {
      if (wanted.includes(mine)) await mine();
    } finally {
      wanted = wanted.filter((other) => other !== mine);
    }
  });
}

function fallSilent(): void {
  wanted = wanted.slice(0, 1);
  document.body.classList.add("waiting");
  if (!isSaying(waiting)) say(waiting);
}

export function complain(error: unknown): void {
  if (!wasCancelled(error)) say({ text: reasonOf(error), tone: "refusal" });
}

/** Asks until the engine answers, saying so while it does not. */
export async function retry<Answer>(ask: () => Promise<Answer>, promise = ""): Promise<Answer> {
  try {
    for (;;) {
      try {
        return await ask();
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        state.away = true;
        notify("away", error.message + promise, false);
        await new Promise((resolve) => setTimeout(resolve, retryTime));
      }
    }
  } finally {
    state.away = false;
    withdraw("away");
  }
}
