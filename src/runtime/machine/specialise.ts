import { deref, Struct, type Term, Var } from "../terms/index.ts";
import { CALL, type CallSite, type Code, type Entry, RETURNING } from "./code.ts";
import { COMPOUND, CONSTANT, DEEP, FIRST_USE, type Pattern, type Slots } from "./patterns.ts";
import { unify } from "./unify.ts";

// What is used often is turned from patterns into JavaScript, which V8 then compiles. The source
// holds only our own text and numbers: every name and constant is passed in through an array.

const MOST_PARTS = 200;

/** A function that does for this clause what `Thread.enter` does for any. */
export function specialiseEntry(code: Code): Entry | undefined {
  const { head, body, slotCount } = code;
  const lastCall = body.op === CALL && body.next === RETURNING ? body.site : undefined;
  if (!isSmall([...head, ...(lastCall?.args ?? [])]) || slotCount > MOST_PARTS) return undefined;
  const source = new Source((slot) => `s${slot}`);
  const slots = Array.from({ length: slotCount }, (_, slot) => `s${slot}`).join();
  const lines = [
    `let trail = thread.trail, ${slots || "unused"};`,
    ...head.map((pattern, at) => source.match(pattern, `args[${at}]`)),
  ];
  if (lastCall !== undefined) {
    // A clause that is only a call needs no frame.
    const site = source.constant(lastCall);
    lines.push(`if (thread.mayJump(${site})) return ${source.buildAll(lastCall.args)};`);
  }
  if (body !== RETURNING)
    lines.push(`thread.begin(${source.constant(body)}, [${slots}], cutHeight);`);
  return source.compile<Entry>("args, thread, cutHeight", [...lines, "return true;"].join("\n"));
}

/** A function that does for this call what `buildAll` does for any. */
export function specialiseArguments({ args }: CallSite): ((slots: Slots) => Term[]) | undefined {
  if (!isSmall(args)) return undefined;
  const source = new Source((slot) => `slots[${slot}]`);
  return source.compile("slots", `return ${source.buildAll(args)};`);
}

function isSmall(patterns: readonly Pattern[]): boolean {
  return size(patterns) <= MOST_PARTS;
}

function size(patterns: readonly Pattern[]): number {
  const sizeOf = ({ kind, parts }: Pattern): number =>
    kind === DEEP ? Number.POSITIVE_INFINITY : 1 + size(parts);
  return patterns.reduce((sum, pattern) => sum + sizeOf(pattern), 0);
}

class Source {
  private readonly constants: unknown[] = [];
  private readonly slot: (slot: number) => string;
  private temporaries = 0;

  constructor(slot: (slot: number) => string) {
    this.slot = slot;
  }

  compile<Compiled>(parameters: string, body: string): Compiled {
    const names = this.constants.map((_, at) => `c${at}`);
    const make = new Function(
      "Var, Struct, deref, unify",
      ...names,
      `"use strict"; return (${parameters}) => {\n${body}\n};`,
    );
    return make(Var, Struct, deref, unify, ...this.constants);
  }

  constant(value: unknown): string {
    return `c${this.constants.push(value) - 1}`;
  }

  /** Statements that return false unless `value` matches. */
  match(pattern: Pattern, value: string): string {
    if (pattern.kind === FIRST_USE) return `${this.slot(pattern.slot)} = ${value};`;
    if (pattern.kind !== COMPOUND) {
      return `if (!unify(${this.build(pattern)}, ${value}, trail)) return false;`;
    }
    const found = `t${this.temporaries++}`;
    const name = this.constant((pattern.term as Struct).name);
    return `const ${found} = deref(${value});
      if (${found} instanceof Struct) {
        if (${found}.name !== ${name} || ${found}.args.length !== ${pattern.parts.length}) return false;
        ${pattern.parts.map((part, at) => this.match(part, `${found}.args[${at}]`)).join("\n")}
      } else if (${found} instanceof Var) trail.bind(${found}, ${this.build(pattern)});
      else return false;`;
  }

  /** An expression for the arguments of a call, which come dereferenced. */
  buildAll(patterns: readonly Pattern[]): string {
    const isBound = ({ kind }: Pattern): boolean => kind === COMPOUND || kind === FIRST_USE;
    const args = patterns.map((arg) =>
      isBound(arg) ? this.build(arg) : `deref(${this.build(arg)})`,
    );
    return `[${args}]`;
  }

  private build({ kind, term, slot, parts }: Pattern): string {
    if (kind === CONSTANT) return this.constant(term);
    if (kind === FIRST_USE) return `(${this.slot(slot)} = new Var())`;
    if (kind !== COMPOUND) return this.slot(slot);
    const name = this.constant((term as Struct).name);
    return `new Struct(${name}, [${parts.map((part) => this.build(part))}])`;
  }
}
