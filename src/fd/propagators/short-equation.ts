import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { Linear } from "./linear.ts";

/** The difference of two numbers up to this size is exact. */
const EXACT = 2 ** 51;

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
    let first = -1;
    let second = -1;
    let rest = this.total;
    let magnitude = Math.abs(rest);
    for (let i = 0; i < vars.length; i++) {
      if (store.isFixed(vars[i])) {
        rest -= factors[i] * store.min(vars[i]);
        magnitude += Math.abs(factors[i] * store.min(vars[i]));
      } else if (second >= 0) {
        return true;
      } else if (first >= 0) {
        second = i;
      } else {
        first = i;
      }
    }
    if (second < 0 || magnitude > EXACT) return true;
    return this.follow(store, first, second, rest) && this.follow(store, second, first, rest);
  }

  /** With `a * source + b * target = rest`, keeps in the target what the source's intervals map to. */
  private follow(store: Store, source: number, target: number, rest: number): boolean {
    const x = this.vars[source];
    if (store.isBitset(x) && store.size(x) > store.max(x) - store.min(x)) return true;
    const set = store.intervals(x);
    if (set.length === 2) return true;
    const a = this.factors[source];
    const b = this.factors[target];
    const isReversed = a > 0 === b > 0;
    const image: number[] = [];
    for (let i = 0; i < set.length; i += 2) {
      const from = a * set[isReversed ? set.length - 1 - i : i];
      const to = a * set[isReversed ? set.length - 2 - i : i + 1];
      if (isInexact(from) || isInexact(to)) return true;
      const min = Math.ceil((rest - from) / b);
      const max = Math.floor((rest - to) / b);
      if (min > max) continue;
      if (image.length > 0 && image[image.length - 1] === min - 1) image[image.length - 1] = max;
      else image.push(min, max);
    }
    return store.restrict(this.vars[target], image);
  }
}

const isInexact = (term: number): boolean => Math.abs(term) > EXACT && Number.isFinite(term);
