import { CONS, isStruct, Struct, type Term, termVariables, type Var } from "../terms/index.ts";

/** They undo what their goals bind. */
const TESTING = new Set(["\\+", "not", "forall", "foreach"]);
/** Of a template, a goal and a result, they bind only the result. */
const COLLECTING = new Set(["findall", "bagof", "setof", "aggregate_all"]);

/** Deeper parts are data, such as the rest of a long list. */
const DEEPEST = 200;

/**
 * The parameters of a rule's lambdas that the rule may have bound by then. A lambda that is copied
 * takes their values, but one that SWI-Prolog has compiled does not.
 */
export function reusedParameters(rule: Term): Var[] {
  const reused = new Set<Var>();

  function visit(term: Term, bound: Set<Var>, depth: number): void {
    if (!(term instanceof Struct) || depth > DEEPEST) {
      for (const variable of termVariables(term)) bound.add(variable);
    } else if (isStruct(term, ">>", 2)) {
      const parameters = parametersOf(term.args[0]);
      for (const parameter of parameters) if (bound.has(parameter)) reused.add(parameter);
      visit(term.args[1], new Set([...bound, ...parameters]), depth + 1);
    } else if (isStruct(term, ";", 2)) {
      const other = new Set(bound);
      visit(term.args[0], bound, depth + 1);
      visit(term.args[1], other, depth + 1);
      for (const variable of other) bound.add(variable);
    } else if (COLLECTING.has(term.name) && term.args.length === 3) {
      visit(term.args[1], new Set(bound), depth + 1);
      visit(term.args[2], bound, depth + 1);
    } else {
      const inside = TESTING.has(term.name) ? new Set(bound) : bound;
      for (const arg of term.args) visit(arg, inside, depth + 1);
    }
  }

  visit(rule, new Set(), 0);
  return [...reused];
}

/** None for a shift of bits. */
function parametersOf(head: Term): Var[] {
  const [shared, parameters] = isStruct(head, "/", 2) ? head.args : ["{}", head];
  const kept = termVariables(shared);
  return isStruct(parameters, CONS, 2)
    ? termVariables(parameters).filter((variable) => !kept.includes(variable))
    : [];
}
