import { type Action, byId, html } from "../dom";
import { button } from "./controls";

type Topic = "away" | "unsaved" | "forked" | "damage" | "link" | "update" | "clearing";

const shown = new Map<Topic, HTMLElement>();

/** Puts up a warning that stays until it is withdrawn. There is one to a topic. */
export function notify(
  topic: Topic,
  text: string,
  action: Action | false = { label: "Dismiss", run: () => withdraw(topic) },
): void {
  if (shown.get(topic)?.firstChild?.textContent === text) return;
  withdraw(topic);
  const notice = html("div", { class: "notice" }, html("p", {}, text), action && button(action));
  shown.set(topic, notice);
  byId("notices").append(notice);
}

export function withdraw(topic: Topic): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
