import { type Blame, Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { lowestBit } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";

/** No two variables are equal: a value that one takes leaves the others. */
export class AllDifferent extends Propagator {
  constructor(vars: readonly Var[]) {
    super(vars, "fix");
  }

  propagate(store: Store): boolean {
    return this.vars.every((x) => !store.isFixed(x) || this.react(store, x));
  }

  override react(store: Store, fixed: Var): boolean {
    const { vars } = this;
    const value = store.min(fixed);
    const own = vars.indexOf(fixed);
    store.work += vars.length;
    for (let i = 0; i < vars.length; i++) {
      if (i !== own && !store.remove(vars[i], value)) return false;
    }
    return true;
  }

  override survivesMerge(merged: ReadonlySet<Var>): boolean {
    return this.vars.filter((x) => merged.has(x)).length < 2;
  }

  override explain(store: Store, x: Var, w: number, removed: number, blame: Blame): void {
    const value = (w << 5) + lowestBit(removed);
    for (const y of this.vars) {
      if (y !== x && store.has(y, value) && store.isFixed(y)) {
        blame.all(y);
        return;
      }
    }
  }
}
