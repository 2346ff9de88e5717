import { cardName, drawCard } from "../art/face";
import { ranks } from "../art/ranks";
import { suits } from "../art/suits";
import { button } from "../chrome/controls";
import { fill, html } from "../dom";
import { type Card, noCard, type Setup } from "../engine/protocol";

/** The blank form for a game's cards. Whether what is put in it makes a layout is for the engine to say. */
interface Shape {
  lines: { name: string; length: number }[];
  /** Whether the lines' names are written before their cards. */
  labelled: boolean;
  columns: number;
  packs: number;
  example: string;
}

export function shapeOf({ ranks: width }: Setup): Shape {
  if (!width) {
    const lines = [
      { name: "rim", length: 18 },
      { name: "pack", length: 82 },
    ];
    return {
      lines,
      labelled: true,
      columns: ranks.length,
      packs: 2,
      example: "rim: 7H KD 10S … (18 cards)\npack: 2C QH 5D … (82, the next one first)",
    };
  }
  const lines = suits.map((_, row) => ({ name: `row ${row + 1}`, length: width }));
  return { lines, labelled: false, columns: width, packs: 1, example: "7H KD -- 10S 2C …\nFour rows, with -- for each gap" };
}

/** A form to fill by tapping cards in order. It starts with those entered before, and keeps each change. Once it is full, it can be read as text. */
export function cardByCard(
  { lines, labelled, columns, packs }: Shape,
  entered: (Card | null)[],
  keep: (cards: (Card | null)[]) => void,
): [element: HTMLElement, read: () => string | undefined] {
  const cells = lines.flatMap(({ name, length }) =>
    Array.from({ length }, (_, i) => ({
      line: name,
      name: `${name}, place ${i + 1}`,
      card: undefined as Card | undefined,
      element: html("button", { type: "button", tabindex: -1 }),
    })),
  );
  const cards = suits.flatMap((suit) => ranks.slice(0, columns).map((rank) => rank + suit));
  const keys = cards.map((card) =>
    html("button", { type: "button", "aria-label": cardName(card), onclick: () => put(card) }, drawCard(card, "index")),
  );
  const prompt = html("p", { class: "note", role: "status" });
  let cursor = 0;

  function set(card: Card | undefined): void {
    const cell = cells[cursor];
    if (!cell) return;
    cell.card = card;
    fill(cell.element, card && card !== noCard && drawCard(card, "index"));
  }

  function read(): string | undefined {
    if (cells.some(({ card }) => !card)) return undefined;
    const written = (name: string) => cells.flatMap(({ line, card }) => (line === name ? [card] : [])).join(" ");
    return lines.map(({ name }) => (labelled ? `${name}: ${written(name)}` : written(name))).join("\n");
  }

  function put(card: Card): void {
    set(card);
    moveTo(cursor + 1);
  }

  function erase(): void {
    if (!cells[cursor]?.card) cursor = Math.max(0, cursor - 1);
    set(undefined);
    moveTo(cursor);
  }

  function moveTo(place: number): void {
    cursor = Math.min(place, cells.length);
    keep(cells.map(({ card }) => card ?? null));
    for (const [i, { element, name, card }] of cells.entries()) {
      element.ariaCurrent = `${i === cursor}`;
      element.ariaLabel = `${name}: ${card === noCard ? "gap" : card ? cardName(card) : "blank"}`;
      element.className = card === noCard ? "gap" : "";
    }
    for (const [i, key] of keys.entries())
      key.classList.toggle("used", cells.filter(({ card }) => card === cards[i]).length >= packs);
    const next = cells[cursor];
    prompt.textContent = next ? `Next: ${next.name}.` : "That is every place. Tap one to change it.";
    if (next && labelled) form.scrollTop = next.element.offsetTop - form.clientHeight / 2;
  }

  const form = html("div", {
    class: labelled ? "entered long" : "entered",
    tabindex: labelled && 0,
    role: "group",
    "aria-label": "The layout so far",
  });
  for (const [i, { element, line }] of cells.entries()) {
    if (labelled && line !== cells[i - 1]?.line) form.append(html("span", { class: "break" }, line));
    element.addEventListener("click", () => moveTo(i));
    form.append(element);
  }
  const palette = html("div", { class: "palette", role: "group", "aria-label": "Cards to choose from" }, ...keys);
  const controls = [
    ...(labelled ? [] : [{ label: "Gap", run: () => put(noCard), repeatable: true }]),
    { label: "Erase", run: erase, repeatable: true },
  ].map(button);
  const element = html("div", { class: "by-card" }, form, html("div", { class: "buttons" }, ...controls, prompt), palette);
  element.style.setProperty("--columns", `${columns}`);
  for (cursor = 0; cursor < cells.length; cursor++) set(entered[cursor] ?? undefined);
  const blank = cells.findIndex(({ card }) => !card);
  moveTo(blank < 0 ? cells.length : blank);
  return [element, read];
}
