import { withCards } from "../art/face";
import { type Action, byId, fill, html } from "../dom";
import type { Speech } from "../engine/protocol";
import { button } from "./controls";
import { focusTable } from "./table";
import { announce } from "./voice";

/** An aside is not announced, and gives way to whatever the player points at. */
interface Saying extends Pick<Speech, "title" | "text" | "tone"> {
  actions?: Action[];
  /** Which action the keyboard goes to, for a question that must be answered. */
  focus?: number;
}

const element = byId("coach");
/** Words that scroll can be reached with the Tab key. */
const scrolling = new ResizeObserver((entries) => {
  for (const { target } of entries) if (target.scrollHeight > target.clientHeight) target.setAttribute("tabindex", "0");
});
let standing: Saying = { text: "", tone: "aside" };

export function say(speech: Saying): void {
  const hadFocus = element.contains(document.activeElement);
  const repeated = speech.title !== undefined && speech.title === standing.title && speech.text === standing.text;
  standing = speech;
  draw(speech);
  const { title, text, tone, actions = [], focus } = speech;
  const offers = actions.map(({ label }, i) => ` ${i + 1}: ${label}.`).join("");
  if (tone !== "aside" && (tone === "refusal" || !repeated)) announce(`${title ? `${title}. ` : ""}${text}${offers}`);
  if (focus !== undefined) element.querySelectorAll("button")[focus]?.focus({ preventScroll: true });
  else if (hadFocus) focusTable();
}

export function isSaying({ title, text }: Saying): boolean {
  return title === standing.title && text === standing.text;
}

/** Shows a passing remark, or with none what was there before. */
export function remark(text: string | undefined): void {
  if (standing.tone === "aside" && !standing.actions) draw(text ? { text, tone: "aside" } : standing);
}

export function takeAction(index: number): void {
  standing.actions?.[index]?.run();
}

function draw({ title, text, actions, tone }: Saying): void {
  const words = html("p", {}, title && html("strong", {}, title), title && " ", ...withCards(text));
  fill(
    element,
    html("div", { class: `speech ${tone ?? ""}` }, words, actions && html("div", { class: "buttons" }, ...actions.map(button))),
  );
  scrolling.disconnect();
  scrolling.observe(words);
}
