import { Float, Str, Struct, type Term, Var } from "../terms/index.ts";
import { Chain, type End } from "./chain.ts";
import type { Clause } from "./clause.ts";

/** A clause with a variable there belongs to every key, so many of them make an index too dear. */
const MOST_UNKEYED = 16;

/** A predicate's clauses by the top of one argument. */
export class ArgumentIndex {
  private readonly position: number;
  private readonly chains = new Map<unknown, Chain>();
  private readonly unkeyed = new Chain();
  private isUsable = true;

  constructor(position: number, clauses: readonly Clause[]) {
    this.position = position;
    for (const clause of clauses) this.add(clause, "last");
  }

  /** The clauses that may match a bound argument, or undefined if this index cannot tell. */
  lookUp(argument: Term): Chain | undefined {
    return this.isUsable ? (this.chains.get(keyOf(argument)) ?? this.unkeyed) : undefined;
  }

  add(clause: Clause, end: End): void {
    if (!this.isUsable) return;
    const argument = clause.args[this.position];
    if (argument instanceof Var) {
      for (const chain of [this.unkeyed, ...this.chains.values()]) chain.add(clause, end);
      this.isUsable = this.unkeyed.size <= MOST_UNKEYED;
      if (!this.isUsable) this.chains.clear();
      return;
    }
    const key = keyOf(argument);
    const chain = this.chains.get(key) ?? new Chain(this.unkeyed.clauses());
    chain.add(clause, end);
    this.chains.set(key, chain);
  }

  noteErased(clause: Clause): void {
    if (!this.isUsable) return;
    const argument = clause.args[this.position];
    if (argument instanceof Var) {
      for (const chain of [this.unkeyed, ...this.chains.values()]) chain.noteErased();
      return;
    }
    const key = keyOf(argument);
    const chain = this.chains.get(key);
    chain?.noteErased();
    if (chain?.size === 0) this.chains.delete(key);
  }
}

/** Different terms may share a key; the same term never has two. */
function keyOf(term: Term): unknown {
  if (term instanceof Struct) return term.name;
  if (term instanceof Str) return term.text;
  return term instanceof Float ? term.value : term;
}
