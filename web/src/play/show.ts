// Brings the whole page into line with the game in hand.

import { cardName } from "../art/face";
import { pip, suits } from "../art/suits";
import { celebrate } from "../board/celebrate";
import { say } from "../chrome/coach";
import { ledgerInWords, showStatus } from "../chrome/status";
import { board } from "../chrome/table";
import { showTools } from "../chrome/tools";
import { announce } from "../chrome/voice";
import { html, svg } from "../dom";
import { cancelSearch, isStaticSite } from "../engine/engine";
import { noCard, type Scene } from "../engine/protocol";
import { settings } from "../settings";
import { clockTime, counted, dealName, sentence } from "../words";
import { rest } from "./rest";
import { about, type Change, complain, scene } from "./session";
import { isReplaying, openTimeline } from "./timeline";

export function show({ op, before }: Change): void {
  document.body.dataset.game = scene.game;
  document.title = `${about().title} · Patience`;
  // Before the cards are laid, as it takes some of their room.
  if (!isReplaying()) showStatus(scene.view, scene.moves);
  if (op === "note") return;

  cancelSearch();
  // The page's first table is there at once, and so is a game that has been begun.
  if (op === "open") board.deal(scene.game, scene.view, before !== undefined && scene.moves === 0);
  else board.show(scene.view);
  board.element.ariaBusy = "false";
  showTools();
  if (op === "open") announce(`${about().title}. ${dealName(scene)}, ${counted(scene.moves, "move")} played.`);
  else if (before) announce(effects(before));
  rest();

  board.element.querySelector(".laurel")?.remove();
  if (scene.view.outcome === "won" && op === "play") honour();
  if (scene.shared) {
    const text = `A finished game of ${counted(scene.shared.length, "move")}. Close this to play the same deal yourself.`;
    openTimeline({ title: "Shared game", text, at: 0, line: scene.shared, step: scene.shared.length }).catch(complain);
  }
}

/** The move, and what a sighted player would notice has followed from it. */
function effects(before: Scene): string {
  const changed = scene.view.places.flatMap((place, i) => {
    const was = before.view.places[i];
    if (place.card !== noCard)
      return place.card === was?.card || scene.view.columns ? [] : `${place.name} shows ${cardName(place.card)}`;
    if (place.count > 0 || (was?.count === 0 && place.wants === was.wants)) return [];
    if (place.wants) return `the gap at ${place.name} takes ${place.wants}`;
    return place.dead ? `nothing fits the gap at ${place.name}` : `${place.name} is empty`;
  });
  return [scene.said ?? "the game has moved on in another window", ...changed].map(sentence).join(" ");
}

export function readOut(): void {
  const { readout, counters, ledger } = scene.view;
  say({ text: readout.join(" ") });
  announce(counters.map(({ label, value }) => `${label}: ${value}.`).join(" "));
  if (settings.ledger && ledger) announce(ledgerInWords(ledger));
}

function honour(): void {
  const figures = `${counted(scene.moves, "move")} in ${clockTime(scene.seconds)}, ${scene.help ? "with help" : "unaided"}`;
  const emblem = svg(
    "svg",
    { viewBox: "0 0 96 22", "aria-hidden": "true" },
    ...suits.map((suit, i) => pip(suit, 12 + 24 * i, 11, 15)),
  );
  const laurel = html(
    "div",
    { class: "laurel" },
    emblem,
    html("h2", {}, "Well played"),
    !settings.quiet && html("p", {}, figures),
  );
  laurel.addEventListener("click", () => laurel.remove());
  board.element.append(laurel);
  celebrate(board);
  // There is now something to lose, so ask the browser not to clear the history to make room.
  if (isStaticSite) navigator.storage?.persist().catch(() => false);
}
