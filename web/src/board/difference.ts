import { noCard } from "../engine/card";
import type { Place } from "../engine/protocol";

/** Where a card on show has come from: a place's ID, the dealer's hand, or under the card that lay on it. */
export type Origin = { place: string } | "dealer" | "beneath";

export interface Difference {
  arrivals: Map<string, Origin>;
  /** Cards no longer on show: now under another, or taken off the table. */
  covered: string[];
  taken: string[];
}

/** Tells what moved between two views of the same places, from the cards alone. */
export function difference(before: Place[], after: Place[]): Difference {
  const changes = after
    .map((now, i) => ({ now, was: before[i] ?? { ...now, card: noCard, count: 0 } }))
    .filter(({ now, was }) => now.card !== was.card || now.count !== was.count);
  const left = changes.filter(({ was }) => was.card !== noCard);
  const covered = left.filter(({ now, was }) => now.count > was.count).map(({ was }) => was.id);
  const lifted = new Set(left.map(({ was }) => was).filter(({ id }) => !covered.includes(id)));

  const arrivals = new Map<string, Origin>();
  for (const { now, was } of changes) {
    if (now.card === noCard) continue;
    if (now.count < was.count || (was.card === noCard && now.count === was.count)) {
      arrivals.set(now.id, "beneath");
      continue;
    }
    const source = [...lifted].find(({ card }) => card === now.card);
    if (source) lifted.delete(source);
    arrivals.set(now.id, source ? { place: source.id } : "dealer");
  }
  return { arrivals, covered, taken: [...lifted].map(({ id }) => id) };
}

/** The places as they look once a card has been carried from one to another, before the engine has said what follows. */
export function carried(places: Place[], from: string, to: string): Place[] {
  const card = places.find(({ id }) => id === from)?.card ?? noCard;
  if (card === noCard) return places;
  return places.map((place) => {
    const { id, kind, name, count } = place;
    if (id === from) return { id, kind, name, card: noCard, count: count - 1 };
    return id === to ? { id, kind, name, card, count: count + 1 } : place;
  });
}
