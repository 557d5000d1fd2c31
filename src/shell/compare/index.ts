export { type Compared, exitStatusOf, showComparison } from "./comparison.ts";
export { compareGoal, existingProgram } from "./goals.ts";
export { comparePuzzle } from "./puzzles.ts";

/** How long each system may take over one puzzle or goal, unless the user says otherwise. */
export const DEFAULT_SECONDS = 30;
