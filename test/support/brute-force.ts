import type { Condition, Expression, Puzzle } from "../../src/puzzle/index.ts";

/**
 * Every solution, as positions by item, in lexicographic order. It tries all permutations of each
 * category, so keep to about 4x4 or 5x3. It shares no code with the solver or with `holds`.
 */
export function bruteForce(puzzle: Puzzle): number[][] {
  const { size, categories, clues, hasHouses } = puzzle;
  const orders = permutations(Array.from({ length: size }, (_, index) => index + 1));
  const ready = clues.map(({ condition }) => lastCategory(condition, size));
  let partial: number[][] = [[]];
  for (let category = 0; category < categories.length; category++) {
    const due = clues.filter((_, index) => ready[index] === category);
    const choices = category === 0 && !hasHouses ? [orders[0]] : orders;
    partial = partial.flatMap((before) =>
      choices
        .map((order) => [...before, ...order])
        .filter((positions) => due.every((clue) => isTrue(puzzle, clue.condition, positions))),
    );
  }
  return partial;
}

/** Solutions in `bruteForce`'s order, to compare with its result. */
export function sorted(solutions: Iterable<ArrayLike<number>>): number[][] {
  return Array.from(solutions, (solution) => Array.from(solution)).sort((a, b) => {
    const at = a.findIndex((position, item) => position !== b[item]);
    return at < 0 ? 0 : a[at] - b[at];
  });
}

export function isTrue(puzzle: Puzzle, condition: Condition, positions: number[]): boolean {
  if (condition.kind === "not") return !isTrue(puzzle, condition.condition, positions);
  if (condition.kind === "compare") {
    const gap =
      worth(puzzle, condition.left, positions) - worth(puzzle, condition.right, positions);
    if (condition.op === "!=") return gap !== 0;
    return condition.op.includes(gap < 0 ? "<" : gap > 0 ? ">" : "=");
  }
  const count = condition.conditions.filter((part) => isTrue(puzzle, part, positions)).length;
  if (condition.kind === "and") return count === condition.conditions.length;
  return condition.kind === "or" ? count > 0 : count === 1;
}

function worth(puzzle: Puzzle, expression: Expression, positions: number[]): number {
  const of = (part: Expression) => worth(puzzle, part, positions);
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "position":
      return positions[expression.item];
    case "value": {
      const first = expression.category * puzzle.size;
      const index = positions.indexOf(positions[expression.item], first) - first;
      return (puzzle.categories[expression.category].values as number[])[index];
    }
    case "sum":
      return expression.terms.map(of).reduce((a, b) => a + b, 0);
    case "negate":
      return -of(expression.operand);
    case "abs":
      return Math.abs(of(expression.operand));
  }
}

function lastCategory(node: object, size: number): number {
  return Object.entries(node).reduce((last, [key, value]) => {
    if (key === "item") return Math.max(last, Math.floor(value / size));
    if (key === "category") return Math.max(last, value);
    return typeof value === "object" ? Math.max(last, lastCategory(value, size)) : last;
  }, 0);
}

function permutations(values: number[]): number[][] {
  if (values.length <= 1) return [values];
  return values.flatMap((first, at) =>
    permutations(values.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}
