import { withCards } from "../art/face";
import { type Icon, icon } from "../art/icons";
import { type Action, html } from "../dom";

export function button({ label, short, run, primary }: Action): HTMLButtonElement {
  const style = primary ? "button primary" : "button";
  const element = html("button", { type: "button", class: style, onclick: () => run() }, ...withCards(short ?? label));
  if (short) element.ariaLabel = label;
  return element;
}

export function iconButton(name: Icon, label: string, run: () => void): HTMLButtonElement {
  return html("button", { type: "button", class: "round", "aria-label": label, title: label, onclick: () => run() }, icon(name));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
