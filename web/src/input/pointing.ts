import type { Move, Place } from "../engine/protocol";
import type { Page } from "../page";
import { symbolOf } from "../words";

/** Shows where a card's neighbours in rank lie, where it would go, and what gap that would open. */
export function pointAt({ session, settings, board, coach }: Page, id: string | undefined): void {
  if (session.isReplaying) return;
  const place = id === undefined || !settings.chosen.pointing ? undefined : board.place(id);
  const moves = place ? board.view.moves : [];
  const leaving = moves.filter(({ from }) => from === id);
  const arriving = place?.count === 0 ? moves.filter(({ to }) => to === id) : [];
  board.mark("kin", [place?.lower, place?.higher]);
  board.mark("aim", [...leaving.map(({ to }) => to), ...arriving.map(({ from }) => from)]);
  coach.remark(place && outlook(place, leaving[0]));
}

function outlook({ card, wants, count, lower, higher }: Place, move: Move | undefined): string | undefined {
  if (count === 0) return wants && `This gap takes ${wants}.`;
  // Only a card with neighbours leaves a gap behind it.
  if (!move || !(lower ?? higher)) return undefined;
  return `Moving ${symbolOf(card)} opens ${move.opens ? `a gap for ${move.opens}` : "a gap that nothing fits"}.`;
}
