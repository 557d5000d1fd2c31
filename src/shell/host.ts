import type { Host } from "../host/index.ts";
import { nodeHost } from "../host/node.ts";
import { write, writeError } from "./terminal/index.ts";

/** The process's files, clock and output, for commands that read no input. */
export const host: Host = { ...nodeHost, out: write, err: writeError };
