/** All that the core asks of the outside world, so that it can run where Node does not. */
export interface Host {
  readonly files: Files;
  /** Standard output and standard error. */
  out(text: string): void;
  err(text: string): void;
  /** Blocks for a line of standard input, with its newline; undefined at the end. */
  readLine(prompt: string): string | undefined;
  /** Blocks for one key, without Enter or echo; undefined at the end. Only a terminal has it. */
  readKey?(): string | undefined;
  /** Milliseconds since the process began: on the wall, and of processor time. */
  now(): number;
  cpuTime(): number;
  /** Lets pending events, such as Ctrl-C, be handled. */
  breathe(): Promise<void>;
  /** True when going on would risk the process dying for want of memory. */
  isShortOfMemory(): boolean;
}

/** `read` and `write` throw a `FileError`. */
export interface Files {
  /** Undefined where there is nothing at the path. */
  stat(path: string): FileStatus | undefined;
  /** Refuses a file of more than `limit` bytes without reading the rest. */
  read(path: string, limit?: number): Uint8Array;
  write(path: string, bytes: Uint8Array, mode: "replace" | "append"): void;
  /** The names in a directory; none if it cannot be listed. */
  list(directory: string): string[];
  /** The absolute path, taken from the directory of the file `beside`, or the working one. */
  resolve(path: string, beside?: string): string;
}

export function isFile(files: Files, path: string): boolean {
  return files.stat(path)?.isDirectory === false;
}

export interface FileStatus {
  readonly isDirectory: boolean;
  readonly size: number;
  /** Milliseconds since 1970. */
  readonly modified: number;
}

export type FileFault = "missing" | "directory" | "forbidden" | "tooLarge" | "other";

export class FileError extends Error {
  readonly fault: FileFault;

  constructor(fault: FileFault, message: string) {
    super(message);
    this.fault = fault;
  }
}
