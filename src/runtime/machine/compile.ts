import { type Clause, isControl, type Module } from "../database/index.ts";
import {
  type Atom,
  argsOf,
  deref,
  isCallable,
  isStruct,
  nameOf,
  operands,
  Struct,
  struct,
  type Term,
  termVariables,
  typeError,
  Var,
} from "../terms/index.ts";
import {
  CALL,
  COMMIT,
  Code,
  CUT,
  INLINE,
  type InlineGoal,
  Instruction,
  LOCAL_CUT,
  RETURNING,
  SOFT_COMMIT,
  TRY,
} from "./code.ts";
import { inlineGoal, inlineTest, isTest } from "./inline.ts";
import { buildAll, literal, type Pattern, Scope } from "./patterns.ts";

export function compileClause({ head, body, module }: Clause): Code {
  const scope = new Scope();
  const patterns = argsOf(head).map((arg) => scope.pattern(arg));
  const code = new BodyCompiler(body, scope).compile(body, { module })(RETURNING);
  return new Code(patterns, code, scope.slotCount);
}

/** Compiles a goal for `call/1`. Its variables are the caller's own, so they need no slots. */
export function compileGoal(goal: Term, module: Module): Code {
  const scope = new LiteralScope();
  const body = new BodyCompiler(goal, scope).compile(goal, { module })(RETURNING);
  return new Code([], body, scope.slotCount);
}

class LiteralScope extends Scope {
  override pattern(term: Term): Pattern {
    return literal(term);
  }
}

/** Goals are compiled from first to last, for their variables, and then linked from last to first. */
type Link = (next: Instruction) => Instruction;

interface Context {
  readonly module: Module;
  /** Inside a condition, the slot of its TRY: a cut there is local to the condition. */
  readonly cutSlot?: number;
}

class BodyCompiler {
  private readonly body: Term;
  private readonly scope: Scope;
  private usesInBody: Map<Var, number> | undefined;

  constructor(body: Term, scope: Scope) {
    this.body = body;
    this.scope = scope;
  }

  compile(term: Term, context: Context): Link {
    const goal = deref(term);
    if (goal instanceof Var) return this.call(struct("call", goal), context);
    if (!isCallable(goal)) throw typeError("callable", this.body);
    if (goal === "true") return (next) => next;
    if (goal === "!") return step(context.cutSlot === undefined ? CUT : LOCAL_CUT, context.cutSlot);
    if (isStruct(goal, ",", 2)) {
      return sequence(operands(",", goal).map((part) => this.compile(part, context)));
    }
    if (goal instanceof Struct && isControl(goal)) {
      return sequence([this.fillShared(goal), this.branches(goal, context)]);
    }
    if (isStruct(goal, ":", 2)) {
      const name = deref(goal.args[0]);
      if (typeof name !== "string") return this.call(struct("call", goal), context);
      return this.compile(goal.args[1], { ...context, module: context.module.sibling(name) });
    }
    const inline = inlineGoal(goal, this.scope);
    return inline === undefined ? this.call(goal, context) : run(inline);
  }

  private call(goal: Atom | Struct, { module }: Context): Link {
    const args = argsOf(goal).map((arg) => this.scope.pattern(arg));
    return (next) => {
      const instruction = new Instruction(CALL, next);
      instruction.site = {
        module,
        name: nameOf(goal),
        args,
        predicate: undefined,
        version: -1,
        uses: 0,
        buildArgs: undefined,
      };
      return instruction;
    };
  }

  private branches(goal: Struct, context: Context): Link {
    const [first, second] = goal.args.map(deref);
    if (goal.name === "\\+") return this.conditional(struct("->", first, "fail"), "true", context);
    if (isConditional(goal)) return this.conditional(goal, "fail", context);
    if (first instanceof Struct && isConditional(first)) {
      return this.conditional(first, second, context);
    }
    const left = this.branch(() => this.compile(first, context));
    const right = this.branch(() => this.compile(second, context));
    return either(this.scope.newSlot(), left, right);
  }

  private conditional({ name, args }: Struct, otherwise: Term, context: Context): Link {
    const tests = operands(",", args[0]);
    const compileElse = (): Link => this.branch(() => this.compile(otherwise, context));
    if (tests.every(isTest)) {
      // Tests bind nothing, so they can pick the branch without leaving a choice.
      const [checks, then] = this.branch(
        () =>
          [
            tests.map((test) => inlineTest(test as Struct, this.scope)),
            this.compile(args[1], context),
          ] as const,
      );
      const orElse = compileElse();
      return (next) => {
        const fallback = orElse(next);
        return sequence([...checks.map((check) => run(check, fallback)), then])(next);
      };
    }
    const slot = this.scope.newSlot();
    const then = this.branch(() =>
      sequence([
        this.compile(args[0], { ...context, cutSlot: slot }),
        step(name === "->" ? COMMIT : SOFT_COMMIT, slot),
        this.compile(args[1], context),
      ]),
    );
    return either(slot, then, compileElse());
  }

  /** What one branch fills is not filled in the next, nor after them. */
  private branch<Compiled>(compile: () => Compiled): Compiled {
    const before = this.scope.filled;
    this.scope.filled = new Set(before);
    const compiled = compile();
    this.scope.filled = before;
    return compiled;
  }

  /** Makes the new variables of a construct that are also used outside it, before it branches. */
  private fillShared(construct: Struct): Link {
    if (this.scope instanceof LiteralScope) return (next) => next;
    this.usesInBody ??= countUses(this.body);
    const shared: Pattern[] = [];
    for (const [variable, uses] of countUses(construct)) {
      if (!this.scope.filled.has(variable) && uses !== this.usesInBody.get(variable)) {
        shared.push(this.scope.pattern(variable));
      }
    }
    if (shared.length === 0) return (next) => next;
    return run((slots) => buildAll(shared, slots).length > 0);
  }
}

function isConditional(goal: Struct): boolean {
  return isStruct(goal, "->", 2) || isStruct(goal, "*->", 2);
}

/** How many of a body's plain goals use each variable. */
function countUses(body: Term): Map<Var, number> {
  const uses = new Map<Var, number>();
  const waiting = [body];
  for (let goal = waiting.pop(); goal !== undefined; goal = waiting.pop()) {
    if (goal instanceof Struct && (isControl(goal) || isStruct(goal, ":", 2))) {
      waiting.push(...goal.args);
      continue;
    }
    for (const variable of termVariables(goal)) uses.set(variable, (uses.get(variable) ?? 0) + 1);
  }
  return uses;
}

function sequence(links: readonly Link[]): Link {
  return (last) => links.reduceRight((next, link) => link(next), last);
}

function step(op: number, slot = 0): Link {
  return (next) => Object.assign(new Instruction(op, next), { slot });
}

function run(inline: InlineGoal, otherwise?: Instruction): Link {
  return (next) => Object.assign(new Instruction(INLINE, next), { inline, otherwise });
}

function either(slot: number, first: Link, second: Link): Link {
  return (next) =>
    Object.assign(new Instruction(TRY, first(next)), { slot, otherwise: second(next) });
}
