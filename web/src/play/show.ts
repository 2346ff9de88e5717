// Brings the whole page into line with the engine's last answer.

import { pip, suits } from "../art/suits";
import type { Mark } from "../board/board";
import { celebrate } from "../board/celebrate";
import { isSaying, say } from "../chrome/coach";
import { download } from "../chrome/controls";
import { notify, withdraw } from "../chrome/notices";
import { showPicker } from "../chrome/picker";
import { showStatus } from "../chrome/status";
import { board } from "../chrome/table";
import { showTools } from "../chrome/tools";
import { announce } from "../chrome/voice";
import { html, svg } from "../dom";
import type { Scene } from "../engine/protocol";
import { closeDialog, tellDialog } from "../panels/dialog";
import { warnOfClearing } from "../panels/keeping";
import { showListing } from "../panels/listing";
import { share } from "../panels/share";
import { actionOf } from "./moves";
import { complain } from "./queue";
import { speech, state } from "./state";
import { showTimeline } from "./timeline";

export function show(before: Scene | undefined): void {
  const { setup, title, reply, track, lamp, moves } = state.scene;
  const view = track ? { ...state.scene.view, moves: [] } : state.scene.view;
  document.body.dataset.game = setup.game;
  document.title = `${title[0]} · Patience`;
  if (reply.opened) closeDialog();
  // Before the cards are laid, as these take some of their room.
  showNotices();
  showStatus();
  showTimeline();
  showPicker();

  // The page's first table is there at once, and so is a game that has been begun.
  if (!before || reply.opened) board.deal(view, before !== undefined && moves === 0);
  else if (reply.moved || JSON.stringify(view) !== JSON.stringify(board.view)) board.show(view);
  board.element.ariaBusy = "false";
  showTools();

  // On the timeline, the slider speaks for the step.
  const heard = [reply.said ?? [], reply.effects ?? []].flat();
  if (heard.length && !track && !reply.say?.text.includes(reply.said ?? "\n")) announce(heard.join(" "));
  else if (reply.say?.tone === "aside") announce([reply.say.text, ...(reply.effects ?? [])].join(" "));
  if (lamp?.text && lamp.light !== lastLight) announce(lamp.text);
  if (lamp?.light !== "looking") lastLight = lamp?.light;
  showSpeech();

  if (reply.opened || reply.moved || track) board.element.querySelector(".laurel")?.remove();
  if (reply.won) honour();
  if (reply.listing) showListing(reply.listing);
  if (reply.share) share().catch(complain);
}

let lastLight: string | undefined;

export function showSpeech(): void {
  const { reply, track } = state.scene;
  const { marks = {}, actions, ...words } = speech();
  if (reply.say && tellDialog(reply.say)) {
    state.said = undefined;
    return;
  }
  board.unmark();
  for (const [mark, ids] of Object.entries(marks)) board.mark(mark as Mark, ids ?? []);
  if (track) say({ text: "", tone: "aside" });
  else if (reply.say || reply.moved || !isSaying(words))
    say({ ...words, actions: actions?.map(actionOf), focus: words.tone === "question" ? 0 : undefined });
}

function showNotices(): void {
  const { unsaved, notices = [], reply } = state.scene;
  if (unsaved) notify("unsaved", unsaved, { label: "Download it", run: () => download("patience-game.txt", state.scene.record) });
  else withdraw("unsaved");
  if (reply.opened) withdraw("forked");
  for (const { topic, text } of notices) if (topic !== "saving") notify(topic, text);
}

function honour(): void {
  const emblem = svg(
    "svg",
    { viewBox: "0 0 96 22", "aria-hidden": "true" },
    ...suits.map((suit, i) => pip(suit, 12 + 24 * i, 11, 15)),
  );
  const laurel = html("div", { class: "laurel" }, emblem, html("h2", {}, "Well played"), html("p", {}, state.scene.rest.text));
  laurel.addEventListener("click", () => laurel.remove());
  board.element.append(laurel);
  celebrate(board);
  warnOfClearing();
}
