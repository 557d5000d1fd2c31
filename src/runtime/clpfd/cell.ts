import type { Var as StoreVar } from "../../fd/index.ts";
import { Handle, type Term, Var } from "../terms/index.ts";
import type { Posting } from "./posting.ts";

export const MODULE = "clpfd";

/** Ties a Prolog variable to its variable in the store. It is that variable's `clpfd` attribute. */
export class Cell extends Handle<StoreVar> {
  readonly variable: Var;
  /** The atoms that its values 0, 1, … stand for, if it is not an integer. */
  readonly symbols: readonly string[] | undefined;
  /** The constraints that it is in, oldest first. */
  readonly postings: Posting[] = [];

  constructor(variable: Var, x: StoreVar, symbols?: readonly string[]) {
    super(MODULE, x);
    this.variable = variable;
    this.symbols = symbols;
  }
}

export function cellOf(term: Term): Cell | undefined {
  const attribute = term instanceof Var ? term.attributes?.get(MODULE) : undefined;
  return attribute instanceof Cell ? attribute : undefined;
}
