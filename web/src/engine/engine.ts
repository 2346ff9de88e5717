import { settings } from "../settings";
import type { Answers, Request, Searches } from "./protocol";
import { served } from "./served";
import { Refusal } from "./transport";
import { inWorkers } from "./workers";

/** Only the static site has a manifest. */
export const isStaticSite = document.querySelector("link[rel=manifest]") !== null;

const transport = isStaticSite ? inWorkers() : served;

async function exchange<Answer>(op: string, request: Request, search?: AbortSignal): Promise<Answer> {
  const aids = { ledger: settings.ledger, warning: settings.warning };
  const answer = JSON.parse(await transport(op, JSON.stringify({ aids, ...request }), search));
  if (answer.error) throw new Refusal(answer.error, answer.inTheWay);
  return answer;
}

export function ask<Op extends keyof Answers>(op: Op, request: Request = {}): Promise<Answers[Op]> {
  return exchange(op, request);
}

let searching = new AbortController();
let underWay: keyof Searches | undefined;
let afterSearch = () => {};

export const searchUnderWay = () => underWay;

export function whenSearchEnds(listener: () => void): void {
  afterSearch = listener;
}

/** Runs a search in place of any other, which then fails with an error that wasCancelled knows. */
export async function search<Op extends keyof Searches>(op: Op, request: Request): Promise<Searches[Op]> {
  cancelSearch();
  const { signal } = searching;
  underWay = op;
  try {
    const answer = await exchange<Searches[Op]>(op, request, signal);
    signal.throwIfAborted();
    return answer;
  } finally {
    if (!signal.aborted) underWay = undefined;
    if (op !== "lamp") afterSearch();
  }
}

export function cancelSearch(): void {
  searching.abort();
  searching = new AbortController();
  underWay = undefined;
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
