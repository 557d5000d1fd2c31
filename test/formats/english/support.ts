import { expect, test } from "vitest";
import { readingOf, readPuzzle } from "../../../src/formats/index.ts";
import { PuzzleError } from "../../../src/puzzle/index.ts";

export const read = (text) => readPuzzle({ file: "p.txt", text }, "txt");

export const categories = (text) =>
  read(text).puzzle.categories.map(({ name, items }) => `${name}: ${items.join(", ")}`);

export function problemsOf(text) {
  try {
    read(text);
  } catch (error) {
    if (error instanceof PuzzleError) return error.problems;
    throw error;
  }
  return [];
}

export function readings(text) {
  const { puzzle } = read(text);
  return puzzle.clues.map(({ condition, readings = [condition] }) =>
    readings.map((one) => readingOf(puzzle, one)).join(" | "),
  );
}

export const isPartial = (text) => read(text).puzzle.unread?.some(({ known }) => known) ?? false;

/** The clue's readings, parted by "|", or "refused at" and the words that the error marks. */
export function outcome(board, clue) {
  const text = `${board.trim()}\n\n${clue}\n`;
  const [problem] = problemsOf(text);
  if (problem === undefined)
    return (isPartial(text) ? "in part: " : "") + readings(text).join("; ");
  const { lineText, column, length } = problem;
  return `refused at ${lineText.slice(column - 1, column - 1 + length)}`;
}

/** A test for each line of `table`: a clue, "=>", and its outcome. */
export function checkClues(board, table) {
  const rows = table
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(" => "));
  test.each(rows)("%s", (clue, expected) => {
    const found = outcome(board, clue);
    expect(found, `⟦${clue} => ${expected}⟧ ${found}`).toBe(expected);
  });
}

export const NAMES = ["Ada", "Ben", "Cy", "Di"];

/** Each line is a board, its lines parted by " ; ", then " | ", a clue, "=>" and its outcome. */
export function checkBoards(table) {
  const rows = table
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(" => "));
  test.each(rows)("%s", (given, expected) => {
    const [board, clue] = given.split(" | ");
    const size = board
      .split(" ; ")
      .at(-1)
      .split(/, | < /).length;
    const names = `name: ${NAMES.slice(0, size).join(", ")}`;
    const found = outcome(`${board.replaceAll(" ; ", "\n")}\n${names}`, `1. ${clue}`);
    expect(found, `⟦${given} => ${expected}⟧ ${found}`).toBe(expected);
  });
}
