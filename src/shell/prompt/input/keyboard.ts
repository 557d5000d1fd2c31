import { EXIT, Interrupt } from "../../exit.ts";
import { clearStatus, flush } from "../../terminal/index.ts";
import { CTRL_C, typedAhead } from "./blocking.ts";

export const CTRL_D = "\x04";
const CTRL_Z = "\x1a";

/**
 * The terminal's keys, held until someone wants them. It stays in raw mode while goals run, so
 * that what is typed ahead keeps its place, and Ctrl-C reaches zebra alone, not npm above it.
 */
export class Keyboard {
  /** Typed or pasted, and not yet used. */
  pending = "";
  isClosed = false;
  /** What Ctrl-C does just now, after it has thrown away all that was typed ahead. */
  onInterrupt: (() => void) | undefined;
  /** Redraws, after the process was suspended. */
  onResume: (() => void) | undefined;
  private wake: (() => void) | undefined;
  /** Ctrl-C on a lent terminal is the borrower's, but its signal reaches us too, and late. */
  private unsettledLoans = 0;
  private readonly decoder = new TextDecoder();

  constructor() {
    process.stdin.setRawMode(true);
    process.stdin.on("data", (bytes: Buffer) => this.receive(this.decode(bytes)));
    for (const event of ["end", "error"]) process.stdin.on(event, () => this.close());
    process.on("SIGINT", () => {
      if (this.unsettledLoans === 0) this.onInterrupt?.();
    });
    // Exiting puts the terminal back; dying of the signal might not.
    process.on("SIGTERM", () => process.exit(EXIT.terminated));
  }

  /** Resolves at the next key, or at the end of the input. */
  activity(): Promise<void> {
    return new Promise((resume) => {
      this.wake = resume;
    });
  }

  /** Takes in what has been typed, for a goal that cannot give way. False if there is nothing. */
  collect(): boolean {
    const bytes = typedAhead();
    const text = this.decode(bytes);
    this.receive(text);
    if (text.includes(CTRL_C)) throw new Interrupt();
    return bytes.length > 0;
  }

  /** Removes the first characters of what is pending, and returns them. */
  take(length: number): string {
    const taken = this.pending.slice(0, length);
    this.pending = this.pending.slice(length);
    return taken;
  }

  /** Puts the terminal as it was found, for a blocking action such as an editor. */
  lend<Result>(action: () => Result): Result {
    flush();
    clearStatus();
    this.unsettledLoans++;
    process.stdin.setRawMode(false);
    try {
      return action();
    } finally {
      process.stdin.setRawMode(true);
      // Node hands out signals when it polls, which it surely does between two immediates.
      setImmediate(() => setImmediate(() => this.unsettledLoans--));
    }
  }

  // Linux keeps a Ctrl-D that was typed while the terminal was lent as a NUL.
  private decode(bytes: Buffer): string {
    return this.decoder.decode(bytes, { stream: true }).replaceAll("\0", CTRL_D);
  }

  private receive(text: string): void {
    this.pending = (this.pending + text.replaceAll(CTRL_Z, "")).replaceAll("\r\n", "\r");
    if (text.includes(CTRL_Z)) this.suspend();
    if (text.includes(CTRL_C)) {
      this.take(this.pending.lastIndexOf(CTRL_C) + 1);
      this.onInterrupt?.();
    }
    this.wake?.();
  }

  private suspend(): void {
    if (process.platform === "win32") return;
    // To the whole job, as the terminal itself would send it.
    this.lend(() => process.kill(0, "SIGTSTP"));
    this.onResume?.();
  }

  private close(): void {
    this.isClosed = true;
    this.wake?.();
  }
}
