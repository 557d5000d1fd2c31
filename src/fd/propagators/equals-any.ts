import { type Blame, Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

/** `x` equals at least one of `options`, all bitsets. Domain-consistent. */
export class EqualsAny extends Propagator {
  private readonly x: Var;
  private readonly options: readonly Var[];

  constructor(x: Var, options: readonly Var[]) {
    super([x, ...options]);
    this.x = x;
    this.options = options;
  }

  propagate(store: Store): boolean {
    const { x, options } = this;
    const { bits, words } = store;
    let only = -1;
    let isOnly = true;
    for (let w = 0; w < words; w++) {
      const own = bits[x * words + w];
      let union = 0;
      for (let i = 0; i < options.length; i++) {
        const common = own & bits[options[i] * words + w];
        if (common === 0) continue;
        union |= common;
        if (only >= 0 && only !== options[i]) isOnly = false;
        only = options[i];
      }
      if (!store.keepBits(x, w, union)) return false;
    }
    for (let w = 0; isOnly && w < words; w++) store.keepBits(only, w, bits[x * words + w]);
    return true;
  }

  override react(store: Store, changed: Var): boolean {
    return this.options.length <= 3 ? this.propagate(store) : super.react(store, changed);
  }

  override isEntailed(store: Store): boolean {
    const value = store.min(this.x);
    return (
      store.isFixed(this.x) && this.options.some((y) => store.isFixed(y) && store.min(y) === value)
    );
  }

  override isSymmetric(): boolean {
    return true;
  }

  override explain(store: Store, target: Var, w: number, removed: number, blame: Blame): void {
    const { x, options } = this;
    if (target === x) {
      for (const option of options) blame.bits(option, w, removed);
      return;
    }
    blame.bits(x, w, removed);
    for (const option of options) {
      if (option === target) continue;
      // The two have no value in common: the smaller is where it is, and the other is not there.
      const smaller = store.size(x) <= store.size(option) ? x : option;
      blame.all(smaller);
      for (let v = 0; v < store.words; v++) {
        blame.bits(smaller === x ? option : x, v, store.bits[smaller * store.words + v]);
      }
    }
  }
}
