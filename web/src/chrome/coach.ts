import { type Action, byId, fill, html } from "../dom";
import type { Offer, Speech, View } from "../engine/protocol";
import { ButtonRow } from "./buttons";
import { wordsOf } from "./caption";
import type { Voice } from "./voice";

/** An aside is not announced, and gives way to whatever the player points at. */
interface Saying extends Omit<Speech, "actions"> {
  /** The cards that its marks are on. */
  view?: View;
  actions?: (Offer & Action)[];
}

/** The words under the table, and the buttons that they offer. */
export class Coach {
  private readonly element = html("div", { class: "speech" });
  private readonly buttons = new ButtonRow();
  /** Words that scroll can be reached with the Tab key. */
  private readonly overflow = new ResizeObserver(() => {
    if (this.words.scrollHeight > this.words.clientHeight) this.words.tabIndex = 0;
  });
  private words = html("p");
  private standing: Saying = { text: "", tone: "aside" };

  constructor(
    private readonly voice: Voice,
    private readonly focusTable: () => void,
  ) {
    this.element.append(this.words);
  }

  /** The offers on show, which may be a moment behind the session's. */
  get offers(): Offer[] {
    return this.standing.actions ?? [];
  }

  say(saying: Saying): void {
    const { title, text, tone, actions = [] } = saying;
    const hadFocus = this.element.contains(document.activeElement);
    const isRepeated = title !== undefined && this.isSaying(saying);
    this.standing = saying;
    this.draw(saying);

    if (tone === "refusal" || (tone !== "aside" && !isRepeated)) {
      const heading = title ? `${title}. ` : "";
      const offers = actions.map(({ label }, i) => ` ${i + 1}: ${label}.`).join("");
      this.voice.announce(heading + text + offers);
    }
    if (tone === "question") this.element.querySelector("button")?.focus({ preventScroll: true });
    else if (hadFocus && !this.element.contains(document.activeElement)) this.focusTable();
  }

  isSaying({ title, text }: Pick<Saying, "title" | "text">): boolean {
    return title === this.standing.title && text === this.standing.text;
  }

  /** Shows a passing remark, or with none what was there before. */
  remark(text: string | undefined): void {
    if (this.standing.tone !== "aside" || this.standing.actions) return;
    this.draw(text ? { text, tone: "aside" } : this.standing);
  }

  private draw(saying: Saying): void {
    const { title, actions, tone } = saying;
    const words = html("p", {}, title && html("strong", {}, title), title && " ", ...wordsOf(saying, saying.view));
    this.words.replaceWith(words);
    this.words = words;
    this.overflow.disconnect();
    this.overflow.observe(words);

    // A caption is never faint, even where it is not read out.
    this.element.className = `speech ${saying.caption && tone === "aside" ? "" : (tone ?? "")}`;
    this.buttons.show(actions ?? []);
    if (!actions) this.buttons.element.remove();
    else if (!this.buttons.element.isConnected) this.element.append(this.buttons.element);
    if (!this.element.isConnected) fill(byId("coach"), this.element);
  }
}
