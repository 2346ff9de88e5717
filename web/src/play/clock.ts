/** Counts the time spent on the game since the engine last heard. It runs only while the table is in view. */
export class Clock {
  private bankedMilliseconds = 0;
  private runningSince: number | undefined;
  private mostSeconds = 0;

  constructor() {
    document.addEventListener("visibilitychange", () => this.startOrStop());
    // A panel is a child of the body for as long as it covers the table.
    new MutationObserver(() => this.startOrStop()).observe(document.body, { childList: true });
  }

  get unsentSeconds(): number {
    const running = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return Math.min(this.mostSeconds, (this.bankedMilliseconds + running) / 1000);
  }

  takeSeconds(): number {
    const seconds = this.unsentSeconds;
    this.bankedMilliseconds = 0;
    this.runningSince &&= performance.now();
    return seconds;
  }

  /** Runs it for no more seconds than the engine will count. */
  runFor(mostSeconds: number): void {
    this.mostSeconds = mostSeconds;
    this.startOrStop();
  }

  private startOrStop(): void {
    this.bankedMilliseconds = this.unsentSeconds * 1000;
    const covered = document.hidden || document.querySelector("dialog[open]");
    this.runningSince = this.mostSeconds > 0 && !covered ? performance.now() : undefined;
  }
}
