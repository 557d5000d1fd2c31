import { domainError, instantiationError, representationError, typeError } from "./errors.ts";
import {
  type Atom,
  deref,
  type Integer,
  isCallable,
  isInteger,
  NIL,
  Struct,
  splitList,
  type Term,
  Var,
} from "./term.ts";

// Each returns its argument dereferenced and narrowed, or throws the ISO error.

export function expectBound(term: Term): Exclude<Term, Var> {
  const found = deref(term);
  if (found instanceof Var) throw instantiationError();
  return found;
}

export function expectAtom(term: Term): Atom {
  const found = expectBound(term);
  if (typeof found !== "string") throw typeError("atom", found);
  return found;
}

export function expectInteger(term: Term): Integer {
  const found = expectBound(term);
  if (!isInteger(found)) throw typeError("integer", found);
  return found;
}

/** An integer that is a JavaScript number. */
export function expectSmallInteger(term: Term): number {
  const found = expectInteger(term);
  if (typeof found === "bigint") throw representationError("int64_t");
  return found;
}

export function expectNatural(term: Term): number {
  const found = expectSmallInteger(term);
  if (found < 0) throw domainError("not_less_than_zero", found);
  return found;
}

export function expectCallable(term: Term): Atom | Struct {
  const found = expectBound(term);
  if (!isCallable(found)) throw typeError("callable", found);
  return found;
}

export function expectCompound(term: Term): Struct {
  const found = expectBound(term);
  if (!(found instanceof Struct)) throw typeError("compound", found);
  return found;
}

/** The dereferenced items of a proper list. */
export function expectList(term: Term): Term[] {
  const { items, tail } = splitList(term);
  if (tail instanceof Var) throw instantiationError();
  if (tail !== NIL) throw typeError("list", term);
  return items;
}
