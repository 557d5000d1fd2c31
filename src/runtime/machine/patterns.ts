import { copyTerm, deref, Struct, type Term, termVariables, Var } from "../terms/index.ts";
import type { Trail } from "./trail.ts";
import { unify } from "./unify.ts";

/** The values of a clause's variables during one use of it. */
export type Slots = Term[];

export const CONSTANT = 0;
export const FIRST_USE = 1;
const LATER_USE = 2;
export const COMPOUND = 3;
/** A part that is copied whole, being too deep for recursion or in too large a clause. */
export const DEEP = 4;
const DEEPEST = 100;
/** A clause with shared parts can unfold without end. */
const MOST_COMPOUNDS = 100_000;
const NO_PARTS: readonly Pattern[] = [];

/** A term of a clause, ready to be matched without being copied. One class keeps V8 fast. */
export class Pattern {
  readonly kind: number;
  readonly term: Term;
  readonly slot: number;
  readonly parts: readonly Pattern[];

  constructor(kind: number, term: Term, slot = 0, parts = NO_PARTS) {
    this.kind = kind;
    this.term = term;
    this.slot = slot;
    this.parts = parts;
  }
}

/** A pattern that stands for this very term, variables and all. */
export function literal(term: Term): Pattern {
  return new Pattern(CONSTANT, term);
}

/** Gives a clause's variables their slots. Ask for patterns in the order that they will run. */
export class Scope {
  slotCount = 0;
  /** The variables whose slots are filled by the time the next pattern runs. */
  filled = new Set<Var>();
  private compounds = 0;
  private readonly slots = new Map<Var, number>();

  pattern(term: Term, depth = 0): Pattern {
    if (term instanceof Var) return this.variable(term);
    if (!(term instanceof Struct)) return literal(term);
    if (depth < DEEPEST && ++this.compounds <= MOST_COMPOUNDS) {
      const parts = term.args.map((arg) => this.pattern(arg, depth + 1));
      return new Pattern(COMPOUND, term, 0, parts);
    }
    const variables = termVariables(term).map((variable) => this.variable(variable));
    return new Pattern(DEEP, term, 0, variables);
  }

  newSlot(): number {
    return this.slotCount++;
  }

  private variable(variable: Var): Pattern {
    const slot = this.slots.get(variable) ?? this.newSlot();
    const kind = this.filled.has(variable) ? LATER_USE : FIRST_USE;
    this.slots.set(variable, slot);
    this.filled.add(variable);
    return new Pattern(kind, variable, slot);
  }
}

export function matchAll(
  patterns: readonly Pattern[],
  terms: readonly Term[],
  slots: Slots,
  trail: Trail,
): boolean {
  for (let at = 0; at < patterns.length; at++) {
    const pattern = patterns[at];
    if (pattern.kind === FIRST_USE) slots[pattern.slot] = terms[at];
    else if (!match(pattern, terms[at], slots, trail)) return false;
  }
  return true;
}

export function match(pattern: Pattern, term: Term, slots: Slots, trail: Trail): boolean {
  if (pattern.kind === FIRST_USE) {
    slots[pattern.slot] = term;
    return true;
  }
  if (pattern.kind !== COMPOUND) return unify(build(pattern, slots), term, trail);
  const found = deref(term);
  if (found instanceof Struct) {
    return (
      found.name === (pattern.term as Struct).name &&
      found.args.length === pattern.parts.length &&
      matchAll(pattern.parts, found.args, slots, trail)
    );
  }
  if (!(found instanceof Var)) return false;
  trail.bind(found, build(pattern, slots));
  return true;
}

/** The terms come dereferenced. */
export function buildAll(patterns: readonly Pattern[], slots: Slots): Term[] {
  const terms = new Array<Term>(patterns.length);
  for (let at = 0; at < patterns.length; at++) {
    const pattern = patterns[at];
    terms[at] = pattern.kind === LATER_USE ? deref(slots[pattern.slot]) : build(pattern, slots);
  }
  return terms;
}

export function build(pattern: Pattern, slots: Slots): Term {
  switch (pattern.kind) {
    case CONSTANT:
      return deref(pattern.term);
    case LATER_USE:
      return deref(slots[pattern.slot]);
    case FIRST_USE: {
      const fresh = new Var();
      slots[pattern.slot] = fresh;
      return fresh;
    }
    case COMPOUND:
      // Ground parts are built anew too, or setarg/3 would change the clause.
      return new Struct((pattern.term as Struct).name, buildAll(pattern.parts, slots));
    default:
      return buildDeep(pattern, slots);
  }
}

function buildDeep({ term, parts }: Pattern, slots: Slots): Term {
  return copyTerm(term, new Map(parts.map((part) => [part.term as Var, build(part, slots)])));
}
