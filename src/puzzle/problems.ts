import type { Place, Puzzle } from "./model.ts";

/** A puzzle file's text, and its name as the user gave it. */
export interface Source {
  readonly file: string;
  readonly text: string;
}

/** Something wrong with a file: where, what, and the way out. */
export interface Problem extends Place {
  readonly file: string;
  readonly message: string;
  /** The whole line that it is on, to draw the caret under; empty where there is none. */
  readonly lineText: string;
}

/** What every reader returns. */
export interface Reading {
  readonly puzzle: Puzzle;
  readonly warnings: readonly Problem[];
}

/** What every reader and writer throws: all of a file's errors, in order. */
export class PuzzleError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(headline).join("\n"));
    this.name = "PuzzleError";
    this.problems = problems;
  }
}

/** An error about a puzzle as a whole, which points at its first category. */
export function refusalOf({ file, categories }: Puzzle, message: string): PuzzleError {
  const line = categories[0].place?.line ?? 1;
  return new PuzzleError([{ file, line, column: 1, length: 0, message, lineText: "" }]);
}

export function headline({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}`;
}
