import { closeSync, openSync, readdirSync, readSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { FileError, type FileFault, type Files } from "./index.ts";

const CHUNK_BYTES = 64 * 1024;

const FAULTS: Record<string, FileFault> = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  EISDIR: "directory",
  EACCES: "forbidden",
  EPERM: "forbidden",
};

export const nodeFiles: Files = {
  stat(path) {
    try {
      const status = statSync(fromHome(path));
      return { isDirectory: status.isDirectory(), size: status.size, modified: status.mtimeMs };
    } catch {
      return undefined;
    }
  },
  read: (path, limit = Number.POSITIVE_INFINITY) =>
    withFileErrors(() => readUpTo(fromHome(path), limit)),
  write: (path, bytes, mode) =>
    withFileErrors(() =>
      writeFileSync(fromHome(path), bytes, { flag: mode === "append" ? "a" : "w" }),
    ),
  list(directory) {
    try {
      return readdirSync(fromHome(directory));
    } catch {
      return [];
    }
  },
  resolve: (path, beside) => resolve(beside === undefined ? "." : dirname(beside), fromHome(path)),
};

/** No shell expands the `~/` of a path that is typed at the prompt. */
function fromHome(path: string): string {
  const { HOME } = process.env;
  return HOME && /^~(\/|$)/.test(path) ? HOME + path.slice(1) : path;
}

// In chunks, since a pipe or a device has no size to ask for and may never end.
function readUpTo(path: string, limit: number): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    const chunks: Uint8Array[] = [];
    for (let size = 0; size <= limit; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      size += count;
    }
    throw new FileError("tooLarge", `larger than ${limit} bytes`);
  } finally {
    closeSync(descriptor);
  }
}

function withFileErrors<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof FileError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new FileError(FAULTS[code] ?? "other", message);
  }
}
