// Puzzles, the calendar of daily deals and past games: one panel, which draws whatever the engine lists.

import { withCards } from "../art/face";
import { button } from "../chrome/controls";
import { type Child, fill, html } from "../dom";
import type { Chooser, Command, Day, Item, Listing, Month, Offer } from "../engine/protocol";
import { afterwards } from "../play/queue";
import { act, send } from "../play/session";
import { today } from "../words";
import { faultLine, openDialog } from "./dialog";

/** The tab that was last on show, where the panel opens again. */
let lastTab: string | undefined;

export const browse = () => run({ do: "browse", query: { tab: lastTab } });

/** The list that was last asked for, until its turn comes. */
let wanted: Command | undefined;

/** A list plays nothing, so unlike a move it may be asked for while the engine is busy with another. */
function run(command: Command): void {
  const dated = { date: today(), ...command };
  if (command.do !== "browse") act(dated);
  else {
    wanted = dated;
    afterwards(() => wanted === dated && send(dated));
  }
}

export function showListing({ title, tabs, choosers, text, month, items = [], numbered, actions = [] }: Listing): void {
  lastTab = tabs.options.find(({ primary }) => primary)?.command.query?.tab;
  // An open panel is refilled, so that the keyboard and a screen reader keep their place in it.
  const panel = document.querySelector("dialog[open] .listing") ?? open();
  const held = panel.contains(document.activeElement) ? document.activeElement?.getAttribute("data-name") : undefined;
  const [status, body] = [panel.querySelector(".summary"), panel.querySelector(".listed")] as [Element, Element];
  fill(panel.querySelector(".tabs") as Element, ...tabs.options.map(tab));
  fill(panel.querySelector(".choosers") as Element, ...choosers.map(select));
  fill(panel.querySelector(".fault") as Element);
  status.textContent = text;
  const turns = actions.length > 0 && html("div", { class: "buttons" }, ...actions.map(named));
  fill(
    body,
    month && calendar(month, turns),
    items.length > 0 && html("ul", { class: "items", "aria-label": title }, ...items.map(item)),
    !month && turns,
    numbered && byNumber(numbered),
  );
  const again = [...panel.querySelectorAll<HTMLElement>("[data-name]")].find(({ dataset }) => dataset.name === held);
  if (held) (again ?? panel.parentElement)?.focus({ preventScroll: true });
  panel.parentElement?.scrollTo(0, 0);
}

function open(): Element {
  const panel = html(
    "div",
    { class: "listing" },
    html("nav", { class: "tabs", "aria-label": "Lists" }),
    html("div", { class: "choosers" }),
    html("p", { class: "summary", "aria-live": "polite" }),
    faultLine()[0],
    html("div", { class: "listed" }),
  );
  openDialog("Puzzles and games", [panel]).classList.add("tall");
  return panel;
}

function named({ label, command }: Offer): HTMLElement {
  const element = button({ label, run: () => run(command) });
  element.dataset.name = label;
  return element;
}

const tab = ({ label, command, primary }: Offer) =>
  html(
    "button",
    { type: "button", "data-name": label, "aria-current": `${primary === true}`, onclick: () => run(command) },
    label,
  );

function select({ label, options }: Chooser): HTMLElement {
  const choose = () => run((options[list.selectedIndex] as Offer).command);
  const list = html(
    "select",
    { "data-name": label, onchange: choose },
    ...options.map((option) => html("option", { selected: option.primary }, option.label)),
  );
  return html("label", {}, html("small", {}, label), list);
}

function item({ title, detail, outcome, actions: [first, ...others] }: Item): HTMLElement {
  const more = ({ label, command }: Offer) =>
    html("button", { type: "button", class: "button", "aria-label": `${label} ${title}`, onclick: () => run(command) }, label);
  return html(
    "li",
    { class: outcome },
    html(
      "button",
      { type: "button", class: "opener", onclick: () => first && run(first.command) },
      `${title} `,
      html("small", {}, ...withCards(detail)),
    ),
    others.length > 0 && html("div", { class: "buttons" }, ...others.map(more)),
  );
}

function calendar({ title, weekdays, blanks, days, key }: Month, turns: Child): HTMLElement {
  const day = ({ label, name, state, sign, today, command }: Day) =>
    html(
      "button",
      {
        type: "button",
        "data-state": state,
        "aria-label": name,
        "aria-current": today && "date",
        disabled: !command,
        onclick: () => command && run(command),
      },
      label,
      html("span", { "aria-hidden": "true" }, sign),
    );
  return html(
    "div",
    { class: "calendar" },
    html("div", { class: "month" }, html("h3", {}, title), turns),
    html(
      "div",
      { class: "days", role: "group", "aria-label": title },
      ...weekdays.map((name) => html("small", { "aria-hidden": "true" }, name)),
      ...Array.from({ length: blanks }, () => html("span")),
      ...days.map(day),
    ),
    html("p", { class: "note", "aria-hidden": "true" }, key),
  );
}

function byNumber({ label, command }: Offer): HTMLElement {
  const play = () => field.value.trim() && run({ ...command, name: field.value });
  const onkeydown = (event: Event) => (event as KeyboardEvent).key === "Enter" && play();
  const field: HTMLInputElement = html("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": label,
    placeholder: label,
    onkeydown,
  });
  return html("div", { class: "field" }, field, button({ label: "Play", run: play }));
}
