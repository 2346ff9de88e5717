import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = () => join(process.env.PATIENCE_BUILD ?? "", process.platform === "win32" ? "patience.exe" : "patience");

const go = (...args: string[]) => execFileSync("go", args, { cwd: root, stdio: ["ignore", "ignore", "inherit"] });

/** The static site, built when a test first needs it. */
export function siteFolder(): string {
  const folder = join(process.env.PATIENCE_BUILD ?? "", "site");
  if (!existsSync(folder)) {
    // Two workers may both build it; neither sees the other's until it is whole.
    const own = `${folder}-${process.pid}`;
    go("run", "./tools/site", "-out", own);
    if (!existsSync(folder)) renameSync(own, folder);
  }
  return folder;
}

/** Builds the program, as a user would, into a folder that is removed afterwards. */
export default function build(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "patience-build-"));
  process.env.PATIENCE_BUILD = folder;
  go("build", "-o", program(), "./cmd/patience");
  return () => rmSync(folder, { recursive: true, force: true });
}
