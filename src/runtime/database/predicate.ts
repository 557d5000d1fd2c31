import type { Entry, Hotspot, Native } from "../machine/index.ts";
import { type Term, Var } from "../terms/index.ts";
import { ArgumentIndex } from "./argument-index.ts";
import { Chain, type End } from "./chain.ts";
import type { Clause, ClauseLink } from "./clause.ts";

/** So few clauses are quicker to look through than to look up. */
const MOST_SCANNED = 8;

export class Predicate implements Hotspot<Entry> {
  readonly module: string;
  readonly name: string;
  readonly arity: number;
  native: Native | undefined = undefined;
  /** The positions of the arguments that are goals, which get the caller's module put on them. */
  metaArguments: readonly number[] | undefined = undefined;
  /** Whether it came with zebra, and not from a user's program. */
  isBuiltIn = false;
  isDynamic = false;
  isDiscontiguous = false;
  isMultifile = false;
  isTabled = false;
  /** Where the program's clauses for it are: in another, once `table/1` or `det/1` has wrapped it. */
  holder: Predicate = this;
  /** Whether it only holds the clauses of another, so that the program need not know of it. */
  isHidden = false;
  /** Its documentation comment, if it is in the library. */
  help: string | undefined = undefined;
  /** Counts the changes to its clauses. */
  generation = 0;
  uses = 0;
  specialised: Entry | undefined = undefined;
  version = -1;
  private all = new Chain();
  private indexes: (ArgumentIndex | undefined)[] = [];

  constructor(module: string, name: string, arity: number) {
    this.module = module;
    this.name = name;
    this.arity = arity;
  }

  get clauseCount(): number {
    return this.all.size;
  }

  clauses(): Clause[] {
    return this.all.clauses();
  }

  /** The start of the shortest chain that holds every clause which may match these arguments. */
  candidates(args: readonly Term[]): ClauseLink | undefined {
    let best = this.all;
    for (let at = 0; best.size > MOST_SCANNED && at < args.length; at++) {
      if (args[at] instanceof Var) continue;
      const index = this.indexes[at] ?? new ArgumentIndex(at, this.clauses());
      this.indexes[at] = index;
      const chain = index.lookUp(args[at]);
      if (chain !== undefined && chain.size < best.size) best = chain;
    }
    return best.first;
  }

  add(clause: Clause, end: End = "last"): void {
    clause.born = this.change();
    this.all.add(clause, end);
    for (const index of this.indexes) index?.add(clause, end);
  }

  erase(clause: Clause): void {
    if (clause.isErased) return;
    clause.erased = this.change();
    this.all.noteErased();
    for (const index of this.indexes) index?.noteErased(clause);
  }

  eraseAll(): void {
    this.change();
    for (const clause of this.clauses()) clause.erased = this.generation;
    this.all = new Chain();
    this.indexes = [];
  }

  private change(): number {
    this.version = -1;
    return ++this.generation;
  }
}
