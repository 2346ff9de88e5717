import type { Page } from "../page";

/** Gives the command that a scene has timed, such as the next picture of "Why?", unless another scene has come first. */
export class Timer {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly page: Page) {}

  show(): void {
    const { session } = this.page;
    const { next } = session.scene;
    clearTimeout(this.timer);
    if (!next) return;
    const give = async () => {
      if (session.scene.next === next) await session.apply(next.command);
    };
    this.timer = setTimeout(() => session.queue.add(give), next.seconds * 1000);
  }
}
