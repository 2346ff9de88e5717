import { button } from "../chrome/controls";
import { html } from "../dom";
import type { Card, Setup } from "../engine/protocol";
import { recall, remember } from "../memory";
import { inTurn, send } from "../play/session";
import { cardByCard, shapeOf } from "./card-by-card";
import { faultLine, openDialog, tiles } from "./dialog";

const ways = [
  { value: false, label: "Paste or type" },
  { value: true, label: "Card by card" },
];

/** What has been put in the form. It stays, through a reload too, until the player clears it. */
interface Draft {
  byCard: boolean;
  text: string;
  /** By the number of ranks, since that changes the form. */
  cards: Record<number, (Card | null)[]>;
}

/** For a browser that refuses storage. */
const drafts = new Map<string, Draft>();

/** A layout from real cards, or a game's record. The engine reads the text, and names every fault. */
export function enterLayout(setup: Setup, cleared?: Partial<Draft>): void {
  const [key, size] = [`draft.${setup.game}`, setup.ranks ?? 0];
  const draft: Draft = { byCard: false, text: "", cards: {}, ...(drafts.get(key) ?? recall<Draft>(key)) };
  const keep = (changes: Partial<Draft>) => {
    drafts.set(key, Object.assign(draft, changes));
    remember(key, draft);
  };
  const shape = shapeOf(setup);
  const text = html("textarea", {
    rows: 7,
    spellcheck: "false",
    autocapitalize: "characters",
    autocomplete: "off",
    placeholder: shape.example,
    oninput: () => keep({ text: text.value }),
  });
  text.value = draft.text;
  const [fault, report] = faultLine();
  const [picker, readPicker] = cardByCard(shape, draft.cards[size] ?? [], (cards) =>
    keep({ cards: { ...draft.cards, [size]: cards } }),
  );
  const pasting = html("label", {}, "The cards in any usual notation, or a game's record or link", text);
  const choose = (byCard: boolean) => {
    [pasting.hidden, picker.hidden] = [byCard, !byCard];
    keep({ byCard });
    report("");
  };
  choose(draft.byCard);
  const clear = () => {
    const blank = draft.byCard ? { cards: {} } : { text: "" };
    const before = draft.byCard ? { cards: draft.cards } : { text: draft.text };
    keep(blank);
    enterLayout(setup, before);
  };
  const putBack = () => {
    keep(cleared ?? {});
    enterLayout(setup);
  };

  const begin = (next?: string) => () => {
    const written = picker.hidden ? text.value : readPicker();
    if (!written?.trim()) return report(picker.hidden ? "Paste or type the cards first." : "Some places are still blank.");
    inTurn(async () => {
      const { opened } = await send({ do: "open", setup, text: written, sure: true });
      if (opened && next) await send({ do: next });
    });
  };

  const dialog = openDialog(
    "Your own layout",
    [tiles("", ways, draft.byCard, choose), pasting, picker, fault],
    [
      cleared ? { label: "Put it back", run: putBack } : { label: "Clear", run: clear },
      { label: "Solve", run: begin("solve") },
      { label: "Play", run: begin(), primary: true },
    ],
  );
  // Putting back would now throw away something newer.
  const offerClear = () => {
    if (cleared && (cleared.cards ? draft.cards[size]?.some(Boolean) : draft.text)) {
      cleared = undefined;
      dialog.querySelector("footer button")?.replaceWith(button({ label: "Clear", run: clear }));
    }
  };
  for (const type of ["input", "click"]) dialog.addEventListener(type, offerClear);
}
