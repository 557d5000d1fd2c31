import { Clause, type Module, type Predicate, userPredicate } from "../database/index.ts";
import { argsOf, callable, freshHead, indicator, struct, type Term } from "../terms/index.ts";

// `table/1` and `det/1` leave a predicate one clause, which calls another that holds the program's.

const checked = new WeakMap<Predicate, Predicate>();

/** The predicate that holds the clauses which the program gave for this one. */
export function holderOf(predicate: Predicate): Predicate {
  return predicate.tabled ?? checked.get(predicate) ?? predicate;
}

/** Has every call go through prolog/tabling.pl. */
export function wrapInTable(predicate: Predicate, module: Module, modes?: Term): void {
  predicate.tabled = wrap(predicate, module, "tabling", (goal) =>
    modes === undefined ? struct("tabled", goal) : struct("moded", goal, modes),
  );
}

/** Has every call go through prolog/determinism.pl, unless the clauses must stay where they are. */
export function wrapInCheck(predicate: Predicate, module: Module): void {
  if (predicate.isDynamic || predicate.tabled !== undefined) return;
  const culprit = indicator(predicate.name, predicate.arity);
  const check = (goal: Term): Term => struct("checked", goal, culprit, "property");
  checked.set(predicate, wrap(predicate, module, "determinism", check));
}

/** Returns the holder. */
function wrap(
  predicate: Predicate,
  module: Module,
  library: string,
  around: (goal: Term) => Term,
): Predicate {
  const { name, arity } = predicate;
  let holder = holderOf(predicate);
  if (holder === predicate) {
    holder = userPredicate(module, `$${name} wrapped`, arity);
    for (const clause of predicate.clauses()) {
      const { file } = clause;
      holder.add(Object.assign(new Clause(clause.head, clause.body, clause.module), { file }));
    }
  }
  const head = freshHead(name, arity);
  const goal = struct(":", module.name, callable(holder.name, argsOf(head)));
  predicate.eraseAll();
  predicate.add(new Clause(head, around(goal), module.sibling(library)));
  return holder;
}
