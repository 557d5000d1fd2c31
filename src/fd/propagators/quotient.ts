import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { mirror, narrowBySign, Operation, product, type Range, rangeOf } from "./operation.ts";

export type Rounding = "down" | "towardsZero";

/** `z = x / y`, rounded; by bounds. */
export class Quotient extends Operation {
  private readonly rounding: Rounding;

  constructor(x: Var, y: Var, z: Var, rounding: Rounding) {
    super(x, y, z);
    this.rounding = rounding;
  }

  protected apply(a: number, b: number): number | undefined {
    return b === 0 ? undefined : this.divide(a, b);
  }

  protected narrow(store: Store): boolean {
    const { x, y, z } = this;
    return (
      store.remove(y, 0) &&
      narrowBySign(store, z, y, (divisors, sign) =>
        this.quotients(sign > 0 ? rangeOf(store, x) : mirror(rangeOf(store, x)), divisors),
      ) &&
      narrowBySign(store, x, y, (divisors, sign) => {
        const dividends = this.dividends(rangeOf(store, z), divisors);
        return sign > 0 ? dividends : mirror(dividends);
      }) &&
      (store.isFixed(y) || (this.narrowDivisor(store) && this.tryValues(store)))
    );
  }

  private narrowDivisor(store: Store): boolean {
    const { x, y, z } = this;
    if (store.min(x) < 0 || (store.min(y) < 0 && store.min(z) < 1)) return true;
    const least = Math.floor(store.min(x) / (store.max(z) + 1)) + 1;
    const most = store.min(z) > 0 ? Math.floor(store.max(x) / store.min(z)) : Infinity;
    return store.max(z) < 0 || store.setRange(y, least, most);
  }

  private quotients([min, max]: Range, [least, most]: Range): Range {
    return [this.divide(min, min < 0 ? least : most), this.divide(max, max > 0 ? least : most)];
  }

  private dividends([min, max]: Range, [least, most]: Range): Range {
    const isDown = this.rounding === "down";
    const from =
      isDown || min > 0 ? product(min, min < 0 ? most : least) : -before(product(1 - min, most));
    const to =
      isDown || max >= 0 ? before(product(max + 1, max < 0 ? least : most)) : product(max, least);
    return [from, to];
  }

  private divide(a: number, b: number): number {
    if (this.rounding === "towardsZero") return Math.trunc(a / b) + 0;
    return b === Infinity && a < 0 ? -1 : Math.floor(a / b) + 0;
  }
}

/** One less, unless the number may have been rounded. */
const before = (value: number): number => (Number.isSafeInteger(value) ? value - 1 : value);
