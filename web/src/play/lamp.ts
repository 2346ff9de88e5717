// The lamp is worked out after each move, whenever no other search is wanted.

import { isIdle, type Speech, say } from "../chrome/coach";
import { showLamp } from "../chrome/status";
import { announce } from "../chrome/voice";
import { cancelSearch, search, searchUnderWay, wasCancelled, whenSearchEnds } from "../engine/engine";
import type { Lamp } from "../engine/protocol";
import { change, settings } from "../settings";
import { takeBack, watch } from "./help";
import { rest } from "./rest";
import { edit, inTurn, positionMark, scene, whenChanged } from "./session";

/** A quick player makes the next move within this time, and so starts no search. */
const settleTime = 150;

let lit: Lamp | undefined;
let lastLight: Lamp["light"] | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const isWanted = () => settings.lamp && scene.view.outcome !== "won";

export function watchLamp(): void {
  whenSearchEnds(refresh);
  whenChanged(({ op, move }) => {
    if (op === "note") return;
    if (op === "open") lastLight = undefined;
    // A win that is being followed needs no new search.
    const [next, ...remaining] = lit?.solution ?? [];
    lit = lit && move !== undefined && move === next ? { ...lit, solution: remaining } : undefined;
    refresh();
  });
}

export function toggleLamp(): void {
  change({ lamp: !settings.lamp });
  lit = lastLight = undefined;
  if (searchUnderWay() === "lamp") cancelSearch();
  announce(settings.lamp ? "The lamp is on." : "The lamp is off.");
  rest();
  refresh();
}

export function explainLamp(): void {
  if (lit) say(speech(lit));
}

function refresh(): void {
  clearTimeout(timer);
  showLamp(isWanted() ? (lit?.light ?? "thinking") : undefined);
  if (isWanted() && !lit) timer = setTimeout(() => inTurn(light), settleTime);
}

function light(): void {
  if (searchUnderWay() || !isWanted() || lit) return;
  const stillThere = positionMark();
  search("lamp", { record: scene.record }).then(
    (lamp) => inTurn(() => isWanted() && stillThere() && show(lamp)),
    (error) => wasCancelled(error) || showLamp("not known"),
  );
}

async function show(lamp: Lamp): Promise<void> {
  if (!scene.help?.includes("lamp") || (lamp.proved && !scene.verdict) || lamp.solution)
    await edit("note", { help: "lamp", verdict: lamp.proved, win: lamp.solution });
  lit = lamp;
  refresh();
  if (lamp.light === lastLight) return;
  lastLight = lamp.light;
  if (isIdle()) say(speech(lamp));
  else announce(lamp.text);
}

function speech({ light, text, solution }: Lamp): Speech {
  if (solution?.length)
    return { title: "Lamp", text, actions: [{ label: "Watch the solution", run: () => watch(scene.moves, solution) }] };
  const canGoBack = light === "can no longer be won" && scene.moves > 0;
  return { title: "Lamp", text, actions: canGoBack ? [{ label: "Take me back", run: takeBack, primary: true }] : undefined };
}
