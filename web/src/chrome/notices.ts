import { type Action, byId, html } from "../dom";
import { button } from "./controls";

/** Warnings that stay until they are withdrawn. There is one to a topic. */
export class Notices {
  private readonly element = byId("notices");
  private readonly shown = new Map<string, HTMLElement>();

  show(topic: string, text: string, action: Action | false = { label: "Dismiss", run: () => this.withdraw(topic) }): void {
    if (this.shown.get(topic)?.firstChild?.textContent === text) return;
    this.withdraw(topic);
    const notice = html("div", { class: "notice" }, html("p", {}, text), action && button(action));
    this.shown.set(topic, notice);
    this.element.append(notice);
  }

  withdraw(topic: string): void {
    this.shown.get(topic)?.remove();
    this.shown.delete(topic);
  }
}
