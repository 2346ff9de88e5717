import { notify, withdraw } from "../chrome/notices";
import { ask, carryOut } from "../engine/engine";
import type { Request, Scene } from "../engine/protocol";
import { reasonOf } from "../words";
import { delivered, keptInTab, post, undelivered } from "./outbox";
import { afterwards, retry } from "./queue";
import { adopt, carried, catchUp } from "./session";
import { state } from "./state";

const deliver = (op: string, request: Request) => retry(() => carryOut(op, { ...carried(), ...request }));

/** Puts a game on the table: a link's, or one that was left unsaved, or this tab's own, or the one in hand. */
export async function start(): Promise<void> {
  const [games, left] = await Promise.all([retry(() => ask("games")), location.hash ? deliverOutbox() : findGame()]);
  state.games = games;
  if (!(await openLink())) adopt(...(left ?? [await reload()]));

  addEventListener("hashchange", () => afterwards(openLink));
  const returned = () => !document.hidden && !state.away && afterwards(catchUp);
  addEventListener("focus", returned);
  document.addEventListener("visibilitychange", returned);
}

type Found = [scene: Scene, outboxKey?: string];

const reload = () => deliver("reload", keptInTab());

async function findGame(): Promise<Found> {
  return (await deliverOutbox()) ?? [await reload()];
}

async function deliverOutbox(): Promise<Found | undefined> {
  let latest: Found | undefined;
  for (const [key, { op, request }] of undelivered()) {
    // A move in a parcel with no state had been confirmed before it was posted.
    const done = await deliver(op, { sure: !request.state, ...request }).catch(() => undefined);
    const scene = done && (await deliver("note", { record: done.record, state: done.state }).catch(() => undefined));
    if (!scene) continue;
    if (scene.unsaved) post(key, "note", { record: scene.record, state: scene.state });
    else delivered(key);
    latest = [scene, key];
  }
  return latest;
}

async function openLink(): Promise<boolean> {
  const text = location.hash.slice(1);
  if (!text) return false;
  withdraw("link");
  try {
    // From here the link is in this tab's state, and a reload must not deal it again.
    const scene = await deliver("link", { text }).finally(() =>
      history.replaceState(history.state, "", location.pathname + location.search),
    );
    if (!scene.reply.opened) throw new Error(scene.reply.say?.text);
    adopt(scene);
    return true;
  } catch (error) {
    notify("link", `${reasonOf(error)} Your own game is on the table.`);
    return false;
  }
}
