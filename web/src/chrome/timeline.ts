import { spoken, withCards } from "../art/face";
import { icon } from "../art/icons";
import { type Action, byId, fill, html } from "../dom";
import type { Offer, Track } from "../engine/protocol";
import { takeOffer } from "../input/moves";
import type { Page } from "../page";
import { ButtonRow } from "./buttons";
import { wordsOf } from "./caption";
import { button, iconButton } from "./controls";
import { drawTrack } from "./track";

/** How long each step stands, in milliseconds, while the timeline plays itself. */
const stepTime = 750;

/** Draws the engine's timeline, and sends the steps that the player takes along it. */
export class Timeline {
  private readonly element = byId("timeline");
  private readonly heading = html("h2");
  private readonly words = html("p");
  private readonly caption = html("p", { class: "step" });
  private readonly buttons = new ButtonRow();
  private readonly slider = html("input", { type: "range", min: 0, "aria-label": "Moves played", oninput: () => this.step(0) });
  private readonly playButton = iconButton("play", "Play", () => (this.autoplay ? this.pause() : this.play()));
  private readonly closeIcon = iconButton("close", "Close", () => this.close());
  private readonly closeButton = button({ label: "Close", run: () => this.close() });
  private autoplay: ReturnType<typeof setInterval> | undefined;
  private isSeeking = false;
  private title: string | undefined;

  constructor(private readonly page: Page) {}

  close(): void {
    this.pause();
    this.page.session.act({ do: "close" });
  }

  step(steps: number): void {
    this.stopAutoplay();
    this.seek(this.slider.valueAsNumber + steps);
  }

  show(): void {
    const { track, reply } = this.page.session.scene;
    const wasOpen = !this.element.hidden;
    this.element.hidden = !track;
    document.body.classList.toggle("replaying", track !== undefined);
    if (track) {
      const isNew = !wasOpen || reply.opened === true || this.title !== track.title;
      if (isNew) this.open(track);
      this.showStep(track, isNew);
    } else if (wasOpen) {
      this.stopAutoplay();
      fill(this.element);
      this.page.board.focus();
    }
  }

  /** Shows what the coach would say, as the timeline lies where the coach does. */
  showSpeech(): void {
    const { speech, scene } = this.page.session;
    const { actions = [] } = speech;
    fill(this.heading, speech.title ?? this.title);
    fill(this.words, ...wordsOf(speech, scene.view));
    const hadFocus = this.element.contains(document.activeElement);
    this.buttons.show(actions.map((offer) => this.actionOf(offer)));
    const closer = actions.length > 0 ? this.closeIcon : this.closeButton;
    for (const other of [this.closeIcon, this.closeButton]) {
      if (other !== closer) other.remove();
    }
    if (this.buttons.element.lastChild !== closer) this.buttons.element.append(closer);
    if (hadFocus && !this.element.contains(document.activeElement)) this.slider.focus({ preventScroll: true });
  }

  private showStep(track: Track, isNew: boolean): void {
    const { session, voice } = this.page;
    const { reply, prompt, mode } = session.scene;
    const makesPoint = mode === "explaining" && prompt.tone !== "aside";
    if (reply.moved && !this.isSeeking) this.slider.valueAsNumber = track.step;
    if (isNew || makesPoint) voice.announce(`${prompt.title}. ${session.speech.text}`);
    else if (reply.say) voice.announce(session.speech.text);
    this.caption.classList.toggle("blunder", track.blunder === true);
    fill(this.caption, html("b", {}, track.heading), " ", ...withCards(track.label));
    const stepTaken = reply.moved && !isNew && reply.said;
    this.slider.ariaValueText = spoken(stepTaken || `${track.heading} ${track.label}`);
  }

  /** The offer is of the step on show, so a step that is still on its way cannot change where play starts. */
  private actionOf(offer: Offer): Action {
    const run = () => {
      this.pause();
      if (offer.command.do === "join") this.seek(this.page.session.scene.track?.step ?? 0);
      this.page.gestures.add(takeOffer(this.page, offer));
    };
    return { label: offer.label, short: offer.short, primary: offer.primary, run };
  }

  /** The slider leads, so of many quick steps only the last is asked for. */
  private seek(step: number): void {
    const { session } = this.page;
    this.slider.valueAsNumber = step;
    session.queue.add(async () => {
      const { track } = session.scene;
      if (!track || track.step === this.slider.valueAsNumber) return;
      this.isSeeking = true;
      try {
        await session.send({ do: "step", at: this.slider.valueAsNumber });
      } finally {
        this.isSeeking = false;
      }
    });
  }

  /** Each step follows the one on show, so a slow engine slows the play and skips nothing. */
  private play(): void {
    const { session } = this.page;
    if (this.slider.value === this.slider.max) this.seek(session.scene.track?.first ?? 0);
    this.autoplay = setInterval(() => {
      const { track } = session.scene;
      if (this.isSeeking) return;
      if (track && track.step < track.length) this.seek(track.step + 1);
      else this.stopAutoplay();
    }, stepTime);
    this.drawPlayButton();
  }

  /** Stops at the position on show, even if the next has been asked for. */
  private pause(): void {
    const { track } = this.page.session.scene;
    if (this.autoplay && track) this.seek(track.step);
    this.stopAutoplay();
  }

  private stopAutoplay(): void {
    clearInterval(this.autoplay);
    this.autoplay = undefined;
    this.drawPlayButton();
  }

  private drawPlayButton(): void {
    const label = this.autoplay ? "Pause" : "Play";
    this.playButton.title = label;
    this.playButton.ariaLabel = label;
    fill(this.playButton, icon(this.autoplay ? "pause" : "play"));
  }

  private open(track: Track): void {
    const { title } = track;
    const { slider } = this;
    this.stopAutoplay();
    this.title = title;
    slider.min = `${track.floor ?? 0}`;
    slider.max = `${track.length}`;
    slider.valueAsNumber = track.step;
    fill(
      this.element,
      html("div", { class: "story", tabindex: 0, role: "group", "aria-label": title }, this.heading, " ", this.words),
      html(
        "div",
        { class: "transport" },
        iconButton("previous", "Step back", () => this.step(-1)),
        track.sheet ? iconButton("print", "Print on one sheet", () => print()) : this.playButton,
        iconButton("next", "Step on", () => this.step(1)),
        drawTrack(track, slider),
        this.caption,
      ),
      this.buttons.element,
      track.sheet && html("pre", { class: "sheet" }, track.sheet.join("\n")),
    );
    this.element.classList.toggle("waits", track.sheet !== undefined);
    slider.focus({ preventScroll: true });
  }
}
