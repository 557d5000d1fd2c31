import type { Work } from "../model/build.ts";
import type { Problem } from "../model/problem.ts";
import { Search } from "./search.ts";

/** The exact number of solutions, or `cap` if there are more. */
export function* countSolutions(problem: Problem, cap?: bigint): Work<bigint> {
  const search = new Search(problem);
  let count = 0n;
  while (count !== cap && (yield* search.next())) count++;
  return count;
}
