import { board } from "../chrome/table";
import { html } from "../dom";
import { act } from "../play/session";
import { state } from "../play/state";
import { change, type Settings, settings } from "../settings";
import { openDialog, type Tile, tiles, toggle } from "./dialog";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

const themes: Tile<Settings["theme"]>[] = [
  { value: "auto", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export function showPreferences(): void {
  const option = (name: Switch, label: string, detail: string) =>
    toggle(label, detail, settings[name], (on) => {
      change({ [name]: on });
      board.redraw();
    });
  const aid = (name: "ledger" | "warning", label: string, detail: string) =>
    toggle(label, `${detail} The game counts as aided.`, state.scene.aids[name], () => act({ do: "toggle", name }));

  openDialog("Settings", [
    tiles("Theme", themes, settings.theme, (theme) => change({ theme })),
    option("fourColours", "Four-colour pack", "Green clubs and blue diamonds"),
    option("lightMoves", "Light the cards that can move", ""),
    option("quiet", "Quiet table", "No clock and no counters"),
    option("still", "No animation", "Also follows your device's setting"),
    option("letterKeys", "Single-key shortcuts", "The arrows and Enter always work"),
    html("h3", {}, "Aids for The Cartwheel"),
    aid("ledger", "Ledger", "Shows what the Hub has taken."),
    aid("warning", "Warning", "Asks before a second copy goes to the Hub."),
  ]);
}
