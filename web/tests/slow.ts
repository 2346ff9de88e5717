import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { WebHost } from "./hosts";

/** How long each reply in turn is held back, in milliseconds. */
const delays = [600, 300, 1200, 450, 900, 350];

export async function slowServer(page: Page): Promise<void> {
  let replies = 0;
  await page.route("**/api/*", async (route) => {
    await sleep(delays[replies++ % delays.length]);
    await route.continue();
  });
}

/** The site's engine answers from a worker, whose messages are held back in their order. */
export function slowSite(site: WebHost): void {
  site.prepend(
    "worker.js",
    `{
      const [post, delays] = [postMessage.bind(self), ${JSON.stringify(delays)}];
      let [last, replies] = [Promise.resolve(), 0];
      const wait = () => new Promise((resolve) => setTimeout(resolve, delays[replies++ % delays.length]));
      self.postMessage = (message) => void (last = last.then(wait).then(() => post(message)));
    }`,
  );
}

/** Holds back every reply of the server until the function that this gives is called. */
export async function stallServer(page: Page): Promise<() => void> {
  let answer = () => {};
  const answered = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route("**/api/*", (route) => answered.then(() => route.continue()));
  return answer;
}
