import { watchPointer } from "./board/pointer";
import { defineCommands } from "./chrome/commands";
import { focusNextMovable, watchKeys } from "./chrome/keys";
import { stopSlips } from "./chrome/slips";
import { board } from "./chrome/table";
import { isStaticSite } from "./engine/engine";
import { browse } from "./panels/listing";
import { newGame } from "./panels/new-game";
import { showPreferences } from "./panels/preferences";
import { showRules } from "./panels/rules";
import { share } from "./panels/share";
import { showStatistics } from "./panels/statistics";
import { dealOn, drop, give, tap } from "./play/moves";
import { pointAt } from "./play/pointing";
import { apply, complain, inTurn } from "./play/session";
import { start } from "./play/start";
import { isReplaying, state } from "./play/state";
import { keepOffline } from "./play/updates";
import { applySettings } from "./settings";

const giving = (name: string) => () => give({ do: name });

defineCommands({
  undo: giving("undo"),
  redo: giving("redo"),
  dealOn,
  hint: giving("hint"),
  review: giving("review"),
  lamp: () => inTurn(() => apply({ do: "toggle", name: "lamp" })),
  lampSays: giving("lamp"),
  readout: giving("readout"),
  nextMovable: () => inTurn(focusNextMovable),
  dismiss: giving("dismiss"),
  correct: giving("correct"),
  new: newGame,
  browse,
  rules: () => showRules().catch(complain),
  statistics: () => showStatistics().catch(complain),
  share: () => share().catch(complain),
  settings: showPreferences,
});

applySettings();
stopSlips();

start().then(() => {
  watchKeys();
  watchPointer(board, {
    open: () => !isReplaying() && !state.away,
    tap: (id) => isReplaying() || tap(id),
    drop,
    point: (id) => isReplaying() || pointAt(id),
  });
  // A browser that refuses a service worker can still play while it is online.
  if (isStaticSite) keepOffline().catch(() => undefined);
}, complain);
