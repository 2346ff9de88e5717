import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = () => join(process.env.PATIENCE_BUILD ?? "", process.platform === "win32" ? "patience.exe" : "patience");
export const siteFolder = () => join(process.env.PATIENCE_BUILD ?? "", "site");

/** Builds the program and the static site, as a user would, into a folder that is removed afterwards. */
export default function build(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "patience-build-"));
  process.env.PATIENCE_BUILD = folder;
  const go = (...args: string[]) => execFileSync("go", args, { cwd: root, stdio: ["ignore", "ignore", "inherit"] });
  go("build", "-o", program(), "./cmd/patience");
  go("run", "./tools/site", "-out", siteFolder());
  return () => rmSync(folder, { recursive: true, force: true });
}
