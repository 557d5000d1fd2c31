import { spawnSync } from "node:child_process";
import { closeSync, constants, openSync, readSync } from "node:fs";
import { createRequire } from "node:module";
import { Interrupt } from "../../exit.ts";
import { flush, noteLineStart, sleep, whenReady, writeError } from "../../terminal/index.ts";

export const CTRL_C = "\x03";

/** More than a terminal holds, so that one read never cuts a character in two. */
const CHUNK_BYTES = 64 * 1024;
const MS_FOR_REST_OF_PASTE = 20;

// The raw input is untrimmed, and ends in NUL where the answer was Ctrl-D.
const ASK = `const terminal = require(process.argv[1]);
terminal.question(process.argv[2], { bufferSize: ${CHUNK_BYTES} });
process.stdout.write(terminal.getRawInput());`;

/**
 * Blocks for a line from the terminal, which must not be in raw mode. Nothing can interrupt
 * readline-sync, so it runs in a process of its own, which Ctrl-C ends. Whatever the terminal took
 * in while it was still raw comes at once, so more may follow the line's end.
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
  return stdout.replace(/\r\n?|\0$/g, "\n");
}

/** What a terminal in raw mode has for us, without waiting for the user. */
export function typedAhead(): Buffer {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  let terminal: number | undefined;
  try {
    // Opened afresh, since a child process may have left standard input blocking.
    terminal = openSync("/dev/tty", constants.O_RDONLY | constants.O_NONBLOCK);
    sleep(MS_FOR_REST_OF_PASTE);
    return chunk.subarray(0, readSync(terminal, chunk));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (terminal !== undefined) closeSync(terminal);
  }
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
