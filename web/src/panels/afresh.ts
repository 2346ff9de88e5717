import { button } from "../chrome/controls";
import { html } from "../dom";
import type { Command } from "../engine/protocol";
import type { Page } from "../page";
import { today } from "../words";

/** Chooses the date from which the statistics count, and then has them drawn again. */
export function startAfresh({ session }: Page, hasStart: boolean, redraw: () => Promise<void>): HTMLElement {
  const countFrom = (choice: Partial<Command>) =>
    session.queue.add(async () => {
      const { say } = await session.apply({ ...choice, do: "countfrom" });
      if (say?.tone !== "refusal") await redraw();
    });
  const date = html("input", { type: "date", "aria-label": "First day to count", value: today(), max: today(), required: true });
  const fromDate = () => date.reportValidity() && countFrom({ date: date.value });
  return html(
    "details",
    { open: hasStart },
    html("summary", {}, "Start afresh"),
    html("p", { class: "note" }, "No game is deleted, and you can count them all again whenever you like."),
    html("div", { class: "field" }, date, button({ label: "Count from then", run: fromDate })),
    html(
      "div",
      { class: "buttons" },
      button({ label: "Count from now", run: () => countFrom({}) }),
      hasStart && button({ label: "Count every game", run: () => countFrom({ name: "all" }) }),
    ),
  );
}
