// A line of play to step through. The game in hand stays as it is, and comes back when this closes.

import { spoken, withCards } from "../art/face";
import { icon } from "../art/icons";
import { button, iconButton } from "../chrome/controls";
import { showStatus } from "../chrome/status";
import { board, focusTable } from "../chrome/table";
import { drawTrack } from "../chrome/track";
import { announce } from "../chrome/voice";
import { type Action, byId, fill, html } from "../dom";
import { ask } from "../engine/engine";
import type { Answers, Review, View } from "../engine/protocol";
import { motionWanted } from "../settings";
import { checkClock } from "./clock";
import { rest } from "./rest";
import { complain, scene, whenChanged } from "./session";

export interface Timeline {
  title: string;
  text: string;
  /** The line is the game's first moves, as many as this, and then its own. */
  at: number;
  line: string[];
  step: number;
  stages?: Review["stages"];
  actions?: Action[];
  running?: boolean;
}

const element = byId("timeline");
const paceTime = 750;
let stepBy: ((steps: number) => void) | undefined;
let pace: ReturnType<typeof setInterval> | undefined;

export const isReplaying = () => stepBy !== undefined;
export const stepTimeline = (steps: number) => stepBy?.(steps);

whenChanged(({ op }) => op !== "note" && hide());

export async function openTimeline(timeline: Timeline): Promise<void> {
  const { title, text, at, line, stages = [], actions = [] } = timeline;
  const { record } = scene;
  const story = await ask("story", { record, at, line });
  const words = html("p");
  const caption = html("p", { class: "step" });
  const slider = html("input", { type: "range", min: 0, max: story.length, "aria-label": "Moves played" });
  const toggle = iconButton("play", "Play", () => run(pace === undefined));
  const close = actions.length ? iconButton("close", "Close", closeTimeline) : button({ label: "Close", run: closeTimeline });
  let step = timeline.step;

  async function go(to: number): Promise<void> {
    const wanted = Math.max(0, Math.min(to, story.length));
    step = wanted;
    slider.value = `${step}`;
    if (step === story.length) run(false);
    const view = await ask("look", { record, at: Math.min(step, at), line: line.slice(0, Math.max(0, step - at)) });
    if (wanted !== step || !slider.isConnected) return;
    const stage = stages.findLast(({ from }) => from <= step);
    fill(words, ...withCards(stage && stage !== stages.at(-1) ? `${stage.title}: ${stage.text}` : text));
    slider.ariaValueText = showStep(view, step, story, stage, caption);
  }

  function run(running: boolean): void {
    clearInterval(pace);
    if (running && step === story.length) seek(line.length ? at : 0);
    pace = running ? setInterval(() => seek(step + 1), paceTime) : undefined;
    toggle.title = toggle.ariaLabel = running ? "Pause" : "Play";
    fill(toggle, icon(running ? "pause" : "play"));
  }

  const seek = (to: number) => void go(to).catch(complain);
  stepBy = (steps) => {
    run(false);
    seek(step + steps);
  };
  slider.addEventListener("input", () => stepTimeline(slider.valueAsNumber - step));

  fill(
    element,
    html("div", { class: "story", tabindex: 0, role: "group", "aria-label": title }, html("h2", {}, title), " ", words),
    html(
      "div",
      { class: "transport" },
      iconButton("previous", "Step back", () => stepTimeline(-1)),
      toggle,
      iconButton("next", "Step on", () => stepTimeline(1)),
      drawTrack(story.length, stages, slider),
      caption,
    ),
    html("div", { class: "buttons" }, ...actions.map(button), close),
  );
  board.element.querySelector(".laurel")?.remove();
  reveal(true);
  announce(`${title}. ${text}`);
  await go(step);
  run(Boolean(timeline.running) && motionWanted());
  slider.focus({ preventScroll: true });
}

/** Shows a position, marks the move that comes next, and gives the caption in words. */
function showStep(
  view: View,
  step: number,
  story: Answers["story"],
  stage: Review["stages"][0] | undefined,
  caption: HTMLElement,
): string {
  const next = story[step];
  const loses = stage?.losing_move === step + 1;
  const better = loses ? view.moves.find(({ move }) => move === stage.better) : undefined;
  board.show({ ...view, moves: [] });
  board.markMove("advised", loses ? better : next);
  board.markMove("blunder", loses ? next : undefined);
  showStatus(view, step);
  const blame = stage?.certain ? `Move ${step + 1} loses:` : `Lost by move ${step + 1}:`;
  const heading = !next ? "The end." : loses ? blame : `Move ${step + 1} of ${story.length}:`;
  caption.classList.toggle("blunder", loses);
  fill(caption, html("b", {}, heading), " ", ...withCards(next?.label ?? ""));
  return spoken(`${heading} ${next?.text ?? ""}`);
}

function reveal(shown: boolean): void {
  element.hidden = !shown;
  document.body.classList.toggle("replaying", shown);
  checkClock();
}

function hide(): void {
  if (!stepBy) return;
  clearInterval(pace);
  stepBy = pace = undefined;
  fill(element);
  reveal(false);
  focusTable();
}

export function closeTimeline(): void {
  hide();
  board.show(scene.view);
  showStatus(scene.view, scene.moves);
  rest();
}
