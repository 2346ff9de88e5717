import { html } from "../dom";
import { recall, remember } from "../memory";

/** Boxes for cards as a person writes them. What is put in one stays under its name, through a reload too. */
export class CardBoxes {
  /** The same texts, for a browser that refuses storage. */
  private readonly texts = new Map<string, string>();

  box(name: string, example = ""): [box: HTMLTextAreaElement, setText: (text: string) => void] {
    const key = `draft.${name}`;
    const box = html("textarea", {
      rows: 7,
      spellcheck: "false",
      autocapitalize: "characters",
      autocomplete: "off",
      placeholder: example,
      oninput: () => setText(box.value),
    });
    const setText = (text: string) => {
      if (box.value !== text) box.value = text;
      this.texts.set(key, text);
      remember(key, { text });
    };
    box.value = this.texts.get(key) ?? recall<{ text?: string }>(key)?.text ?? "";
    return [box, setText];
  }
}
