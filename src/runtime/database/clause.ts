import type { Code } from "../machine/index.ts";
import { type Atom, argsOf, isSameConstant, Struct, type Term, Var } from "../terms/index.ts";
import type { Module } from "./module.ts";

/** A stored clause. Its terms are its own, and nothing ever binds their variables. */
export class Clause {
  readonly head: Atom | Struct;
  readonly args: readonly Term[];
  readonly body: Term;
  /** Where its body's goals are looked up. */
  readonly module: Module;
  /** A ground fact whose arguments are handed to callers as they are, uncopied. */
  isShared = false;
  /** The file that it was loaded from. */
  file: string | undefined = undefined;
  /** A call sees the clauses that were there in the generation when it began. */
  born = 0;
  erased = Number.POSITIVE_INFINITY;
  /** Compiled when it is first tried. */
  code: Code | undefined = undefined;

  constructor(head: Atom | Struct, body: Term, module: Module) {
    this.head = head;
    this.args = argsOf(head);
    this.body = body;
    this.module = module;
  }

  get isErased(): boolean {
    return this.erased !== Number.POSITIVE_INFINITY;
  }
}

export interface ClauseLink {
  readonly clause: Clause;
  next: ClauseLink | undefined;
}

/** The first clause from `start` that this generation sees and that no argument rules out. */
export function firstMatch(
  start: ClauseLink | undefined,
  args: readonly Term[],
  generation: number,
): ClauseLink | undefined {
  for (let link = start; link !== undefined; link = link.next) {
    const { clause } = link;
    if (clause.born <= generation && generation < clause.erased && mayMatch(clause.args, args)) {
      return link;
    }
  }
  return undefined;
}

/** Looks at the top of each argument only. One that was free when it was called rules out none. */
function mayMatch(formals: readonly Term[], actuals: readonly Term[]): boolean {
  for (let at = 0; at < formals.length; at++) {
    const formal = formals[at];
    const actual = actuals[at];
    if (formal instanceof Var || formal === actual || actual instanceof Var) continue;
    if (formal instanceof Struct) {
      if (!(actual instanceof Struct) || actual.name !== formal.name) return false;
      if (actual.args.length !== formal.args.length) return false;
    } else if (!isSameConstant(formal, actual)) {
      return false;
    }
  }
  return true;
}
