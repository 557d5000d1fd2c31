import { Constraint, type Truth } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { type Curve, mentionsInSum, type Sum } from "./normal.ts";

/** `sum op 0` for a sum with absolute values or tables in it, by bounds. */
export class Nonlinear extends Constraint {
  private readonly root: SumNode;
  private readonly op: "=" | "<=";

  constructor(sum: Sum, op: "=" | "<=") {
    super([...new Set(mentionsInSum(sum))]);
    this.root = new SumNode(sum);
    this.op = op;
  }

  enforce(store: Store, truth: boolean): boolean {
    const known = this.truth(store);
    if (known !== undefined) return known === truth;
    const { root } = this;
    if (truth) return root.narrow(store, this.op === "=" ? 0 : root.min, 0);
    if (this.op === "<=" || root.min === 0) return root.narrow(store, 1, root.max);
    return root.max !== 0 || root.narrow(store, root.min, -1);
  }

  truth(store: Store): Truth {
    this.root.measure(store);
    const { min, max } = this.root;
    if (min > 0 || (max < 0 && this.op === "=")) return false;
    return max <= 0 && (min === 0 || this.op === "<=") ? true : undefined;
  }
}

/** Bounds are measured from the leaves up, then narrowed from the root down. */
abstract class Node {
  min = 0;
  max = 0;
  abstract measure(store: Store): void;
  abstract narrow(store: Store, min: number, max: number): boolean;
}

class SumNode extends Node {
  private readonly constant: number;
  private readonly factors: number[];
  private readonly terms: Node[];

  constructor({ constant, vars, coefficients, curves }: Sum) {
    super();
    this.constant = constant;
    this.factors = [...coefficients, ...curves.map((curve) => curve.sign)];
    this.terms = [...vars.map((x) => new TableNode(x)), ...curves.map(curveNode)];
  }

  measure(store: Store): void {
    this.min = this.constant;
    this.max = this.constant;
    store.work += this.terms.length;
    for (let i = 0; i < this.terms.length; i++) {
      const term = this.terms[i];
      const a = this.factors[i];
      term.measure(store);
      this.min += a * (a > 0 ? term.min : term.max);
      this.max += a * (a > 0 ? term.max : term.min);
    }
  }

  narrow(store: Store, min: number, max: number): boolean {
    if (min > max || min > this.max || max < this.min) return false;
    for (let i = 0; i < this.terms.length; i++) {
      const term = this.terms[i];
      const a = this.factors[i];
      const up = Math.floor((max - this.min) / Math.abs(a));
      const down = Math.floor((this.max - min) / Math.abs(a));
      const least = Math.max(term.min, term.max - (a > 0 ? down : up));
      const most = Math.min(term.max, term.min + (a > 0 ? up : down));
      if ((least > term.min || most < term.max) && !term.narrow(store, least, most)) return false;
    }
    return true;
  }
}

const curveNode = (curve: Curve): Node =>
  curve.kind === "abs" ? new AbsNode(curve.operand) : new TableNode(curve.index, curve.table);

class AbsNode extends Node {
  private readonly operand: SumNode;

  constructor(operand: Sum) {
    super();
    this.operand = new SumNode(operand);
  }

  measure(store: Store): void {
    this.operand.measure(store);
    const { min, max } = this.operand;
    this.min = Math.max(min, -max, 0);
    this.max = Math.max(-min, max);
  }

  narrow(store: Store, min: number, max: number): boolean {
    const { operand } = this;
    return operand.narrow(store, operand.min > -min ? min : -max, operand.max < min ? -min : max);
  }
}

/** A variable's entry in a table, or with no table the variable itself. */
class TableNode extends Node {
  private readonly x: number;
  private readonly table: readonly number[] | undefined;

  constructor(x: number, table?: readonly number[]) {
    super();
    this.x = x;
    this.table = table;
  }

  measure(store: Store): void {
    const { x, table } = this;
    this.min = table ? Infinity : store.min(x);
    this.max = table ? -Infinity : store.max(x);
    for (let i = store.min(x); table && i < Infinity; i = store.next(x, i)) {
      this.min = Math.min(this.min, table[i - 1]);
      this.max = Math.max(this.max, table[i - 1]);
    }
  }

  narrow(store: Store, min: number, max: number): boolean {
    const { x, table } = this;
    if (!table) return store.setRange(x, min, max);
    for (let i = store.min(x); i < Infinity; i = store.next(x, i)) {
      if ((table[i - 1] < min || table[i - 1] > max) && !store.remove(x, i)) return false;
    }
    return true;
  }
}
