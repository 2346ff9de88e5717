import { board } from "../chrome/table";
import { html } from "../dom";
import { edit, inTurn } from "../play/session";
import { change, type Settings, settings } from "../settings";
import { openDialog, type Tile, tiles, toggle } from "./dialog";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

const themes: Tile<Settings["theme"]>[] = [
  { value: "auto", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export function showPreferences(): void {
  const option = (name: Switch, label: string, detail: string, after = () => board.redraw()) =>
    toggle(label, detail, settings[name], (on) => {
      change({ [name]: on });
      after();
    });
  // The engine draws up the ledger and the warnings, and notes that they were used.
  const askEngine = () => inTurn(() => edit("note"));

  openDialog("Settings", [
    tiles("Theme", themes, settings.theme, (theme) => change({ theme })),
    option("fourColours", "Four-colour pack", "Green clubs and blue diamonds"),
    option("lightMoves", "Light the cards that can move", ""),
    option("quiet", "Quiet table", "No clock and no counters"),
    option("still", "No animation", "Also follows your device's setting"),
    option("letterKeys", "Single-key shortcuts", "The arrows and Enter always work"),
    html("h3", {}, "Aids for The Cartwheel"),
    option("ledger", "Ledger", "Shows what the Hub has taken. The game counts as aided.", askEngine),
    option("warning", "Warning", "Asks before a second copy goes to the Hub. The game counts as aided.", askEngine),
  ]);
}
