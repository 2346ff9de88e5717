// The rule of input. A gesture names what the player saw. Gestures are played in order, however slow the engine.
// One that can no longer be played is refused aloud, with those after it.

import type { Board } from "../board/board";
import type { Reply, Speech } from "../engine/protocol";
import type { Session } from "../play/session";
import type { Presses } from "./presses";

/** How long a question must have stood, in milliseconds, before a press can be an answer to it. */
const readingTime = 500;

/** One thing that the player has done at the table. */
export interface Gesture {
  /** What to call it if it is not played: "7♥" or "Undo". */
  name: string;
  /** The place that it was made on, which is marked while it waits. */
  place?: string;
  /** Plays it, when its turn has come. It is refused if this throws, or if the engine's reply is a refusal. */
  play(): Promise<Reply | undefined>;
}

interface TimedGesture extends Gesture {
  time: number;
}

export class Gestures {
  /** Those whose turn has not come, the oldest first. */
  private waiting: TimedGesture[] = [];
  /** The refusal or question that last held gestures up, their names, and the speech that was made of both. */
  private report: { cause: Speech; names: string[]; speech: Speech } | undefined;

  constructor(
    private readonly session: Session,
    private readonly board: Board,
    private readonly presses: Presses,
  ) {
    // Only the gesture that is with the engine is in the outbox, so leaving would lose the others.
    addEventListener("beforeunload", (event) => {
      if (this.waiting.length > 0) event.preventDefault();
    });
  }

  add(gesture: Gesture): void {
    const timed = { ...gesture, time: this.presses.latestTime };
    this.setWaiting([...this.waiting, timed]);
    this.session.queue.add(() => this.play(timed));
  }

  isWaitingAt(place: string): boolean {
    return this.waiting.some((gesture) => gesture.place === place);
  }

  private async play(gesture: TimedGesture): Promise<void> {
    if (this.waiting[0] !== gesture) return; // it was refused with one before it
    if (this.cameBeforeQuestion(gesture)) {
      this.refuseWaiting("Pressed before this was read, and not played:");
      return;
    }
    this.setWaiting(this.waiting.slice(1));
    try {
      const reply = await gesture.play();
      if (reply?.say?.tone !== "refusal") return;
    } catch (error) {
      this.session.complain(error);
    }
    if (gesture.place) this.board.sprites.shake(gesture.place);
    this.refuseWaiting("Not played after that:");
  }

  /** A place that a question lights is seen at once, so choosing it takes no reading. */
  private cameBeforeQuestion({ time, place }: TimedGesture): boolean {
    const { questionTime, speech } = this.session;
    if (questionTime === undefined) return false;
    const choosesLitPlace = place !== undefined && speech.actions?.some((offer) => offer.place === place);
    return time < questionTime + (choosesLitPlace ? 0 : readingTime);
  }

  /** Drops the gestures that are waiting, and names them at the end of what is being said. */
  private refuseWaiting(preface: string): void {
    if (this.waiting.length === 0) return;
    const earlier = this.report?.speech === this.session.speech ? this.report : undefined;
    const cause = earlier?.cause ?? this.session.speech;
    const names = [...(earlier?.names ?? []), ...this.waiting.map(({ name }) => name)];
    const report = `${preface} ${names.join(", ")}.`;
    const speech = { ...cause, text: `${cause.text} ${report}`, footnote: report };
    this.report = { cause, names, speech };
    this.setWaiting([]);
    this.session.say(speech);
  }

  private setWaiting(gestures: TimedGesture[]): void {
    this.waiting = gestures;
    const places = gestures.map(({ place }) => place);
    this.board.mark("queued", places);
  }
}
