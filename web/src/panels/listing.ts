// Puzzles, the calendar of daily deals and past games: one panel, which draws whatever the engine lists.

import { withCards } from "../art/face";
import { button } from "../chrome/controls";
import { type Child, fill, html } from "../dom";
import type { Chooser, Command, Day, Item, Listing, Month, Offer, Tab } from "../engine/protocol";
import type { Page } from "../page";
import { today } from "../words";
import { faultLine, openDialog } from "./dialog";

type Run = (command: Command) => void;

export class ListingPanel {
  /** The tab that was last on show, where the panel opens again. */
  private lastTab: Tab | undefined;
  /** The list that was last asked for, until its turn comes. */
  private wanted: Command | undefined;

  constructor(private readonly page: Page) {}

  open(): void {
    this.run({ do: "browse", query: { tab: this.lastTab } });
  }

  show(listing: Listing): void {
    this.lastTab = listing.tabs.options.find(({ primary }) => primary)?.command.query?.tab;
    drawListing(listing, (command) => this.run(command));
  }

  /** A list plays nothing, so of several that are asked for while the engine is busy only the last is fetched. */
  private run(command: Command): void {
    const { session } = this.page;
    const dated = { date: today(), ...command };
    if (command.do !== "browse") {
      session.act(dated);
      return;
    }
    this.wanted = dated;
    session.queue.add(async () => {
      if (this.wanted === dated) await session.send(dated);
    });
  }
}

function drawListing({ title, tabs, choosers, text, month, items = [], numbered, actions = [] }: Listing, run: Run): void {
  // An open panel is refilled, so that the keyboard and a screen reader keep their place in it.
  const panel = document.querySelector("dialog[open] .listing") ?? openPanel();
  const part = (selector: string) => panel.querySelector(selector) as Element;
  const focusedName = panel.contains(document.activeElement) ? document.activeElement?.getAttribute("data-name") : undefined;

  fill(part(".tabs"), ...tabs.options.map((offer) => tab(offer, run)));
  fill(part(".choosers"), ...choosers.map((chooser) => select(chooser, run)));
  fill(part(".fault"));
  part(".summary").textContent = text;
  const turns = actions.length > 0 && html("div", { class: "buttons" }, ...actions.map((offer) => namedButton(offer, run)));
  fill(
    part(".listed"),
    month && calendar(month, turns, run),
    items.length > 0 && html("ul", { class: "items", "aria-label": title }, ...items.map((each) => item(each, run))),
    !month && turns,
    numbered && byNumber(numbered, run),
  );

  if (focusedName) {
    const controls = [...panel.querySelectorAll<HTMLElement>("[data-name]")];
    const successor = controls.find(({ dataset }) => dataset.name === focusedName) ?? panel.parentElement;
    successor?.focus({ preventScroll: true });
  }
  panel.parentElement?.scrollTo(0, 0);
}

function openPanel(): Element {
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

function namedButton({ label, command }: Offer, run: Run): HTMLElement {
  const element = button({ label, run: () => run(command) });
  element.dataset.name = label;
  return element;
}

const tab = ({ label, command, primary }: Offer, run: Run) =>
  html(
    "button",
    { type: "button", "data-name": label, "aria-current": `${primary === true}`, onclick: () => run(command) },
    label,
  );

function select({ label, options }: Chooser, run: Run): HTMLElement {
  const choose = () => run((options[list.selectedIndex] as Offer).command);
  const list = html(
    "select",
    { "data-name": label, onchange: choose },
    ...options.map((option) => html("option", { selected: option.primary }, option.label)),
  );
  return html("label", {}, html("small", {}, label), list);
}

function item({ title, detail, outcome, actions: [first, ...others] }: Item, run: Run): HTMLElement {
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

function calendar({ title, weekdays, blanks, days, key }: Month, turns: Child, run: Run): HTMLElement {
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

function byNumber({ label, command }: Offer, run: Run): HTMLElement {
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
