import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { canEqual, keepUnion } from "./equality.ts";
import { Operation } from "./operation.ts";

/** `z = max(x, y)` or `z = min(x, y)`. */
export class Extreme extends Operation {
  private readonly kind: "min" | "max";

  constructor(x: Var, y: Var, z: Var, kind: "min" | "max") {
    super(x, y, z);
    this.kind = kind;
  }

  protected apply(a: number, b: number): number {
    return this.kind === "max" ? Math.max(a, b) : Math.min(a, b);
  }

  protected narrow(store: Store): boolean {
    const { x, y, z } = this;
    const least = this.apply(store.min(x), store.min(y));
    if (!store.setRange(z, least, this.apply(store.max(x), store.max(y)))) return false;
    const isWithin =
      this.kind === "max"
        ? store.setMax(x, store.max(z)) && store.setMax(y, store.max(z))
        : store.setMin(x, store.min(z)) && store.setMin(y, store.min(z));
    if (!isWithin) return false;
    if (!canEqual(store, x, z)) return this.equate(store, y);
    return canEqual(store, y, z) || this.equate(store, x);
  }

  private equate(store: Store, chosen: Var): boolean {
    return keepUnion(store, this.z, [chosen], 1) && keepUnion(store, chosen, [this.z], 1);
  }
}
