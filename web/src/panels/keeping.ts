// The static site's history lives in the browser, which may clear it.

import { button } from "../chrome/controls";
import { fill, html } from "../dom";
import { recall, remember } from "../memory";
import type { Page } from "../page";

/** Says so once, when there is first something to lose. */
export function warnOfClearing({ engine, notices }: Page): void {
  if (!engine.isStaticSite || recall("warned") || matchMedia("(display-mode: standalone)").matches) return;
  remember("warned", true);
  notices.show("clearing", "A browser may clear your games, as Safari does after a week away. Statistics says how to keep them.");
}

/** Firefox meets persist() with a prompt, so it is called only when the player asks. */
export function howToKeep({ engine }: Page): HTMLElement | false {
  const outcome = html("span", { class: "note", role: "status" });
  const run = async () =>
    fill(outcome, (await navigator.storage.persist()) ? "It will not clear them to make room." : "It would not promise.");
  const risk =
    "Your games are only in this browser, which may clear them to make room. Safari also clears them after seven days " +
    "without a visit, unless the page is on the Home Screen, where it has a history of its own. Export keeps a copy.";
  return (
    engine.isStaticSite &&
    html(
      "fieldset",
      {},
      html("legend", {}, "Keeping your games"),
      html("p", { class: "note" }, risk),
      navigator.storage && html("div", { class: "buttons" }, button({ label: "Ask the browser to keep them", run }), outcome),
    )
  );
}
