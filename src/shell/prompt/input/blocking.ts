import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { Interrupt } from "../../exit.ts";
import { flush, noteLineStart, write } from "../../terminal/index.ts";

// The raw input is untrimmed, and ends in NUL where the answer was Ctrl-D.
const ASK = `const terminal = require(process.argv[1]);
terminal.question("");
process.stdout.write(terminal.getRawInput());`;

/**
 * Blocks for a line from the terminal, which must not be in raw mode. Nothing can interrupt
 * readline-sync, so it runs in a process of its own, which Ctrl-C ends.
 */
export function askTerminal(prompt: string): string | undefined {
  write(prompt);
  flush();
  const library = createRequire(import.meta.url).resolve("readline-sync");
  const { stdout, signal } = spawnSync(process.execPath, ["-e", ASK, library], {
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
  });
  if (signal !== null) throw new Interrupt();
  if (stdout === "" || stdout === "\0") return undefined;
  noteLineStart();
  return `${stdout.replace(/\r?\n$|[\r\0]$/, "")}\n`;
}
