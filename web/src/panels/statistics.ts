import { fill, html } from "../dom";
import type { RuleSetStatistics } from "../engine/protocol";
import type { Page } from "../page";
import { reasonOf, sentence } from "../words";
import { startAfresh } from "./afresh";
import { chart } from "./chart";
import { faultLine, openDialog } from "./dialog";
import { howToKeep } from "./keeping";
import { exportHistory, importHistory } from "./transfer";

export async function showStatistics(page: Page, news = "", faults = ""): Promise<void> {
  const { statistics, since, warnings = [] } = await page.engine.ask("statistics");
  const [fault, report] = faultLine();
  const status = html("p", { class: "note", role: "status" });
  const details = html("div", { class: "scores" });

  const { setup } = page.session.scene;
  const inHand = (set: RuleSetStatistics) =>
    (["game", "rules", "ranks", "real"] as const).every((key) => set[key] === setup[key]);
  const chosen = statistics.find(inHand) ?? statistics.find(({ game }) => game === setup.game) ?? statistics[0];
  const sets = html(
    "select",
    { "aria-label": "Game and rules", onchange: () => draw() },
    ...statistics.map((set) => html("option", { selected: set === chosen }, set.heading)),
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
      since ? html("p", {}, since) : !chosen && html("p", {}, "Nothing yet. A deal counts from its first move."),
      chosen && sets,
      chosen && details,
      (chosen || since) && startAfresh(page, since !== undefined, () => showStatistics(page)),
      chosen && howToKeep(page),
    ],
    [
      { label: "Import", run: () => importHistory(page).then((outcome) => showStatistics(page, ...outcome), failed) },
      { label: "Export", run: () => exportHistory(page).then((outcome) => fill(status, outcome), failed) },
    ],
  );
  draw();
  status.textContent = news;
  report([faults, ...warnings.map(sentence)].join("\n").trim());
}

function headline(set: RuleSetStatistics): HTMLElement {
  const figures = set.figures.filter((figure) => figure.headline);
  return html(
    "dl",
    { class: "figures" },
    ...figures.map(({ label, all }) => html("div", {}, html("dt", {}, label), html("dd", {}, all))),
  );
}

function breakdown(set: RuleSetStatistics): HTMLElement {
  const heads = ["Deals", "Unaided", "Aided", "All"].map((head) => html("th", { scope: "col" }, head));
  const row = ({ label, unaided, aided, all }: RuleSetStatistics["figures"][0]) =>
    html("tr", {}, html("th", { scope: "row" }, label), ...[unaided, aided, all].map((figure) => html("td", {}, figure)));
  return html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...set.figures.map(row)));
}
