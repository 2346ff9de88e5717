// Runs the engine's WebAssembly. The first message is the compiled module, and each later one a request.

import { Entries } from "./storage";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

type Request = [op: string, body: string | Uint8Array];

/** A promise, and the function that settles it. Promise.withResolvers would shut out Safari before 17.4. */
function deferred<T>(): { promise: Promise<T>; resolve: (value: T) => void } {
  let resolve!: (value: T) => void;
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** Hands requests to the engine, one at a time, and posts its answers. */
class Host {
  /** Settles when the engine next asks for a request, with the function that gives it one. */
  private ready = deferred<(request: Request) => void>();
  private answered = deferred<string>();
  private queue = Promise.resolve();

  async run(module: WebAssembly.Module): Promise<void> {
    const entries = new Entries();
    // This is what web/engine calls.
    const host = {
      next: () => new Promise<Request>((deliver) => this.ready.resolve(deliver)),
      answer: (answer: string) => this.answered.resolve(answer),
      get: entries.get.bind(entries),
      read: entries.read.bind(entries),
      write: entries.write.bind(entries),
    };
    Object.assign(globalThis, { host });
    // Go reports its death, such as from want of memory, through exit.
    const go = Object.assign(new Go(), { exit: died });
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  }

  add(request: Request): void {
    this.queue = this.queue.then(() => this.serveAlone(request));
  }

  /** A save reads and then writes, so tabs take turns. Browsers grant locks only to secure pages that may store. */
  private async serveAlone(request: Request): Promise<void> {
    if (self.name !== "moves" || !navigator.locks) return this.serve(request);
    await navigator.locks.request("patience", () => this.serve(request)).catch(() => this.serve(request));
  }

  private async serve(request: Request): Promise<void> {
    const deliver = await this.ready.promise;
    this.ready = deferred();
    this.answered = deferred();
    deliver(request);
    postMessage(await this.answered.promise);
  }
}

function died(): void {
  postMessage(null);
}

function main(): void {
  const host = new Host();
  addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
    if (data instanceof WebAssembly.Module) host.run(data).catch(died);
    else host.add(data as Request);
  });
  addEventListener("unhandledrejection", died);
}

main();
