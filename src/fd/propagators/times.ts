import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { mirror, narrowBySign, Operation, product, type Range, rangeOf } from "./operation.ts";

/** `z = x * y`, by bounds. */
export class Times extends Operation {
  protected apply(a: number, b: number): number {
    return product(a, b);
  }

  protected narrow(store: Store): boolean {
    const { x, y, z } = this;
    const a = product(store.min(x), store.min(y));
    const b = product(store.min(x), store.max(y));
    const c = product(store.max(x), store.min(y));
    const d = product(store.max(x), store.max(y));
    if (!store.setRange(z, Math.min(a, b, c, d), Math.max(a, b, c, d))) return false;
    if (!store.has(z, 0) && !(store.remove(x, 0) && store.remove(y, 0))) return false;
    return this.narrowFactor(store, x, y) && this.narrowFactor(store, y, x);
  }

  private narrowFactor(store: Store, factor: Var, other: Var): boolean {
    if (store.has(other, 0)) return true;
    const products = rangeOf(store, this.z);
    return narrowBySign(store, factor, other, (divisors, sign) =>
      quotients(sign > 0 ? products : mirror(products), divisors),
    );
  }
}

function quotients([min, max]: Range, [least, most]: Range): Range {
  return [Math.ceil(min / (min < 0 ? least : most)), Math.floor(max / (max > 0 ? least : most))];
}
