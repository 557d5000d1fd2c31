import { allOf, anyOf, type Condition } from "../../../puzzle/index.ts";
import type { Mention } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import { choiceOf } from "./choices.ts";
import { type Clause, takeClause } from "./clauses.ts";
import type { Cursor } from "./cursor.ts";
import { conjunction, isSingle, negation } from "./meaning.ts";
import { wordOf } from "./objects.ts";
import { takePredicate } from "./predicates.ts";

/** A whole sentence. `topic` is whom the one before it was about. */
export function takeSentence(cursor: Cursor, topic: Mention | undefined): Clause {
  const clause = takeConditional(cursor, topic) ?? takeClauses(cursor, topic);
  const hasAside = takeClosingAside(cursor);
  if (cursor.next !== undefined) {
    throw new Refusal(
      cursor.next,
      (words) => `cannot tell how ${words} fits into the clue; split it into simpler sentences`,
    );
  }
  const condition = conjunction([...cursor.facts, clause.condition]);
  return { condition, topic: hasAside ? undefined : clause.topic };
}

/** "… older than Ben, who owns the cat" is about the last one named, where nothing is a list. */
function takeClosingAside(cursor: Cursor): boolean {
  const before = cursor.pieces.slice(0, cursor.at);
  const last = before.findLast((piece) => piece.kind === "mention");
  const isSimple = before.every((piece) => piece.kind !== "keyword" || piece.keyword === "not");
  const isAside = /^(?:who|whose)$/.test(wordOf(cursor.pieces[cursor.at + 1]));
  if (!isAside || !isSimple || !last || !isSingle(last) || !cursor.take(",")) return false;
  cursor.facts.push(takePredicate(cursor).of(last));
  return true;
}

/** "If A, then B". */
function takeConditional(cursor: Cursor, topic: Mention | undefined): Clause | undefined {
  if (!cursor.take("if")) return undefined;
  const premise = takeClause(cursor, topic);
  const isParted = [cursor.take(","), cursor.take("consequence")].some(Boolean);
  if (!isParted)
    throw new Refusal(cursor.here, (words) => `cannot read on at ${words}; write "If …, then …"`);
  const conclusion = takeClause(cursor, premise.topic);
  requireNoFacts(cursor);
  return { condition: implies(premise.condition, conclusion.condition) };
}

function takeClauses(cursor: Cursor, topic: Mention | undefined): Clause {
  const isEither = isEitherOfClauses(cursor) && cursor.take("either") !== undefined;
  const clauses = [takeClause(cursor, topic)];
  const [{ condition: first }] = clauses;
  const comma = cursor.at;
  cursor.take(",");
  const conditional = cursor.take("if", "onlyIf", "iff");
  if (conditional !== undefined && !isEither) {
    const second = takeClause(cursor, clauses[0].topic).condition;
    requireNoFacts(cursor);
    const [onlyIf, given] = [implies(first, second), implies(second, first)];
    if (conditional.keyword === "iff") return { condition: allOf([onlyIf, given]) };
    return { condition: conditional.keyword === "if" ? given : onlyIf };
  }
  cursor.at = comma;
  const isChoice = takeJoiner(cursor, "or");
  if (isChoice)
    do clauses.push(takeClause(cursor, clauses[0].topic));
    while (takeJoiner(cursor, "or"));
  else
    while (!isEither && takeJoiner(cursor, "and"))
      clauses.push(takeClause(cursor, clauses.length === 1 ? clauses[0].topic : undefined));
  const conditions = clauses.map(({ condition }) => condition);
  if (isEither && !isChoice)
    throw new Refusal(
      cursor.pieces[0],
      (words) => `${words} needs two choices, as in "either A or B"`,
    );
  if (!isChoice)
    return {
      condition: conjunction(conditions),
      topic: clauses.length === 1 ? clauses[0].topic : undefined,
    };
  requireNoFacts(cursor);
  return { condition: choiceOf(cursor, 0, isEither ? "either" : undefined, undefined)(conditions) };
}

function isEitherOfClauses(cursor: Cursor): boolean {
  const start = cursor.at;
  const isOfClauses = cursor.take("either") !== undefined && cursor.segment === "clause";
  cursor.at = start;
  return isOfClauses;
}

function takeJoiner(cursor: Cursor, kind: "and" | "or"): boolean {
  const start = cursor.at;
  const mark = cursor.take(",", ";");
  const word = kind === "or" ? cursor.take("or") : cursor.take("and", "but");
  const isJoined =
    word !== undefined || (kind === "and" && mark !== undefined && !cursor.sees("or", "nor"));
  if (isJoined && cursor.next !== undefined && cursor.segment === "clause") return true;
  cursor.at = start;
  return false;
}

function implies(premise: Condition, conclusion: Condition): Condition {
  return anyOf([negation(premise), conclusion]);
}

/** Under "if" or "or", "the red bike" may be taken for granted, or be a part of what is in doubt. */
function requireNoFacts(cursor: Cursor): void {
  if (cursor.facts.length === 0) return;
  throw new Refusal(
    cursor.since(0),
    () => 'a description under "if" or "or" names several items; give it a clue of its own',
  );
}
