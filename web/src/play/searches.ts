import { type Engine, retryTime } from "../engine/engine";
import type { Carried, Command, Scene } from "../engine/protocol";
import { Unreachable } from "../engine/transport";
import type { Queue } from "./queue";

/** A quick player makes the next move within this many milliseconds, and so starts no search for the lamp. */
const settleTime = 150;

/** Does a search's work, and gives the command that accepts its answer. */
type Work = (signal: AbortSignal) => Promise<Command>;

interface Search {
  work: Work;
  /** The player asked for it, and is waiting. Otherwise the scene wants it, as for the lamp. */
  asked: boolean;
  readsPicture?: boolean;
  controller: AbortController;
}

/** The game that searches are made for. */
export interface Searched {
  readonly carried: Carried;
  /** Takes the command that accepts a search's answer. */
  accept(command: Command, asked: boolean): Promise<unknown>;
  complain(error: unknown): void;
}

/** Runs the searches that the engine asks for, beside the game and one at a time. */
export class Searches {
  private running: Search | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The search that the last scene wants. */
  private wanted: Command | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly queue: Queue,
    private readonly game: Searched,
  ) {
    document.addEventListener("visibilitychange", () => this.followScene());
  }

  get playerIsWaiting(): boolean {
    return this.running?.asked === true;
  }

  get isReadingPicture(): boolean {
    return this.running?.readsPicture === true;
  }

  startReadingPicture(work: Work): void {
    this.start({ work, asked: true, readsPicture: true });
  }

  /** What the player has asked for comes before what the scene wants. */
  startFor({ reply, think }: Scene): void {
    this.wanted = think;
    if (reply.think) this.think(reply.think, true);
    else this.followScene();
  }

  /** The lamp's search can be long, so it runs only while the scene wants it and the player can see the page. */
  private followScene(): void {
    clearTimeout(this.timer);
    const { wanted } = this;
    if (this.playerIsWaiting) return;
    if (!wanted || document.hidden) this.cancel();
    else if (!this.running) this.timer = setTimeout(() => this.think(wanted, false), settleTime);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.running?.controller.abort();
    this.running = undefined;
  }

  private think(command: Command, asked: boolean): void {
    this.start({ work: (signal) => this.engine.think({ ...command, ...this.game.carried }, signal), asked });
  }

  private start(wanted: Omit<Search, "controller">): void {
    this.cancel();
    const search = { ...wanted, controller: new AbortController() };
    this.running = search;
    search.work(search.controller.signal).then(
      (answer) => this.queue.add(() => this.finish(search, answer)),
      (error) => this.fail(search, error),
    );
  }

  private async finish(search: Search, answer: Command): Promise<void> {
    if (this.running !== search) return;
    this.running = undefined;
    await this.game.accept(answer, search.asked);
  }

  private fail(search: Search, error: unknown): void {
    if (error instanceof Unreachable) {
      this.queue.add(() => this.startAgain(search));
    } else if (this.running === search) {
      this.running = undefined;
      if (search.asked) this.game.complain(error);
    }
  }

  private async startAgain(search: Search): Promise<void> {
    await this.engine.retry(() => this.engine.ask("games"));
    setTimeout(() => {
      if (this.running === search) this.start(search);
    }, retryTime);
  }
}
