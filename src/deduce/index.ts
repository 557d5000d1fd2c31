export type { Work } from "./desk.ts";
export { type Grade, Grader, grade, type Level } from "./grader.ts";
export { type Board, fitsGrid, GRID_LIMITS } from "./layout.ts";
export { DIFFICULTIES, type Difficulty } from "./techniques/technique.ts";
