import type { Store } from "../engine/store.ts";
import type { Model } from "../model/build.ts";
import { filled } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";

/** How much more a conflict weighs than the one before it. */
const GROWTH = 1.05;

/** Chooses the variable with the most part in recent conflicts for its number of values. */
export class Branching {
  private readonly store: Store;
  private readonly activity: number[] = [];
  private readonly lastValue: number[];
  private step = 1;
  /** Variables that only one group constrains never lead to a failure, so they come last. */
  private readonly free: Var[] = [];
  private readonly tied: Var[] = [];
  /** For each depth, how many of each list, from the start, may not be fixed yet. */
  private readonly freeLeft: number[];
  private readonly tiedLeft: number[];

  constructor({ store, groupsOf, formulasOf }: Model) {
    this.store = store;
    this.lastValue = filled(store.variables, 0);
    for (let x = 0; x < store.variables; x++) {
      const degree = formulasOf[x].length + groupsOf[x].length;
      this.activity.push(0.01 * (degree + 0.1));
      if (formulasOf[x].length > 0 || degree > 1) this.tied.push(x);
      else this.free.push(x);
    }
    this.free.reverse();
    this.freeLeft = [this.free.length];
    this.tiedLeft = [this.tied.length];
  }

  /** The variable to decide after `depth` decisions, or -1 if all are fixed. */
  choose(depth: number): Var {
    const { store, tied, free, activity, lastValue } = this;
    let left = this.tiedLeft[depth];
    let best = -1;
    let bestScore = -1;
    store.work += left >> 1;
    for (let i = left - 1; i >= 0; i--) {
      const x = tied[i];
      const size = store.size(x);
      if (size === 1) {
        lastValue[x] = store.min(x);
        tied[i] = tied[--left];
        tied[left] = x;
      } else if (activity[x] > bestScore * size) {
        best = x;
        bestScore = activity[x] / size;
      }
    }
    this.tiedLeft[depth + 1] = left;
    let freeLeft = this.freeLeft[depth];
    while (best < 0 && freeLeft > 0) {
      if (store.isFixed(free[freeLeft - 1])) freeLeft--;
      else best = free[freeLeft - 1];
    }
    this.freeLeft[depth + 1] = freeLeft;
    return best;
  }

  value(x: Var): number {
    return this.store.has(x, this.lastValue[x]) ? this.lastValue[x] : this.store.min(x);
  }

  reward(involved: readonly Var[]): void {
    const { activity } = this;
    for (const x of involved) activity[x] += this.step;
    this.step *= GROWTH;
    if (this.step < 1e100) return;
    for (let x = 0; x < activity.length; x++) activity[x] /= this.step;
    this.step = 1;
  }
}
