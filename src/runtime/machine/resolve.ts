import { type ClauseLink, firstMatch, type Predicate } from "../database/index.ts";
import type { Term } from "../terms/index.ts";
import { Choice } from "./choices.ts";
import { compileClause } from "./compile.ts";
import type { Thread } from "./thread.ts";

/** Resolves a call against a predicate's clauses, leaving a choice only if another may match. */
export function resolve(thread: Thread, predicate: Predicate, args: Term[]): boolean {
  const generation = predicate.generation;
  const link = firstMatch(predicate.candidates(args), args, generation);
  if (link === undefined) return false;
  const later = firstMatch(link.next, args, generation);
  const cutHeight = thread.choices.height;
  if (later !== undefined) thread.choices.push(new LaterClauses(thread, later, args, generation));
  return enter(thread, link, args, cutHeight);
}

class LaterClauses extends Choice {
  private link: ClauseLink;
  private readonly args: Term[];
  private readonly generation: number;

  constructor(thread: Thread, link: ClauseLink, args: Term[], generation: number) {
    super(thread);
    this.link = link;
    this.args = args;
    this.generation = generation;
  }

  retry(thread: Thread): boolean {
    const { link, args } = this;
    const later = firstMatch(link.next, args, this.generation);
    const cutHeight = thread.choices.height - 1;
    if (later === undefined) thread.choices.pop();
    else this.link = later;
    return enter(thread, link, args, cutHeight);
  }
}

function enter(thread: Thread, { clause }: ClauseLink, args: Term[], cutHeight: number): boolean {
  clause.code ??= compileClause(clause);
  return thread.enter(clause.code, args, cutHeight);
}
