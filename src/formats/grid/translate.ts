import {
  type Condition,
  categoryOf,
  type Expression,
  expandAmounts,
  type Item,
  not,
  type Puzzle,
} from "../../puzzle/index.ts";
import { inferRules } from "./infer.ts";

/**
 * The subject is one of the others, or none of them. In a puzzle with houses, those are the items
 * `-size..-1`: a category before the first.
 */
export interface Rule {
  readonly subject: Item;
  readonly others: readonly Item[];
  readonly truth: boolean;
}

/** Rules that together say just what the condition does; undefined if none are found. */
export function rulesFor(puzzle: Puzzle, condition: Condition): Rule[] | undefined {
  const rules: Rule[] = [];
  for (const part of conjuncts(expandAmounts(puzzle, condition))) {
    const rule = plainRule(puzzle, part);
    const found = rule === undefined ? inferRules(puzzle, part, houseItem(puzzle, 1)) : [rule];
    if (found === undefined) return undefined;
    rules.push(...found);
  }
  return rules;
}

/** The item that is always at this position. */
function houseItem({ hasHouses, size }: Puzzle, position: number): Item {
  return position - 1 - (hasHouses ? size : 0);
}

function conjuncts(condition: Condition): Condition[] {
  if (condition.kind === "and") return condition.conditions.flatMap(conjuncts);
  if (condition.kind !== "not") return [condition];
  const denied = condition.condition;
  if (denied.kind === "not") return conjuncts(denied.condition);
  return denied.kind === "or" ? denied.conditions.map(not).flatMap(conjuncts) : [condition];
}

/** The rule that the condition already has the shape of. */
function plainRule(puzzle: Puzzle, condition: Condition): Rule | undefined {
  if (condition.kind === "compare") {
    const { left, op, right } = condition;
    const [a, b] = [left, right].map((side) => itemOf(puzzle, side));
    if ((op !== "=" && op !== "!=") || a === undefined || b === undefined) return undefined;
    if (categoryOf(puzzle, a) === categoryOf(puzzle, b)) return undefined;
    return { subject: a, others: [b], truth: op === "=" };
  }
  if (condition.kind === "not") {
    const rule = plainRule(puzzle, condition.condition);
    return rule && { ...rule, truth: !rule.truth };
  }
  if (condition.kind !== "or") return undefined;
  const inequality = asInequality(condition.conditions);
  if (inequality !== undefined) return plainRule(puzzle, inequality);
  const options = condition.conditions.map((part) => plainRule(puzzle, part));
  const pairs = options.map((rule) =>
    rule?.truth && rule.others.length === 1 ? [rule.subject, ...rule.others] : [],
  );
  const subject = pairs[0]?.find((item) => pairs.every((pair) => pair.includes(item)));
  if (subject === undefined) return undefined;
  return { subject, others: pairs.map(([a, b]) => (a === subject ? b : a)), truth: true };
}

/** `a < b or a > b` is how the published .prob syntax says `a != b`. */
function asInequality([first, second, ...rest]: readonly Condition[]): Condition | undefined {
  if (first?.kind !== "compare" || first.op !== "<" || rest.length > 0) return undefined;
  const isOpposite = JSON.stringify({ ...first, op: ">" }) === JSON.stringify(second);
  return isOpposite ? { ...first, op: "!=" } : undefined;
}

function itemOf(puzzle: Puzzle, side: Expression): Item | undefined {
  if (side.kind === "position") return side.item;
  const isHouse = side.kind === "number" && side.value >= 1 && side.value <= puzzle.size;
  return isHouse ? houseItem(puzzle, side.value) : undefined;
}
