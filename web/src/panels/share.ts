import { button, download } from "../chrome/controls";
import { fill, html } from "../dom";
import type { Page } from "../page";
import { counted } from "../words";
import { openDialog } from "./dialog";

/** A button that copies a field, and beside it what came of that. */
function copier(field: HTMLInputElement | HTMLTextAreaElement): HTMLElement {
  const outcome = html("span", { class: "note", role: "status" });
  const run = async () => {
    field.select();
    for (const other of document.querySelectorAll(".copier .note")) fill(other);
    try {
      await navigator.clipboard.writeText(field.value);
      fill(outcome, "Copied.");
    } catch {
      fill(outcome, "The browser would not copy it. It is selected, for you to copy.");
    }
  };
  return html("div", { class: "buttons copier" }, button({ label: "Copy", run }), outcome);
}

export async function share({ engine, session }: Page): Promise<void> {
  const { record, moves, puzzle } = session.scene;
  const links = await engine.ask("about", session.carried);
  const address = (fragment: string) => new URL(`#${fragment}`, location.href).href;
  const copyable = (title: string, value: string) => {
    const field = html("input", { type: "text", readonly: true, "aria-label": title, value });
    return html("fieldset", {}, html("legend", {}, title), html("div", { class: "field" }, field, copier(field)));
  };
  const link = (title: string, fragment: string) => copyable(title, address(fragment));
  const text = html("textarea", { rows: 5, readonly: true, "aria-label": "The game's record" }, record);

  openDialog("Share", [
    copyable("Your result, which gives no move away", `${links.result.text} ${address(links.result.link)}`),
    puzzle ? link("A link to this puzzle", links.result.link) : link("A link to this deal", links.dealLink),
    !puzzle && moves > 0 && link(`A link to this game, with its ${counted(moves, "move")}`, links.gameLink),
    !engine.isStaticSite &&
      html(
        "p",
        { class: "note" },
        "These open wherever patience is running. What follows the # also works on any copy of this page.",
      ),
    html(
      "fieldset",
      {},
      html("legend", {}, "Its record, for patience replay, hint or review"),
      text,
      html(
        "div",
        { class: "buttons" },
        button({ label: "Download", run: () => download("patience-game.txt", record) }),
        copier(text),
      ),
    ),
  ]);
}
