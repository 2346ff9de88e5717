import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./table";

test("the static site is under 1.6 MB, gzipped", ({ site }) => {
  const sizes = [...site.files.values()].map((file) => gzipSync(file, { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_600_000);
});

// The engine would play without the table, only more slowly.
test("the engine leaves out its table of buckets, and writes it back as it starts", ({ site }) => {
  const engine = site.files.get("engine.wasm") as Buffer<ArrayBuffer>;
  const buckets = Buffer.alloc(20 * 16 * 5000);
  for (let i = 0; i < buckets.length / 20; i++) buckets.writeUInt32LE(i >> 4, 20 * i);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(engine), { gojs: new Proxy({}, { get: () => () => 0 }) });
  expect(engine.includes(buckets)).toBe(false);
  expect(Buffer.from((exports.mem as WebAssembly.Memory).buffer).includes(buckets)).toBe(true);
});
