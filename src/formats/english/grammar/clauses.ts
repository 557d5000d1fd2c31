import type { Condition } from "../../../puzzle/index.ts";
import { AUXILIARIES, PRONOUNS } from "../lexicon/words.ts";
import type { Mention } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import { type Predicate, repeated } from "./complements.ts";
import type { Cursor } from "./cursor.ts";
import { takeFronted, takePair, takeRollCall } from "./frames.ts";
import { conjunction, isSingle, negation } from "./meaning.ts";
import { wordOf } from "./objects.ts";
import { takePredicate } from "./predicates.ts";
import { apply, type Subject, takeCollective, takeSubject } from "./subjects.ts";
import { requireVerb } from "./verbs.ts";

export interface Clause {
  readonly condition: Condition;
  /** Whom "she" or "it" would mean next; undefined where the clause has more than one owner. */
  readonly topic?: Mention;
}

export function takeClause(cursor: Cursor, topic: Mention | undefined): Clause {
  const special = takeRollCall(cursor) ?? takePair(cursor) ?? takeFronted(cursor);
  if (special !== undefined) return { condition: special };
  const subject = takePronoun(cursor, topic) ?? takeSubject(cursor);
  const collective = takeCollective(cursor, subject);
  if (collective !== undefined) return { condition: collective };
  const start = cursor.at;
  const predicates = [takeOwnersNeighbour(cursor) ?? takePredicate(cursor)];
  requireVerb(cursor, start);
  const conditions = [apply(cursor, subject, predicates[0])];
  for (let next = takeFurther(cursor, predicates[0]); next; next = takeFurther(cursor, next)) {
    if (subject.marker !== undefined || subject.joiner === "or") {
      throw new Refusal(
        cursor.since(start),
        (words) => `${words} says several things of a choice; give each a clue of its own`,
      );
    }
    predicates.push(next);
    conditions.push(apply(cursor, subject, next));
  }
  const isAlone =
    subject.names.length === 1 &&
    predicates.every(({ link, isNegated }) => !link && !(isNegated && namesAnother(cursor, start)));
  const isName =
    cursor.pieces[subject.start].kind === "mention" && !predicates.some(({ link }) => link);
  return {
    condition: conjunction(conditions),
    topic:
      isAlone || (isName && subject.names.length === 1 && !namesPerson(cursor, start))
        ? subject.names[0]
        : undefined,
  };
}

/** In "Ada is not the cat owner. She …", either could be meant; in "Ada has no cat. She …", not. */
function namesPerson(cursor: Cursor, start: number): boolean {
  return cursor.pieces
    .slice(start, cursor.at)
    .some((piece) => piece.kind === "word" && /^(?:is|was)$/.test(piece.token.word));
}

/** "Isn't from Oslo" and "isn't 6" bring in no other owner, as "isn't the red one" does. */
function namesAnother({ pieces, at, setting }: Cursor, start: number): boolean {
  return pieces.slice(start, at).some((piece, index) => {
    if (piece.kind !== "mention") return /^(?:the|'s)$/.test(wordOf(piece));
    const { kind, members } = piece.referent;
    const isAmount = kind === "houses" || setting.topicOf(members[0]).scales.length > 0;
    return !isAmount && !/^(?:in|at|on|from|for)$/.test(wordOf(pieces[start + index - 1]));
  });
}

function takePronoun(cursor: Cursor, topic: Mention | undefined): Subject | undefined {
  const { next, at } = cursor;
  if (next?.kind !== "word" || !PRONOUNS.has(next.token.word)) return undefined;
  if (topic === undefined || !isSingle(topic) || next.token.word === "they") {
    throw new Refusal(next, (words) => `it is unclear whom ${words} means; use a name`);
  }
  cursor.at++;
  return { names: [topic], marker: undefined, joiner: undefined, start: at };
}

/** "… and owns the cat", "… but not Ben". */
function takeFurther(cursor: Cursor, previous: Predicate): Predicate | undefined {
  const start = cursor.at;
  const comma = cursor.take(",");
  const joiner = cursor.take("and", "but");
  const { next } = cursor;
  const word = next?.kind === "word" ? next.token.word : "";
  if (
    (!comma && !joiner) ||
    cursor.segment !== "predicate" ||
    /^(?:who|whose|which|that)$/.test(word)
  ) {
    cursor.at = start;
    return undefined;
  }
  const denial = cursor.take("not");
  if (
    denial !== undefined &&
    previous.link !== undefined &&
    cursor.segment !== "predicate" &&
    !/^(?:in|at|on)$/.test(wordOf(cursor.next))
  ) {
    if (previous.isNegated || previous.link.relation.shape === "between")
      throw new Refusal(denial, (words) => `it is unclear what ${words} denies; repeat the verb`);
    const { of, link } = repeated(cursor, previous.link);
    return { isNegated: true, link, of: (subject) => negation(of(subject)) };
  }
  if (denial !== undefined) cursor.at--;
  const isOwnVerb = denial !== undefined || AUXILIARIES.has(word) || /s$|ed$/.test(word);
  if (previous.isNegated && !isOwnVerb && joiner?.keyword !== "but") {
    throw new Refusal(
      cursor.here,
      (words) => `it is unclear whether "not" also covers ${words}; begin a new sentence`,
    );
  }
  return takePredicate(cursor);
}

/** "Ada's neighbor drinks tea". */
function takeOwnersNeighbour(cursor: Cursor): Predicate | undefined {
  const link = cursor.pieces[cursor.at + 1];
  if (link?.kind !== "relation" || link.relation.object !== "owner") return undefined;
  cursor.at += 2;
  const predicate = repeated(cursor, link);
  if (cursor.next === undefined) return predicate;
  throw new Refusal(link, (words) => `only one thing can be said of a ${words}; use "next to"`);
}
