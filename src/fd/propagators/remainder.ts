import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { Operation } from "./operation.ts";
import type { Rounding } from "./quotient.ts";

/** `z` is what the rounded `x / y` leaves over; by bounds. */
export class Remainder extends Operation {
  private readonly rounding: Rounding;

  constructor(x: Var, y: Var, z: Var, rounding: Rounding) {
    super(x, y, z);
    this.rounding = rounding;
  }

  protected apply(a: number, b: number): number | undefined {
    if (b === 0) return undefined;
    return this.rounding === "down" ? modulo(a, b) : (a % b) + 0;
  }

  protected narrow(store: Store): boolean {
    const { x, y } = this;
    const isDown = this.rounding === "down";
    if (!store.remove(y, 0)) return false;
    if (!(isDown ? this.signOfDivisor(store) : this.signOfDividend(store))) return false;
    const isCyclic = store.isFixed(y) && store.min(y) > 0 && (isDown || store.min(x) >= 0);
    return isCyclic ? this.alignDividend(store, store.min(y)) : this.tryValues(store);
  }

  private signOfDivisor(store: Store): boolean {
    const { x, y, z } = this;
    return (
      store.setRange(z, Math.min(0, store.min(y) + 1), Math.max(0, store.max(y) - 1)) &&
      (store.min(x) < 0 || store.setMax(z, store.max(x))) &&
      (store.min(z) <= 0 || store.setMin(y, store.min(z) + 1)) &&
      (store.max(z) >= 0 || store.setMax(y, store.max(z) - 1))
    );
  }

  private signOfDividend(store: Store): boolean {
    const { x, y, z } = this;
    const most = Math.max(-store.min(y), store.max(y)) - 1;
    return (
      store.setRange(z, -most, most) &&
      store.setRange(z, Math.min(0, store.min(x)), Math.max(0, store.max(x))) &&
      (store.min(z) <= 0 || store.setMin(x, store.min(z))) &&
      (store.max(z) >= 0 || store.setMax(x, store.max(z)))
    );
  }

  /** Moves each end of `x` to the nearest value that leaves a possible remainder. */
  private alignDividend(store: Store, modulus: number): boolean {
    const { x, z } = this;
    const [min, max] = [store.min(x), store.max(x)];
    const [first, last] = [modulo(min, modulus), modulo(max, modulus)];
    if (max - min < modulus && first <= last && !store.setRange(z, first, last)) return false;
    if (min > -Infinity) {
      const next = store.next(z, first - 1);
      const step = next < Infinity ? next - first : modulus - first + store.min(z);
      if (!store.setMin(x, min + step)) return false;
    }
    if (max === Infinity) return true;
    const step = last < store.min(z) ? last + (modulus - store.max(z)) : last - store.max(z);
    return step <= 0 || store.setMax(x, max - step);
  }
}

function modulo(a: number, b: number): number {
  const rest = (a % b) + 0;
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}
