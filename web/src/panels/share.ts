import { button, download } from "../chrome/controls";
import { html } from "../dom";
import { ask, isStaticSite } from "../engine/engine";
import { state } from "../play/state";
import { counted } from "../words";
import { openDialog } from "./dialog";

export async function share(): Promise<void> {
  const { record, moves } = state.scene;
  const links = await ask("about", { record });
  const outcome = html("p", { class: "note", role: "status" });

  const copy = (field: HTMLInputElement | HTMLTextAreaElement) => async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = "Copied.";
    } catch {
      outcome.textContent = "The browser would not copy it. It is selected, for you to copy.";
    }
  };
  const link = (title: string, fragment: string) => {
    const field = html("input", {
      type: "text",
      readonly: true,
      "aria-label": title,
      value: new URL(`#${fragment}`, location.href).href,
    });
    return html(
      "fieldset",
      {},
      html("legend", {}, title),
      html("div", { class: "field" }, field, button({ label: "Copy", run: copy(field) })),
    );
  };
  const text = html("textarea", { rows: 5, readonly: true, "aria-label": "The game's record" }, record);
  const keep = [
    { label: "Copy", run: copy(text) },
    { label: "Download", run: () => download("patience-game.txt", record) },
  ];

  openDialog("Share", [
    link("A link to this deal", links.dealLink),
    moves > 0 && link(`A link to this game, with its ${counted(moves, "move")}`, links.gameLink),
    !isStaticSite &&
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
      html("div", { class: "buttons" }, ...keep.map(button), outcome),
    ),
  ]);
}
