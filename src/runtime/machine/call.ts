import { isControl, type Module, type Predicate } from "../database/index.ts";
import {
  deref,
  expectAtom,
  expectCallable,
  indicator,
  isStruct,
  PrologError,
  Struct,
  struct,
  type Term,
  Var,
} from "../terms/index.ts";
import { blame } from "./blame.ts";
import { type CallSite, type Outcome, USES_UNTIL_HOT } from "./code.ts";
import { compileGoal } from "./compile.ts";
import type { Native } from "./native.ts";
import { buildAll, type Slots } from "./patterns.ts";
import { resolve } from "./resolve.ts";
import { NativeSearch } from "./search.ts";
import { specialiseArguments } from "./specialise.ts";
import type { Thread } from "./thread.ts";

/** A built-in may take long on a large term, so it brings the next pause nearer than a step does. */
const STEPS_PER_NATIVE = 40;

/** Calls the goal that a clause's body names. */
export function callSite(thread: Thread, site: CallSite, slots: Slots): boolean {
  const { buildArgs } = site;
  if (buildArgs === undefined && ++site.uses === USES_UNTIL_HOT) {
    site.buildArgs = specialiseArguments(site);
  }
  const args = buildArgs === undefined ? buildAll(site.args, slots) : buildArgs(slots);
  return follow(thread, invokeSite(thread, site, args));
}

/** Calls a term, with `extra` arguments added. A cut inside it is local to it. */
export function callGoal(thread: Thread, term: Term, context: Module, extra?: Term[]): Outcome {
  let module = context;
  let goal = expectCallable(term);
  while (isStruct(goal, ":", 2)) {
    module = module.sibling(expectAtom(goal.args[0]));
    goal = expectCallable(goal.args[1]);
  }
  const name = typeof goal === "string" ? goal : goal.name;
  const args = typeof goal === "string" ? [] : goal.args.map(deref);
  if (extra !== undefined) args.push(...extra);
  const whole = new Struct(name, args);
  if (isControl(whole)) return thread.enter(compileGoal(whole, module), [], thread.choices.height);
  if (isStruct(whole, ":", 2)) return callGoal(thread, whole, module);
  const predicate = module.find(name, args.length);
  if (predicate === undefined) return unknown(thread, module, name, args.length);
  return invoke(thread, predicate, args, module);
}

/** Makes the calls of clauses that have no frame, one after another. */
export function follow(thread: Thread, first: Outcome): boolean {
  let outcome = first;
  while (typeof outcome !== "boolean")
    outcome = invokeSite(thread, thread.jumpSite as CallSite, outcome);
  return outcome;
}

function invokeSite(thread: Thread, site: CallSite, args: Term[]): Outcome {
  const { module, name } = site;
  const version = thread.machine.database.version;
  if (site.version !== version) {
    site.predicate = module.find(name, args.length);
    site.version = version;
  }
  if (site.predicate === undefined) return unknown(thread, module, name, args.length);
  return invoke(thread, site.predicate, args, module);
}

function invoke(thread: Thread, predicate: Predicate, args: Term[], caller: Module): Outcome {
  thread.machine.inferences++;
  const { native, metaArguments } = predicate;
  if (native !== undefined) return invokeNative(thread, predicate, native, args, caller);
  if (metaArguments !== undefined) {
    for (const at of metaArguments) {
      if (!isStruct(args[at], ":", 2)) args[at] = struct(":", caller.name, args[at]);
    }
  }
  return resolve(thread, predicate, args);
}

function invokeNative(
  thread: Thread,
  predicate: Predicate,
  native: Native,
  args: Term[],
  caller: Module,
): Outcome {
  if (typeof native !== "function" && "control" in native) {
    return native.control(args, thread, caller);
  }
  const { machine } = thread;
  machine.context = caller.name;
  thread.fuel -= STEPS_PER_NATIVE;
  let goal: Term;
  try {
    if (typeof native === "function") return native(args, machine);
    if ("search" in native) {
      const search = new NativeSearch(thread, predicate, native.search(args, machine));
      thread.choices.push(search);
      return search.retry(thread);
    }
    goal = native.rewrite(args, machine);
  } catch (error) {
    throw blame(error, predicate.name, predicate.arity);
  }
  if (thread.trail.woken.length === 0) return callGoal(thread, goal, caller);
  // What the built-in woke runs first.
  thread.trail.woken.push(struct("call", struct(":", caller.name, goal)));
  return true;
}

function unknown(thread: Thread, module: Module, name: string, arity: number): false {
  if (thread.machine.flags.get("unknown") === "fail") return false;
  const plain = indicator(name, arity);
  const culprit = module.name === "user" ? plain : struct(":", module.name, plain);
  const formal = struct("existence_error", "procedure", culprit);
  throw new PrologError(struct("error", formal, struct("context", culprit, new Var())));
}
