import { fill, html } from "../dom";
import { ask } from "../engine/engine";
import type { Score, Statistics, Summary } from "../engine/protocol";
import { about, inTurn, open, scene } from "../play/session";
import { clockTime, counted, dealName, reasonOf, rulesName, sentence } from "../words";
import { chart } from "./chart";
import { closeDialog, faultLine, openDialog } from "./dialog";
import { exportHistory, importHistory } from "./transfer";

const none = "–";
const rate = (score: Score) => (score.won + score.lost + score.abandoned ? `${score.win_rate}%` : none);
const bestTime = ({ best_seconds }: Score) => (best_seconds ? clockTime(best_seconds) : none);

const rows: [string, (score: Score) => number | string][] = [
  ["Played", (score) => score.played],
  ["Won", (score) => score.won],
  ["Lost", (score) => score.lost],
  ["Left unfinished", (score) => score.abandoned],
  ["Proved impossible", (score) => score.impossible],
  ["Win rate", rate],
  ["Best streak", (score) => score.best_streak],
  ["Best time", bestTime],
  ["Fewest moves", (score) => score.fewest_moves ?? none],
];

export async function showStatistics(news = "", faults = ""): Promise<void> {
  const { statistics, recent, warnings = [] } = await ask("statistics");
  const [fault, report] = faultLine();
  const status = html("p", { class: "note", role: "status" });
  const details = html("div", { class: "scores" });

  const inHand = (set: Statistics) => set.game === scene.game && set.rules === scene.rules && set.ranks === scene.ranks;
  const chosen = statistics.find(inHand) ?? statistics.find(({ game }) => game === scene.game) ?? statistics[0];
  const name = (set: Statistics) => `${about(set.game).title}, ${rulesName(set, about(set.game))}`;
  const sets = html(
    "select",
    { "aria-label": "Game and rules", onchange: () => draw() },
    ...statistics.map((set) => html("option", { selected: set === chosen }, name(set))),
  );
  const draw = () => {
    const set = statistics[sets.selectedIndex];
    if (set) fill(details, headline(set), chart(set, details.clientWidth), breakdown(set));
  };
  const failed = (error: unknown) => report(reasonOf(error));

  openDialog(
    "Statistics",
    [
      status,
      fault,
      chosen ? sets : html("p", {}, "Nothing yet. A deal counts from its first move."),
      chosen && details,
      recent.length > 0 && html("h3", {}, "Recent games"),
      recent.length > 0 && html("ul", { class: "recent" }, ...recent.map(recentGame)),
    ],
    [
      { label: "Import", run: () => importHistory().then((outcome) => showStatistics(...outcome), failed) },
      { label: "Export", run: () => exportHistory().then((outcome) => fill(status, outcome), failed) },
    ],
  );
  draw();
  status.textContent = news;
  report([faults, ...warnings.map(sentence)].join("\n").trim());
}

function headline(set: Statistics): HTMLElement {
  const figures = { Played: set.played, Won: set.won, "Win rate": rate(set), Streak: set.streak };
  const figure = ([label, value]: [string, number | string]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, `${value}`));
  return html("dl", { class: "figures" }, ...Object.entries(figures).map(figure));
}

function breakdown(set: Statistics): HTMLElement {
  const heads = ["Deals", "Unaided", "Aided", "All"].map((head) => html("th", { scope: "col" }, head));
  const row = ([label, read]: (typeof rows)[0]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...[set.unaided, set.aided, set].map((score) => html("td", {}, `${read(score)}`)),
    );
  return html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows.map(row)));
}

function recentGame(game: Summary): HTMLElement {
  const resume = () => {
    closeDialog();
    inTurn(() => open("resume", { id: game.id }));
  };
  const day = new Date(game.updated).toLocaleDateString("en", { day: "numeric", month: "short" });
  const facts = `${game.result ?? "unfinished"}, ${counted(game.moves, "move")}, ${day}`;
  return html(
    "li",
    {},
    html(
      "button",
      { type: "button", onclick: resume },
      `${about(game.game).title}: ${dealName(game)} `,
      html("small", {}, facts),
    ),
  );
}
