import type { Notices } from "../chrome/notices";
import type { Engine } from "../engine/engine";
import type { Request, Scene } from "../engine/protocol";
import type { Settings } from "../settings";
import { reasonOf } from "../words";
import { delivered, keptInTab, post, undelivered } from "./outbox";
import { type Opening, Session } from "./session";

type Deliver = (op: string, request: Request) => Promise<Scene>;

/** Finds the first game for the table: a link's, or one that was left unsaved, or this tab's own, or the one in hand. */
export async function startSession(engine: Engine, settings: Settings, notices: Notices): Promise<Session> {
  const deliver: Deliver = (op, request) =>
    engine.retry(() => engine.carryOut(op, { preferences: settings.preferences, ...request }));
  const findGame = async (): Promise<Opening> => {
    const unsaved = await deliverOutbox(deliver);
    const linked = await openLink((text) => deliver("link", { text }), notices);
    if (linked) return { scene: linked };
    return unsaved ?? { scene: await deliver("reload", keptInTab()) };
  };
  const [games, opening] = await Promise.all([engine.retry(() => engine.ask("games")), findGame()]);
  return new Session(engine, settings, games, opening);
}

/** Opens a link that is followed in this tab, and catches up with other windows whenever this one is returned to. */
export function followOtherWindows(session: Session, notices: Notices): void {
  addEventListener("hashchange", () =>
    session.queue.add(async () => {
      const scene = await openLink((text) => session.readLink(text), notices);
      if (scene) session.adopt(scene);
    }),
  );
  const catchUp = () => {
    if (!document.hidden) session.queue.add(() => session.catchUp());
  };
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
}

/** Delivers what earlier visits left unsaved, and gives the latest game among that. */
async function deliverOutbox(deliver: Deliver): Promise<Opening | undefined> {
  let latest: Opening | undefined;
  for (const [outboxKey, { op, request }] of undelivered()) {
    // A move in a parcel with no state had been confirmed before it was posted.
    const done = await deliver(op, { sure: !request.state, ...request }).catch(() => undefined);
    if (!done) continue;
    const { record, state, preferences } = done;
    const scene = await deliver("note", { record, state, preferences }).catch(() => undefined);
    if (!scene) continue;
    if (scene.unsaved) post(outboxKey, "note", { record: scene.record, state: scene.state });
    else delivered(outboxKey);
    latest = { scene, outboxKey };
  }
  return latest;
}

/** Gives the game of the link in the page's address, if there is a sound one. */
async function openLink(read: (text: string) => Promise<Scene>, notices: Notices): Promise<Scene | undefined> {
  const text = location.hash.slice(1);
  if (!text) return undefined;
  notices.withdraw("link");
  try {
    const scene = await read(text);
    if (!scene.reply.opened) throw new Error(scene.reply.say?.text);
    return scene;
  } catch (error) {
    notices.show("link", `${reasonOf(error)} Your own game is on the table.`);
    return undefined;
  } finally {
    // From here the game is in this tab's state, and a reload must not deal it again.
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}
