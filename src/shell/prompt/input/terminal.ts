import { type Completer, createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { Interrupt } from "../../exit.ts";
import { clearStatus, flush, isTerminal, noteLineStart, write } from "../../terminal/index.ts";
import { askTerminal } from "./blocking.ts";
import { eraseByHand } from "./dumb.ts";
import type { History } from "./history.ts";
import type { Input } from "./input.ts";
import { CTRL_D, Keyboard } from "./keyboard.ts";

const LINE_END = /[\r\n]/;
const COMPLETING_TAB = /(?<![ ,])\t/;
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

  queryLine(prompt: string): Promise<string | undefined> {
    return this.editLine(prompt, this.completer);
  }

  /** A line with editing and history. Without a completer, Tab is text. */
  async editLine(prompt: string, completer?: Completer): Promise<string | undefined> {
    flush();
    clearStatus();
    const { keyboard } = this;
    const { onInterrupt } = keyboard;
    const keys = new PassThrough();
    const editor = createInterface({
      input: keys,
      output: screen(),
      prompt,
      terminal: true,
      history: this.history.newestFirst(),
      historySize: Number.MAX_SAFE_INTEGER,
      completer,
    });
    if (process.env.TERM === "dumb") eraseByHand(editor, keys, screen());
    const line = new Promise<string | undefined>((resolve, reject) => {
      editor.on("line", (text) => resolve(`${text}\n`)).on("close", () => resolve(undefined));
      keyboard.onInterrupt = () => {
        editor.write(null, { ctrl: true, name: "e" });
        screen().write("^C\n");
        reject(new Interrupt());
      };
    });
    keyboard.onResume = () => editor.prompt(true);
    editor.prompt();
    try {
      const text = await this.feed(keys, line);
      if (text === undefined) screen().write("\n");
      return text;
    } finally {
      keyboard.onInterrupt = onInterrupt;
      keyboard.onResume = undefined;
      editor.close();
      noteLineStart();
    }
  }

  goalLine(prompt: string): string | undefined {
    const { keyboard } = this;
    while (!LINE_END.test(keyboard.pending) && keyboard.collect());
    if (keyboard.pending.startsWith(CTRL_D)) return void keyboard.take(1);
    const end = keyboard.pending.search(LINE_END) + 1;
    const typed = keyboard.take(end || keyboard.pending.length).replace("\r", "\n");
    if (typed !== "") write(prompt + typed);
    if (end > 0) return typed;
    const text = keyboard.lend(() => askTerminal(typed === "" ? prompt : ""));
    if (text === undefined) return typed || undefined;
    keyboard.pending = text;
    return typed + keyboard.take(text.indexOf("\n") + 1);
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
    return this.typedKey();
  }

  /** The first key that was typed ahead, if any was. */
  typedKey(): string | undefined {
    const [key] = this.keyboard.pending;
    return key && this.keyboard.take(key.length);
  }

  /** Gives the editor keys until it has its line. The rest of a paste waits for its own prompt. */
  private async feed(
    keys: PassThrough,
    line: Promise<string | undefined>,
  ): Promise<string | undefined> {
    const { keyboard } = this;
    while (keyboard.pending !== "" || !keyboard.isClosed) {
      const { pending } = keyboard;
      // The editor completes only at a Tab that ends what it is given; within a paste, it is text.
      const end = pending.search(LINE_END) + 1 || pending.search(COMPLETING_TAB) + 1;
      const batch = pending.slice(0, end || pending.length);
      // Ctrl-D may close the editor, which would lose what follows it.
      const taken = keyboard.take(batch.indexOf(CTRL_D) + 1 || batch.length);
      // Both are Backspace, but on a dumb terminal the echo of the first would move the cursor.
      keys.write(taken.replaceAll("\b", "\x7f"));
      const more = keyboard.pending === "" ? keyboard.activity() : nextTurn();
      // The line wins a tie, or keys that come right behind a Ctrl-C would go to this editor.
      if (await Promise.race([line.then(() => true), more.then(() => false)])) return line;
    }
    return undefined;
  }
}

function screen(): NodeJS.WriteStream {
  return isTerminal("out") ? process.stdout : process.stderr;
}

function nextTurn(): Promise<void> {
  return new Promise((resume) => setImmediate(resume));
}
