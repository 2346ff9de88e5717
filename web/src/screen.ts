import { pip, suits } from "./art/suits";
import { celebrate } from "./board/celebrate";
import { download } from "./chrome/controls";
import { html, svg } from "./dom";
import type { Move, View } from "./engine/protocol";
import { takeOffer } from "./input/moves";
import type { Page } from "./page";
import { closeDialog, reportInDialog } from "./panels/dialog";
import { warnOfClearing } from "./panels/keeping";
import { showMethod } from "./panels/method";
import type { Panels } from "./panels/panels";
import type { Display } from "./play/session";

/** A part of the page round the cards, which draws itself from the session. */
export interface Part {
  show(): void;
  showSpeech?(): void;
}

/** Brings the whole page into line with the engine's last answer. */
export class Screen implements Display {
  private isFirstScene = true;
  private wasExplaining = false;
  private announcedLight: string | undefined;

  constructor(
    private readonly page: Page,
    private readonly panels: Panels,
    private readonly parts: Part[],
  ) {}

  showScene(): void {
    const { session, board, voice } = this.page;
    const { setup, title, reply, track } = session.scene;
    document.body.dataset.game = setup.game;
    document.title = `${title[0]} · Patience`;
    if (reply.opened) closeDialog();
    // What was said of earlier positions names cards that are now buried.
    if (reply.opened || reply.moved) voice.clear();

    // These come before the cards are laid, as they take some of the cards' room.
    this.showNotices();
    for (const part of this.parts) part.show();
    this.showCards();
    this.announceReply();
    this.drawSpeech(reply.say !== undefined || reply.moved === true);

    if (reply.opened || reply.moved || track) board.element.querySelector(".laurel")?.remove();
    if (reply.won) this.showWin();
    if (reply.listing) this.panels.listing.show(reply.listing);
    if (reply.wantsPicture) this.panels.open("picture");
    if (reply.method) showMethod(this.page, reply.method);
    if (reply.share) this.panels.open("share");
  }

  showSpeech(): void {
    const { session, voice } = this.page;
    if (session.isReplaying) voice.announce(session.speech.text);
    this.drawSpeech(true);
  }

  anticipate(move: Move): void {
    this.page.board.anticipate(move);
  }

  restoreCards(): void {
    this.page.board.show(this.view);
  }

  /** No card can be moved on the timeline, so none is lit there. */
  private get view(): View {
    const { view, track } = this.page.session.scene;
    return track ? { ...view, moves: [] } : view;
  }

  private showCards(): void {
    const { session, board } = this.page;
    const { reply, moves, mode } = session.scene;
    const isExplaining = mode === "explaining";
    const { view } = this;
    // The page's first table is there at once, and so is a game that has been begun.
    if (this.isFirstScene || reply.opened) board.deal(view, !this.isFirstScene && moves === 0);
    else if (reply.moved || JSON.stringify(view) !== JSON.stringify(board.view))
      board.show(view, isExplaining || this.wasExplaining);
    // When cards can move again, as after a review, they gather in the middle of the tray.
    if (view.moves.length === 0) board.tray.clear();
    board.element.ariaBusy = "false";
    this.wasExplaining = isExplaining;
    this.isFirstScene = false;
  }

  private announceReply(): void {
    const { session, voice } = this.page;
    const { reply, track, lamp } = session.scene;
    const { said, say, effects = [] } = reply;
    const heard = said ? [said, ...effects] : effects;
    // On the timeline, the slider speaks for the step.
    if (heard.length > 0 && !track && !say?.repeatsSaid) voice.announce(heard.join(" "));
    else if (say?.tone === "aside") voice.announce([say.text, ...effects].join(" "));

    if (lamp?.text && lamp.light !== this.announcedLight) voice.announce(lamp.text);
    if (lamp?.light !== "looking") this.announcedLight = lamp?.light;
  }

  /** Words that are not news, and that the coach is saying already, are not said again. */
  private drawSpeech(isNews: boolean): void {
    const { session, board, coach, gestures } = this.page;
    if (isNews && reportInDialog(session.speech)) {
      session.forgetSpeech();
      return;
    }
    const { speech } = session;
    board.point(speech);
    if (session.isReplaying) {
      coach.say({ text: "", tone: "aside" });
      for (const part of this.parts) part.showSpeech?.();
    } else if (isNews || !coach.isSaying(speech)) {
      const buttons = speech.actions?.map((offer) => ({ ...offer, run: () => gestures.add(takeOffer(this.page, offer)) }));
      coach.say({ ...speech, view: board.view, actions: buttons });
    }
  }

  private showNotices(): void {
    const { session, notices } = this.page;
    const { unsaved, reply } = session.scene;
    const downloadGame = { label: "Download it", run: () => download("patience-game.txt", session.scene.record) };
    if (unsaved) notices.show("unsaved", unsaved, downloadGame);
    else notices.withdraw("unsaved");
    if (reply.opened) notices.withdraw("forked");
    for (const { topic, text } of session.scene.notices ?? []) {
      if (topic !== "saving") notices.show(topic, text);
    }
  }

  private showWin(): void {
    const { session, board, settings } = this.page;
    const pips = suits.map((suit, i) => pip(suit, 12 + 24 * i, 11, 15));
    const laurel = html(
      "div",
      { class: "laurel", onclick: () => laurel.remove() },
      svg("svg", { viewBox: "0 0 96 22", "aria-hidden": "true" }, ...pips),
      html("h2", {}, "Well played"),
      html("p", {}, session.scene.prompt.text),
    );
    board.element.append(laurel);
    if (settings.motionWanted) celebrate(board);
    warnOfClearing(this.page);
  }
}
