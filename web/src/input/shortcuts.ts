import type { TableCommand } from "./moves";

/** A single key, which gives a command, opens a panel or, with neither, goes to the next card that can move. */
export interface Shortcut {
  key: string;
  meaning: string;
  command?: TableCommand;
  panel?: "newGame" | "browse" | "rules";
}

export const shortcuts: Shortcut[] = [
  { key: "m", meaning: "Go to the next card that can move" },
  { key: "g", meaning: "Read out the gaps or the moves", command: "readout" },
  { key: "d", meaning: "Redeal, or turn a card", command: "dealOn" },
  { key: "u", meaning: "Undo (also Ctrl+Z)", command: "undo" },
  { key: "y", meaning: "Redo (also Ctrl+Y)", command: "redo" },
  { key: "h", meaning: "Hint; again to play it", command: "hint" },
  { key: "k", meaning: "The key: the few rules that win a game of Gaps", command: "key" },
  { key: "l", meaning: "Lamp on or off", command: "toggleLamp" },
  { key: "v", meaning: "Review", command: "review" },
  { key: "e", meaning: "Correct a real card that was entered wrongly", command: "correct" },
  { key: "n", meaning: "New game", panel: "newGame" },
  { key: "p", meaning: "Puzzles and past games", panel: "browse" },
  { key: "?", meaning: "Rules and keys", panel: "rules" },
];
