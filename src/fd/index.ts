export { Constraint, Propagator, type Truth } from "./engine/propagator.ts";
export { type Outcome, Store } from "./engine/store.ts";
export { narrow } from "./model/build.ts";
export type { Formula, Operator, Problem, Term } from "./model/problem.ts";
export { Abs } from "./propagators/abs.ts";
export { AllDifferent } from "./propagators/all-different.ts";
export { AllDistinct } from "./propagators/all-distinct.ts";
export { Distance, Offset } from "./propagators/difference.ts";
export { Element } from "./propagators/element.ts";
export { Linear, type LinearOperator } from "./propagators/linear.ts";
export { Count, Not, Reified } from "./propagators/logic.ts";
export { merge } from "./propagators/merge.ts";
export { Within } from "./propagators/within.ts";
export { countSolutions } from "./search/count.ts";
export { Search } from "./search/search.ts";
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
