import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

/**
 * Once `x` is fixed, keeps other variables from the values at given distances from it. It is one
 * half of many constraints `x + offset != y`, which one loop enforces faster than a propagator each.
 */
export class Apart extends Propagator {
  private readonly others: Var[] = [];
  private readonly offsets: number[] = [];

  constructor(x: Var) {
    super([x], "fix");
    this.isEager = true;
  }

  get isEmpty(): boolean {
    return this.others.length === 0;
  }

  /** Only while `x` is not fixed. The caller takes it back with `dropLast` on backtracking. */
  add(y: Var, offset: number): void {
    this.others.push(y);
    this.offsets.push(offset);
  }

  dropLast(): void {
    this.others.pop();
    this.offsets.pop();
  }

  propagate(store: Store): boolean {
    const { vars, others, offsets } = this;
    const { mins, maxes } = store;
    const value = mins[vars[0]];
    if (value !== maxes[vars[0]]) return true;
    store.work += others.length;
    for (let i = 0; i < others.length; i++) {
      const y = others[i];
      const taken = value + offsets[i];
      if (taken >= mins[y] && taken <= maxes[y] && !store.remove(y, taken)) return false;
    }
    return true;
  }
}
