export { Constraint, Propagator, type Truth } from "./engine/propagator.ts";
export { type Outcome, Store } from "./engine/store.ts";
export type { Formula, Operator, Problem, Term } from "./model/problem.ts";
export type { Var } from "./state/domains.ts";
export {
  complement,
  type Intervals,
  intersect,
  intervalsOf,
  negate,
  OverflowError,
  shift,
  unite,
} from "./state/intervals.ts";
