import { showIgnored } from "../dom";

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest("button, label, select, summary, a, dialog") : null;

/** Watches every press before anything acts on it, and stops those that the player cannot have meant. */
export class Presses {
  /** When the latest press was made, which on a busy machine is some time before it is handled. */
  latestTime = 0;
  private lastClick: { x: number; y: number; control: Element | null } | undefined;

  constructor() {
    for (const type of ["keydown", "pointerup", "click", "paste"]) {
      addEventListener(type, (event) => this.noteTime(event), { capture: true });
    }
    addEventListener("keydown", stopHeldEnter, { capture: true });
    addEventListener("click", (event) => this.stopClickOnUnseenControl(event), { capture: true });
  }

  private noteTime({ timeStamp }: Event): void {
    this.latestTime = timeStamp;
  }

  /** The first half of a double click may open or close a panel. The second must not press what that brought under it. */
  private stopClickOnUnseenControl(event: MouseEvent): void {
    const first = this.lastClick;
    const control = controlOf(event.target);
    this.lastClick = { x: event.clientX, y: event.clientY, control };
    if (event.detail < 2 || !first?.control || !control || control === first.control) return;
    if (control !== controlOf(document.elementFromPoint(first.x, first.y))) return;
    // A panel may draw the same button afresh, as the calendar does for each month.
    if (control.textContent && control.textContent === first.control.textContent) return;
    stop(event);
    if (!control.matches("dialog")) showIgnored(control);
  }
}

/** Enter presses a button each time that it repeats. The table's own keys are seen to in keys.ts. */
function stopHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) stop(event);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
