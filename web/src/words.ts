import type { Card } from "./engine/protocol";

/** Makes a sentence of one of the engine's clauses. */
export function sentence(clause: string): string {
  const stop = /[.?!]$/.test(clause) ? "" : ".";
  return clause.charAt(0).toUpperCase() + clause.slice(1) + stop;
}

export function reasonOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

export function clockTime(seconds: number): string {
  const [h, m, s] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (part = 0) => `${part}`.padStart(2, "0");
  return h ? `${h}:${padded(m)}:${padded(s)}` : `${m}:${padded(s)}`;
}

/** A card as the engine writes it in a sentence: "10♥". */
export function symbolOf(card: Card): string {
  return card.replace("T", "10").replace(/[CHSD]$/, (suit) => "♣♥♠♦".charAt("CHSD".indexOf(suit)));
}

/** The player's own date, which is what picks the daily deal. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
