import { html } from "../dom";
import type { Setup, Verb } from "../engine/protocol";
import type { Page } from "../page";
import type { CardBoxes } from "./card-boxes";
import { faultLine, openDialog, toggle } from "./dialog";

const examples: Record<string, string> = {
  gaps: "7H KD -- 10S 2C …\nFour rows, with -- for each gap",
  cartwheel: "rim: 7H KD 10S … (18 cards)\nIn mid-game, also\nhub: AS KD QS …\nspokes: 3C AH 5D\nheap: 9D 2S … (top card last)",
};

/** A layout, or a game's record or link. The engine reads the text, and names every fault. */
export function enterLayout({ session }: Page, cardBoxes: CardBoxes, setup: Setup): void {
  const { redeals } = session.about(setup.game);
  const [box, setText] = cardBoxes.box(setup.game, examples[setup.game]);
  const [fault, report] = faultLine();
  let shuffled = false;
  let cleared = "";

  const begin = (next?: Verb) => () => {
    if (!box.value.trim()) return report("Paste or type the cards first.");
    session.queue.add(async () => {
      const { opened } = await session.send({ do: "open", setup, text: box.value, name: shuffled ? "shuffled" : "", sure: true });
      if (opened && next) await session.send({ do: next });
    });
  };
  const clear = () => {
    const text = box.value;
    setText(text ? "" : cleared);
    cleared = text;
    nameClear();
  };
  const nameClear = () => {
    const button = dialog.querySelector("footer button");
    if (button) button.textContent = cleared && !box.value ? "Put it back" : "Clear";
  };

  const dialog = openDialog(
    "Your own layout",
    [
      html("label", {}, "The cards in any usual notation, or a game's record or link", box),
      redeals &&
        toggle("Shuffle its redeals for me", "Otherwise they are asked for, as real cards", false, (on) => (shuffled = on)),
      fault,
    ],
    [
      { label: "Clear", run: clear },
      { label: "Solve", run: begin("solve") },
      { label: "Play", run: begin(), primary: true },
    ],
  );
  box.addEventListener("input", nameClear);
}
