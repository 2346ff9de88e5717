/**
 * Runs in the page, and lists whatever does not fit: what scrolls, is cut, covered, out of view or too small to read.
 * The coach's words may scroll, if at least that many lines of them show.
 */
export function misfits(leastLines: number): string[] {
  const found: string[] = [];
  const all = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
  const fault = (what: string, { dataset, ariaLabel, textContent, className }: HTMLElement) =>
    found.push(`${what}: ${dataset.place ?? ariaLabel ?? (textContent || className).slice(0, 30)}`);
  const within = (inner: DOMRect, outer: DOMRect) =>
    inner.left > outer.left - 1 && inner.top > outer.top - 1 && inner.right < outer.right + 1 && inner.bottom < outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push(`the page scrolls: ${scrollWidth}x${scrollHeight}`);

  const [dialog] = all("dialog");
  for (const control of all(dialog ? "dialog > :is(header, footer) button" : "button, .track input")) {
    const box = control.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!within(box, screen)) fault("out of view", control);
    else if (!control.contains(hit) && !hit?.closest(".laurel, .progress")) fault("covered", control);
    if (!control.matches(".slot") && Math.min(box.width, box.height) < 24) fault("too small to tap", control);
  }
  for (const box of all(
    dialog ? "dialog, .contents, dialog :is(.button, .tile)" : "#top button, .tool, .button, #status, h2, .lamp, .step",
  )) {
    if (box.scrollWidth > box.clientWidth + 1) fault("cut", box);
  }
  for (const label of all("body :not(svg, svg *, .unseen, .unseen *, .chip)")) {
    const hasText = [...label.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (hasText && Number.parseFloat(getComputedStyle(label).fontSize) < 12) fault("too small to read", label);
  }
  if (dialog) return found;

  for (const panel of all("#coach, #timeline, #status, #tools")) {
    const { left, top, right, bottom } = panel.getBoundingClientRect();
    for (const slot of all(".slot, .tray button")) {
      const box = slot.getBoundingClientRect();
      if (box.right > left + 1 && box.left < right - 1 && box.bottom > top + 1 && box.top < bottom - 1)
        fault(`under #${panel.id}`, slot);
    }
    for (const part of panel.querySelectorAll<HTMLElement>(".speech > p, .story, .ledger, .counters, button")) {
      if (part.checkVisibility() && !within(part.getBoundingClientRect(), panel.getBoundingClientRect()))
        fault(`outside #${panel.id}`, part);
    }
  }
  for (const words of all(".speech > p, .story")) {
    const lines = words.clientHeight / Number.parseFloat(getComputedStyle(words).lineHeight);
    if (words.scrollHeight > words.clientHeight + 1 && lines < leastLines) fault(`only ${lines.toFixed(1)} lines show`, words);
  }
  return found;
}
