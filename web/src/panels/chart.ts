import { html, svg } from "../dom";
import type { RuleSetStatistics } from "../engine/protocol";
import { counted } from "../words";

const height = 150;
const margin = { left: 38, right: 8, top: 8, bottom: 22 };

/** The win rate as it stood after each game, with that of the last twenty beside it. */
export function chart({ trend }: RuleSetStatistics, width: number): HTMLElement | false {
  const last = trend.at(-1);
  if (!last) return false;
  const first = trend[0]?.games ?? 1;
  const x = (games: number) =>
    margin.left + (last.games > first ? (games - first) / (last.games - first) : 1) * (width - margin.left - margin.right);
  const y = (rate: number) => margin.top + (1 - rate / 100) * (height - margin.top - margin.bottom);
  const path = (rate: "win_rate" | "recent_rate") =>
    `M${margin.left} ${y(trend[0]?.[rate] ?? 0)}${trend.map((point) => `L${x(point.games)} ${y(point[rate])}`).join("")}`;
  const differs = trend.some((point) => point.recent_rate !== point.win_rate);

  const drawing = svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `Win rate over ${counted(last.games, "game")}, now ${last.win_rate}%`,
    },
    ...[0, 50, 100].flatMap((rate) => [
      svg("path", { class: "guide", d: `M${margin.left} ${y(rate)}H${width - margin.right}` }),
      svg("text", { x: margin.left - 6, y: y(rate) + 4, "text-anchor": "end" }, `${rate}%`),
    ]),
    svg("path", { class: "area", d: `${path("win_rate")}V${y(0)}H${margin.left}Z` }),
    differs && svg("path", { class: "curve recent-rate", d: path("recent_rate") }),
    svg("path", { class: "curve", d: path("win_rate") }),
    svg("circle", { class: "now", cx: x(last.games), cy: y(last.win_rate), r: 4 }),
    last.games > first && svg("text", { x: margin.left, y: height - 4 }, `game ${first}`),
    svg("text", { x: width - margin.right, y: height - 4, "text-anchor": "end" }, `game ${last.games}`),
  );
  return html(
    "div",
    {},
    drawing,
    html("p", { class: "note" }, `Win rate after each game${differs ? "; dotted, over the last 20" : ""}.`),
  );
}
