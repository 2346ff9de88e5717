import { type Action, html } from "../dom";
import { button } from "./controls";

/**
 * A row of buttons that changes as the engine answers. A button that stays on offer stays the same element,
 * since a browser forgets a press on one that is replaced before the finger lifts.
 */
export class ButtonRow {
  readonly element = html("div", { class: "buttons" });
  private actions = new Map<string, Action>();
  private buttons = new Map<string, HTMLElement>();

  show(actions: Action[]): void {
    this.actions = new Map();
    for (const action of actions) {
      const twins = [...this.actions.values()].filter(({ label }) => label === action.label).length;
      this.actions.set(`${twins} ${action.label}`, action);
    }
    for (const [key, element] of this.buttons) {
      if (this.actions.has(key)) continue;
      element.remove();
      this.buttons.delete(key);
    }
    for (const [index, [key, action]] of [...this.actions].entries()) {
      const element = this.buttons.get(key) ?? button({ ...action, run: () => this.actions.get(key)?.run() });
      this.buttons.set(key, element);
      element.classList.toggle("primary", action.primary === true);
      const occupant = this.element.children[index] ?? null;
      if (occupant !== element) this.element.insertBefore(element, occupant);
    }
  }
}
