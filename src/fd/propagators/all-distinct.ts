import { type Blame, Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { filled } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";
import { Matching } from "./matching.ts";

/** No two variables are equal. Domain-consistent, and quickest beside an `AllDifferent`. */
export class AllDistinct extends Propagator {
  private matching: Matching | undefined = undefined;

  constructor(vars: readonly Var[]) {
    super(vars, "change", true);
  }

  propagate(store: Store): boolean {
    const { vars } = this;
    const { words } = store;
    if (this.matching === undefined) {
      if (new Set(vars).size < vars.length) return false;
      if (!vars.every((x) => store.isBitset(x))) return propagateWide(store, vars);
      const starts = vars.map((x) => x * words);
      this.matching = new Matching(store.bits, starts, words);
    }
    store.work += vars.length * words * 2;
    const unmatched = this.matching.repair();
    // Emptying a domain makes the failure a removal, which can be explained.
    if (unmatched >= 0) return store.setMax(vars[unmatched], -1);
    this.matching.prune();
    const { allowed } = this.matching;
    for (let i = 0; i < vars.length; i++) {
      for (let w = 0; w < words; w++) store.keepBits(vars[i], w, allowed[i * words + w]);
    }
    return true;
  }

  override survivesMerge(merged: ReadonlySet<Var>): boolean {
    return this.vars.filter((x) => merged.has(x)).length < 2;
  }

  override explain(store: Store, x: Var, w: number, removed: number, blame: Blame): void {
    const { matching, vars } = this;
    if (matching === undefined || matching.repair(vars.indexOf(x)) >= 0) {
      super.explain(store, x, w, removed, blame);
      return;
    }
    const count = matching.reach(w, removed);
    for (let i = 0; i < count; i++) {
      for (let v = 0; v < store.words; v++) {
        blame.bits(vars[matching.visited[i]], v, ~matching.reached[v]);
      }
    }
  }
}

/** Numbers the values afresh. A variable with more values than there are rivals always has one. */
function propagateWide(store: Store, vars: readonly Var[]): boolean {
  const narrow = vars.filter((x) => store.size(x) <= vars.length);
  const roomy = vars.filter((x) => store.size(x) > vars.length);
  const numbers = new Map<number, number>();
  const numberOf = (value: number): number =>
    numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
  const rows = narrow.map((x) => store.values(x).map(numberOf));
  store.work += vars.length * numbers.size;
  const words = (numbers.size >> 5) + 1;
  const starts = rows.map((_, i) => i * words);
  const bits = filled(rows.length * words, 0);
  for (const [i, row] of rows.entries()) for (const n of row) bits[starts[i] + (n >> 5)] |= 1 << n;

  const matching = new Matching(bits, starts, words);
  if (matching.repair() >= 0) return false;
  matching.prune();
  for (const [value, n] of numbers) {
    if ((matching.loose[n >> 5] & (1 << n)) !== 0) continue;
    for (const x of roomy) if (!store.remove(x, value)) return false;
    for (const [i, x] of narrow.entries()) {
      if ((matching.allowed[starts[i] + (n >> 5)] & (1 << n)) === 0) store.remove(x, value);
    }
  }
  return true;
}
