// Whatever has been shown as played but is not yet in the history waits here, in the browser,
// until the engine says that it is saved. The next visit delivers anything that is left.

import type { Request, Scene } from "../engine/protocol";
import { keysStarting, recall, remember } from "../memory";

export interface Parcel {
  op: string;
  request: Request;
  posted: number;
}

const prefix = "outbox.";

/** A tab's own entry in the browser's history outlives a reload, even where storage is refused. */
interface TabState extends Pick<Request, "id" | "record" | "state"> {
  spare?: [key: string, parcel: Parcel];
  /** How many entries before this one are the same table with less lying over it. */
  depth?: number;
}

function tabState(): TabState {
  return history.state ?? {};
}

function setTabState(changes: TabState): void {
  const state = { ...tabState(), ...changes };
  try {
    if (JSON.stringify(state) !== JSON.stringify(history.state)) history.replaceState(state, "");
  } catch {
    // Some browsers ration these calls; the next one will catch up.
  }
}

export const tabDepth = () => tabState().depth ?? 0;

/** Adds an entry for the Back button to leave, and reports whether the browser allowed that. */
export function pushTabEntry(depth: number): boolean {
  const state = tabState();
  // The entry that is left behind must not deliver a parcel a second time.
  setTabState({ spare: undefined });
  try {
    history.pushState({ ...state, depth }, "");
    return true;
  } catch {
    setTabState(state);
    return false;
  }
}

export function keptInTab(): Request {
  const { id, record, state } = tabState();
  return { id, record, state };
}

/** A game with no ID is in no history, so the tab keeps its record too. */
export const keepInTab = ({ id, record, state }: Scene) => setTabState({ id, record: id ? undefined : record, state });

export const freshKey = () => prefix + Math.random().toString(36).slice(2);

export function post(key: string, op: string, request: Request): void {
  const parcel = { op, request, posted: Date.now() };
  setTabState({ spare: remember(key, parcel) ? undefined : [key, parcel] });
}

export function delivered(key: string): void {
  remember(key, undefined);
  if (tabState().spare?.[0] === key) setTabState({ spare: undefined });
}

/** The oldest first. */
export function undelivered(): [key: string, parcel: Parcel][] {
  const parcels = new Map(keysStarting(prefix).map((key) => [key, recall<Parcel>(key)]));
  const { spare } = tabState();
  if (spare) parcels.set(...spare);
  return [...parcels]
    .filter((entry): entry is [string, Parcel] => Boolean(entry[1]?.request))
    .sort((a, b) => a[1].posted - b[1].posted);
}
