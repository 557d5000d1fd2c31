import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

/** `xs` comes no later than `ys` in a dictionary. They have the same length. */
export class Lexical extends Propagator {
  private readonly xs: readonly Var[];
  private readonly ys: readonly Var[];

  constructor(xs: readonly Var[], ys: readonly Var[]) {
    super([...xs, ...ys]);
    this.xs = xs;
    this.ys = ys;
  }

  propagate(store: Store): boolean {
    const { xs, ys } = this;
    let at = 0;
    while (at < xs.length && this.isTied(store, at)) at++;
    if (at === xs.length || store.max(xs[at]) < store.min(ys[at])) return store.retire(this);
    const gap = this.canFollow(store, at + 1) ? 0 : 1;
    return (
      store.setMax(xs[at], store.max(ys[at]) - gap) && store.setMin(ys[at], store.min(xs[at]) + gap)
    );
  }

  private isTied(store: Store, at: number): boolean {
    const [x, y] = [this.xs[at], this.ys[at]];
    return x === y || (store.isFixed(x) && store.isFixed(y) && store.min(x) === store.min(y));
  }

  /** Whether the rest can be in order if all before it is tied. */
  private canFollow(store: Store, from: number): boolean {
    for (let at = from; at < this.xs.length; at++) {
      const [least, most] = [store.min(this.xs[at]), store.max(this.ys[at])];
      if (least !== most) return least < most;
    }
    return true;
  }
}
