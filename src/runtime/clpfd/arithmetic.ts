import { Within } from "../../fd/index.ts";
import type { Machine } from "../machine/index.ts";
import { deref, type Integer, integer, type Struct, Var } from "../terms/index.ts";
import { cellOf } from "./cell.ts";
import { type Comparison, holds, RELATIONS } from "./comparison.ts";
import { opposites, Translator } from "./expressions.ts";
import type { Posting } from "./posting.ts";
import { Application, quickValue, type Sum } from "./sums.ts";

/** Decides a comparison that is plain arithmetic, as `is/2` would. Undefined if it is not. */
export function evaluateComparison({ name, args }: Struct, machine: Machine): boolean | undefined {
  const relation = RELATIONS.get(name);
  if (relation === undefined) return undefined;
  const left = quickValue(args[0]);
  const right = quickValue(args[1]);
  if (left !== undefined && right !== undefined) return relation.holds(left, right);
  const value = left ?? right;
  const other = deref(args[left === undefined ? 0 : 1]);
  const isAssignment = name === "#=" && value !== undefined && other instanceof Var;
  return isAssignment ? machine.unify(other, value) : undefined;
}

/** Decides a comparison with no variable, or an equation in one, exactly. Undefined if it cannot. */
export function solveComparison({ sum, op }: Comparison, machine: Machine): boolean | undefined {
  if (sum.isConstant) return holds(sum.constant, op);
  if (op !== "=" || sum.factors.size > 1) return undefined;
  const [[item, factor]] = sum.factors;
  if (!(item instanceof Var) || factor === 0) return undefined;
  const root = rootOf(factor, sum.constant);
  return root !== undefined && machine.unify(item, root);
}

function rootOf(factor: Integer, constant: Integer): Integer | undefined {
  if (typeof factor === "number" && typeof constant === "number") {
    return constant % factor === 0 ? 0 - constant / factor : undefined;
  }
  const [a, b] = [BigInt(factor), BigInt(constant)];
  return b % a === 0n ? integer(-b / a) : undefined;
}

export function postComparison(posting: Posting, comparison: Comparison): boolean {
  const { sum, op } = comparison;
  const translator = new Translator(posting, false);
  posting.isArithmetic = true;
  if (op === "=") {
    const isPosted = postDefinition(posting, translator, sum);
    if (isPosted !== undefined) return isPosted;
    boundNewVariable(posting, translator, sum);
  }
  const constraint = translator.constraint(comparison);
  // A condition on one variable is all in its domain.
  if (constraint instanceof Within) return constraint.propagate(posting.store);
  return posting.add(constraint);
}

/** `X #= Y` is a unification, and `Z #= X*Y` needs no variable in between. */
function postDefinition(posting: Posting, translator: Translator, sum: Sum): boolean | undefined {
  const pair = opposites(sum);
  if (pair === undefined) return undefined;
  const [a, b] = pair[0] instanceof Var ? pair : [pair[1], pair[0]];
  if (!(a instanceof Var)) return undefined;
  if (b instanceof Application) return translator.define(posting.variable(a), b);
  if (cellOf(b) === undefined) posting.variable(a);
  return posting.solver.machine.unify(a, b);
}

/** A variable that is made with its bounds can be a bitset, which is quicker. */
function boundNewVariable(posting: Posting, translator: Translator, sum: Sum): void {
  const unknown = [...sum.factors].filter(([item]) => !(item instanceof Var && cellOf(item)));
  if (unknown.length !== 1) return;
  const [[item, factor]] = unknown;
  if (!(item instanceof Var) || (factor !== 1 && factor !== -1)) return;
  const [min, max] = translator.bounds(sum, item);
  if (factor === 1) posting.variable(item, 0 - max, 0 - min);
  else posting.variable(item, min, max);
}
