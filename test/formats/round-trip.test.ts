import fc from "fast-check";
import { expect, test } from "vitest";
import { readClue, readPuzzle, writeCondition, writePuzzle } from "../../src/formats/index.ts";
import { bruteForce } from "../support/brute-force.ts";
import { puzzles } from "../support/random-puzzles.ts";

test("any puzzle written as .prob keeps its solutions", () => {
  fc.assert(
    fc.property(puzzles(), fc.boolean(), (puzzle, comments) => {
      const text = writePuzzle(puzzle, "prob", { comments });
      expect(bruteForce(readPuzzle({ file: "p.prob", text }).puzzle)).toEqual(bruteForce(puzzle));
    }),
  );
});

test("any clue written on one line reads back with its meaning", () => {
  fc.assert(
    fc.property(puzzles({ maxSize: 3, maxClues: 3 }), (puzzle) => {
      const clues = puzzle.clues.map(
        ({ condition }) => readClue(puzzle, writeCondition(puzzle, condition, "prob")).clue,
      );
      expect(bruteForce({ ...puzzle, clues })).toEqual(bruteForce(puzzle));
    }),
  );
});

test("the usual kinds of clue are written in the published syntax", () => {
  const value = "(?:[a-z]\\d|\\d+)";
  const pair = `${value}(?: [-+] ${value})?`;
  const side = `(?:${pair}|abs\\(${pair}\\))`;
  const comparison = `${side} [=<>] ${side}`;
  fc.assert(
    fc.property(puzzles({ plain: true }), (puzzle) => {
      const lines = writePuzzle(puzzle, "prob").trimEnd().split("\n");
      for (const line of lines.slice(puzzle.categories.length + 1)) {
        expect(line).toMatch(new RegExp(`^${comparison}(?: or ${comparison})*$`));
      }
    }),
  );
});

test("a puzzle written as .grid keeps its solutions, once the clues refused are left out", () => {
  let kept = 0;
  fc.assert(
    fc.property(puzzles({ maxClues: 6 }), fc.boolean(), (whole, comments) => {
      const refused = refusedLines(whole);
      const puzzle = {
        ...whole,
        clues: whole.clues.filter((c) => !refused.includes(c.place.line)),
      };
      kept += puzzle.clues.length;
      const text = writePuzzle(puzzle, "grid", { comments });
      const solutions = bruteForce(readPuzzle({ file: "p.grid", text }).puzzle);
      const houses = puzzle.hasHouses ? puzzle.size : 0;
      expect(solutions.map((positions) => positions.slice(houses))).toEqual(bruteForce(puzzle));
    }),
  );
  expect(kept).toBeGreaterThan(100);
});

function refusedLines(puzzle) {
  try {
    writePuzzle(puzzle, "grid");
    return [];
  } catch (error) {
    return error.problems.map(({ line }) => line);
  }
}
