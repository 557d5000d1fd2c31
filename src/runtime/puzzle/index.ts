export { problemsOf } from "./errors.ts";
export { PUZZLE_NATIVES, puzzleTerm } from "./natives.ts";
export { PuzzleSession, type SolveStats } from "./session.ts";
export * from "./solve.ts";
