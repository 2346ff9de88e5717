import { type Action, html } from "../dom";
import type { Command, Setup } from "../engine/protocol";
import type { Page } from "../page";
import { asRequest, decode } from "../picture/decode";
import { PictureView } from "../picture/view";
import { closeDialog, faultLine, openDialog } from "./dialog";

/** Takes a picture that is pasted, dropped, chosen or photographed, whether its panel is open or not. */
export class PicturePanel {
  readonly view: PictureView;
  /** The panel as it was last opened, and the rules of the new game that it asked for. */
  private opened: { dialog: HTMLDialogElement; setup: Setup | undefined } | undefined;

  constructor(private readonly page: Page) {
    this.view = new PictureView(page);
    // This comes before the paste of text, since a picture that is copied from a page brings its address too.
    addEventListener("paste", (event) => this.takePaste(event), { capture: true });
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.read(file);
    });
  }

  /** With no setup, the picture may continue the game on the table. */
  open(setup?: Setup): void {
    const input = (capture?: string) => {
      const element = html("input", { type: "file", accept: "image/*", capture, hidden: true });
      element.addEventListener("change", () => {
        const file = element.files?.[0];
        if (file) this.read(file);
        element.value = ""; // so that the same file can be chosen again
      });
      return element;
    };
    const chooser = input();
    const camera = input("environment");
    const actions: Action[] = [{ label: "Choose a picture", run: () => chooser.click(), primary: true }];
    if (matchMedia("(pointer: coarse)").matches) actions.unshift({ label: "Take a photograph", run: () => camera.click() });

    const purpose = setup ? "a game of Gaps" : "your game as it now stands, after any moves or a redeal";
    const contents = [
      html("p", {}, `Paste, drop or choose a screenshot or photograph of ${purpose}. It must show all four rows.`),
      html("p", { class: "note" }, "The picture is not kept, and goes to no outside service."),
      html("p", { class: "note", role: "status" }),
      faultLine()[0],
      chooser,
      camera,
    ];
    const dialog = openDialog("From a picture", contents, actions);
    this.opened = { dialog, setup };
    dialog.addEventListener("close", () => {
      if (this.page.session.searches.isReadingPicture) this.page.session.act({ do: "dismiss" });
    });
  }

  private takePaste(event: ClipboardEvent): void {
    const file = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith("image/"));
    // A spreadsheet's cells are copied with a picture of themselves. Where cards can be typed, they are meant.
    const takesText = event.target instanceof HTMLTextAreaElement || this.page.session.isPicking;
    if (!file || (takesText && event.clipboardData?.getData("text").includes("\t"))) return;
    event.preventDefault();
    event.stopPropagation();
    this.read(file);
  }

  private read(file: Blob): void {
    const { engine, session } = this.page;
    const panel = this.opened?.dialog.open ? this.opened : undefined;
    if (!panel) closeDialog();
    const read = async (signal: AbortSignal): Promise<Command> => {
      const pixels = await decode(file);
      const { reading, boxes } = await engine.readPicture(asRequest(pixels), signal);
      this.view.expect({ pixels, boxes });
      return { do: "check", reading, setup: panel?.setup };
    };
    session.queue.add(async () => {
      session.searches.startReadingPicture(read);
      const stop = { label: "Stop", word: "stop", command: { do: "dismiss" } } as const;
      session.say({ text: "Reading the picture…", tone: "thinking", actions: [stop] });
    });
  }
}
