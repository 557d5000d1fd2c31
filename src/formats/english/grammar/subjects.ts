import { allOf, anyOf, type Condition } from "../../../puzzle/index.ts";
import { RELATIVES } from "../lexicon/words.ts";
import type { Key, Link, Mention } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import { choiceOf } from "./choices.ts";
import type { Predicate } from "./complements.ts";
import type { Cursor } from "./cursor.ts";
import { conjunction, distinctness, identity, isSingle, negation, related } from "./meaning.ts";
import { sameOwner, takeNoun, takeTail } from "./nouns.ts";
import { takePredicate } from "./predicates.ts";

/** Whom a clause is about: "Ada", "Ada and Ben", "neither Ada nor the cat owner". */
export interface Subject {
  readonly names: readonly Mention[];
  readonly marker: Key["keyword"] | undefined;
  readonly joiner: "and" | "or" | undefined;
  /** The index of its first piece. */
  readonly start: number;
}

export function takeSubject(cursor: Cursor): Subject {
  const start = cursor.at;
  const marker = cursor.take("neither", "either", "both", "oneOf", "someOf", "not")?.keyword;
  const { names, joiner } = takeList(cursor);
  if (
    marker === "not" &&
    (names.length > 1 ||
      isSingle(names[0]) ||
      cursor.pieces[start].end - cursor.pieces[start].start > 2)
  ) {
    throw new Refusal(
      cursor.pieces[start],
      (words) => `cannot begin with ${words}; put "not" with the verb`,
    );
  }
  return { names, marker, joiner, start };
}

/** One noun, or several that end with "and", "or" or "nor". The verb is left. */
export function takeList(cursor: Cursor): Pick<Subject, "names" | "joiner"> {
  const names: Mention[] = [];
  let joiner: Subject["joiner"];
  for (;;) {
    const noun = takeNoun(cursor);
    cursor.facts.push(...noun.facts);
    cursor.requireShort(names);
    names.push(noun.head);
    const end = cursor.at;
    cursor.takeWords();
    const goesOn =
      cursor.sees("or", "nor", "and") || (joiner === undefined && cursor.sees(",", ";"));
    cursor.at = end;
    if (!goesOn) break;
    takeTail(cursor, noun);
    const comma = cursor.take(",", ";");
    const word = cursor.take("and", "or", "nor");
    const now = word && (word.keyword === "and" ? "and" : "or");
    if (now !== undefined && joiner !== undefined && now !== joiner) {
      throw new Refusal(
        word ?? cursor.here,
        () => 'a list has both "and" and "or"; give each part a clue of its own',
      );
    }
    joiner = now;
    if (comma !== undefined && word === undefined && isAside(cursor, names))
      return { names: names.slice(0, 1), joiner };
  }
  if (names.length > 1 && joiner === undefined && !isDifferentAhead(cursor)) {
    throw new Refusal(
      names[names.length - 1],
      (words) => `put "and" or "or" before ${words}, or a comma after it`,
    );
  }
  return { names, joiner };
}

/** What a predicate says of each, some or none of a subject's names. */
export function apply(cursor: Cursor, subject: Subject, predicate: Predicate): Condition {
  const { names, marker, joiner, start } = subject;
  const { setting } = cursor;
  const at = cursor.since(start);
  if (marker === "neither" || marker === "not") {
    if (predicate.isNegated)
      throw new Refusal(at, (words) => `${words} has two negations; say it with one, or with none`);
    if (
      predicate.link?.relation.isAssumed ||
      (predicate.names === undefined && predicate.link === undefined) ||
      (predicate.names?.joiner === "and" && predicate.names.list.length > 1)
    ) {
      throw new Refusal(
        at,
        (words) => `it is unclear what ${words} denies; deny one thing in each clue`,
      );
    }
    const denied = (name: Mention): Condition =>
      predicate.names
        ? anyOf(predicate.names.list.map((other) => identity(name, other)))
        : predicate.of(name);
    return conjunction([
      ...names.map((name) => negation(denied(name))),
      ...distinctness(names, setting),
    ]);
  }
  if (names.length === 1 && (marker === undefined || marker === "oneOf"))
    return ofOne(cursor, names[0], predicate);
  const others = predicate.names?.list ?? [];
  const isMatched = others.length === names.length && others.every(isSingle) && names.length > 1;
  if (isMatched && predicate.names?.joiner === "or" && (marker === undefined || marker === "both"))
    return pairing(cursor, names, others);
  if (joiner === "or" || marker === "oneOf" || marker === "someOf" || marker === "either") {
    if (predicate.isNegated && marker === undefined)
      throw new Refusal(
        at,
        (words) => `${words} could deny both or just one; write "neither … nor …"`,
      );
    const isPlain = others.length === 1 && isSingle(others[0]);
    return choiceOf(cursor, start, marker, isPlain ? names : undefined)(names.map(predicate.of));
  }
  const order = isMatched ? cursor.take("someOrder", "thatOrder")?.keyword : undefined;
  if (order === "someOrder") return pairing(cursor, names, others);
  if (order === "thatOrder")
    return allOf(names.map((name, index) => sameOwner(cursor, name, others[index])));
  if (predicate.names?.joiner === "and" && others.some(isSingle)) {
    throw new Refusal(
      at,
      (words) =>
        `${words} does not say who has which; add "respectively" or "in some order", or write separate clues`,
    );
  }
  return conjunction(names.map(predicate.of));
}

/** Each name has one of the others, and no two have the same. */
export function pairing(
  cursor: Cursor,
  names: readonly Mention[],
  others: readonly Mention[],
): Condition {
  return conjunction([
    ...names.map((name) => anyOf(others.map((other) => identity(name, other)))),
    ...distinctness(names, cursor.setting),
    ...distinctness(others, cursor.setting),
  ]);
}

/** "… are all different", "… are the same person", "… live next to each other". */
export function takeCollective(
  cursor: Cursor,
  { names, marker, joiner }: Subject,
): Condition | undefined {
  if (names.length < 2 || joiner === "or" || (marker !== undefined && marker !== "both")) return;
  const start = cursor.at;
  cursor.takeWords();
  const denial = cursor.take("not");
  cursor.takeWords();
  const piece = cursor.next;
  const isMutual = piece?.kind === "relation" && piece.relation.object === "mutual";
  if (piece === undefined || (!isMutual && !cursor.sees("different", "together"))) {
    cursor.at = start;
    return undefined;
  }
  cursor.at++;
  cursor.takeWords();
  if (piece.kind === "keyword" && piece.keyword === "different" && denial === undefined) {
    requireCount(piece, names);
    return allDifferent(cursor, names);
  }
  if (names.length > 2)
    throw new Refusal(
      piece,
      (words) => `${words} is read of two at a time; write a clue for each pair`,
    );
  const [a, b] = names;
  if (piece.kind === "keyword" && piece.keyword === "different")
    throw new Refusal(
      piece,
      (words) => `${words} after "not" is a second negation; say that one is the other`,
    );
  const condition = isMutual ? related(piece as Link, a, [b], cursor.setting) : identity(a, b);
  return denial === undefined ? condition : negation(condition);
}

export function allDifferent(cursor: Cursor, names: readonly Mention[]): Condition {
  const group = names.find((name) => !isSingle(name));
  if (group !== undefined)
    throw new Refusal(group, (words) => `${words} could be several; list single items`);
  const facts = distinctness(names, cursor.setting);
  return facts.length > 0 ? allOf(facts) : negation(identity(names[0], names[1]));
}

export function requireCount(key: Key, names: readonly Mention[]): void {
  if (key.count === undefined || key.count === names.length) return;
  throw new Refusal(key, (words) => `the clue says ${words}, but lists ${names.length}`);
}

function ofOne(cursor: Cursor, name: Mention, predicate: Predicate): Condition {
  const others = predicate.names;
  // "The outfielders are A, B and C" lists different players.
  const isRoll = !isSingle(name) && others?.joiner === "and";
  return conjunction([
    predicate.of(name),
    ...(isRoll ? distinctness(others.list, cursor.setting) : []),
  ]);
}

/** After a comma: "Ada, who drinks tea, …" and "Ada, the cat owner, …" have one subject. */
function isAside(cursor: Cursor, names: readonly Mention[]): boolean {
  const { next } = cursor;
  if (names.length === 1 && next?.kind === "word" && RELATIVES.has(next.token.word)) {
    cursor.facts.push(takePredicate(cursor).of(names[0]));
    if (cursor.take(",")) return true;
    throw new Refusal(
      cursor.here,
      (words) => `a comma is missing near ${words}, where the main clause goes on`,
    );
  }
  if (names.length !== 2 || cursor.segment !== "predicate" || next?.kind === "mention")
    return false;
  cursor.facts.push(sameOwner(cursor, names[0], names[1]));
  return true;
}

function isDifferentAhead(cursor: Cursor): boolean {
  const start = cursor.at;
  cursor.takeWords();
  const isDifferent = cursor.sees("different") || cursor.next === undefined;
  cursor.at = start;
  return isDifferent;
}
