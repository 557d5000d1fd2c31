import type { Condition } from "../../../puzzle/index.ts";
import { ARTICLES, AUXILIARIES } from "../lexicon/words.ts";
import type { Key, Link, Mention } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import type { Cursor } from "./cursor.ts";
import { conjunction, identity, related } from "./meaning.ts";
import { missingName, requirePlain, sameOwner, takeNoun } from "./nouns.ts";
import { requireOwnThing, takeVerb } from "./verbs.ts";

/** What is said of a subject: "is not the cat owner", "lives next to Ben or Cy". */
export interface Predicate {
  readonly of: (subject: Mention) => Condition;
  /** Where it only says that the subject is one, all or any of these. */
  readonly names?: { readonly list: readonly Mention[]; readonly joiner: "and" | "or" };
  readonly link?: Link;
  readonly isNegated?: boolean;
}

export type Complement = Predicate & { readonly marker?: Key };

export function takeComplement(cursor: Cursor, mustBePlain: boolean): Complement {
  const start = cursor.at;
  const words = takeVerb(cursor);
  if (cursor.sees("not")) throw doubleNegation(cursor.next as Key);
  if (cursor.next?.kind === "relation")
    return takeRelated(cursor, cursor.pieces[cursor.at++] as Link);
  const isOwner = isOwnerOfLink(cursor);
  const noun = takeNoun(cursor, words);
  if (isOwner) {
    const link = cursor.pieces[cursor.at + 1] as Link;
    cursor.at += 2;
    cursor.facts.push(...noun.facts);
    return { link, of: (subject) => related(link, subject, [noun.head], cursor.setting) };
  }
  requireOwnThing(cursor, noun.head);
  cursor.takeWords();
  if (mustBePlain || cursor.sees("or")) requirePlain(cursor, noun, start);
  const is = (subject: Mention): Condition =>
    mustBePlain ? identity(subject, noun.head) : sameOwner(cursor, subject, noun.head);
  const names = noun.facts.length === 0 ? { list: [noun.head], joiner: "and" as const } : undefined;
  return { names, of: (subject) => conjunction([is(subject), ...noun.facts]) };
}

function takeRelated(cursor: Cursor, link: Link): Complement {
  const { shape, object, isAssumed } = link.relation;
  if (object !== "follows" || shape === "gap") {
    throw new Refusal(
      link,
      (words) => `${words} needs two subjects, as in "Ada and Ben are neighbors"`,
    );
  }
  noteAssumption(cursor, link, isAssumed);
  const marker =
    shape === "between" ? undefined : cursor.take("either", "neither", "both", "oneOf", "someOf");
  const objects = [takeObject(cursor)];
  if (shape === "between") {
    if (!cursor.take("and"))
      throw new Refusal(link, (words) => `${words} needs two items joined by "and"`);
    objects.push(takeObject(cursor));
  }
  const isOrdered =
    shape === "between" && cursor.take("thatOrder", "someOrder")?.keyword === "thatOrder";
  return {
    link,
    marker,
    of: (subject) => related(link, subject, objects, cursor.setting, isOrdered),
  };
}

export function noteAssumption(
  cursor: Cursor,
  link: Link,
  isAssumed = link.relation.isAssumed,
): void {
  if (!isAssumed) return;
  cursor.warnings.push(
    new Refusal(
      link,
      (words) =>
        `${words} is read as directly; put "directly" or "somewhere" before it to say which`,
    ),
  );
}

export function takeObject(cursor: Cursor): Mention {
  const noun = takeNoun(cursor);
  cursor.facts.push(...noun.facts);
  const tail = cursor.takeWords();
  const isClause =
    tail.length > 2 &&
    noun.lead.every(({ token }) => ARTICLES.has(token.word)) &&
    AUXILIARIES.has(tail[0].token.word);
  if (isClause) throw missingName(cursor, tail);
  return noun.head;
}

/** The "Cy" of "next to Ben and Cy". */
export function repeated(cursor: Cursor, link: Link): Predicate {
  const object = takeObject(cursor);
  return { link, of: (subject) => related(link, subject, [object], cursor.setting) };
}

export function isOwnerOfLink(cursor: Cursor): boolean {
  const link = cursor.pieces[cursor.at + 2];
  return (
    cursor.next?.kind === "mention" && link?.kind === "relation" && link.relation.object === "owner"
  );
}

export function doubleNegation(key: Key): Refusal {
  return new Refusal(
    key,
    (words) => `${words} is a second negation; say it with one, or with none`,
  );
}
