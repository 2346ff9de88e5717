import { type Engine, wasCancelled } from "../engine/engine";
import type { Carried, Command, GameChoice, Move, Reply, Scene, Speech } from "../engine/protocol";
import type { Settings } from "../settings";
import { reasonOf } from "../words";
import { Clock } from "./clock";
import { delivered, freshKey, keepInTab, post } from "./outbox";
import { Queue } from "./queue";
import { Searches } from "./searches";

/** What draws a session. */
export interface Display {
  showScene(): void;
  showSpeech(): void;
  /** Carries a card at once, ahead of the engine's answer. */
  anticipate(move: Move): void;
  /** Puts the cards back where the scene has them. */
  restoreCards(): void;
}

/** A game, and its key in the outbox if it came from there. */
export interface Opening {
  scene: Scene;
  outboxKey?: string;
}

/**
 * The game in hand. The engine decides everything about it; this delivers commands and takes in the answers.
 * Whatever changes the game runs as a job of the queue: `act` adds its own, and the other methods are called from one.
 */
export class Session {
  readonly queue = new Queue((error) => this.complain(error));
  readonly clock = new Clock();
  readonly searches: Searches;
  /** The engine's last answer. */
  scene: Scene;
  /** Counts the times that the cards were replaced wholesale: by another game, or by play in another window. */
  tableChanges = 0;
  /** When the question that stands was put, on the clock of performance.now(). */
  questionTime: number | undefined;
  /** Stands in front of the scene's own speech until the player next acts. */
  private said: Speech | undefined;
  private outboxKey: string;
  private display: Display | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
    readonly games: GameChoice[],
    opening: Opening,
  ) {
    this.searches = new Searches(engine, this.queue, this);
    this.scene = opening.scene;
    this.outboxKey = opening.outboxKey ?? freshKey();
  }

  get speech(): Speech {
    return this.said ?? this.scene.prompt;
  }

  get isReplaying(): boolean {
    return this.scene.track !== undefined;
  }

  get isPicking(): boolean {
    return this.scene.picker !== undefined;
  }

  /** What each request carries from the answer before it. */
  get carried(): Carried {
    return { record: this.scene.record, state: this.scene.state, preferences: this.settings.preferences };
  }

  about(game = this.scene.setup.game): GameChoice {
    return this.games.find(({ name }) => name === game) as GameChoice;
  }

  /** Draws the first scene, and every later one, on a display. */
  showOn(display: Display): void {
    this.display = display;
    this.takeIn(this.scene);
  }

  /** Sends a command once those before it have been answered. */
  act(command: Command): void {
    this.queue.add(() => this.send(command));
  }

  /** Carries out what the player has asked for, in place of whatever they asked for before. */
  send(command: Command): Promise<Reply> {
    this.forgetSpeech();
    if (this.searches.playerIsWaiting) this.searches.cancel();
    const move = this.scene.view.moves.find((offer) => command.do === "play" && offer.move === command.move);
    if (move && (command.sure || !move.confirm)) this.display?.anticipate(move);
    return this.apply(command);
  }

  /** Carries out a command that leaves standing what is being said. */
  async apply(command: Command): Promise<Reply> {
    const request = { ...command, ...this.carried, seconds: this.clock.takeSeconds() };
    const reassurance = command.do === "play" ? " Your move is kept." : "";
    post(this.outboxKey, command.do, request);
    try {
      const scene = await this.engine.retry(() => this.engine.carryOut(command.do, request), reassurance);
      this.adopt(scene);
      return scene.reply;
    } catch (error) {
      this.settleOutbox();
      this.display?.restoreCards();
      throw error;
    }
  }

  accept(answer: Command, asked: boolean): Promise<Reply> {
    if (asked) this.forgetSpeech();
    return this.apply(answer);
  }

  /** Catches up with whatever another tab or the terminal has played in this game. */
  async catchUp(): Promise<void> {
    const request = { ...this.carried, id: this.scene.id, seconds: this.clock.takeSeconds() };
    const scene = await this.engine.carryOut("reload", request).catch(() => undefined);
    if (!scene) return;
    if (scene.reply.moved) this.tableChanges++;
    this.adopt(scene);
  }

  /** Asks the engine for the game that a link holds, and leaves the game in hand as it is. */
  readLink(text: string): Promise<Scene> {
    return this.engine.retry(() => this.engine.carryOut("link", { ...this.carried, text }));
  }

  /** Makes an answer of the engine's the game in hand. */
  adopt(scene: Scene): void {
    if (scene.reply.opened) {
      this.settleOutbox(); // a game that is left unsaved stays there
      this.outboxKey = freshKey();
      this.tableChanges++;
    }
    this.takeIn(scene);
  }

  /** Says something of the page's own, until the player next acts. */
  say(speech: Speech): void {
    this.said = speech;
    this.display?.showSpeech();
  }

  /** Says why something could not be done, and leaves on offer what the scene offers. */
  complain(error: unknown): void {
    if (wasCancelled(error)) return;
    const { prompt } = this.scene;
    const text = this.isPicking ? `${reasonOf(error)} ${prompt.text}` : reasonOf(error);
    this.forgetSpeech();
    this.say({ text, tone: "refusal", marks: prompt.marks, actions: prompt.actions });
  }

  forgetSpeech(): void {
    this.said = undefined;
    this.questionTime = undefined;
  }

  /** Writes the game into the tab's present entry in the browser's history, where a reload finds it. */
  keepInTab(): void {
    keepInTab(this.scene);
  }

  private takeIn(scene: Scene): void {
    const { opened, moved, say } = scene.reply;
    this.scene = scene;
    if (opened || moved) this.searches.cancel();
    if (opened || moved || say) this.forgetSpeech();
    this.said ??= say;
    this.settleOutbox();
    this.keepInTab();
    this.settings.change({ drafts: "", ...scene.preferences });
    this.clock.runFor(scene.idle);
    this.display?.showScene();
    if (say?.tone === "question") this.questionTime = performance.now();
    this.searches.startFor(scene);
  }

  private settleOutbox(): void {
    const { unsaved, record, state } = this.scene;
    if (unsaved) post(this.outboxKey, "note", { record, state });
    else delivered(this.outboxKey);
  }
}
