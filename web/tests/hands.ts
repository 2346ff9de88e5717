import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Locator, Page } from "@playwright/test";

export type Point = [x: number, y: number];

export async function middleOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not in view`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * Makes presses that are stamped with their own times, so that a busy machine cannot part the halves of a gesture.
 * The stamps of a burst count from its start, and never run ahead of the real time.
 */
export class Hands {
  private timestamp = 0;

  private constructor(private readonly browser: CDPSession) {}

  static async on(page: Page): Promise<Hands> {
    return new Hands(await page.context().newCDPSession(page));
  }

  click(points: Point[], apart = 120): Promise<void> {
    return this.burst(points.length, apart, async (i) => {
      const [x, y] = points[i] as Point;
      const clickCount = `${points[i]}` === `${points[i - 1]}` && apart < 500 ? 2 : 1;
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await this.browser.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          button: "left",
          clickCount,
          timestamp: this.timestamp,
        });
      }
    });
  }

  tap(points: Point[], apart = 150): Promise<void> {
    return this.burst(points.length, apart, async (i) => {
      const [x, y] = points[i] as Point;
      const { timestamp } = this;
      await this.browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await this.browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    });
  }

  press(keys: string[], apart = 80): Promise<void> {
    return this.burst(keys.length, apart, async (i) => {
      await this.key("keyDown", keys[i] as string);
      await this.key("keyUp", keys[i] as string);
    });
  }

  /** Holds a key down until it has repeated four times, slowly enough that no repeat could pass for a slip. */
  async hold(key: string): Promise<void> {
    await this.burst(5, 300, (i) => this.key("keyDown", key, i > 0));
    await this.key("keyUp", key);
  }

  private async key(type: "keyDown" | "keyUp", key: string, autoRepeat = false): Promise<void> {
    const text = key === "Enter" ? "\r" : key;
    const windowsVirtualKeyCode = text.toUpperCase().charCodeAt(0);
    const { timestamp } = this;
    await this.browser.send("Input.dispatchKeyEvent", { type, key, text, windowsVirtualKeyCode, autoRepeat, timestamp });
  }

  private async burst(count: number, apart: number, press: (i: number) => Promise<void>): Promise<void> {
    const start = Date.now();
    for (let i = 0; i < count; i++) {
      const due = start + i * apart;
      await sleep(Math.max(0, due - Date.now()));
      this.timestamp = due / 1000;
      await press(i);
    }
  }
}
