import {
  anyOf,
  type Condition,
  compare,
  not,
  number,
  position,
  type Solution,
} from "../../puzzle/index.ts";
import { Solver } from "../../search/index.ts";
import type { Work } from "../desk.ts";
import { isTick, type Label, type Layout, labelsOf, type Mark } from "../layout.ts";

/**
 * What the solver knows of a puzzle. It makes no mark: it only tells whether looking for a
 * contradiction can be of any use, so that a puzzle with several solutions is given up at once.
 */
export class Solutions {
  private readonly layout: Layout;
  private readonly clues: readonly Condition[];
  private readonly solver: Solver;
  private found: Solution[] | undefined;
  private isComplete = false;
  private readonly known = new Map<Mark, boolean>();

  constructor(layout: Layout, clues: readonly Condition[]) {
    this.layout = layout;
    this.clues = clues;
    this.solver = new Solver(layout.board);
  }

  /** Whether some solution has this mark. */
  *allow(mark: Mark): Work<boolean> {
    if (!this.found) {
      this.found = yield* this.solver.solve(this.clues, 2);
      this.isComplete = this.found.length < 2;
    }
    const known = this.known.get(mark);
    if (known !== undefined) return known;
    let isAllowed = this.found.some((solution) => isTrueOf(this.layout, mark, solution));
    if (!isAllowed && !this.isComplete) {
      const clues = [...this.clues, conditionOf(this.layout, mark)];
      const more = yield* this.solver.solve(clues, 1);
      this.found.push(...more);
      isAllowed = more.length > 0;
    }
    this.known.set(mark, isAllowed);
    return isAllowed;
  }
}

/** Whether the marks hold wherever the premises and the clues do. */
export function* follow(
  layout: Layout,
  marks: readonly Mark[],
  premises: readonly Mark[],
  clues: readonly Condition[],
): Work<boolean> {
  const given = premises.map((mark) => conditionOf(layout, mark));
  const doubt = anyOf(marks.map((mark) => not(conditionOf(layout, mark))));
  return !(yield* new Solver(layout.board).isSatisfiable([...clues, ...given, doubt]));
}

export function conditionOf(layout: Layout, mark: Mark): Condition {
  const [a, b] = labelsOf(mark).map((label) =>
    layout.isHouse(label) ? number((label % layout.size) + 1) : position(label),
  );
  return compare(a, isTick(mark) ? "=" : "!=", b);
}

function isTrueOf(layout: Layout, mark: Mark, solution: Solution): boolean {
  const place = (label: Label): number =>
    layout.isHouse(label) ? (label % layout.size) + 1 : solution[label];
  const [a, b] = labelsOf(mark);
  return (place(a) === place(b)) === isTick(mark);
}
