import { evaluate } from "../arithmetic/index.ts";
import type { Machine, Natives } from "../machine/index.ts";
import {
  copyTerm,
  existenceError,
  expectAtom,
  expectBound,
  Struct,
  type Term,
} from "../terms/index.ts";
import { eachOf } from "./answers.ts";

class Globals {
  readonly variables = new Map<string, Term>();
  readonly counters = new Map<unknown, Term>();
}

/** Values that a program keeps outside its clauses. */
export const GLOBALS: Natives = {
  "nb_setval/2": ([name, value], machine) => {
    machine.service(Globals).variables.set(expectAtom(name), copyTerm(value));
    return true;
  },
  "b_setval/2": ([name, value], machine) => {
    const { variables } = machine.service(Globals);
    const key = expectAtom(name);
    const before = variables.get(key);
    variables.set(key, value);
    machine.trail.onOverwrite(variables, key, () => {
      if (before === undefined) variables.delete(key);
      else variables.set(key, before);
    });
    return true;
  },
  "nb_getval/2": getValue,
  "b_getval/2": getValue,
  "nb_current/2": {
    search: ([name, value], machine) =>
      eachOf(
        [...machine.service(Globals).variables].filter(
          ([key]) => typeof name !== "string" || key === name,
        ),
        ([key, found]) => machine.unify(name, key) && machine.unify(value, found),
      ),
  },
  "nb_delete/1": ([name], machine) => {
    machine.service(Globals).variables.delete(expectAtom(name));
    return true;
  },
  "flag/3": ([name, before, after], machine) => {
    const { counters } = machine.service(Globals);
    const key = name instanceof Struct ? name.name : expectBound(name);
    if (!machine.unify(before, counters.get(key) ?? 0)) return false;
    const next = expectBound(after);
    counters.set(key, typeof next === "string" ? next : evaluate(next));
    return true;
  },
};

function getValue([name, value]: Term[], machine: Machine): boolean {
  const found = machine.service(Globals).variables.get(expectAtom(name));
  if (found === undefined) throw existenceError("variable", name);
  return machine.unify(value, found);
}
