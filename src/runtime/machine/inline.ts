import { COMPARISONS, compareValues, evaluate, findFunction } from "../arithmetic/index.ts";
import {
  type Atom,
  compareTerms,
  deref,
  Float,
  isAtomic,
  isCallable,
  isInteger,
  isNumber,
  isStruct,
  type Numeric,
  Struct,
  type Term,
  Var,
} from "../terms/index.ts";
import { blame } from "./blame.ts";
import type { InlineGoal } from "./code.ts";
import { build, match, type Scope, type Slots } from "./patterns.ts";

// The commonest built-ins run as closures over a clause's slots: no call, and no term is built for
// an arithmetic expression. All are ISO built-ins, which no program may redefine.

export const TYPE_TESTS = new Map<string, (term: Term) => boolean>([
  ["var", (term) => term instanceof Var],
  ["nonvar", (term) => !(term instanceof Var)],
  ["atom", (term) => typeof term === "string"],
  ["number", isNumber],
  ["integer", isInteger],
  ["float", (term) => term instanceof Float],
  ["atomic", isAtomic],
  ["compound", (term) => term instanceof Struct],
  ["callable", isCallable],
]);

export const TERM_ORDERS = new Map<string, (order: number) => boolean>([
  ["==", (order) => order === 0],
  ["\\==", (order) => order !== 0],
  ["@<", (order) => order < 0],
  ["@>", (order) => order > 0],
  ["@=<", (order) => order <= 0],
  ["@>=", (order) => order >= 0],
]);

export function inlineGoal(goal: Atom | Struct, scope: Scope): InlineGoal | undefined {
  if (typeof goal === "string") return goal === "fail" ? () => false : undefined;
  if (isStruct(goal, "=", 2)) return unification(goal.args, scope);
  if (isStruct(goal, "is", 2)) return assignment(goal.args, scope);
  return isTest(goal) ? inlineTest(goal, scope) : undefined;
}

/** Whether a goal is one that binds nothing and leaves no choice. */
export function isTest(goal: Term): boolean {
  if (!(goal instanceof Struct)) return false;
  if (goal.args.length === 1) return TYPE_TESTS.has(goal.name);
  return goal.args.length === 2 && (COMPARISONS.has(goal.name) || TERM_ORDERS.has(goal.name));
}

export function inlineTest({ name, args }: Struct, scope: Scope): InlineGoal {
  const comparison = COMPARISONS.get(name);
  if (comparison !== undefined) {
    const [left, right] = args.map((arg) => expression(arg, scope));
    return (slots) => {
      try {
        return comparison(compareValues(left(slots), right(slots)));
      } catch (error) {
        throw blame(error, name, 2);
      }
    };
  }
  const [first, second] = args.map((arg) => scope.pattern(arg));
  const order = TERM_ORDERS.get(name);
  if (order !== undefined) {
    return (slots) => order(compareTerms(build(first, slots), build(second, slots)));
  }
  const test = TYPE_TESTS.get(name) as (term: Term) => boolean;
  return (slots) => test(build(first, slots));
}

/** Builds one side and matches the other against it; a known variable is the cheapest to build. */
function unification([left, right]: Term[], scope: Scope): InlineGoal {
  const isKnown = left instanceof Var && scope.filled.has(left);
  const built = scope.pattern(isKnown ? left : right);
  const matched = scope.pattern(isKnown ? right : left);
  return (slots, trail) => match(matched, build(built, slots), slots, trail);
}

function assignment([target, source]: Term[], scope: Scope): InlineGoal {
  const value = expression(source, scope);
  const pattern = scope.pattern(target);
  return (slots, trail) => {
    try {
      return match(pattern, value(slots), slots, trail);
    } catch (error) {
      throw blame(error, "is", 2);
    }
  };
}

const DEEPEST_COMPILED = 12;

function expression(term: Term, scope: Scope, depth = 0): (slots: Slots) => Numeric {
  const found = deref(term);
  if (isNumber(found)) return () => found;
  if (found instanceof Struct && depth < DEEPEST_COMPILED) {
    const apply = findFunction(found.name, found.args.length);
    if (apply !== undefined && found.args.length > 0 && found.args.length <= 2) {
      const [left, right] = found.args.map((arg) => expression(arg, scope, depth + 1));
      if (right === undefined) return (slots) => apply(left(slots));
      return (slots) => apply(left(slots), right(slots));
    }
  }
  const pattern = scope.pattern(found);
  return (slots) => {
    const value = build(pattern, slots);
    return typeof value === "number" ? value : evaluate(value);
  };
}
