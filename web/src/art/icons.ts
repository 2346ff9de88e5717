import { svg } from "../dom";

const strokes = {
  undo: "M9 5L4 10L9 15M4 10H14.5A5 5 0 0 1 14.5 20H11",
  redo: "M15 5L20 10L15 15M20 10H9.5A5 5 0 0 0 9.5 20H13",
  redeal: "M3 7H6C12 7 11 17 17 17H21M3 17H6C12 17 11 7 17 7H21M18 4L21 7L18 10M18 14L21 17L18 20",
  hint: "M10 5L12 11L18 13L12 15L10 21L8 15L2 13L8 11ZM19 3V8M16.5 5.5H21.5",
  lamp: "M9 17C9 14 6 13 6 9A6 6 0 0 1 18 9C18 13 15 14 15 17ZM10 21H14",
  review: "M3 12H9M15 12H21M3 8V16M21 8V16M9 12A3 3 0 1 0 15 12A3 3 0 1 0 9 12",
  deal: "M7 3H17Q19 3 19 5V19Q19 21 17 21H7Q5 21 5 19V5Q5 3 7 3ZM12 8.5V15.5M8.5 12H15.5",
  correct: "M4 20L5 15.5L16.5 4L20 7.5L8.5 19ZM14 6.5L17.5 10",
  print: "M7 9V3H17V9M7 17H3V9H21V17H17M7 14H17V21H7Z",
  rules: "M12 7C10 5 7 4.5 3 5V18C7 17.5 10 18 12 20C14 18 17 17.5 21 18V5C17 4.5 14 5 12 7V20",
  statistics: "M5 20V13M12 20V4M19 20V9",
  share: "M12 15V3M8 7L12 3L16 7M5 12V19Q5 21 7 21H17Q19 21 19 19V12",
  settings: "M3 7H12M18 7H21M3 17H6M12 17H21M12 7A3 3 0 1 0 18 7A3 3 0 1 0 12 7M6 17A3 3 0 1 0 12 17A3 3 0 1 0 6 17",
  close: "M6 6L18 18M18 6L6 18",
  previous: "M15 5L8 12L15 19",
  next: "M9 5L16 12L9 19",
  play: "M7 4L19 12L7 20Z",
  pause: "M8 5V19M16 5V19",
};

export type Icon = keyof typeof strokes;

export function icon(name: Icon): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: strokes[name] }));
}
