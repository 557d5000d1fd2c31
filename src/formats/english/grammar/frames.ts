import { allOf, anyOf, type Condition } from "../../../puzzle/index.ts";
import { PRONOUNS } from "../lexicon/words.ts";
import type { Link, Mention, Word } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import { noteAssumption, takeObject } from "./complements.ts";
import type { Cursor } from "./cursor.ts";
import { conjunction, distinctness, identity, isSingle, related } from "./meaning.ts";
import { missingName, takeNoun, takeTail } from "./nouns.ts";
import { wordOf } from "./objects.ts";
import { takePredicate } from "./predicates.ts";
import { allDifferent, pairing, requireCount, takeList } from "./subjects.ts";
import { requireVerb } from "./verbs.ts";

/** "The four fliers are A, B, C and D". */
export function takeRollCall(cursor: Cursor): Condition | undefined {
  const start = cursor.at;
  const key = cursor.take("rollCall");
  const words = cursor.takeWords();
  const group =
    key && cursor.next?.kind === "mention" && !isSingle(cursor.next) ? cursor.next : undefined;
  if (group !== undefined) {
    cursor.at++;
    words.push(...cursor.takeWords());
  }
  if (cursor.take("someOrder") && cursor.take(",")) words.push(...cursor.takeWords());
  const hasVerb =
    cursor.take(":") !== undefined ||
    words.some(({ token }) => /^(?:are|were|be|included?)$/.test(token.word));
  const isPlainRoll =
    words.length > 2 && words[0].token.word === "the" && /^(?:are|were)$/.test(words[2].token.word);
  if (key === undefined && !isPlainRoll) {
    cursor.at = start;
    return undefined;
  }
  if (!hasVerb)
    throw new Refusal(
      key ?? cursor.here,
      (text) => `${text} begins no list; write "The four people are A, B, C and D"`,
    );
  const { names, joiner } = takeList(cursor);
  cursor.takeWords();
  cursor.take("someOrder");
  if (joiner === "or" || names.length < 2)
    throw new Refusal(
      cursor.since(start),
      (text) => `${text} is no list of different ones, joined by "and"`,
    );
  if (key !== undefined) requireCount(key, names);
  const memberships = group === undefined ? [] : names.map((name) => identity(name, group));
  return conjunction(
    group
      ? [...memberships, ...distinctness(names, cursor.setting)]
      : [allDifferent(cursor, names)],
  );
}

/** "Of A and B, one … and the other …". */
export function takePair(cursor: Cursor): Condition | undefined {
  const { pieces, setting, at: start } = cursor;
  if (start > 0 || !pieces.some((piece) => piece.kind === "keyword" && piece.keyword === "other"))
    return;
  const isOneOf = cursor.take("oneOf") !== undefined;
  if (cursor.next?.kind === "relation" && cursor.next.relation.shape === "between") cursor.at++;
  const names = [takeMember(cursor)];
  if (cursor.take(",", ";") && !cursor.sees("and")) throw malformedPair(cursor);
  if (!cursor.take("and")) throw malformedPair(cursor);
  const second = takeNoun(cursor);
  cursor.facts.push(...second.facts);
  names.push(second.head);
  const end = cursor.at;
  cursor.takeWords();
  if (!cursor.take(",", ":", ";")) cursor.at = end;
  const verbAt = cursor.at;
  if (
    !isOneOf &&
    !cursor.take("oneOf") &&
    !cursor.takeWords().some(({ token }) => token.word === "one")
  )
    throw malformedPair(cursor);
  if (pieces[verbAt]?.kind === "word") cursor.at = verbAt;
  const one = takePredicate(cursor);
  if (!cursor.take("other")) throw malformedPair(cursor);
  const other = takePredicate(cursor);
  const others = [one, other].flatMap(({ names }) => (names?.list.length === 1 ? names.list : []));
  if (others.length === 2 && others.every(isSingle)) return pairing(cursor, names, others);
  const either = [names, names.toReversed()].map(([a, b]) => allOf([one.of(a), other.of(b)]));
  return conjunction([anyOf(either), ...distinctness(names, setting)]);
}

function takeMember(cursor: Cursor): Mention {
  const noun = takeNoun(cursor);
  cursor.facts.push(...noun.facts);
  takeTail(cursor, noun);
  return noun.head;
}

function malformedPair(cursor: Cursor): Refusal {
  return new Refusal(
    cursor.here,
    (words) => `cannot read on at ${words}; write "Of A and B, one is C and the other is D"`,
  );
}

/**
 * A relation before any name: "There is one house between A and B", "Next to A lives B", and
 * "The man next to A drinks tea", whose subject is the owner that the rest of it names.
 */
export function takeFronted(cursor: Cursor): Condition | undefined {
  const start = cursor.at;
  cursor.takeWords();
  const link = cursor.next;
  if (link?.kind !== "relation" || link.relation.object !== "follows") {
    cursor.at = start;
    return undefined;
  }
  if (cursor.pieces.slice(start, cursor.at).some((piece) => PRONOUNS.has(wordOf(piece)))) {
    cursor.at = start;
    return undefined;
  }
  cursor.at++;
  noteAssumption(cursor, link);
  const hasTwo = link.relation.shape === "gap" || link.relation.shape === "between";
  const objects = hasTwo ? [takeMember(cursor)] : [];
  if (hasTwo && !cursor.take("and"))
    throw new Refusal(link, (words) => `${words} needs two items joined by "and"`);
  if (link.relation.shape === "gap")
    return related(link, objects[0], [takeObject(cursor)], cursor.setting);
  const last = takeNoun(cursor);
  cursor.facts.push(...last.facts);
  const verbAt = cursor.at;
  const words = cursor.takeWords();
  if (cursor.take(",")) words.push(...cursor.takeWords());
  if (cursor.next?.kind !== "mention") throw unnamedSubject(cursor, start, link, words);
  const subject = takeObject(cursor);
  requireVerb(cursor, verbAt);
  return related(link, subject, [...objects, last.head], cursor.setting);
}

function unnamedSubject(
  cursor: Cursor,
  start: number,
  link: Link,
  words: readonly Word[],
): Refusal {
  const lead = cursor.pieces.slice(start, cursor.pieces.indexOf(link, start)) as Word[];
  if (cursor.next === undefined) return missingName(cursor, lead.length > 0 ? lead : words);
  return new Refusal(
    link,
    (text) => `begin with the one who is ${text} another, as in "Ada is next to Ben"`,
  );
}
