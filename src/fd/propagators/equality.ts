import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { type Intervals, intersect, unite } from "../state/intervals.ts";

/** Whether two variables have a value in common. */
export function canEqual(store: Store, x: Var, y: Var): boolean {
  if (!store.isBitset(x) || !store.isBitset(y)) {
    return intersect(store.intervals(x), store.intervals(y)).length > 0;
  }
  const { bits, words } = store;
  for (let w = 0; w < words; w++)
    if ((bits[x * words + w] & bits[y * words + w]) !== 0) return true;
  return false;
}

/** Keeps in `x` only the values of the first `count` of `sources`. */
export function keepUnion(store: Store, x: Var, sources: readonly Var[], count: number): boolean {
  let areBitsets = store.isBitset(x);
  for (let i = 0; i < count; i++) areBitsets &&= store.isBitset(sources[i]);
  if (!areBitsets) {
    let union: Intervals = [];
    for (let i = 0; i < count; i++) union = unite(union, store.intervals(sources[i]));
    return store.restrict(x, union);
  }
  const { bits, words } = store;
  for (let w = 0; w < words; w++) {
    let union = 0;
    for (let i = 0; i < count; i++) union |= bits[sources[i] * words + w];
    if (!store.keepBits(x, w, union)) return false;
  }
  return true;
}
