import {
  FORMATS,
  type FormatName,
  isFormatName,
  loadPuzzle,
  readPuzzle,
} from "../formats/index.ts";
import { nodeHost } from "../host/node.ts";
import type { Puzzle, Reading } from "../puzzle/index.ts";

/** A path, the two files of a .grid puzzle, a puzzle's text, or a puzzle that has been read. */
export type PuzzleInput =
  | string
  | { readonly features: string; readonly rules: string }
  | { readonly text: string; readonly file?: string }
  | Puzzle;

export interface ReadOptions {
  /** By default, the one that the file's extension or else its text shows. */
  readonly format?: FormatName;
}

export interface RunOptions extends ReadOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export function read(input: PuzzleInput, { format }: ReadOptions): Reading & ReadOptions {
  if (format !== undefined) checkFormat(format);
  if (typeof input === "string") {
    if (input.includes("\n"))
      throw new TypeError("A string is a path; pass a puzzle's text as { text }.");
    return loadPuzzle(nodeHost.files, input, format);
  }
  if (typeof input === "object" && input !== null) {
    if ("clues" in input) return { puzzle: input, warnings: [] };
    if ("text" in input)
      return readPuzzle({ file: input.file ?? "puzzle", text: input.text }, format);
    if ("features" in input && "rules" in input) return loadPuzzle(nodeHost.files, input);
  }
  throw new TypeError("A puzzle is a path, { text }, { features, rules } or a Puzzle.");
}

export function checkFormat(format: string): void {
  if (isFormatName(format)) return;
  throw new TypeError(`Unknown format "${format}"; use one of ${Object.keys(FORMATS).join(", ")}.`);
}
