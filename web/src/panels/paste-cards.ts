import { html } from "../dom";
import { recall, remember } from "../memory";
import { inTurn, send } from "../play/session";
import { state } from "../play/state";
import { closeDialog, faultLine, openDialog } from "./dialog";

/** For a browser that refuses storage. */
const drafts = new Map<string, string>();

/** A box for cards as a person writes them. What is put in it stays under its name, through a reload too. */
export function cardBox(name: string, example = ""): [box: HTMLTextAreaElement, set: (text: string) => void] {
  const key = `draft.${name}`;
  const box = html("textarea", {
    rows: 7,
    spellcheck: "false",
    autocapitalize: "characters",
    autocomplete: "off",
    placeholder: example,
    oninput: () => set(box.value),
  });
  const set = (text: string) => {
    if (box.value !== text) box.value = text;
    drafts.set(key, text);
    remember(key, { text });
  };
  box.value = drafts.get(key) ?? recall<{ text?: string }>(key)?.text ?? "";
  return [box, set];
}

/** Answers the question about real cards with many at once. */
export function pasteCards(): void {
  const [box, set] = cardBox("cards");
  const enter = () =>
    inTurn(async () => {
      const { say } = await send({ do: "tell", text: box.value });
      if (say?.tone === "refusal") return;
      set("");
      closeDialog();
    });
  openDialog(
    "Paste or type",
    [html("label", {}, state.scene.picker?.paste, box), faultLine()[0]],
    [{ label: "Enter them", run: enter, primary: true }],
  );
  box.focus();
}
