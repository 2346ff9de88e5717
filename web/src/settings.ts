import type { Preferences } from "./engine/protocol";
import { recall, remember } from "./memory";

const defaults = {
  theme: "auto" as "auto" | "light" | "dark",
  fourColours: false,
  lightMoves: true,
  quiet: false,
  still: false,
  letterKeys: true,
  lamp: false,
  ledger: false,
  warning: false,
  /** The games whose lesson has been finished or skipped, with a space after each. */
  taught: "",
};

export type Settings = typeof defaults;

const key = "settings";

function stored(): Partial<Settings> {
  const known = Object.entries(recall<object>(key) ?? {}).filter(
    ([name, value]) => typeof value === typeof defaults[name as keyof Settings],
  );
  return Object.fromEntries(known);
}

export const settings: Readonly<Settings> = { ...defaults, ...stored() };

export function preferences(): Preferences {
  const { lamp, ledger, warning, quiet, taught } = settings;
  return { lamp, ledger, warning, quiet, taught };
}

export function change(wanted: Partial<Settings>): void {
  const differing = Object.entries(wanted).filter(([name, value]) => settings[name as keyof Settings] !== value);
  if (!differing.length) return;
  const changes = Object.fromEntries(differing);
  Object.assign(settings, changes);
  // Only what changed is written over what is stored, so that two tabs do not undo each other's choices.
  remember(key, { ...stored(), ...changes });
  applySettings();
}

export function applySettings(): void {
  const { dataset, classList } = document.documentElement;
  dataset.theme = settings.theme;
  classList.toggle("four-colours", settings.fourColours);
  classList.toggle("quiet", settings.quiet);
  classList.toggle("still", settings.still);
}

export function motionWanted(): boolean {
  return !settings.still && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
