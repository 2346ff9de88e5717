import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { program, siteFolder } from "./build";

/** The program, with a history of its own. */
export class Program {
  readonly home = join(mkdtempSync(join(tmpdir(), "patience-home-")), "home");
  url = "";
  private server: ChildProcess | undefined;
  private readonly env = { ...process.env, PATIENCE_HOME: this.home };

  run(command: string, input = ""): string {
    return execFileSync(program(), command.split(" "), { env: this.env, input, encoding: "utf8", stdio: "pipe" });
  }

  /** For a command that talks to a server in this process, which run would hold up. */
  runBeside(command: string): Promise<unknown> {
    return promisify(execFile)(program(), command.split(" "), { env: this.env });
  }

  json(command: string, input = "") {
    return JSON.parse(this.run(`${command} --json`, input));
  }

  /** Serves on a free port at first, and on the same one after that. */
  async serve(): Promise<void> {
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const server = spawn(program(), ["serve", "--no-open", "--addr", addr], {
      env: this.env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.server = server;
    const [line] = await once(server.stdout, "data");
    this.url = /http\S+/.exec(String(line))?.[0] ?? "";
  }

  async kill(): Promise<void> {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(join(this.home, ".."), { recursive: true, force: true });
  }
}

export const mediaTypes: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** A plain web host, with the static site under a sub-path. A test may change its files. */
export class WebHost {
  readonly files = new Map(readdirSync(siteFolder()).map((name) => [name, readFileSync(join(siteFolder(), name))]));
  url = "";
  private readonly server = createServer((request, response) => {
    const name = request.url?.replace("/games/patience/", "") || "index.html";
    const file = this.files.get(name);
    response.writeHead(file ? 200 : 404, { "Content-Type": mediaTypes[extname(name)] ?? "application/octet-stream" }).end(file);
  });

  async serve(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/games/patience/`;
  }

  prepend(name: string, script: string): void {
    this.files.set(name, Buffer.from(`${script}\n${this.files.get(name)}`));
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
