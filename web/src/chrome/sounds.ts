import type { Reply } from "../engine/protocol";
import type { Page } from "../page";

/** A struck note: its pitch in hertz, when it starts and how long it rings in seconds, and its loudness out of 1. */
interface Note {
  pitch: number;
  delay: number;
  length: number;
  loudness: number;
}

const tunes = {
  move: [
    { pitch: 520, delay: 0, length: 0.06, loudness: 0.07 },
    { pitch: 190, delay: 0, length: 0.09, loudness: 0.09 },
  ],
  refusal: [
    { pitch: 233, delay: 0, length: 0.12, loudness: 0.08 },
    { pitch: 196, delay: 0.1, length: 0.18, loudness: 0.08 },
  ],
  win: [523, 659, 784, 1047].map((pitch, i) => ({ pitch, delay: 0.11 * i, length: 0.8, loudness: 0.06 })),
} satisfies Record<string, Note[]>;

function tuneFor({ won, move, say }: Reply): Note[] {
  if (won) return tunes.win;
  if (say?.tone === "refusal") return tunes.refusal;
  return move ? tunes.move : [];
}

/** Quiet sounds for a move, a refusal and a win. Until they are wanted, the page makes no audio context. */
export class Sounds {
  private audio: AudioContext | undefined;

  constructor(private readonly page: Page) {
    // A browser lets sound begin only during a gesture. Turning the switch on is one.
    for (const type of ["click", "keyup", "change"]) addEventListener(type, () => this.wake());
    if (page.settings.chosen.sounds) setTimeout(() => this.wake());
  }

  show(): void {
    const { settings, session } = this.page;
    if (!settings.chosen.sounds || this.audio?.state !== "running") return;
    for (const note of tuneFor(session.scene.reply)) strike(this.audio, note);
  }

  private wake(): void {
    if (!this.page.settings.chosen.sounds) {
      if (this.audio?.state === "running") this.audio.suspend();
      return;
    }
    this.audio ??= new AudioContext();
    if (this.audio.state !== "running") this.audio.resume();
  }
}

function strike(audio: AudioContext, { pitch, delay, length, loudness }: Note): void {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });
  // A note that began at its full loudness would click.
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}
