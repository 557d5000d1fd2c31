import type { Store } from "../engine/store.ts";
import { Operation } from "./operation.ts";

/** Stands for any power too large to be exact. */
const VAST = 2 ** 60;

/** `z = x ^ y`, by bounds. Only 1 and -1 have negative powers. */
export class Power extends Operation {
  protected apply(a: number, b: number): number | undefined {
    return b < 0 && Math.abs(a) !== 1 ? undefined : power(a, Math.abs(b));
  }

  protected narrow(store: Store): boolean {
    const { x, y } = this;
    if (!store.has(x, 1) && !store.has(x, -1) && !store.setMin(y, 0)) return false;
    if (store.max(y) < 0 && !store.restrict(x, [-1, -1, 1, 1])) return false;
    if (store.isFixed(y) && store.min(y) > 0) return this.narrowRoot(store, store.min(y));
    return this.narrowMagnitudes(store) && this.tryValues(store);
  }

  private narrowRoot(store: Store, exponent: number): boolean {
    const { x, z } = this;
    const min = store.min(x);
    const max = store.max(x);
    if (exponent % 2 === 1) {
      return (
        store.setRange(z, power(min, exponent), power(max, exponent)) &&
        store.setRange(x, -root(-store.min(z), exponent), root(store.max(z), exponent))
      );
    }
    const nearest = Math.max(min, -max, 0);
    const furthest = Math.max(-min, max);
    if (!store.setRange(z, power(nearest, exponent), power(furthest, exponent))) return false;
    const least = -root(-store.min(z), exponent);
    const most = root(store.max(z), exponent);
    if (least > most) return false;
    if (min > -least) return store.setRange(x, least, most);
    return store.restrict(x, least > 0 ? [-most, -least, least, most] : [-most, most]);
  }

  private narrowMagnitudes(store: Store): boolean {
    const { x, y, z } = this;
    const [base, exponent] = [store.min(x), Math.max(store.min(y), 0)];
    const most = power(Math.max(-base, store.max(x), 1), Math.max(store.max(y), 0));
    const least = base < 0 ? -most : base === 0 ? 0 : power(base, exponent);
    if (!store.setRange(z, store.max(y) === 0 && exponent === store.min(y) ? 1 : least, most)) {
      return false;
    }
    const limit = Math.max(-store.min(z), store.max(z));
    if (limit === Infinity) return true;
    if (exponent > 0 && !store.setRange(x, -root(limit, exponent), root(limit, exponent))) {
      return false;
    }
    const nearest = Math.max(base, -store.max(x));
    return nearest < 2 || store.setMax(y, logarithm(limit, nearest));
  }
}

/** By multiplying, since `**` is not promised to be exact. */
function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  const sign = base < 0 && exponent % 2 === 1 ? -1 : 1;
  const magnitude = Math.abs(base);
  if (magnitude <= 1 || magnitude === Infinity) return sign * magnitude;
  if (exponent === Infinity) return Infinity;
  let result = 1;
  for (let i = 0; i < exponent && result < VAST; i++) result *= magnitude;
  return sign * Math.min(result, VAST);
}

/** The root, rounded down. That of a negative number is minus that of its magnitude, rounded up. */
function root(value: number, exponent: number): number {
  if (exponent === 1 || !Number.isFinite(value)) return value;
  if (value < 0) return -root(-value - 1, exponent) - 1;
  let guess = Math.round(exponent === 2 ? Math.sqrt(value) : value ** (1 / exponent));
  while (power(guess, exponent) > value) guess--;
  return guess;
}

function logarithm(value: number, base: number): number {
  let exponent = 0;
  for (let reached = base; reached <= value; reached *= base) exponent++;
  return exponent;
}
