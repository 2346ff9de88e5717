import { spoken } from "../art/face";
import { byId, html } from "../dom";

const log = byId("voice");
const linesKept = 6;

/** Tells a screen reader. Each line is a new node, so that the same words twice are said twice. */
export function announce(text: string): void {
  log.append(html("p", {}, spoken(text)));
  if (log.childElementCount > linesKept) log.firstChild?.remove();
}
