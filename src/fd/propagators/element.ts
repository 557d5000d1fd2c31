import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { canEqual, keepUnion } from "./equality.ts";

/** `x` equals the `index`th of `list`, counting from 1. Domain-consistent. */
export class Element extends Propagator {
  protected readonly index: Var;
  protected readonly list: readonly Var[];
  protected readonly x: Var;
  private readonly candidates: Var[] = [];

  constructor(index: Var, list: readonly Var[], x: Var) {
    super([x, index, ...list]);
    this.tightness = 0.5;
    this.index = index;
    this.list = list;
    this.x = x;
  }

  propagate(store: Store): boolean {
    const { index, list, x, candidates } = this;
    if (!store.setRange(index, 1, list.length)) return false;
    let count = 0;
    for (let i = store.min(index); i < Infinity; i = store.next(index, i)) {
      if (canEqual(store, x, list[i - 1])) candidates[count++] = list[i - 1];
      else if (!store.remove(index, i)) return false;
    }
    if (!keepUnion(store, x, candidates, count)) return false;
    // `x` is the first of `vars`.
    return count > 1 || keepUnion(store, candidates[0], this.vars, 1);
  }
}

/** An `Element` whose list is all different, so that `x` equals none but the chosen one. */
export class IndexOf extends Element {
  override propagate(store: Store): boolean {
    const { index, list, x } = this;
    for (let i = 0; i < list.length; i++) {
      const key = list[i];
      if (store.has(index, i + 1)) continue;
      if (store.isFixed(key) && !store.remove(x, store.min(key))) return false;
      if (store.isFixed(x) && !store.remove(key, store.min(x))) return false;
    }
    return super.propagate(store);
  }
}
