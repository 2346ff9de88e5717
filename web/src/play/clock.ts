// Time spent on the game since the engine last heard. It runs only while the table is in view.

let banked = 0;
let since: number | undefined;
let limit = 0;

export function unsentSeconds(): number {
  return Math.min(limit, (banked + (since === undefined ? 0 : performance.now() - since)) / 1000);
}

export function takeSeconds(): number {
  const seconds = unsentSeconds();
  banked = 0;
  since &&= performance.now();
  return seconds;
}

/** Runs it for no more seconds than the engine will count. */
export function runClock(most: number): void {
  limit = most;
  checkClock();
}

export function checkClock(): void {
  banked = unsentSeconds() * 1000;
  const covered = document.hidden || document.querySelector("dialog[open]");
  since = limit > 0 && !covered ? performance.now() : undefined;
}

document.addEventListener("visibilitychange", checkClock);
