import type { Answers, Command, Picture, Request, Scene } from "./protocol";
import { served } from "./served";
import { type Body, Refusal, Unreachable } from "./transport";
import { inWorkers } from "./workers";

/** How long to wait, in milliseconds, before asking again an engine that did not answer. */
export const retryTime = 700;

/** The Go program, whether it is served or runs in the browser's workers. */
export class Engine {
  /** Only the static site has a manifest. */
  readonly isStaticSite = document.querySelector("link[rel=manifest]") !== null;
  private readonly transport = this.isStaticSite ? inWorkers() : served;

  /** `reportAbsence` is given the reason while the engine cannot be reached, and nothing once it can. */
  constructor(private readonly reportAbsence: (reason?: string) => void) {}

  ask<Op extends keyof Answers>(op: Op, request: Request = {}): Promise<Answers[Op]> {
    return this.exchange(op, JSON.stringify(request));
  }

  carryOut(op: string, request: Request): Promise<Scene> {
    return this.exchange(op, JSON.stringify(request));
  }

  /** Runs a search, and gives the command that accepts its answer. */
  think(request: Request, signal: AbortSignal): Promise<Command> {
    return this.exchange("think", JSON.stringify(request), signal);
  }

  /** Reads a picture beside the game, as a search runs. */
  readPicture(pixels: Body, signal: AbortSignal): Promise<Picture> {
    return this.exchange("picture", pixels, signal);
  }

  /** Asks until the engine answers, and meanwhile reports its absence with the reassurance added. */
  async retry<Answer>(ask: () => Promise<Answer>, reassurance = ""): Promise<Answer> {
    try {
      for (;;) {
        try {
          return await ask();
        } catch (error) {
          if (!(error instanceof Unreachable)) throw error;
          this.reportAbsence(error.message + reassurance);
          await new Promise((resolve) => setTimeout(resolve, retryTime));
        }
      }
    } finally {
      this.reportAbsence();
    }
  }

  private async exchange<Answer>(op: string, body: Body, search?: AbortSignal): Promise<Answer> {
    const answer = JSON.parse(await this.transport(op, body, search));
    search?.throwIfAborted();
    if (answer.error) throw new Refusal(answer.error);
    return answer;
  }
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
