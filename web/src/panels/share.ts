import { button, download } from "../chrome/controls";
import { fill, html } from "../dom";
import type { Details } from "../engine/protocol";
import type { Page } from "../page";
import { counted } from "../words";
import { openDialog } from "./dialog";

const addressOf = (link: string) => new URL(`#${link}`, location.href).href;

/** Copies text that is on show, and says beside it what came of that. */
async function copy(text: string, outcome: HTMLElement): Promise<void> {
  for (const other of document.querySelectorAll("dialog .copied")) fill(other);
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, "Copied.");
  } catch {
    fill(outcome, "The browser would not copy it. It is selected, for you to copy.");
  }
}

const outcomeLine = () => html("span", { class: "note copied", role: "status" });

/** Shows a result that is ready to send. If the player has just asked for that, it is sent at once. */
export async function share(page: Page): Promise<void> {
  const { engine, session } = page;
  const sendAtOnce = session.scene.reply.share !== undefined;
  const details = await engine.ask("about", session.carried);
  const { text } = details.result;
  const url = addressOf(details.result.link);
  const message = html("p", { class: "message" }, text, " ", html("span", {}, url));
  const outcome = outcomeLine();
  const copyResult = () => {
    getSelection()?.selectAllChildren(message);
    return copy(`${text} ${url}`, outcome);
  };
  // To close the system's sheet is no failure, and asks for no copy.
  const send = () => navigator.share({ text, url }).catch((error) => (error.name === "AbortError" ? undefined : copyResult()));
  const hasSheet = "share" in navigator;

  openDialog("Share", [
    message,
    html(
      "div",
      { class: "buttons" },
      hasSheet && button({ label: "Send", run: send, primary: true }),
      button({ label: "Copy", run: copyResult, primary: !hasSheet }),
      outcome,
    ),
    html("p", { class: "note" }, "The link deals the same cards, and gives none of your moves away."),
    !engine.isStaticSite &&
      html("p", { class: "note" }, "It opens wherever patience is running. What follows the # works on any copy of this page."),
    html("details", {}, html("summary", {}, "Links and the record"), ...linksAndRecord(page, details)),
  ]);
  if (sendAtOnce) (hasSheet ? send : copyResult)();
}

function linksAndRecord({ session }: Page, { result, dealLink, gameLink }: Details): (HTMLElement | false)[] {
  const { record, moves, puzzle } = session.scene;
  const link = (title: string, fragment: string) => {
    const field = html("input", { type: "text", readonly: true, "aria-label": title, value: addressOf(fragment) });
    return html("fieldset", {}, html("legend", {}, title), html("div", { class: "field" }, field, copier(field)));
  };
  const text = html("textarea", { rows: 5, readonly: true, "aria-label": "The game's record" }, record);
  const save = button({ label: "Download", run: () => download("patience-game.txt", record) });
  return [
    puzzle ? link("A link to this puzzle", result.link) : link("A link to this deal", dealLink),
    !puzzle && moves > 0 && link(`A link to this game, with its ${counted(moves, "move")}`, gameLink),
    html(
      "fieldset",
      {},
      html("legend", {}, "Its record, for patience replay, hint or review"),
      text,
      html("div", { class: "buttons" }, save, copier(text)),
    ),
  ];
}

function copier(field: HTMLInputElement | HTMLTextAreaElement): HTMLElement {
  const outcome = outcomeLine();
  const run = () => {
    field.select();
    copy(field.value, outcome);
  };
  return html("div", { class: "buttons" }, button({ label: "Copy", run }), outcome);
}
