import type { Propagator } from "../engine/propagator.ts";
import type { Model } from "../model/build.ts";
import { canEqual } from "../propagators/equality.ts";
import { filled } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";

/** Open variables that depend on one another and on no other open variable. */
export interface Component {
  readonly vars: Var[];
  /** The formulas that may still fail, and the fixed variables that they mention. */
  readonly formulas: Propagator[];
  readonly context: Var[];
}

/** Splits variables into independent parts. */
export class Splitter {
  /** For each variable: the groups that it is in, and the indexes of its formulas. */
  readonly groupsOf: (readonly Var[])[][];
  private readonly formulasOf: number[][];
  private readonly model: Model;
  /** A variable is still to be placed, and a formula has been seen, if it bears the latest stamp. */
  private readonly unplaced: number[];
  private readonly seen: number[];
  private stamp = 0;
  private left = 0;

  constructor(model: Model) {
    this.model = model;
    this.unplaced = filled(model.store.variables, 0);
    this.seen = filled(model.formulas.length, 0);
    this.groupsOf = this.unplaced.map(() => []);
    this.formulasOf = this.unplaced.map(() => []);
    for (const group of model.groups) for (const x of group) this.groupsOf[x].push(group);
    for (const [i, { vars }] of model.formulas.entries())
      for (const x of vars) this.formulasOf[x].push(i);
  }

  split(vars: readonly Var[]): Component[] {
    this.stamp++;
    for (const x of vars) {
      if (this.model.store.isFixed(x)) continue;
      this.unplaced[x] = this.stamp;
      this.left++;
    }
    const found: Component[] = [];
    for (const seed of vars) {
      if (this.unplaced[seed] !== this.stamp) continue;
      const part: Component = { vars: [], formulas: [], context: [] };
      this.place(seed, part);
      for (const x of part.vars) {
        this.followFormulas(x, part);
        if (this.left > 0) this.followGroups(x, part);
      }
      found.push(part);
    }
    return found;
  }

  private followFormulas(x: Var, part: Component): void {
    const { store, formulas } = this.model;
    store.work += 5;
    for (const i of this.formulasOf[x]) {
      if (this.seen[i] === this.stamp) continue;
      this.seen[i] = this.stamp;
      const formula = formulas[i];
      store.work += 2 * formula.vars.length;
      if (formula.isEntailed(store)) continue;
      part.formulas.push(formula);
      for (const y of formula.vars) {
        if (this.unplaced[y] === this.stamp) this.place(y, part);
        else if (store.isFixed(y)) part.context.push(y);
      }
    }
  }

  private followGroups(x: Var, part: Component): void {
    const { store } = this.model;
    for (const group of this.groupsOf[x]) {
      store.work += group.length >> 2;
      for (const y of group) {
        if (this.unplaced[y] === this.stamp && canEqual(store, x, y)) this.place(y, part);
      }
    }
  }

  private place(x: Var, part: Component): void {
    this.unplaced[x] = 0;
    this.left--;
    part.vars.push(x);
  }
}
