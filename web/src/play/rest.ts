// What the coach says when nothing is being asked of it.

import { type Speech, say } from "../chrome/coach";
import { command } from "../chrome/commands";
import { board } from "../chrome/table";
import type { Action } from "../dom";
import { sentence } from "../words";
import { lesson } from "./lesson";
import { about, scene } from "./session";

export function rest(): void {
  board.unmark();
  say(ending() ?? lesson(rest) ?? { text: scene.said ? sentence(scene.said) : about().summary, tone: "aside" });
}

/** The ways on from a table at which no card can move. */
export function restingActions(): Action[] | undefined {
  return ending()?.actions;
}

function ending(): Speech | undefined {
  const { outcome, stuck, moves } = scene.view;
  const undo = scene.canUndo ? [{ label: "Undo", run: command("undo") }] : [];
  const review = { label: "Review", run: command("review") };
  const newDeal = { label: "New deal", run: command("again"), primary: true };
  if (outcome === "won") {
    return {
      title: "You won",
      text: "Every card is home.",
      actions: [newDeal, review, { label: "Share", run: command("share") }],
    };
  }
  if (outcome === "lost")
    return { title: "No moves left", text: "The review shows where it was lost.", actions: [...undo, review, newDeal] };
  if (!stuck) return undefined;
  const onward = { label: moves[0]?.label ?? "", run: command("dealOn"), primary: true };
  return { title: "No card can move", text: "The runs stay, and the rest are dealt again.", actions: [onward, ...undo, review] };
}
