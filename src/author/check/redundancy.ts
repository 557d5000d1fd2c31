import type { Work } from "../../deduce/index.ts";
import type { Clue, Solution } from "../../puzzle/index.ts";
import { UniqueClues } from "../unique-clues.ts";
import { byLine, conditionsOf, type Subject } from "./subject.ts";

/** What could go, alone, and leave the solution the only one. */
export interface Redundancy {
  readonly clues: readonly Clue[];
  readonly lines: readonly number[];
}

export function* findRedundancy(subject: Subject, solution: Solution): Work<Redundancy> {
  const { puzzle, solver, progress } = subject;
  const unique = new UniqueClues(solver, conditionsOf(puzzle.clues), solution);
  const spare = new Map<Clue, number>();
  for (const [index, clue] of puzzle.clues.entries()) {
    const tried = `${index} of ${puzzle.clues.length} tried, ${spare.size} found`;
    progress.activity = `looking for redundant clues: ${tried}`;
    if (yield* unique.canSpare([index])) spare.set(clue, index);
  }
  const lines: number[] = [];
  for (const [line, clues] of byLine(puzzle.clues)) {
    const indices = clues.flatMap((clue) => spare.get(clue) ?? []);
    if (indices.length < clues.length) continue;
    if (clues.length === 1 || (yield* unique.canSpare(indices))) lines.push(line);
  }
  return { clues: [...spare.keys()], lines };
}
