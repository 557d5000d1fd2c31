import { type Formula, Search, type Term } from "../../fd/index.ts";
import {
  anyOf,
  type Condition,
  compare,
  type Expression,
  itemsOf,
  not,
  number,
  position,
  type Solution,
} from "../../puzzle/index.ts";
import type { Work } from "../desk.ts";
import { type Board, isTick, type Label, type Layout, labelsOf, type Mark } from "../layout.ts";

/**
 * What the solver knows of a puzzle. It makes no mark: it only tells whether looking for a
 * contradiction can be of any use, so that a puzzle with several solutions is given up at once.
 */
export class Solutions {
  private readonly layout: Layout;
  private readonly clues: readonly Condition[];
  private found: Solution[] | undefined;
  private isComplete = false;
  private readonly known = new Map<Mark, boolean>();

  constructor(layout: Layout, clues: readonly Condition[]) {
    this.layout = layout;
    this.clues = clues;
  }

  /** Whether some solution has this mark. */
  *allow(mark: Mark): Work<boolean> {
    if (!this.found) {
      this.found = yield* solve(this.layout.board, this.clues, 2);
      this.isComplete = this.found.length < 2;
    }
    const known = this.known.get(mark);
    if (known !== undefined) return known;
    let isAllowed = this.found.some((solution) => isTrueOf(this.layout, mark, solution));
    if (!isAllowed && !this.isComplete) {
      const clues = [...this.clues, conditionOf(this.layout, mark)];
      const more = yield* solve(this.layout.board, clues, 1);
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
  return !(yield* isSolvable(layout.board, [...clues, ...given, doubt]));
}

export function* isSolvable(board: Board, clues: readonly Condition[]): Work<boolean> {
  return (yield* solve(board, clues, 1)).length > 0;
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

function* solve(board: Board, clues: readonly Condition[], most: number): Work<Solution[]> {
  const { size, categories, hasHouses } = board;
  const pins = hasHouses
    ? []
    : itemsOf(board, 0).map((item) => compare(position(item), "=", number(item + 1)));
  const search = new Search({
    variables: size * categories.length,
    size,
    groups: categories.map((_, category) => itemsOf(board, category)),
    formulas: [...pins, ...clues].map((clue) => formulaOf(board, clue)),
  });
  const solutions: Solution[] = [];
  while (solutions.length < most) {
    const steps = search.next();
    let step = steps.next();
    for (; !step.done; step = steps.next()) yield "pause";
    if (!step.value) break;
    solutions.push(step.value);
  }
  yield "pause";
  return solutions;
}

function formulaOf(board: Board, condition: Condition): Formula {
  if (condition.kind === "not")
    return { kind: "not", formula: formulaOf(board, condition.condition) };
  if (condition.kind === "compare") {
    return {
      ...condition,
      left: termOf(board, condition.left),
      right: termOf(board, condition.right),
    };
  }
  return { kind: condition.kind, formulas: condition.conditions.map((c) => formulaOf(board, c)) };
}

function termOf(board: Board, e: Expression): Term {
  if (e.kind === "number") return { kind: "constant", value: e.value };
  if (e.kind === "position") return { kind: "variable", variable: e.item };
  if (e.kind === "sum") return { kind: "sum", terms: e.terms.map((t) => termOf(board, t)) };
  if (e.kind !== "value") return { kind: e.kind, operand: termOf(board, e.operand) };
  const table = board.categories[e.category].values ?? [];
  return { kind: "lookup", variable: e.item, keys: itemsOf(board, e.category), table };
}
