import { setTimeout as sleep } from "node:timers/promises";

/** Longer than the page takes for a double click, or for an answer given unread. */
const pause = 520;

/** Paces a test as a deliberate person: quick from place to place, with a look before acting twice on one, or answering. */
export class Pace {
  private last = { target: "", at: 0 };

  /** Acts on a place. */
  async act(target: string, action: () => Promise<unknown>): Promise<void> {
    if (target === this.last.target) await sleep(Math.max(0, this.last.at + pause - performance.now()));
    await action();
    this.last = { target, at: performance.now() };
  }

  /** Reads a question that has just appeared, and answers it. */
  async read(answer: () => Promise<unknown>, target = ""): Promise<void> {
    await sleep(pause);
    await this.act(target, answer);
  }
}
