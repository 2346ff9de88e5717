import { spoken } from "../art/face";
import { byId, html } from "../dom";

const linesKept = 6;

/** Speaks to a screen reader. */
export class Voice {
  private readonly log = byId("voice");

  /** Each line is a new node, so that the same words twice are said twice. */
  announce(text: string): void {
    this.log.append(html("p", {}, spoken(text)));
    if (this.log.childElementCount > linesKept) this.log.firstChild?.remove();
  }

  clear(): void {
    this.log.replaceChildren();
  }
}
