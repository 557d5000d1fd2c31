import type { Puzzle } from "../../src/puzzle/index.ts";
import type { CommandLine } from "../measure/process.ts";

/** Another solver. */
export interface Peer {
  readonly name: string;
  /** Writes its model of the puzzle to a file whose name begins with `stem`. */
  model(puzzle: Puzzle, stem: string): Model;
  read(stdout: string): Answer;
}

export interface Model {
  /** Looks for two solutions. */
  readonly solve: CommandLine;
  /** The same, repeated, for a solver whose clock is too coarse to time one short run. */
  readonly solveOften?: CommandLine;
  readonly count: CommandLine;
}

export interface Answer {
  /** The time inside the solver, by its own clock. */
  readonly ms: number;
  readonly count: number;
  /** Each item's position, in declaration order. A count lists none. */
  readonly solutions: readonly number[][];
}

/** Reads lines such as `solution=[2,1,3]`, `solutions=1` and `ms=0.5`. */
export function readAnswer(stdout: string): Answer {
  const lists = [...stdout.matchAll(/^solution ?=.*\[(.*)\]/gm)];
  const solutions = lists.map(([, list]) => list.split(",").map(Number));
  return { ms: field(stdout, "ms"), count: field(stdout, "solutions"), solutions };
}

export function field(stdout: string, name: string): number {
  return Number(new RegExp(`\\b${name}=(\\S+)`).exec(stdout)?.[1]);
}
