import type { Propagator } from "../engine/propagator.ts";
import { Store } from "../engine/store.ts";
import { AllDifferent } from "../propagators/all-different.ts";
import { AllDistinct } from "../propagators/all-distinct.ts";
import type { Var } from "../state/domains.ts";
import { Normalizer } from "./normalize.ts";
import { Poster } from "./post.ts";
import type { Formula, Problem } from "./problem.ts";

/** Work that yields every few milliseconds on its way to a result. */
export type Work<Result> = Generator<undefined, Result, unknown>;

/** A problem as a store in which nothing is left to propagate. */
export interface Model {
  readonly store: Store;
  /** The store's variable for each of the problem's. Those that are made equal share one. */
  readonly varOf: readonly Var[];
  /** For each of the store's variables: the groups that it is in, and its formulas' propagators. */
  readonly groupsOf: readonly (readonly Var[])[][];
  readonly formulasOf: readonly (readonly Propagator[])[];
}

/** Steps of work that posting a simple formula is worth. */
const POSTING = 20;

/** Undefined if propagation alone shows that there is no solution. */
export function* buildModel(problem: Problem): Work<Model | undefined> {
  const formulas: Formula[] = [];
  const sameAs: Var[] = [];
  for (let x = 0; x < problem.variables; x++) sameAs.push(x);
  for (const formula of problem.formulas) split(formula, true, formulas, sameAs);

  const store = new Store(problem.size);
  const varOf: Var[] = [];
  for (let x = 0; x < problem.variables; x++) {
    varOf.push(sameAs[x] === x ? store.newVar(1, problem.size) : varOf[sameAs[x]]);
  }
  const normalizer = new Normalizer(store, varOf);
  const poster = new Poster(store);
  for (let i = 0; i < formulas.length; i++) {
    if (!poster.post(normalizer.normalize(formulas[i], true))) return undefined;
    store.work += POSTING;
    if (store.isDue()) yield;
  }
  const formulasOf = store.changeWatchers.map((list, x) => [...list, ...store.fixWatchers[x]]);
  const groupsOf = formulasOf.map((): Var[][] => []);
  for (const members of problem.groups) {
    const group = members.map((x) => varOf[x]);
    for (const x of group) groupsOf[x].push(group);
    store.post(new AllDifferent(group));
    store.post(new AllDistinct(group));
  }
  return (yield* store.settle()) ? { store, varOf, groupsOf, formulasOf } : undefined;
}

/** Each variable's values after propagation alone, or undefined if it shows there is no solution. */
export function* narrow(problem: Problem): Work<number[][] | undefined> {
  const model = yield* buildModel(problem);
  return model?.varOf.map((x) => model.store.values(x));
}

/** Takes conjunctions apart, and joins the variables that an equation makes the same. */
function split(formula: Formula, truth: boolean, rest: Formula[], sameAs: Var[]): void {
  if (formula.kind === "not") {
    split(formula.formula, !truth, rest, sameAs);
  } else if (formula.kind !== "compare" && formula.kind === (truth ? "and" : "or")) {
    for (const part of formula.formulas) split(part, truth, rest, sameAs);
  } else if (
    formula.kind === "compare" &&
    formula.op === (truth ? "=" : "!=") &&
    formula.left.kind === "variable" &&
    formula.right.kind === "variable"
  ) {
    const x = first(sameAs, formula.left.variable);
    const y = first(sameAs, formula.right.variable);
    sameAs[Math.max(x, y)] = Math.min(x, y);
  } else {
    rest.push(truth ? formula : { kind: "not", formula });
  }
}

/** The first variable of a class. Each variable is the same as an earlier one, or itself. */
function first(sameAs: Var[], member: Var): Var {
  let x = member;
  while (sameAs[x] !== x) {
    sameAs[x] = sameAs[sameAs[x]];
    x = sameAs[x];
  }
  return x;
}
