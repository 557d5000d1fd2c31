import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { type Intervals, negate, shift } from "../state/intervals.ts";
import { Linear } from "./linear.ts";

/** A linear equation in a few variables. Once two are left open, holes pass between them too. */
export class ShortEquation extends Linear {
  private readonly factors: readonly number[];
  private readonly total: number;

  constructor(coefficients: readonly number[], vars: readonly Var[], constant: number) {
    super(coefficients, vars, "=", constant);
    this.factors = coefficients;
    this.total = constant;
  }

  override propagate(store: Store): boolean {
    return super.propagate(store) && this.passHoles(store);
  }

  private passHoles(store: Store): boolean {
    const { vars, factors } = this;
    let [first, second, rest] = [-1, -1, this.total];
    for (let i = 0; i < vars.length; i++) {
      if (store.isFixed(vars[i])) rest -= factors[i] * store.min(vars[i]);
      else if (first < 0) first = i;
      else if (second < 0) second = i;
      else return true;
    }
    if (second < 0 || !(hasHoles(store, vars[first]) || hasHoles(store, vars[second]))) return true;
    if (!vars.every((x, i) => isModest(store, x, factors[i]))) return true;
    return this.follow(store, first, second, rest) && this.follow(store, second, first, rest);
  }

  /** With `a * source + b * target = rest`, keeps in the target what the source's intervals map to. */
  private follow(store: Store, source: number, target: number, rest: number): boolean {
    const [a, b] = [this.factors[source], this.factors[target]];
    const terms = shift(scaled(store.intervals(this.vars[source]), -a), rest);
    return store.restrict(this.vars[target], divided(terms, b));
  }
}

function hasHoles(store: Store, x: Var): boolean {
  if (!store.isBitset(x)) return store.intervals(x).length > 2;
  return store.size(x) <= store.max(x) - store.min(x);
}

/** Whether every finite end stays exact when it is scaled and added to a few others. */
function isModest(store: Store, x: Var, factor: number): boolean {
  const isExact = (end: number): boolean =>
    !Number.isFinite(end) || Math.abs(end * factor) < 2 ** 50;
  return store.isBitset(x) ? isExact(store.max(x)) : store.intervals(x).every(isExact);
}

function scaled(set: Intervals, factor: number): Intervals {
  return (factor < 0 ? negate(set) : set).map((end) => end * Math.abs(factor));
}

/** The integers whose multiples are in the set. */
function divided(set: Intervals, divisor: number): Intervals {
  const ends = divisor < 0 ? negate(set) : set;
  const quotients: number[] = [];
  for (let i = 0; i < ends.length; i += 2) {
    const min = Math.ceil(ends[i] / Math.abs(divisor));
    const max = Math.floor(ends[i + 1] / Math.abs(divisor));
    if (min > max) continue;
    if (quotients.at(-1) === min - 1) quotients[quotients.length - 1] = max;
    else quotients.push(min, max);
  }
  return quotients;
}
