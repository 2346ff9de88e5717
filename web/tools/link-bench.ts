// Measures a first visit to the static site over a slow link, and prints the figures of docs/browser.md.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { mediaTypes } from "../tests/hosts";
import { Table, test } from "../tests/table";

interface Link {
  megabits: number;
  roundTripMs: number;
}

/** The slower is the link that Lighthouse gives a phone. */
const links: Link[] = [
  { megabits: 1.6, roundTripMs: 150 },
  { megabits: 9, roundTripMs: 60 },
];
const samples = 3;
const chunkBytes = 16_384;

/** A host that sends gzipped files. It throttles them itself, since a page's own throttle does not reach its workers. */
function slowHost(files: Map<string, Buffer>, link: Link): Server {
  const gzipped = new Map([...files].map(([name, file]) => [name, gzipSync(file)]));
  let linkFreeAt = 0;
  return createServer(async (request, response) => {
    const name = request.url?.slice(1) || "index.html";
    const file = gzipped.get(name);
    await sleep(link.roundTripMs);
    if (!file) {
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, {
      "Content-Type": mediaTypes[extname(name)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
    });
    const asked = performance.now();
    for (let sent = 0; sent < file.length && !response.destroyed; sent += chunkBytes) {
      const chunk = file.subarray(sent, sent + chunkBytes);
      linkFreeAt = Math.max(linkFreeAt, asked) + (8 * chunk.length) / (1000 * link.megabits);
      await sleep(Math.max(0, linkFreeAt - performance.now()));
      response.write(chunk);
    }
    response.end();
  });
}

for (const link of links) {
  test(`static: first move at ${link.megabits} Mbit/s`, async ({ browser, site }) => {
    const times: number[] = [];
    for (let i = 0; i < samples; i++) {
      const host = slowHost(site.files, link);
      await once(host.listen(0, "127.0.0.1"), "listening");
      const context = await browser.newContext({ viewport: { width: 390, height: 664 } });
      await context.addInitScript(() => localStorage.setItem("patience.1.settings", '{"taught":"gaps "}'));
      const page = await context.newPage();
      await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/#1.gaps.book.1`);
      await page.waitForFunction(() => document.querySelector("#board[aria-busy=false]"));
      await new Table(page).play(["7H"]);
      times.push(await page.evaluate(() => performance.now()));
      await context.close();
      host.close();
      host.closeAllConnections();
    }
    const median = times.toSorted((a, b) => a - b)[samples >> 1] ?? 0;
    console.log(`| first move, at ${link.megabits} Mbit/s and ${link.roundTripMs} ms | ${(median / 1000).toFixed(1)} s |`);
  });
}
