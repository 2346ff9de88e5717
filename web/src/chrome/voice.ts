import { spoken } from "../art/face";
import { byId, html } from "../dom";
import { state } from "../play/state";

const log = byId("voice");
const linesKept = 6;
let position = 0;

/** Tells a screen reader. Each line is a new node, so that the same words twice are said twice. */
export function announce(text: string): void {
  // What was said of earlier positions names cards that are now buried.
  if (position !== state.positions) log.replaceChildren();
  position = state.positions;
  log.append(html("p", {}, spoken(text)));
  if (log.childElementCount > linesKept) log.firstChild?.remove();
}
