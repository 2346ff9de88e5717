import type { Board } from "./board/board";
import type { Coach } from "./chrome/coach";
import type { Notices } from "./chrome/notices";
import type { Voice } from "./chrome/voice";
import type { Engine } from "./engine/engine";
import type { Gestures } from "./input/gestures";
import type { Session } from "./play/session";
import type { Settings } from "./settings";

/** What the parts of the page share. main.ts makes one and passes it in, so no module keeps state of its own. */
export interface Page {
  engine: Engine;
  settings: Settings;
  /** The game in hand, and the way to change it. */
  session: Session;
  /** What the player has done at the table, waiting to be played in order. */
  gestures: Gestures;
  board: Board;
  coach: Coach;
  notices: Notices;
  voice: Voice;
}
