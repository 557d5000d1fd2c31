import { type ClauseLink, firstMatch, type Predicate } from "../database/index.ts";
import { nextVariableId, type Term } from "../terms/index.ts";
import type { Choice } from "./choices.ts";
import { type Frame, type Instruction, type Outcome, USES_UNTIL_HOT } from "./code.ts";
import { compileClause } from "./compile.ts";
import { specialiseEntry } from "./specialise.ts";
import type { Thread } from "./thread.ts";
import { unify } from "./unify.ts";

/** Resolves a call against a predicate's clauses, leaving a choice only if another may match. */
export function resolve(thread: Thread, predicate: Predicate, args: Term[]): Outcome {
  const generation = predicate.generation;
  const link = firstMatch(predicate.candidates(args), args, generation);
  if (link === undefined) return false;
  const later = firstMatch(link.next, args, generation);
  const cutHeight = thread.choices.height;
  if (later !== undefined) thread.choices.push(new LaterClauses(thread, later, args, generation));
  return enter(thread, link, args, cutHeight);
}

/** The commonest choice. It has no superclass, since V8 is slow to construct what has one. */
class LaterClauses implements Choice {
  trailHeight: number;
  readonly variableBoundary: number = nextVariableId();
  readonly code: Instruction;
  readonly frame: Frame;
  private link: ClauseLink;
  private readonly args: Term[];
  private readonly generation: number;

  constructor(thread: Thread, link: ClauseLink, args: Term[], generation: number) {
    this.trailHeight = thread.trail.height;
    this.code = thread.code;
    this.frame = thread.frame;
    this.link = link;
    this.args = args;
    this.generation = generation;
  }

  retry(thread: Thread): Outcome {
    const { link, args } = this;
    const later = firstMatch(link.next, args, this.generation);
    const cutHeight = thread.choices.height - 1;
    if (later === undefined) thread.choices.pop();
    else this.link = later;
    return enter(thread, link, args, cutHeight);
  }

  discard(): undefined {}
}

function enter(thread: Thread, { clause }: ClauseLink, args: Term[], cutHeight: number): Outcome {
  if (clause.isShared) return clause.args.every((arg, at) => unify(arg, args[at], thread.trail));
  clause.code ??= compileClause(clause);
  const { code } = clause;
  if (code.entry !== undefined) return code.entry(args, thread, cutHeight);
  if (++code.uses === USES_UNTIL_HOT) code.entry = specialiseEntry(code);
  return thread.enter(code, args, cutHeight);
}
