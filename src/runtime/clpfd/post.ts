import type { Machine } from "../machine/index.ts";
import type { Struct } from "../terms/index.ts";
import { evaluateComparison, postComparison, solveComparison } from "./arithmetic.ts";
import { comparisonOf, RELATIONS } from "./comparison.ts";
import { DOMAINS } from "./domains.ts";
import { GLOBALS } from "./globals.ts";
import { CONNECTIVES, postFormula } from "./logic.ts";
import { type Poster, Posting } from "./posting.ts";
import { SCHEDULING } from "./scheduling.ts";
import { Solver } from "./solver.ts";
import { zcompare } from "./zcompare.ts";

const POSTERS: Record<string, Poster> = { ...DOMAINS, ...GLOBALS, ...SCHEDULING, zcompare };

/** Makes a constraint hold from now on. What plain arithmetic can decide never reaches the store. */
export function post(goal: Struct, machine: Machine): boolean {
  const { name, args } = goal;
  if (CONNECTIVES.has(name)) return suspend(goal, machine, (posting) => postFormula(posting, goal));
  if (!RELATIONS.has(name))
    return suspend(goal, machine, (posting) => POSTERS[name](posting, args));
  const evaluated = evaluateComparison(goal, machine);
  if (evaluated !== undefined) return evaluated;
  const comparison = comparisonOf(name, args);
  return (
    solveComparison(comparison, machine) ??
    suspend(goal, machine, (posting) => postComparison(posting, comparison))
  );
}

function suspend(goal: Struct, machine: Machine, build: (posting: Posting) => boolean): boolean {
  const solver = machine.service(Solver);
  solver.prepare();
  const posting = new Posting(solver, goal);
  if (!build(posting)) return false;
  posting.register();
  return solver.settle();
}
