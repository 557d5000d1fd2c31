import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { Offset } from "./difference.ts";

/** Makes two variables one. False if a constraint between them, such as `x != y`, forbids it. */
export function merge(store: Store, x: Var, y: Var): boolean {
  if (x === y) return true;
  store.post(new Merger(x, y, 0));
  const merged = new Set([x, y]);
  for (const member of merged) {
    for (const propagator of store.propagatorsOf(member)) {
      if (propagator instanceof Merger) merged.add(propagator.x).add(propagator.y);
    }
  }
  return [...merged].every((member) =>
    store.propagatorsOf(member).every((propagator) => propagator.survivesMerge(merged)),
  );
}

/** An equation that marks its variables as the same. */
class Merger extends Offset {}
