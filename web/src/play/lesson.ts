// A first visit's lesson: a few steps, each pointing at the cards that are really on the table.

import type { Speech } from "../chrome/coach";
import { board } from "../chrome/table";
import type { Place, View } from "../engine/protocol";
import { change, settings } from "../settings";
import { symbolOf } from "../words";
import { scene, whenChanged } from "./session";

type Step = (view: View) => [text: string, shown: (string | undefined)[]];

const where = (view: View, test: (place: Place) => unknown) => view.places.filter(test).map(({ id }) => id);
const cardAt = (id = "") => symbolOf(board.place(id)?.card ?? "");

const lessons: Record<string, Step[]> = {
  gaps: [
    (view) => {
      const move = view.moves.find(({ to = "" }) => board.place(to)?.wants?.length && !to.endsWith("c1"));
      const example = move ? ` Tap ${cardAt(move.from)}, or its gap.` : "";
      return [`A gap takes the next card of the suit on its left.${example}`, [move?.from, move?.to]];
    },
    (view) => [
      "Sort each row into one suit, rising from a 2. A gap in the first column is where a 2 goes.",
      where(view, ({ card }) => card[0] === "2"),
    ],
    (view) => [
      "Each move opens a new gap. Nothing follows the highest card of a suit, so a gap there is dead.",
      where(view, ({ card, higher, dead }) => dead || (card !== "--" && !higher)),
    ],
    () => ["When all four gaps are dead, a redeal may give you a second chance. Ask for a hint at any time.", []],
  ],
  cartwheel: [
    (view) => {
      const move = view.moves.find(({ to }) => to === "hub");
      const example = move ? `Tap ${cardAt(move.from)} to play it.` : `It wants ${board.place("hub")?.wants ?? "no more"}.`;
      return [`The Hub, in the middle, is built down in any suit. ${example}`, ["hub", move?.from]];
    },
    (view) => [
      "The three Spokes are built up, each in its own suit, to the king.",
      where(view, ({ id }) => id.startsWith("spoke")),
    ],
    () => ["Tap the pack to turn a card onto the heap, and play from there too. There is only one pass.", ["pack", "heap"]],
    () => [
      "Each heart, club and diamond comes twice: one for the Hub, one for its Spoke. Remember which the Hub has had!",
      ["hub"],
    ],
  ],
};

let step = 0;

whenChanged(({ op }) => {
  if (op === "open") step = 0;
  else if (op === "play" && !isTaught()) advance(1);
});

const isTaught = () => settings.taught.includes(`${scene.game} `);

function advance(steps: number): void {
  step += steps;
  if (step >= (lessons[scene.game]?.length ?? 0)) change({ taught: `${settings.taught}${scene.game} ` });
}

export function forgetLesson(): void {
  step = 0;
  change({ taught: settings.taught.replaceAll(`${scene.game} `, "") });
}

/** Marks the table for the step that is due, if one is, and gives its words. */
export function lesson(redraw: () => void): Speech | undefined {
  const steps = lessons[scene.game] ?? [];
  const due = isTaught() ? undefined : steps[step];
  if (!due) return undefined;
  const [text, shown] = due(scene.view);
  board.mark("advised", shown);
  const go = (by: number) => () => {
    advance(by);
    redraw();
  };
  const last = step === steps.length - 1;
  const actions = [
    { label: last ? "Play" : "Next", run: go(1), primary: true },
    ...(last ? [] : [{ label: "Skip the lesson", run: go(steps.length) }]),
  ];
  return { title: `${step + 1} of ${steps.length}`, text, actions };
}
