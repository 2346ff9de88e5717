// Buttons, keys and the coach name what they do, and main.ts says what each name means.

export type Command =
  | "undo"
  | "redo"
  | "dealOn"
  | "hint"
  | "lamp"
  | "lampSays"
  | "review"
  | "correct"
  | "new"
  | "browse"
  | "readout"
  | "nextMovable"
  | "dismiss"
  | "rules"
  | "statistics"
  | "share"
  | "settings";

let meanings: Record<Command, () => void>;

export function defineCommands(all: typeof meanings): void {
  meanings = all;
}

export const command = (name: Command) => () => meanings[name]();
