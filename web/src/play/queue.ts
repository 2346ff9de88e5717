/** Runs jobs one at a time and in order, so that each sees the game as those before it left it. */
export class Queue {
  private last = Promise.resolve();
  private length = 0;

  constructor(private readonly reportFailure: (error: unknown) => void) {}

  add(job: () => unknown): void {
    this.count(1);
    this.last = this.last.then(async () => {
      try {
        await job();
      } catch (error) {
        this.reportFailure(error);
      }
      this.count(-1);
    });
  }

  /** The styles show a wait only once it is long enough to notice. */
  private count(change: number): void {
    this.length += change;
    document.body.classList.toggle("waiting", this.length > 0);
  }
}
