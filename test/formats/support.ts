import { readPuzzle, writeCondition } from "../../src/formats/index.ts";
import { PuzzleError } from "../../src/puzzle/index.ts";

export const read = (text, file = "p.prob") => readPuzzle({ file, text });

/** What a file says, apart from how it is laid out. */
export function meaning(text, file = "p.prob") {
  const { puzzle } = read(text, file);
  return {
    categories: puzzle.categories.map(({ name, items }) => [name, ...items]),
    clues: puzzle.clues.map(({ condition }) => writeCondition(puzzle, condition, "prob")),
  };
}

export const warningsIn = (text, file = "p.prob") => read(text, file).warnings.map(brief);

export function errorsIn(text, file = "p.prob") {
  try {
    read(text, file);
    return [];
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.problems.map(brief);
  }
}

const brief = ({ line, column, message }) => `${line}:${column}: ${message}`;
