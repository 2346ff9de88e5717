import { html } from "../dom";
import type { Page } from "../page";
import type { Choices } from "../settings";
import { openDialog, type Tile, tiles, toggle } from "./dialog";

type Switch = { [Name in keyof Choices]: Choices[Name] extends boolean ? Name : never }[keyof Choices];

const themes: Tile<Choices["theme"]>[] = [
  { value: "auto", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

const aims: Tile<Choices["aim"]>[] = [
  { value: "solo", label: "Me, alone", detail: "The best redeal if you make the later moves" },
  { value: "coached", label: "The coach", detail: "The best redeal if you follow every hint" },
];

export function showPreferences({ engine, session, settings, board }: Page): void {
  const option = (name: Switch, label: string, detail: string) =>
    toggle(label, detail, settings.chosen[name], (on) => {
      settings.change({ [name]: on });
      board.redraw();
    });
  const aid = (name: "ledger" | "warning", label: string, detail: string) =>
    toggle(label, `${detail} The game counts as aided.`, session.scene.aids[name], () => session.act({ do: "toggle", name }));

  openDialog("Settings", [
    tiles("Theme", themes, settings.chosen.theme, (theme) => settings.change({ theme })),
    option("fourColours", "Four-colour pack", "Green clubs and blue diamonds"),
    option("sounds", "Sounds", "Quiet ones, for a move, a refusal and a win"),
    option("lightMoves", "Light the cards that can move", ""),
    option("largeCards", "Repeat those cards, larger", "Under the rows of Gaps, on an upright screen"),
    option("pointing", "Explain the card that I point at", "Its neighbours in rank, its move, and the gap that opens"),
    option("quiet", "Hide the clock and the counters", "During a game, and at its end"),
    option("still", "No animation", "There is none anyway if your device asks for less motion"),
    option("letterKeys", "Single-key shortcuts", "Letters, digits and ?. The arrows and Enter always work"),
    tiles("With no win in sight, Gaps hints aim for", aims, settings.chosen.aim, (aim) => settings.change({ aim })),
    html("h3", {}, "Aids for The Cartwheel"),
    aid("ledger", "Ledger", "Shows what the Hub has taken."),
    aid("warning", "Warning", "Asks before a second copy goes to the Hub."),
    ...(engine.isStaticSite ? [html("p", {}, html("a", { href: "licences.txt", target: "_blank" }, "Licences"))] : []),
  ]);
}
