import type { Answers, Command, Request, Scene } from "./protocol";
import { served } from "./served";
import { Refusal } from "./transport";
import { inWorkers } from "./workers";

/** Only the static site has a manifest. */
export const isStaticSite = document.querySelector("link[rel=manifest]") !== null;

const transport = isStaticSite ? inWorkers() : served;

async function exchange<Answer>(op: string, request: Request, search?: AbortSignal): Promise<Answer> {
  const answer = JSON.parse(await transport(op, JSON.stringify(request), search));
  search?.throwIfAborted();
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

export const ask = <Op extends keyof Answers>(op: Op, request: Request = {}) => exchange<Answers[Op]>(op, request);

export const carryOut = (op: string, request: Request) => exchange<Scene>(op, request);

/** Runs a search, and gives the command that accepts its answer. */
export const think = (request: Request, signal: AbortSignal) => exchange<Command>("think", request, signal);

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
