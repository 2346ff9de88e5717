// The game in hand, and the one queue through which it changes.

import { say } from "../chrome/coach";
import { download } from "../chrome/controls";
import { notify, withdraw } from "../chrome/notices";
import { ask, wasCancelled } from "../engine/engine";
import type { About, Answers, Edit, Opening, Request, Scene } from "../engine/protocol";
import { Unreachable } from "../engine/transport";
import { reasonOf, sentence } from "../words";
import { runClock, takeSeconds } from "./clock";
import { delivered, freshKey, post, setGameOfTab } from "./outbox";

export let scene: Scene;
export const games: About[] = [];
export const about = (game = scene.game) => games.find(({ name }) => name === game) ?? (games[0] as About);

export interface Change {
  op: Edit | "open" | "reload";
  move?: string;
  before?: Scene;
}

const listeners: ((change: Change) => void)[] = [];
const retryTime = 700;
let outboxKey = freshKey();
let queue = Promise.resolve();
let away = false;
let changes = 0;

const keepCopy = { label: "Download it", run: () => download("patience-game.txt", scene.record) };

export const isAway = () => away;

/** Gives a test of whether the position is still the one that is in view now. */
export function positionMark(): () => boolean {
  const then = changes;
  return () => changes === then;
}

export function whenChanged(listener: (change: Change) => void): void {
  listeners.push(listener);
}

/** Runs a job once those before it have finished, so that it sees the table as they left it. */
export function inTurn(job: () => unknown): void {
  if (away) say({ title: "Waiting", text: "Play can go on when the engine answers again. Nothing is lost.", tone: "refusal" });
  else queue = queue.then(job).then(undefined, complain) as Promise<void>;
}

export function complain(error: unknown): void {
  if (!wasCancelled(error)) say({ text: reasonOf(error), tone: "refusal" });
}

/** Asks until the engine answers, saying so while it does not. */
export async function insist<Op extends keyof Answers>(op: Op, request: Request): Promise<Answers[Op]> {
  try {
    for (;;) {
      try {
        return await ask(op, request);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        away = true;
        notify("away", `${error.message}${op === "play" ? " Your move is kept." : ""}`, false);
        await new Promise((resolve) => setTimeout(resolve, retryTime));
      }
    }
  } finally {
    away = false;
    withdraw("away");
  }
}

/** Changes the game in hand. Call it in turn. */
export async function edit(op: Edit, fields: Request = {}): Promise<void> {
  const request = { ...fields, record: scene.record, seconds: takeSeconds() };
  post(outboxKey, op, request);
  try {
    adopt(await insist(op, request), { op, move: fields.move });
  } catch (error) {
    settleOutbox();
    throw error;
  }
}

/** Takes up another game. Call it in turn. One that is unsaved stays in the outbox. */
export async function open(op: Opening, request: Request): Promise<void> {
  takeUp(await insist(op, request));
}

export function takeUp(next: Scene, key = freshKey()): void {
  outboxKey = key;
  takeSeconds();
  withdraw("forked");
  adopt(next, { op: "open" });
}

/** Catches up with whatever another tab or the terminal has played in this game. Call it in turn. */
export async function catchUp(): Promise<void> {
  if (scene.unsaved) return edit("note");
  const stored = await ask("reload", { id: scene.id }).catch(() => scene);
  if (stored.record === scene.record) return;
  const moved = stored.moves !== scene.moves || JSON.stringify(stored.view) !== JSON.stringify(scene.view);
  adopt(stored, { op: moved ? "reload" : "note" });
}

function adopt(next: Scene, change: Change): void {
  const before = scene;
  scene = next;
  if (change.op !== "note") changes++;
  settleOutbox();
  setGameOfTab(scene.id);
  runClock(scene.view.outcome === "playing" && scene.moves > 0);

  if (scene.unsaved) notify("unsaved", `This game is unsaved: ${scene.unsaved}. You can play on.`, keepCopy);
  else withdraw("unsaved");
  if (scene.forked && change.op !== "open") {
    notify("forked", "This game went another way in another window. Both are kept: see Statistics, Recent games.");
  }
  if (scene.warnings) notify("damage", scene.warnings.slice(0, 3).map(sentence).join(" "));
  for (const listener of listeners) listener({ ...change, before });
}

function settleOutbox(): void {
  if (scene.unsaved) post(outboxKey, "note", { record: scene.record });
  else delivered(outboxKey);
}
