// Pictures of Gaps that we draw ourselves, and the ways in which a player gives one to the page.

import { execFileSync } from "node:child_process";
import { root } from "./build";
import type { Program } from "./hosts";

/** Draws rows of cards as a PNG, in base 64. The cards at the places that are smudged cannot be read. */
export function draw(rows: string[][], smudged: string[] = []): string {
  const input = rows.map((row) => row.join(" ")).join("\n");
  const command = ["run", "./tools/drawpicture", `-smudge=${smudged.join(",")}`];
  return execFileSync("go", command, { cwd: root, input, maxBuffer: 32 << 20 }).toString("base64");
}

/** Deal 1 with so many moves of a win still to be made, and those moves. */
export function nearWin(patience: Program, left: number): { rows: string[][]; moves: string[] } {
  const line: string[] = patience.json("solve gaps --deal 1 --rules one-deal").moves;
  const record = `patience 2\ngame gaps\nrules book\ndeal 1\nmoves ${line.slice(0, -left).join(" ")}\n`;
  return { rows: patience.json("replay -", record).rows, moves: line.slice(-left) };
}

/** Runs in the page. It needs no permission, and works in every browser. */
export function give([gesture, picture]: ["paste" | "drop", string]): void {
  const bytes = Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0));
  const data = new DataTransfer();
  data.items.add(new File([bytes], "screenshot.png", { type: "image/png" }));
  const event = new Event(gesture, { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}
