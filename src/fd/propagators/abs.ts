import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { type Intervals, negate, unite } from "../state/intervals.ts";

/** `y = |x|`. Domain-consistent. */
export class Abs extends Propagator {
  constructor(x: Var, y: Var) {
    super([x, y]);
  }

  propagate(store: Store): boolean {
    const [x, y] = this.vars;
    return (
      store.setMin(y, 0) &&
      store.restrict(y, mirrored(store.intervals(x))) &&
      store.restrict(x, mirrored(store.intervals(y)))
    );
  }
}

const mirrored = (set: Intervals): Intervals => unite(set, negate(set));
