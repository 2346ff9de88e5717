// The service worker. It holds one whole release, and a new one waits until the player takes it or closes the page.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by tools/site. */
declare const DIGESTS: Record<string, string>;
declare const RELEASE: string;

const { scope } = self.registration;
const family = `patience ${scope} `;
const cacheName = family + RELEASE;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  // A file of another release fails its digest, and the install with it, to be tried again on the next visit.
  // Hosts add lines to a page, so that alone is not checked.
  const wanted = Object.entries(DIGESTS).map(([name, digest]) =>
    name === "index.html"
      ? new Request(scope, { cache: "no-cache" })
      : new Request(name, { cache: "no-cache", integrity: `sha256-${digest}` }),
  );
  await cache.addAll(wanted);
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
