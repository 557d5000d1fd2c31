import type { Condition, Expression, Item } from "../../src/puzzle/index.ts";

/** A constant plus signed parts, each an item's position or the absolute value of another sum. */
export interface Sum {
  constant: number;
  readonly parts: { readonly sign: number; readonly of: Item | Sum }[];
}

/** `left - right` */
export function difference({ left, right }: Extract<Condition, { kind: "compare" }>): Sum {
  return add(add({ constant: 0, parts: [] }, left, 1), right, -1);
}

function add(sum: Sum, expression: Expression, sign: number): Sum {
  switch (expression.kind) {
    case "number":
      sum.constant += sign * expression.value;
      return sum;
    case "position":
      sum.parts.push({ sign, of: expression.item });
      return sum;
    case "abs":
      sum.parts.push({ sign, of: add({ constant: 0, parts: [] }, expression.operand, 1) });
      return sum;
    case "sum":
      return expression.terms.reduce((total, term) => add(total, term, sign), sum);
    case "negate":
      return add(sum, expression.operand, -sign);
    case "value":
      throw new Error("The peers' models have no amounts; convert the puzzle to .prob.");
  }
}

/** The two items, if the condition is `a op b`. */
export function pairIn(condition: Condition, op: string): Item[] | undefined {
  if (condition.kind !== "compare" || condition.op !== op) return undefined;
  const { left, right } = condition;
  return left.kind === "position" && right.kind === "position"
    ? [left.item, right.item]
    : undefined;
}

/** `a < b or a > b`, which is how a .prob file says `a != b`, as that one comparison. */
export function simplified(condition: Condition): Condition {
  if (condition.kind !== "or" || condition.conditions.length !== 2) return condition;
  const [first, second] = condition.conditions;
  const below = pairIn(first, "<");
  const isUnequal = below !== undefined && String(below) === String(pairIn(second, ">"));
  return isUnequal && first.kind === "compare" ? { ...first, op: "!=" } : condition;
}
