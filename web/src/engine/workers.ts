import { type Body, Refusal, type Transport, Unreachable } from "./transport";

/** One worker, started when it is first woken or asked, and again after it has been stopped. It answers in order. */
class EngineWorker {
  private worker: Worker | undefined;
  private loaded = false;
  private waiting: { resolve(answer: string): void; reject(reason: unknown): void }[] = [];

  constructor(private readonly role: "moves" | "search") {}

  ask(module: WebAssembly.Module, op: string, body: Body): Promise<string> {
    const worker = this.wake();
    if (!this.loaded) worker.postMessage(module);
    this.loaded = true;
    worker.postMessage([op, body]);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  stop(reason: unknown): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded = false;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  wake(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker("worker.js", { name: this.role });
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<string | null>) => {
      if (data === null) this.stop(new Refusal("the engine stopped, perhaps for want of memory; your game is as it was"));
      else this.waiting.shift()?.resolve(data);
    };
    worker.onerror = () => this.stop(new Unreachable(notLoaded));
    return worker;
  }
}

const notLoaded = "The engine could not be loaded. This page will carry on when the network is back.";

/** Go's WebAssembly has one thread, so searches have a worker of their own, and are cancelled by ending it. */
export function inWorkers(): Transport {
  const mover = new EngineWorker("moves");
  const searcher = new EngineWorker("search");
  let compiled: Promise<WebAssembly.Module> | undefined;

  return async (op, body, search) => {
    compiled ??= compile();
    if (!search) mover.wake(); // so that it starts while the engine is being compiled
    const module = await compiled.catch(() => {
      compiled = undefined;
      throw new Unreachable(notLoaded);
    });
    if (!search) return mover.ask(module, op, body);
    search.throwIfAborted();
    const cancel = () => searcher.stop(search.reason);
    search.addEventListener("abort", cancel);
    return searcher.ask(module, op, body).finally(() => search.removeEventListener("abort", cancel));
  };
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch("engine.wasm");
  // Streaming needs the right media type, which not every host sends.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
