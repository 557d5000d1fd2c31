import { type Blame, Constraint, type Truth } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { bitsFrom, highestBit, lowestBit } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";

/** `x + gap <= y`, for bitset variables. */
export class Precedes extends Constraint {
  private readonly x: Var;
  private readonly y: Var;
  private readonly gap: number;

  constructor(x: Var, y: Var, gap: number) {
    super([x, y]);
    this.isEager = true;
    this.x = x;
    this.y = y;
    this.gap = gap;
  }

  enforce(store: Store, truth: boolean): boolean {
    const { x, y, gap } = this;
    if (truth) return this.react(store, x) && this.react(store, y);
    return store.setMin(x, store.min(y) - gap + 1) && store.setMax(y, store.max(x) + gap - 1);
  }

  override react(store: Store, changed: Var): boolean {
    const { x, y, gap } = this;
    return changed === x
      ? store.setMin(y, store.min(x) + gap)
      : store.setMax(x, store.max(y) - gap);
  }

  truth(store: Store): Truth {
    const { x, y, gap } = this;
    if (store.max(x) + gap <= store.min(y)) return true;
    return store.min(x) + gap > store.max(y) ? false : undefined;
  }

  override explain(store: Store, x: Var, w: number, removed: number, blame: Blame): void {
    for (let v = 0; v < store.words; v++) {
      if (x === this.x)
        blame.bits(this.y, v, bitsFrom((w << 5) + lowestBit(removed) + this.gap, v));
      else blame.bits(this.x, v, ~bitsFrom((w << 5) + highestBit(removed) - this.gap + 1, v));
    }
  }
}
