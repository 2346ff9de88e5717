// Time spent on the game since the engine last heard. It runs only while the table is in view.

let banked = 0;
let since: number | undefined;
let wanted = false;

export function unsentSeconds(): number {
  return (banked + (since === undefined ? 0 : performance.now() - since)) / 1000;
}

export function takeSeconds(): number {
  const seconds = unsentSeconds();
  banked = 0;
  since &&= performance.now();
  return seconds;
}

export function runClock(running: boolean): void {
  wanted = running;
  checkClock();
}

export function checkClock(): void {
  banked = unsentSeconds() * 1000;
  const covered = document.hidden || document.querySelector("dialog[open], .replaying");
  since = wanted && !covered ? performance.now() : undefined;
}

document.addEventListener("visibilitychange", checkClock);
