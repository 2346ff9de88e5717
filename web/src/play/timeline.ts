// Draws the engine's timeline, and sends the steps that the player takes along it.

import { spoken, withCards } from "../art/face";
import { icon } from "../art/icons";
import { button, iconButton } from "../chrome/controls";
import { focusTable } from "../chrome/table";
import { drawTrack } from "../chrome/track";
import { announce } from "../chrome/voice";
import { byId, fill, html } from "../dom";
import type { Track } from "../engine/protocol";
import { actionOf } from "./moves";
import { act, inTurn, send } from "./session";
import { speech, state } from "./state";

const paceTime = 750;
const element = byId("timeline");
const words = html("p");
const caption = html("p", { class: "step" });
const buttons = html("div", { class: "buttons" });
const slider = html("input", { type: "range", min: 0, "aria-label": "Moves played", oninput: () => stepTimeline(0) });
const toggle = iconButton("play", "Play", () => run(pace === undefined));
let pace: ReturnType<typeof setInterval> | undefined;
let seeking = false;

export const closeTimeline = () => act({ do: "close" });

export function stepTimeline(steps: number): void {
  run(false);
  seek(slider.valueAsNumber + steps);
}

/** The slider leads, so of many quick steps only the last is asked for. */
function seek(step: number): void {
  slider.valueAsNumber = step;
  inTurn(async () => {
    const { track } = state.scene;
    if (!track || track.step === slider.valueAsNumber) return;
    seeking = true;
    await send({ do: "step", at: slider.valueAsNumber }).finally(() => (seeking = false));
  });
}

function run(running: boolean): void {
  clearInterval(pace);
  const atEnd = () => slider.value === slider.max;
  if (running && atEnd()) seek(state.scene.track?.first ?? 0);
  pace = running ? setInterval(() => (atEnd() ? run(false) : seek(slider.valueAsNumber + 1)), paceTime) : undefined;
  toggle.title = toggle.ariaLabel = running ? "Pause" : "Play";
  fill(toggle, icon(running ? "pause" : "play"));
}

export function showTimeline(): void {
  const { track, rest, reply } = state.scene;
  const wasOpen = !element.hidden;
  element.hidden = !track;
  document.body.classList.toggle("replaying", !element.hidden);
  if (!track) {
    if (!wasOpen) return;
    run(false);
    fill(element);
    focusTable();
    return;
  }
  const fresh = !wasOpen || reply.opened || element.querySelector("h2")?.textContent !== rest.title;
  if (fresh) open(rest.title ?? "", track);
  if (reply.moved && !seeking) slider.valueAsNumber = track.step;
  const { text, actions = [] } = speech();
  if (fresh || reply.say) announce(fresh ? `${rest.title}. ${text}` : text);
  fill(words, ...withCards(text));
  caption.classList.toggle("blunder", track.blunder === true);
  fill(caption, html("b", {}, track.heading), " ", ...withCards(track.label));
  slider.ariaValueText = spoken((reply.moved && !fresh && reply.said) || `${track.heading} ${track.label}`);

  const labels = actions.map(({ label }) => label).join("");
  if (!fresh && buttons.textContent === labels) return;
  const close = labels ? iconButton("close", "Close", closeTimeline) : button({ label: "Close", run: closeTimeline });
  if (buttons.contains(document.activeElement)) slider.focus({ preventScroll: true });
  fill(buttons, ...actions.map(actionOf).map(button), close);
}

function open(title: string, track: Track): void {
  run(false);
  slider.min = `${track.floor ?? 0}`;
  slider.max = `${track.length}`;
  slider.valueAsNumber = track.step;
  fill(
    element,
    html("div", { class: "story", tabindex: 0, role: "group", "aria-label": title }, html("h2", {}, title), " ", words),
    html(
      "div",
      { class: "transport" },
      iconButton("previous", "Step back", () => stepTimeline(-1)),
      track.sheet ? iconButton("print", "Print on one sheet", () => print()) : toggle,
      iconButton("next", "Step on", () => stepTimeline(1)),
      drawTrack(track, slider),
      caption,
    ),
    buttons,
    track.sheet && html("pre", { class: "sheet" }, track.sheet.join("\n")),
  );
  element.classList.toggle("waits", track.sheet !== undefined);
  slider.focus({ preventScroll: true });
}
