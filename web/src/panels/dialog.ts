import { button, iconButton } from "../chrome/controls";
import { type Action, type Child, html } from "../dom";
import type { Speech } from "../engine/protocol";

/**
 * Opens a modal panel in place of any other. Enter in a field takes the primary action.
 * A tap outside closes it, unless it holds something that the player has typed or chosen.
 */
export function openDialog(title: string, contents: Child[], actions: Action[] = []): HTMLDialogElement {
  closeDialog();
  const body = html("div", { class: "contents", tabindex: 0, role: "group", "aria-label": title }, ...contents);
  const dialog = html(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    html(
      "header",
      { role: "none" },
      html("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title),
      iconButton("close", "Close", closeDialog),
    ),
    body,
    actions.length > 0 && html("footer", { class: "buttons", role: "none" }, ...actions.map(button)),
  );
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target as Element).matches("input, h2")) return;
    event.preventDefault();
    actions.find(({ primary }) => primary)?.run();
  });
  let pressedOutside = false;
  const outside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = outside(event);
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && outside(event) && !actions.some(({ primary }) => primary)) closeDialog();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** Shows in an open panel that what it asked for is refused, or under way, and reports whether it has a line for that. */
export function reportInDialog({ text, tone }: Speech): boolean {
  const fault = document.querySelector("dialog[open] .fault");
  if (!fault || (tone !== "refusal" && tone !== "thinking")) return false;
  const progress = document.querySelector("dialog[open] [role=status]");
  if (progress) progress.textContent = tone === "thinking" ? text : "";
  fault.textContent = tone === "refusal" ? text : "";
  fault.scrollIntoView({ block: "nearest" });
  return true;
}

/** A line for what went wrong, which comes into view when it is given some. */
export function faultLine(): [element: HTMLElement, report: (text: string) => void] {
  const element = html("p", { class: "fault", role: "alert" });
  const report = (text: string) => {
    element.textContent = text;
    element.scrollIntoView({ block: "nearest" });
  };
  return [element, report];
}

export interface Tile<Value> {
  value: Value;
  label: string;
  detail?: string;
}

/** A choice of one among several. Its legend names the group, so no two in a panel share one. */
export function tiles<Value>(legend: string, choices: Tile<Value>[], chosen: Value, choose: (value: Value) => void): HTMLElement {
  const tile = ({ value, label, detail }: Tile<Value>) =>
    html(
      "label",
      { class: "tile" },
      html("input", { type: "radio", name: legend, checked: value === chosen, onchange: () => choose(value) }),
      label,
      detail && html("small", {}, detail),
    );
  const style = choices.some(({ detail }) => detail) ? "tiles" : "tiles short";
  return html("fieldset", { class: style }, legend && html("legend", {}, legend), ...choices.map(tile));
}

export function toggle(label: string, detail: string, on: boolean, set: (on: boolean) => void): HTMLElement {
  const input = html("input", { type: "checkbox", role: "switch", checked: on, onchange: () => set(input.checked) });
  return html("label", { class: "switch" }, html("span", {}, label, detail && html("small", {}, detail)), input);
}
