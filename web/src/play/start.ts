import { notify, withdraw } from "../chrome/notices";
import type { Scene } from "../engine/protocol";
import { reasonOf } from "../words";
import { delivered, gameOfTab, post, undelivered } from "./outbox";
import { catchUp, games, insist, inTurn, isAway, open, takeUp } from "./session";

/** Puts a game on the table: a link's, or one that was left unsaved, or this tab's own, or the one in hand. */
export async function start(): Promise<void> {
  const listed = insist("games", {});
  const [list, left] = await Promise.all([listed, location.hash ? deliverOutbox() : findGame()]);
  games.push(...list);
  if (!(await openLink())) takeUp(...(left ?? [await resume()]));

  addEventListener("hashchange", () => inTurn(openLink));
  const returned = () => !document.hidden && !isAway() && inTurn(catchUp);
  addEventListener("focus", returned);
  document.addEventListener("visibilitychange", returned);
}

type Found = [scene: Scene, outboxKey?: string];

const resume = () => insist("resume", { id: gameOfTab() });

async function findGame(): Promise<Found> {
  return (await deliverOutbox()) ?? [await resume()];
}

async function deliverOutbox(): Promise<Found | undefined> {
  let latest: Found | undefined;
  for (const [key, { op, request }] of undelivered()) {
    // If the move is refused, the game up to it is still worth keeping.
    const saved = await insist(op, request).catch(() => insist("note", { record: request.record }).catch(() => undefined));
    if (!saved) continue;
    if (saved.unsaved) post(key, "note", { record: saved.record });
    else delivered(key);
    latest = [saved, key];
  }
  return latest;
}

async function openLink(): Promise<boolean> {
  const link = location.hash.slice(1);
  if (!link) return false;
  withdraw("link");
  try {
    // Mail and chat may escape the one sign in a link that is not a letter, a digit or a stop.
    await open("link", { link: link.replaceAll(/%7e/gi, "~") });
    return true;
  } catch (error) {
    notify("link", `${reasonOf(error)} Your own game is on the table.`);
    return false;
  } finally {
    // From here the game is the player's own, and a reload must not deal it again.
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}
