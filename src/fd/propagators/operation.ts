import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

/** A domain with more values than this is never gone through one by one. */
const FEW = 1000;

/** `z = f(x, y)`. A result past 2^53 need not be exact, but it must be finite. */
export abstract class Operation extends Propagator {
  protected readonly x: Var;
  protected readonly y: Var;
  protected readonly z: Var;

  constructor(x: Var, y: Var, z: Var) {
    super([x, y, z]);
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** Undefined where the function is. */
  protected abstract apply(a: number, b: number): number | undefined;

  /** Reasons about bounds while an operand is open. */
  protected abstract narrow(store: Store): boolean;

  propagate(store: Store): boolean {
    const { x, y, z } = this;
    if (!store.isFixed(x) || !store.isFixed(y)) return this.narrow(store);
    const value = this.apply(store.min(x), store.min(y));
    return value !== undefined && store.fix(z, value);
  }

  override isEntailed(store: Store): boolean {
    const { x, y, z } = this;
    if (!store.isFixed(z) || store.size(x) * store.size(y) > FEW) return false;
    const ys = store.values(y);
    return store.values(x).every((a) => ys.every((b) => this.apply(a, b) === store.min(z)));
  }

  /** With one small operand left open, tries its values to find the true bounds. */
  protected tryValues(store: Store): boolean {
    const { x, y, z } = this;
    const open = store.isFixed(x) ? y : x;
    if (!store.isFixed(open === x ? y : x) || store.size(open) > FEW) return true;
    const known = store.min(open === x ? y : x);
    let [first, last, least, most] = [Infinity, -Infinity, Infinity, -Infinity];
    for (let value = store.min(open); value < Infinity; value = store.next(open, value)) {
      const result = open === x ? this.apply(value, known) : this.apply(known, value);
      store.work++;
      if (result === undefined || !store.has(z, result)) continue;
      first = Math.min(first, value);
      last = value;
      least = Math.min(least, result);
      most = Math.max(most, result);
    }
    return first <= last && store.setRange(open, first, last) && store.setRange(z, least, most);
  }
}

/** An operation that is known only by its values. */
export class Computed extends Operation {
  protected readonly apply: (a: number, b: number) => number | undefined;

  constructor(x: Var, y: Var, z: Var, apply: (a: number, b: number) => number | undefined) {
    super(x, y, z);
    this.apply = apply;
  }

  protected narrow(store: Store): boolean {
    return this.tryValues(store);
  }
}

/** A product of bounds, where zero times infinity is zero. */
export const product = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

export type Range = readonly [min: number, max: number];

export const mirror = ([min, max]: Range): Range => [0 - max, 0 - min];

export const rangeOf = (store: Store, x: Var): Range => [store.min(x), store.max(x)];

/** Bounds `target` by what the positive values of `y` allow, and what its negative ones do. */
export function narrowBySign(
  store: Store,
  target: Var,
  y: Var,
  allowed: (magnitudes: Range, sign: 1 | -1) => Range,
): boolean {
  const [least, most] = rangeOf(store, y);
  let [min, max] = [Infinity, -Infinity];
  for (const sign of [1, -1] as const) {
    const [from, to] = sign > 0 ? [least, most] : [-most, -least];
    if (to < 1) continue;
    const range = allowed([Math.max(from, 1), to], sign);
    if (range[0] > range[1]) continue;
    min = Math.min(min, range[0]);
    max = Math.max(max, range[1]);
  }
  return min <= max && store.setRange(target, min, max);
}
