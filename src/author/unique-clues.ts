import type { Work } from "../deduce/index.ts";
import { allOf, type Condition, not, type Solution } from "../puzzle/index.ts";
import type { Solver } from "../search/index.ts";
import { Swaps } from "./swaps.ts";

/** Clues that have exactly one solution, and that are dropped only while that stays so. */
export class UniqueClues {
  private readonly solver: Solver;
  private readonly clues: readonly Condition[];
  private readonly swaps: Swaps;

  constructor(solver: Solver, clues: readonly Condition[], solution: Solution) {
    this.solver = solver;
    this.clues = clues;
    this.swaps = new Swaps(solver.board, clues, solution);
  }

  get kept(): Condition[] {
    return this.clues.filter((_, index) => !this.swaps.ignored[index]);
  }

  /** Whether the solution is still the only one without all of these clues, given by index. */
  *canSpare(indices: readonly number[]): Work<boolean> {
    const { swaps } = this;
    for (const index of indices) swaps.ignored[index] = true;
    const others = indices.some((index) => swaps.canMoveAny(index)) ? undefined : this.kept;
    for (const index of indices) swaps.ignored[index] = false;
    if (others === undefined) {
      yield "pause";
      return false;
    }
    // Any other solution must break one of them, which leaves far less to search.
    others.push(not(allOf(indices.map((index) => this.clues[index]))));
    return !(yield* this.solver.isSatisfiable(others));
  }

  drop(index: number): void {
    this.swaps.ignored[index] = true;
  }
}
