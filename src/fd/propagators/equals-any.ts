import { type Blame, Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { shifted, shiftedWord } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";

/** `x = options[i] + offsets[i]` for some `i`, over distinct bitset variables. Domain-consistent. */
export class EqualsAny extends Propagator {
  private readonly x: Var;
  private readonly options: readonly Var[];
  private readonly offsets: readonly number[];

  constructor(x: Var, options: readonly Var[], offsets: readonly number[]) {
    super([x, ...options]);
    this.isEager = options.length <= 3;
    this.tightness = 0.8;
    this.x = x;
    this.options = options;
    this.offsets = offsets;
  }

  propagate(store: Store): boolean {
    const { x, options, offsets } = this;
    const { bits, words } = store;
    let only = -1;
    let isOnly = true;
    for (let w = 0; w < words; w++) {
      const own = bits[x * words + w];
      let union = 0;
      for (let i = 0; i < options.length; i++) {
        const common = own & shifted(bits, options[i] * words, words, offsets[i], w);
        if (common === 0) continue;
        union |= common;
        if (only >= 0 && only !== i) isOnly = false;
        only = i;
      }
      if (!store.keepBits(x, w, union)) return false;
    }
    for (let w = 0; isOnly && w < words; w++) {
      store.keepBits(options[only], w, shifted(bits, x * words, words, -offsets[only] | 0, w));
    }
    return true;
  }

  override isEntailed(store: Store): boolean {
    const value = store.min(this.x);
    return (
      store.isFixed(this.x) &&
      this.options.some((y, i) => store.isFixed(y) && store.min(y) + this.offsets[i] === value)
    );
  }

  override isSymmetric(): boolean {
    return this.offsets.every((offset) => offset === 0);
  }

  override explain(store: Store, target: Var, w: number, removed: number, blame: Blame): void {
    const { x, options, offsets } = this;
    const { bits, words } = store;
    for (let i = 0; i < options.length; i++) {
      const y = options[i];
      const k = offsets[i];
      // Where the two have no value in common, the smaller is where it is and the other is not.
      const isSmaller = store.size(x) <= store.size(y);
      if (target !== x && target !== y) blame.all(isSmaller ? x : y);
      for (let v = 0; v < words; v++) {
        if (target === x) blame.bits(y, v, shiftedWord(removed, (w << 5) - k, v));
        else if (target === y) blame.bits(x, v, shiftedWord(removed, (w << 5) + k, v));
        else if (isSmaller) blame.bits(y, v, shifted(bits, x * words, words, -k | 0, v));
        else blame.bits(x, v, shifted(bits, y * words, words, k, v));
      }
    }
  }
}
