// Makes the parts of the page, and hands each of them what it needs.

import { Board } from "./board/board";
import { Coach } from "./chrome/coach";
import { Notices } from "./chrome/notices";
import { Picker } from "./chrome/picker";
import { ProgressCard } from "./chrome/progress";
import { Sounds } from "./chrome/sounds";
import { Status } from "./chrome/status";
import { Timeline } from "./chrome/timeline";
import { Tools } from "./chrome/tools";
import { Voice } from "./chrome/voice";
import { byId } from "./dom";
import { Engine } from "./engine/engine";
import { Gestures } from "./input/gestures";
import { watchKeys } from "./input/keys";
import { watchPointer } from "./input/pointer";
import { Presses } from "./input/presses";
import type { Page } from "./page";
import { Panels } from "./panels/panels";
import { BackButton } from "./play/back";
import { followOtherWindows, startSession } from "./play/start";
import { Timer } from "./play/timer";
import { keepOffline } from "./play/updates";
import { Screen } from "./screen";
import { Settings } from "./settings";
import { reasonOf } from "./words";

async function main(): Promise<void> {
  const settings = new Settings();
  const notices = new Notices();
  const voice = new Voice();
  const board = new Board(byId("board"), settings);
  const coach = new Coach(voice, () => board.focus());
  const engine = new Engine((reason) => (reason ? notices.show("away", reason, false) : notices.withdraw("away")));

  const session = await startSession(engine, settings, notices).catch((error) => {
    coach.say({ text: reasonOf(error), tone: "refusal" });
  });
  if (!session) return;

  const gestures = new Gestures(session, board, new Presses());
  const page: Page = { engine, settings, session, gestures, board, coach, notices, voice };
  const panels = new Panels(page);
  const picker = new Picker(page, panels);
  const timeline = new Timeline(page);
  const back = new BackButton(session, () => timeline.close());
  const parts = [
    new Status(page),
    timeline,
    picker,
    panels.picture.view,
    new Tools(page, panels),
    new Timer(page),
    new ProgressCard(page),
    new Sounds(page),
    back,
  ];
  session.showOn(new Screen(page, panels, parts));

  watchKeys(page, { panels, picker, timeline });
  watchPointer(page);
  followOtherWindows(session, notices);
  // A browser that refuses a service worker can still play while it is online.
  if (engine.isStaticSite) keepOffline(session, notices).catch(() => undefined);
}

main();
