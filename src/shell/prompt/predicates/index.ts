import { AUTHOR_PREDICATES } from "../../author/predicates.ts";
import { GRID_PREDICATES } from "../../grid/predicates.ts";
import { COMPARE_PREDICATES } from "./compare.ts";
import { DIRECTORY_PREDICATES } from "./directories.ts";
import { FILE_PREDICATES } from "./files.ts";
import type { PromptPredicate } from "./predicate.ts";
import { PUZZLE_PREDICATES } from "./puzzle.ts";

/** The prompt's own predicates, under the headings that `help` gives them. */
export const PROMPT_PREDICATES: Record<string, readonly PromptPredicate[]> = {
  Files: [...FILE_PREDICATES, ...DIRECTORY_PREDICATES],
  "The current puzzle": PUZZLE_PREDICATES,
  "Solving by hand": GRID_PREDICATES,
  "Writing puzzles": AUTHOR_PREDICATES,
  "Beside SWI-Prolog": COMPARE_PREDICATES,
};
