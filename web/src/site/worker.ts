// Runs the engine's WebAssembly. The first message is the compiled module, and each later one a request.

import { get, read, write } from "./storage";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

type Request = [op: string, body: string];

let engineIsReady: (deliver: (request: Request) => void) => void;
const nextReadiness = () => new Promise<(request: Request) => void>((resolve) => (engineIsReady = resolve));
let readiness = nextReadiness();
let answered: (answer: string) => void;

/** What web/engine calls. */
const host = {
  next: () => new Promise<Request>((deliver) => engineIsReady(deliver)),
  answer: (answer: string) => answered(answer),
  get,
  read,
  write,
};

async function run(module: WebAssembly.Module): Promise<void> {
  Object.assign(globalThis, { host });
  // Go reports its death, such as from want of memory, through this.
  const go = Object.assign(new Go(), { exit: died });
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

function died(): void {
  postMessage(null);
}

async function serve(request: Request): Promise<void> {
  const deliver = await readiness;
  readiness = nextReadiness();
  const answer = await new Promise<string>((resolve) => {
    answered = resolve;
    deliver(request);
  });
  postMessage(answer);
}

/** A save reads and then writes, so tabs take turns. Browsers grant locks only to secure pages that may store. */
async function serveAlone(request: Request): Promise<void> {
  if (self.name !== "moves" || !navigator.locks) return serve(request);
  await navigator.locks.request("patience", () => serve(request)).catch(() => serve(request));
}

let queue = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) run(data).catch(died);
  else queue = queue.then(() => serveAlone(data as Request));
});
addEventListener("unhandledrejection", died);
