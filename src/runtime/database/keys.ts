import { deref, Float, Handle, Str, Struct, type Term, Var } from "../terms/index.ts";

/** A term is hashed by its first parts only, which also ends the walk round a cyclic one. */
const MOST_PARTS = 1000;
/** V8 does not allocate an integer of this size. */
const HASH_MASK = 2 ** 30 - 1;

/** The top of an argument. Different terms may share a key; the same term never has two. */
export function topKey(term: Term): unknown {
  if (term instanceof Struct) return term.name;
  if (term instanceof Str) return term.text;
  if (term instanceof Var) return undefined;
  return term instanceof Float ? term.value : term;
}

/** One hash of all that is known in a call's arguments, and a bit for each that went into it. */
export function callKey(args: readonly Term[]): { places: number; key: number } {
  let places = 0;
  let key = 0;
  for (let at = 0; at < args.length && at < 30; at++) {
    const longer = hashOn(key, args[at]);
    if (longer === undefined) continue;
    places |= 1 << at;
    key = longer;
  }
  return { places, key };
}

/** As `callKey`, for a clause and those places. Undefined if it has a variable in one of them. */
export function clauseKey(args: readonly Term[], places: number): number | undefined {
  let key: number | undefined = 0;
  for (let at = 0; key !== undefined && places >> at !== 0; at++) {
    if ((places >> at) & 1) key = hashOn(key, args[at]);
  }
  return key;
}

function hashOn(start: number, term: Term): number | undefined {
  let hash = start;
  const waiting = [term];
  for (let count = 0; count < MOST_PARTS && waiting.length > 0; count++) {
    const part = deref(waiting.pop() as Term);
    if (part instanceof Var) return undefined;
    if (part instanceof Struct) {
      for (let at = part.args.length - 1; at >= 0; at--) waiting.push(part.args[at]);
    }
    if (part instanceof Handle) hash = mix(hash, part.id);
    else if (typeof part === "number" && (part | 0) === part) hash = mix(hash, part);
    else hash = mixText(hash, String(topKey(part)));
  }
  return hash & HASH_MASK;
}

function mixText(start: number, text: string): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash + 1, 0x9e3779b1) + value;
  return product ^ (product >>> 15);
}
