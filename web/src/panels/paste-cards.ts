import { html } from "../dom";
import type { Page } from "../page";
import type { CardBoxes } from "./card-boxes";
import { closeDialog, faultLine, openDialog } from "./dialog";

/** Answers the question about real cards with many at once. */
export function pasteCards({ session }: Page, cardBoxes: CardBoxes): void {
  const [box, setText] = cardBoxes.box("cards");
  let areEntered = false;
  const enter = async () => {
    if (areEntered) return;
    const { say } = await session.send({ do: "tell", text: box.value });
    if (say?.tone === "refusal") return;
    areEntered = true;
    setText("");
    closeDialog();
  };
  openDialog(
    "Paste or type",
    [html("label", {}, session.scene.picker?.paste, box), faultLine()[0]],
    [{ label: "Enter them", run: () => session.queue.add(enter), primary: true }],
  );
  box.focus();
}
