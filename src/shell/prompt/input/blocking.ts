import { spawnSync } from "node:child_process";
import { readSync } from "node:fs";
import { createRequire } from "node:module";
import { Interrupt } from "../../exit.ts";
import { flush, noteLineStart, whenReady, writeError } from "../../terminal/index.ts";
import { CTRL_C } from "./keyboard.ts";

// The raw input is untrimmed, and ends in NUL where the answer was Ctrl-D.
const ASK = `const terminal = require(process.argv[1]);
terminal.question(process.argv[2]);
process.stdout.write(terminal.getRawInput());`;

/**
 * Blocks for a line from the terminal, which must not be in raw mode. Nothing can interrupt
 * readline-sync, so it runs in a process of its own, which Ctrl-C ends.
 */
export function askTerminal(prompt: string): string | undefined {
  flush();
  const library = createRequire(import.meta.url).resolve("readline-sync");
  const { stdout, signal } = spawnSync(process.execPath, ["-e", ASK, library, prompt], {
    // Unless its standard input is the terminal, readline-sync keeps no raw input.
    stdio: ["inherit", "pipe", "ignore"],
    encoding: "utf8",
  });
  if (!stdout.endsWith("\n")) writeError("\n");
  noteLineStart();
  if (signal !== null) throw new Interrupt();
  if (stdout === "" || stdout === "\0") return undefined;
  return `${stdout.replace(/\r?\n$|[\r\0]$/, "")}\n`;
}

/** Blocks for one key of the terminal. */
export function askKey(): string | undefined {
  const { stdin } = process;
  const wasRaw = stdin.isRaw;
  const [decoder, byte] = [new TextDecoder(), Buffer.alloc(1)];
  stdin.setRawMode(true);
  flush();
  try {
    while (whenReady(() => readSync(stdin.fd, byte)) > 0) {
      const key = decoder.decode(byte, { stream: true });
      if (key === CTRL_C) throw new Interrupt();
      if (key !== "") return key;
    }
    return undefined;
  } finally {
    stdin.setRawMode(wasRaw);
  }
}
