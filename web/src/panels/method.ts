// A game's method, to read or to print on one sheet.

import { type Child, html } from "../dom";
import type { MethodPage, Passage, ScoreTerm, Section } from "../engine/protocol";
import type { Page } from "../page";
import { openDialog } from "./dialog";

export function showMethod({ session }: Page, { title, sections, actions }: MethodPage): void {
  const offers = actions.map(({ label, command }) => ({ label, run: () => session.act(command) }));
  const dialog = openDialog(title, sections.map(section), [{ label: "Print", run: () => print() }, ...offers]);
  dialog.classList.add("method");
}

function section({ heading, rules, terms, paragraphs = [] }: Section): HTMLElement {
  return html(
    "section",
    {},
    heading && html("h3", {}, heading),
    rules && html("ol", {}, ...rules.map((rule) => html("li", {}, ...passage(rule)))),
    terms && html("dl", {}, ...terms.map(term)),
    ...paragraphs.map((paragraph) => html("p", {}, ...passage(paragraph))),
  );
}

const passage = ({ lead, text }: Passage): Child[] => [lead && html("b", {}, lead), lead && text && " ", text];

const term = ({ name, points, for: countedFor }: ScoreTerm) =>
  html("div", {}, html("dt", {}, name), html("dd", { class: "points" }, points), html("dd", {}, `for ${countedFor}`));
