import { watchPointer } from "./board/pointer";
import { defineCommands } from "./chrome/commands";
import { focusNextMovable, watchKeys } from "./chrome/keys";
import { board } from "./chrome/table";
import { showTools } from "./chrome/tools";
import { cancelSearch, isStaticSite, searchUnderWay } from "./engine/engine";
import { dealAgain, newGame } from "./panels/new-game";
import { showPreferences } from "./panels/preferences";
import { showRules } from "./panels/rules";
import { share } from "./panels/share";
import { showStatistics } from "./panels/statistics";
import { hint, review } from "./play/help";
import { explainLamp, toggleLamp, watchLamp } from "./play/lamp";
import { dealOn, dismiss, drop, tap } from "./play/moves";
import { pointAt } from "./play/pointing";
import { complain, edit, inTurn, isAway, whenChanged } from "./play/session";
import { readOut, show } from "./play/show";
import { start } from "./play/start";
import { isReplaying } from "./play/timeline";
import { keepOffline } from "./play/updates";
import { applySettings } from "./settings";

defineCommands({
  undo: () => inTurn(() => edit("undo")),
  redo: () => inTurn(() => edit("redo")),
  dealOn,
  hint,
  review,
  lamp() {
    toggleLamp();
    showTools();
  },
  lampSays: explainLamp,
  readout: () => inTurn(readOut),
  nextMovable: () => inTurn(focusNextMovable),
  dismiss() {
    if (searchUnderWay() !== "lamp") cancelSearch();
    dismiss();
  },
  new: newGame,
  again: dealAgain,
  rules: showRules,
  statistics: () => showStatistics().catch(complain),
  share: () => share().catch(complain),
  settings: showPreferences,
});

applySettings();
whenChanged(show);
watchLamp();

start().then(() => {
  watchKeys();
  watchPointer(board, {
    open: () => !isReplaying() && !isAway(),
    tap: (id) => isReplaying() || tap(id),
    drop,
    point: (id) => isReplaying() || pointAt(id),
  });
  // A browser that refuses a service worker can still play while it is online.
  if (isStaticSite) keepOffline().catch(() => undefined);
}, complain);
