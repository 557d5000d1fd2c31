import type { Var } from "../state/domains.ts";

/** A formula as the propagators want it: over the store's variables, like terms collected. */
export type Normal = Comparison | Tally;

/** Whether `sum op 0` is `truth`. */
export interface Comparison {
  readonly kind: "comparison";
  readonly truth: boolean;
  readonly op: "=" | "<=";
  readonly sum: Sum;
}

/** Whether it is `truth` that from `atLeast` to `atMost` of the parts hold. */
export interface Tally {
  readonly kind: "tally";
  readonly truth: boolean;
  readonly atLeast: number;
  readonly atMost: number;
  readonly parts: readonly Normal[];
}

export interface Sum {
  constant: number;
  readonly vars: Var[];
  readonly coefficients: number[];
  readonly curves: Curve[];
}

/** A term that is not linear: `sign * |operand|`, or `sign * table[index - 1]`. */
export type Curve =
  | { readonly kind: "abs"; readonly sign: number; readonly operand: Sum }
  | {
      readonly kind: "table";
      readonly sign: number;
      readonly index: Var;
      readonly table: readonly number[];
    };

export function holds(formula: Normal, values: readonly number[]): boolean {
  if (formula.kind === "comparison") {
    const value = evaluate(formula.sum, values);
    return (formula.op === "=" ? value === 0 : value <= 0) === formula.truth;
  }
  let count = 0;
  for (const part of formula.parts) if (holds(part, values)) count++;
  return (count >= formula.atLeast && count <= formula.atMost) === formula.truth;
}

function evaluate(
  { constant, vars, coefficients, curves }: Sum,
  values: readonly number[],
): number {
  let total = constant;
  for (let i = 0; i < vars.length; i++) total += coefficients[i] * values[vars[i]];
  for (const curve of curves) {
    const value =
      curve.kind === "abs"
        ? Math.abs(evaluate(curve.operand, values))
        : curve.table[values[curve.index] - 1];
    total += curve.sign * value;
  }
  return total;
}

/** Appends every mention of a variable to `found`. */
export function mentions(formula: Normal, found: Var[] = []): Var[] {
  if (formula.kind === "comparison") return mentionsInSum(formula.sum, found);
  for (const part of formula.parts) mentions(part, found);
  return found;
}

export function mentionsInSum(sum: Sum, found: Var[] = []): Var[] {
  for (const x of sum.vars) found.push(x);
  for (const curve of sum.curves) {
    if (curve.kind === "abs") mentionsInSum(curve.operand, found);
    else found.push(curve.index);
  }
  return found;
}
