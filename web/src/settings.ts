import type { Aim, Preferences } from "./engine/protocol";
import { recall, remember } from "./memory";

const defaults = {
  theme: "auto" as "auto" | "light" | "dark",
  fourColours: false,
  lightMoves: true,
  largeCards: true,
  pointing: true,
  quiet: false,
  sounds: false,
  still: false,
  letterKeys: true,
  aim: "solo" as Aim,
  lamp: false,
  ledger: false,
  warning: false,
  /** The games whose lesson has been finished or skipped, with a space after each. */
  taught: "",
  /** The real cards that are half entered, in a form that only the engine reads. */
  drafts: "",
};

export type Choices = typeof defaults;

const key = "settings";

function stored(): Partial<Choices> {
  const entries = Object.entries(recall<object>(key) ?? {});
  const known = entries.filter(([name, value]) => typeof value === typeof defaults[name as keyof Choices]);
  return Object.fromEntries(known);
}

/** What the player has chosen, which the browser keeps from one visit to the next. */
export class Settings {
  readonly chosen: Readonly<Choices> = { ...defaults, ...stored() };

  constructor() {
    this.styleDocument();
    // This tab must not write its older drafts over those that another has entered.
    addEventListener("storage", () => Object.assign(this.chosen, { drafts: stored().drafts ?? "" }));
  }

  /** The choices that the engine reads, and that its commands may change. */
  get preferences(): Preferences {
    const { lamp, ledger, warning, quiet, aim, taught, drafts } = this.chosen;
    return { lamp, ledger, warning, quiet, aim, taught, drafts };
  }

  get motionWanted(): boolean {
    return !this.chosen.still && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  change(wanted: Partial<Choices>): void {
    const differing = Object.entries(wanted).filter(([name, value]) => this.chosen[name as keyof Choices] !== value);
    if (differing.length === 0) return;
    const changes = Object.fromEntries(differing);
    Object.assign(this.chosen, changes);
    // Only what changed is written over what is stored, so that two tabs do not undo each other's choices.
    remember(key, { ...stored(), ...changes });
    this.styleDocument();
  }

  private styleDocument(): void {
    const { dataset, classList } = document.documentElement;
    dataset.theme = this.chosen.theme;
    classList.toggle("four-colours", this.chosen.fourColours);
    classList.toggle("quiet", this.chosen.quiet);
    classList.toggle("still", this.chosen.still);
  }
}
