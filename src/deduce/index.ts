export type { Work } from "./desk.ts";
export { essential } from "./essential.ts";
export type { Outcome } from "./explain/derive.ts";
export {
  type Branch,
  type Explanation,
  explainPuzzle,
  type Plan,
  type Step,
} from "./explain/index.ts";
export { type Grade, Grader, grade, type Level } from "./grader.ts";
export { type Board, fitsGrid, GRID_LIMITS } from "./layout.ts";
export { type Band, type Cell, cellName, type Heading, type Key, staircase } from "./staircase.ts";
export { DIFFICULTIES, type Difficulty } from "./techniques/technique.ts";
export { Tutor } from "./tutor.ts";
export { listed } from "./words/cells.ts";
export { ENDINGS } from "./words/endings.ts";
