import type { Propagator } from "../engine/propagator.ts";
import type { Model } from "../model/build.ts";
import { canEqual } from "../propagators/equality.ts";
import type { Var } from "../state/domains.ts";

/** Open variables that depend on one another and on no other open variable. */
export interface Component {
  readonly vars: Var[];
  /** The formulas that may still fail, and the fixed variables that they mention. */
  readonly formulas: Propagator[];
  readonly context: Var[];
}

/** Splits those of `vars` that are not fixed into independent parts. */
export function components(model: Model, vars: readonly Var[]): Component[] {
  const unreached = new Set(vars.filter((x) => !model.store.isFixed(x)));
  const found: Component[] = [];
  for (const seed of unreached) found.push(grow(model, seed, unreached));
  return found;
}

function grow({ store, groupsOf, formulasOf }: Model, seed: Var, unreached: Set<Var>): Component {
  const vars = [seed];
  const formulas: Propagator[] = [];
  const context: Var[] = [];
  const seen = new Set<Propagator>();
  unreached.delete(seed);
  for (const x of vars) {
    store.work += 10;
    for (const formula of formulasOf[x]) {
      if (seen.has(formula)) continue;
      seen.add(formula);
      store.work += formula.vars.length;
      if (formula.isEntailed(store)) continue;
      formulas.push(formula);
      for (const y of formula.vars) {
        if (unreached.delete(y)) vars.push(y);
        else if (store.isFixed(y)) context.push(y);
      }
    }
    if (unreached.size === 0) continue;
    for (const group of groupsOf[x]) {
      store.work += group.length;
      for (const y of group) if (canEqual(store, x, y) && unreached.delete(y)) vars.push(y);
    }
  }
  return { vars, formulas, context };
}
