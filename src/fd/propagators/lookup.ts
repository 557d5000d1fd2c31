import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

/** `x` is the `index`th of some integers, counting from 1. Domain-consistent. */
export class Lookup extends Propagator {
  private readonly entries: readonly number[];
  /** The indices, from that of the least entry to that of the greatest. */
  private readonly ascending: number[];

  constructor(index: Var, entries: readonly number[], x: Var) {
    super([index, x]);
    this.entries = entries;
    this.ascending = entries.map((_, i) => i + 1).sort((a, b) => entries[a - 1] - entries[b - 1]);
  }

  propagate(store: Store): boolean {
    const { entries, ascending } = this;
    const index = this.vars[0];
    const x = this.vars[1];
    if (!store.setRange(index, 1, entries.length)) return false;
    if (store.isFixed(index)) return store.fix(x, entries[store.min(index) - 1]);
    store.work += entries.length;
    const values: number[] = [];
    for (const i of ascending) {
      if (!store.has(index, i)) continue;
      const value = entries[i - 1];
      if (!store.has(x, value)) {
        if (!store.remove(index, i)) return false;
      } else if (values.length > 0 && values[values.length - 1] >= value - 1) {
        values[values.length - 1] = value;
      } else {
        values.push(value, value);
      }
    }
    return store.restrict(x, values);
  }
}
