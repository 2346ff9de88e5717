// One gesture is one action. The second half of a double click, a double tap or a double press, and the repeats of
// a held key, are stopped here before anything sees them. Going from place to place is never slowed.

import { placeOf } from "../board/slots";

/** Acting again sooner than this, in milliseconds, leaves no time to see what the first action brought. */
const glance = { pointer: 400, confirmKey: 400, key: 250 };
/** How far apart, in pixels, the halves of a double click may fall. Places of the table may be a fingertip apart. */
const spread = { mouse: 6, touch: 24, touchOnPlaces: 10 };

/** Controls and keys that are meant to be used again and again, and that harm nothing. */
const repeatable = "[data-repeatable], label, input, select, textarea, summary";
const repeatableKey = /^(Arrow.*|Page.*|Home|End|Tab|Backspace|Delete|[umyz])$/i;

let lastClick = { time: -Infinity, x: 0, y: 0, place: undefined as string | undefined, control: null as Element | null };
let lastKey = { time: -Infinity, key: "", element: document.body as Element };
let touching = false;

/** Reports whether a click belongs to the one before it, and otherwise remembers it. */
export function isSecondClick(event: MouseEvent, place = placeOf(event.target)): boolean {
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const target = event.target as Element;
  const control = target.closest("label") ?? target.closest(repeatable);
  const soon = time - lastClick.time < glance.pointer;
  const betweenPlaces = lastClick.place !== undefined && target.matches(".slot, .slot *");
  const reach = touching ? (betweenPlaces ? spread.touchOnPlaces : spread.touch) : spread.mouse;
  const near = Math.hypot(x - lastClick.x, y - lastClick.y) <= reach;
  // Away from the cards, a mouse's own count is enough.
  const timed = touching || place !== undefined || target.closest("#coach") !== null;
  const second = (soon && place !== undefined && place === lastClick.place) || (near && (timed ? soon : event.detail > 1));
  if (second && !(control && control === lastClick.control)) return true;
  lastClick = { time, x, y, place, control };
  lastKey.key = "";
  return false;
}

function isSecondPress({ key, repeat, timeStamp: time, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (["Shift", "Control", "Alt", "Meta"].includes(key)) return false;
  const element = target as Element;
  const confirms = key === "Enter" || key === " ";
  const free = confirms
    ? element.matches(key === " " ? `${repeatable}, h2, .contents, .story` : "[data-repeatable], textarea")
    : ctrlKey || metaKey || altKey || repeatableKey.test(key) || element.matches("input, select, textarea");
  // The focus may have been taken on without a key, as a screen reader does. Only the page moves it to another part.
  const part = (at: Element) => at.closest("dialog, #board");
  const movedOn = element !== lastKey.element && part(element) !== null && part(element) === part(lastKey.element);
  if (!free && (repeat || (key === lastKey.key && !movedOn && time - lastKey.time < (confirms ? glance.confirmKey : glance.key))))
    return true;
  lastKey = { time, key, element };
  lastClick.time = -Infinity;
  return false;
}

export function stopSlips(): void {
  const stop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  let spaceStopped = false;
  addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType !== "mouse"), true);
  // A click with no count comes from a key, which has been judged already.
  addEventListener("click", (event) => event.detail > 0 && isSecondClick(event) && stop(event), true);
  addEventListener(
    "keydown",
    (event) => {
      const second = isSecondPress(event);
      if (event.key === " " && !event.repeat) spaceStopped = second;
      if (second) stop(event);
    },
    true,
  );
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => event.key === " " && spaceStopped && stop(event), true);
}
