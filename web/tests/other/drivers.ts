// Firefox and WebKit as the system ships them, behind the little that one short run needs.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { browsers, xvfb } from "../../tools/browsers";

export type Point = [x: number, y: number];

export interface Driver {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Calls a function in the page. */
  run<Argument, Result>(script: (argument: Argument) => Result, argument?: Argument): Promise<Result>;
  /** Presses the mouse at one point and lets go at another. */
  gesture(from: Point, to: Point): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Playwright drives only its own build of Firefox, so this one is driven by Puppeteer. */
async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: browsers.Firefox, timeout: 0 });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script as never, argument) as never,
    async gesture(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      if (to !== from) await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Over W3C WebDriver. WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit(): Promise<Driver> {
  const home = mkdtempSync(join(tmpdir(), "patience-webkit-"));
  const display = spawn(xvfb ?? "", ["-displayfd", "1", "-screen", "0", "1000x720x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const children: ChildProcess[] = [display];
  const stop = async () => {
    for (const child of children.toReversed()) if (child.kill()) await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const port = await freePort();
  const send = async (path: string, body?: object, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${JSON.stringify(value)}`);
    return value;
  };

  try {
    const [number] = await once(display.stdout, "data");
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${String(number).trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    children.push(spawn(browsers.WebKit ?? "", [`--port=${port}`], { env, stdio: "ignore" }));
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 60_000, intervals: [100] });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const move = ([x, y]: Point) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
    return {
      visit: (url) => send(`${session}/url`, { url }),
      reload: () => send(`${session}/refresh`, {}),
      run: (script, argument) =>
        send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args: [argument] }),
      gesture(from, to) {
        const carry = to === from ? [] : [move([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]), move(to)];
        const actions = [move(from), { type: "pointerDown", button: 0 }, ...carry, { type: "pointerUp", button: 0 }];
        return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const drivers = { Firefox: startFirefox, WebKit: startWebKit };
