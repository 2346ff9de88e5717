import type { Card } from "./protocol";

/** What a gap, an empty pile or a face-down card shows. */
export const noCard: Card = "--";
