import { type Blame, Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { filled, shifted, shiftedWord } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";
import { staysApart } from "./all-different.ts";
import { Matching } from "./matching.ts";

/**
 * The sums `vars[i] + offsets[i]` all differ. Domain-consistent, and quickest beside an
 * `AllDifferent`. Offsets are for bitset variables, and must keep them within a bitset's range.
 */
export class AllDistinct extends Propagator {
  private readonly offsets: readonly number[];
  private matching: Matching | undefined = undefined;
  /** Without offsets it needs only the words in use, and one run leaves nothing to do. */
  private readonly isPlain: boolean;

  constructor(vars: readonly Var[], offsets: readonly number[] = filled(vars.length, 0)) {
    super(vars, "change", true);
    this.offsets = offsets;
    this.isPlain = offsets.every((offset) => offset === 0);
  }

  propagate(store: Store): boolean {
    const { vars, offsets } = this;
    const words = this.isPlain ? store.usedWords : store.words;
    if (this.matching === undefined && this.hasRepeat()) return false;
    for (let i = 0; i < vars.length; i++) {
      if (!store.isBitset(vars[i])) return propagateWide(store, vars);
    }
    if (this.matching?.words !== words) this.matching = new Matching(vars.length, words);
    const { matching } = this;
    this.load(store, matching);
    const unmatched = matching.repair(-1);
    // Emptying a domain makes the failure a removal, which can be explained.
    if (unmatched >= 0) return store.setRange(vars[unmatched], 1, 0);
    for (let k = matching.prune() - 1; k >= 0; k--) {
      const i = matching.pruned[k];
      for (let w = 0; w < words; w++) {
        const kept = shifted(matching.rows, i * words, words, -offsets[i] | 0, w);
        if (!store.keepBits(vars[i], w, kept)) return false;
      }
    }
    return !this.isPlain || store.rest(this);
  }

  override survivesMerge(merged: ReadonlySet<Var>): boolean {
    return staysApart(this.vars, this.offsets, merged);
  }

  override explain(store: Store, x: Var, w: number, removed: number, blame: Blame): void {
    const { matching, vars, offsets } = this;
    if (matching !== undefined) this.load(store, matching);
    for (let own = vars.indexOf(x); matching && own >= 0; own = vars.indexOf(x, own + 1)) {
      if (matching.repair(own) >= 0) break;
      for (let v = 0; v < matching.words; v++) {
        matching.seeds[v] = shiftedWord(removed, (w << 5) + offsets[own], v);
      }
      const count = matching.hallSet();
      for (let k = 0; k < count; k++) {
        const i = matching.visited[k];
        for (let v = 0; v < matching.words; v++) {
          blame.bits(vars[i], v, ~shifted(matching.reached, 0, matching.words, -offsets[i] | 0, v));
        }
      }
      if (count >= 0) return;
    }
    super.explain(store, x, w, removed, blame);
  }

  private load(store: Store, { rows, words }: Matching): void {
    const { vars, offsets } = this;
    const { bits } = store;
    store.work += vars.length * words * 2;
    for (let w = 0; w < words; w++) {
      for (let i = 0; i < vars.length; i++) {
        const start = vars[i] * store.words;
        rows[i * words + w] = this.isPlain
          ? bits[start + w]
          : shifted(bits, start, words, offsets[i], w);
      }
    }
  }

  private hasRepeat(): boolean {
    const { vars, offsets } = this;
    for (let i = 0; i < vars.length; i++) {
      for (let j = 0; j < i; j++) if (vars[i] === vars[j] && offsets[i] === offsets[j]) return true;
    }
    return false;
  }
}

/** Numbers the values afresh. A variable with more values than there are rivals always has one. */
function propagateWide(store: Store, vars: readonly Var[]): boolean {
  const narrow = vars.filter((x) => store.size(x) <= vars.length);
  const roomy = vars.filter((x) => store.size(x) > vars.length);
  const numbers = new Map<number, number>();
  const numberOf = (value: number): number =>
    numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
  const lists = narrow.map((x) => store.values(x).map(numberOf));
  store.work += vars.length * numbers.size;
  const words = (numbers.size >> 5) + 1;
  const matching = new Matching(narrow.length, words);
  const { rows, loose } = matching;
  for (const [i, list] of lists.entries())
    for (const n of list) rows[i * words + (n >> 5)] |= 1 << n;

  if (matching.repair(-1) >= 0) return false;
  matching.prune();
  const values = [...numbers.keys()];
  for (const [i, list] of lists.entries()) {
    for (const n of list) {
      if ((rows[i * words + (n >> 5)] & (1 << n)) === 0) store.remove(narrow[i], values[n]);
    }
  }
  const usedUp = values.filter((_, n) => (loose[n >> 5] & (1 << n)) === 0);
  for (const x of roomy) for (const value of usedUp) store.remove(x, value);
  return true;
}
