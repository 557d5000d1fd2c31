import { allOf, anyOf, compare, not, number, same } from "./conditions.ts";
import { holds } from "./holds.ts";
import { categoryOf, itemsIn, itemsOf, partsOf } from "./items.ts";
import type { Condition, Expression, Puzzle } from "./model.ts";

type Board = Pick<Puzzle, "size" | "categories">;
type Amount = Extract<Expression, { kind: "value" }>;
type Compare = Extract<Condition, { kind: "compare" }>;

const TRUE = allOf([]);
const FALSE = anyOf([]);

/** The same condition about positions alone: each amount gives way to its possible cases. */
export function expandAmounts(puzzle: Board, condition: Condition): Condition {
  if (firstAmount(condition) === undefined) return condition;
  if (condition.kind === "compare") return cases(puzzle, condition);
  if (condition.kind === "not") return not(expandAmounts(puzzle, condition.condition));
  const conditions = condition.conditions.map((part) => expandAmounts(puzzle, part));
  return { kind: condition.kind, conditions };
}

function cases(puzzle: Board, comparison: Compare): Condition {
  const amount = firstAmount(comparison);
  if (amount === undefined) {
    if (itemsIn(comparison).length > 0) return comparison;
    return holds(puzzle, comparison, []) ? TRUE : FALSE;
  }
  const { item, category } = amount;
  const { left, op, right } = comparison;
  const given = (index: number): Condition => {
    const value = number(puzzle.categories[category].values?.[index] ?? Number.NaN);
    const known = compare(replaced(left, amount, value), op, replaced(right, amount, value));
    return cases(puzzle, known as Compare);
  };
  if (categoryOf(puzzle, item) === category) return given(item % puzzle.size);
  const options = itemsOf(puzzle, category).flatMap((owned, index) => {
    const rest = given(index);
    if (rest === FALSE) return [];
    return rest === TRUE ? same(item, owned) : allOf([same(item, owned), rest]);
  });
  return options.length === 0 ? FALSE : anyOf(options);
}

function firstAmount(node: Condition | Expression): Amount | undefined {
  if (node.kind === "value") return node;
  for (const part of partsOf(node)) {
    const found = firstAmount(part);
    if (found !== undefined) return found;
  }
  return undefined;
}

function replaced(expression: Expression, amount: Amount, value: Expression): Expression {
  switch (expression.kind) {
    case "number":
    case "position":
      return expression;
    case "value":
      return expression.item === amount.item && expression.category === amount.category
        ? value
        : expression;
    case "sum":
      return { kind: "sum", terms: expression.terms.map((term) => replaced(term, amount, value)) };
    case "negate":
    case "abs":
      return { kind: expression.kind, operand: replaced(expression.operand, amount, value) };
  }
}
