import { closeDialog } from "../panels/dialog";
import { pushTabEntry, tabDepth } from "./outbox";
import type { Session } from "./session";

/**
 * Makes the browser's Back button close a panel, stop the answer to "Why?", or close the timeline. Each of them gets an entry in the tab's history.
 * One that is closed in another way leaves its entry for the next to use, since going back is slow and could undo a
 * link that is being followed. Back passes over such an entry.
 */
export class BackButton {
  private depth = tabDepth();

  constructor(
    private readonly session: Session,
    private readonly closeTimeline: () => void,
  ) {
    new MutationObserver(() => this.show()).observe(document.body, { childList: true });
    addEventListener("popstate", () => this.follow());
  }

  show(): void {
    const wanted = this.closers.length;
    while (this.depth < wanted && pushTabEntry(this.depth + 1)) this.depth++;
  }

  /** A way to close each thing that lies over the table, the uppermost last. */
  private get closers(): (() => void)[] {
    const { session } = this;
    const closers: (() => void)[] = [];
    if (session.isReplaying) closers.push(this.closeTimeline);
    if (session.scene.mode === "explaining") closers.push(() => session.act({ do: "dismiss" }));
    if (document.querySelector("dialog[open]")) closers.push(closeDialog);
    return closers;
  }

  private follow(): void {
    const wentBack = tabDepth() < this.depth && !location.hash;
    this.depth = tabDepth();
    // This entry still has the game as it was when the entry was left.
    this.session.keepInTab();
    if (!wentBack) return;
    const closers = this.closers.slice(this.depth);
    for (const close of closers) close();
    if (closers.length === 0) history.back();
  }
}
