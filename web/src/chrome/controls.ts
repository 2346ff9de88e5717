import { withCards } from "../art/face";
import { type Icon, icon } from "../art/icons";
import { type Action, html } from "../dom";

export function button({ label, run, primary, repeatable }: Action): HTMLButtonElement {
  return html(
    "button",
    { type: "button", class: primary ? "button primary" : "button", "data-repeatable": repeatable, onclick: () => run() },
    ...withCards(label),
  );
}

export function iconButton(name: Icon, label: string, run: () => void): HTMLButtonElement {
  const steps = name === "previous" || name === "next";
  return html(
    "button",
    { type: "button", class: "round", "aria-label": label, title: label, "data-repeatable": steps, onclick: () => run() },
    icon(name),
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
