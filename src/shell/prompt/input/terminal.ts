import { type Completer, createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { Interrupt } from "../../exit.ts";
import { flush, isTerminal, noteLineStart, write } from "../../terminal/index.ts";
import { askTerminal } from "./blocking.ts";
import type { History } from "./history.ts";
import type { Input } from "./input.ts";
import { Keyboard } from "./keyboard.ts";

const LINE_END = /[\r\n]/;
const CTRL_D = "\x04";
/** Several characters at once are keys if no query could start so, or if all of them are keys. */
const TYPED_AHEAD_KEYS = /^(?:[;*\r\n]|\.\s|[ \t;*.\r\n]+$|.$)/su;

/** A person at a terminal: line editing, history, completion and single keys. */
export class TerminalInput implements Input {
  readonly keyboard: Keyboard = new Keyboard();
  readonly history: History;
  private readonly completer: Completer;

  constructor(history: History, completer: Completer) {
    this.history = history;
    this.completer = completer;
  }

  async queryLine(prompt: string): Promise<string | undefined> {
    flush();
    const { keyboard } = this;
    // The editor is given one line's keys, so the rest of a paste waits for its own prompt.
    const keys = new PassThrough();
    const output = isTerminal("out") ? process.stdout : process.stderr;
    const editor = createInterface({
      input: keys,
      output,
      prompt,
      terminal: true,
      history: this.history.newestFirst(),
      historySize: Number.MAX_SAFE_INTEGER,
      completer: this.completer,
    });
    let isDone = false;
    const outcome = new Promise<string | undefined>((resolve, reject) => {
      editor.on("line", (line) => resolve(`${line}\n`)).on("close", () => resolve(undefined));
      keyboard.onInterrupt = () => {
        editor.write(null, { ctrl: true, name: "e" });
        output.write("^C\n");
        reject(new Interrupt());
      };
    }).finally(() => {
      isDone = true;
    });
    keyboard.onResume = () => editor.prompt(true);
    editor.prompt();
    try {
      while (!isDone && (keyboard.pending !== "" || !keyboard.isClosed)) {
        const text = keyboard.take(
          keyboard.pending.search(LINE_END) + 1 || keyboard.pending.length,
        );
        if (text !== "") keys.write(text);
        await Promise.race([outcome, keyboard.pending === "" ? keyboard.activity() : nextTurn()]);
      }
      return isDone ? await outcome : undefined;
    } finally {
      keyboard.onInterrupt = keyboard.onResume = undefined;
      editor.close();
      noteLineStart();
    }
  }

  goalLine(prompt: string): string | undefined {
    const { keyboard } = this;
    if (keyboard.pending.startsWith(CTRL_D)) return void keyboard.take(1);
    const end = keyboard.pending.search(LINE_END);
    if (end < 0 && keyboard.pending === "") return keyboard.lend(() => askTerminal(prompt));
    const typed = keyboard.take(end < 0 ? keyboard.pending.length : end + 1).replace("\r", "\n");
    write(prompt + typed);
    return end < 0 ? typed + (keyboard.lend(() => askTerminal("")) ?? "") : typed;
  }

  /** One key. Undefined for Ctrl-C, the end of the input, or pasted text, which is kept. */
  async key(): Promise<string | undefined> {
    flush();
    const { keyboard } = this;
    let isInterrupted = false;
    keyboard.onInterrupt = () => {
      isInterrupted = true;
    };
    while (!isInterrupted && !keyboard.isClosed && keyboard.pending === "") {
      await keyboard.activity();
      // Arrows and function keys mean nothing here.
      if (keyboard.pending.startsWith("\x1b")) keyboard.take(keyboard.pending.length);
    }
    keyboard.onInterrupt = undefined;
    if (isInterrupted || !TYPED_AHEAD_KEYS.test(keyboard.pending)) return undefined;
    return keyboard.take([...keyboard.pending][0].length);
  }
}

function nextTurn(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}
