// Export and import, in the same records that the patience command reads and writes.

import { download } from "../chrome/controls";
import { html } from "../dom";
import type { Page } from "../page";
import { counted, sentence, today } from "../words";

const largestFile = 32 << 20;

export async function exportHistory({ engine }: Page): Promise<string> {
  const { text, games, warnings = [] } = await engine.ask("export");
  if (games > 0) download(`patience-${today()}.txt`, text);
  return [`exported ${counted(games, "game")}`, ...warnings].map(sentence).join(" ");
}

export async function importHistory({ engine, session }: Page): Promise<[news: string, faults: string]> {
  const file = await chooseFile();
  if (file.size > largestFile)
    throw new Error(`${file.name} is too large: the page takes 32 MiB, and patience import takes any size`);
  // The engine is given the bytes, as it knows the encodings that editors save in.
  const { added, continued, known, faults } = await engine.ask("import", { file: await base64(file) });
  session.queue.add(() => session.catchUp());
  return [
    `Added ${counted(added, "game")}, continued ${continued}, already had ${known}.`,
    faults ? `${file.name}: ${faults}` : "",
  ];
}

function chooseFile(): Promise<File> {
  return new Promise((resolve) => {
    const input = html("input", { type: "file", onchange: () => input.files?.[0] && resolve(input.files[0]) });
    input.click();
  });
}

function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsDataURL(file);
  });
}
