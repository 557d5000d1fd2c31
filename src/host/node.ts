import { createRequire } from "node:module";
import type { Host } from "./index.ts";
import { nodeFiles } from "./node-files.ts";

/** The host for a program that embeds zebra. The shell replaces its input and output. */
export const nodeHost: Host = {
  files: nodeFiles,
  out: (text) => void process.stdout.write(text),
  err: (text) => void process.stderr.write(text),
  readLine: () => undefined,
  now: () => process.uptime() * 1000,
  cpuTime() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  breathe: () => new Promise((resume) => setImmediate(resume)),
  isShortOfMemory,
};

const MOST_HEAP_BYTES = 1.5 * 1024 ** 3;
const SAFE_HEAP_BYTES = 64 * 1024 ** 2;

function isShortOfMemory(): boolean {
  if (process.memoryUsage().heapUsed < SAFE_HEAP_BYTES) return false;
  // Loaded late: node:v8 would add milliseconds to every start.
  const require = createRequire(import.meta.url);
  const v8: typeof import("node:v8") = require("node:v8");
  const limit = Math.min(MOST_HEAP_BYTES, v8.getHeapStatistics().heap_size_limit * 0.6);
  if (v8.getHeapStatistics().used_heap_size < limit) return false;
  // The figure counts garbage, so only a collection can tell.
  v8.setFlagsFromString("--expose-gc");
  const vm: typeof import("node:vm") = require("node:vm");
  vm.runInNewContext("gc()");
  return v8.getHeapStatistics().used_heap_size > limit * 0.75;
}
