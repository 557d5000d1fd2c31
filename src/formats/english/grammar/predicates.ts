import { anyOf, type Condition, exactlyOneOf } from "../../../puzzle/index.ts";
import { ARTICLES, AUXILIARIES } from "../lexicon/words.ts";
import type { Key, Link, Mention } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import type { Cursor } from "./cursor.ts";
import {
  areRivals,
  conjunction,
  distinctness,
  identity,
  isSingle,
  negation,
  related,
} from "./meaning.ts";
import { missingName, requirePlain, sameOwner, takeNoun } from "./nouns.ts";
import { takeVerb } from "./verbs.ts";

/** What is said of a subject: "is not the cat owner", "lives next to Ben or Cy". */
export interface Predicate {
  readonly of: (subject: Mention) => Condition;
  /** Where it only says that the subject is one, all or any of these. */
  readonly names?: { readonly list: readonly Mention[]; readonly joiner: "and" | "or" };
  readonly link?: Link;
  readonly isNegated?: boolean;
}

/** One predicate, with its "not", its "either … or" and its list of objects. */
export function takePredicate(cursor: Cursor): Predicate {
  const parts: Predicate[] = [];
  const names: Mention[] = [];
  for (;;) {
    const start = cursor.at;
    const words = takeVerb(cursor);
    const { next } = cursor;
    if (next?.kind === "mention" && !isOwnerOfLink(cursor)) {
      const noun = takeNoun(cursor, words);
      names.push(noun.head);
      cursor.requireShort(names);
      const rest = cursor.at;
      cursor.takeWords();
      const goesOn =
        cursor.next !== undefined &&
        (cursor.next.kind !== "keyword" || cursor.sees("not", "either", "neither", "oneOf"));
      cursor.at = goesOn ? rest : start;
      if (goesOn) {
        parts.push({
          of: (subject) => conjunction([sameOwner(cursor, subject, noun.head), ...noun.facts]),
        });
        continue;
      }
    } else cursor.at = start;
    const last = takeStatement(cursor);
    if (parts.length === 0) return last;
    const loose = [...names, ...(last.names?.list ?? [])].find(({ isLoose }) => isLoose);
    if (loose !== undefined) {
      throw new Refusal(
        loose,
        (text) =>
          `${text} may or may not name an item here; spell it as its category does, or reword it`,
      );
    }
    return {
      of: (subject) => conjunction([...parts, last].map((part) => part.of(subject))),
      isNegated: last.isNegated,
      link: last.link,
    };
  }
}

function takeStatement(cursor: Cursor): Predicate {
  const start = cursor.at;
  takeVerb(cursor);
  const denial = cursor.take("not");
  const verbAt = denial === undefined ? start : cursor.at;
  takeVerb(cursor);
  const marker = cursor.take("either", "neither", "oneOf", "someOf", "both");
  if (marker === undefined) cursor.at = verbAt;
  if (marker?.keyword === "neither" && denial !== undefined) throw doubleNegation(marker);
  const isNegated = denial !== undefined || marker?.keyword === "neither";
  const first = takeComplement(
    cursor,
    isNegated || (marker !== undefined && marker.keyword !== "both"),
  );
  const { options, joiner } = takeOptions(cursor, first, marker ?? first.marker, isNegated);
  const kind = marker?.keyword ?? first.marker?.keyword;
  if (isNegated) {
    if (joiner === "and" && kind !== "oneOf") {
      throw new Refusal(
        cursor.since(start),
        (words) => `${words} could deny both or just one; write "neither … nor …"`,
      );
    }
    const vague = options.find(
      ({ link }) =>
        link?.isQualified || link?.relation.isAssumed || (link && link.relation.bound !== "="),
    );
    if (vague?.link)
      throw new Refusal(
        vague.link,
        (words) =>
          `${words} is too vague to deny; say "directly" or "somewhere", or give an exact amount`,
      );
    return {
      isNegated,
      link: first.link,
      of: (subject) => conjunction(options.map((option) => negation(option.of(subject)))),
    };
  }
  if (kind === "neither")
    return {
      isNegated: true,
      of: (subject) => conjunction(options.map((option) => negation(option.of(subject)))),
    };
  const list = options.flatMap((option) => option.names?.list ?? []);
  const isChoice = joiner === "or" || kind === "oneOf" || kind === "someOf" || kind === "either";
  const names =
    list.length === options.length
      ? { list, joiner: isChoice ? ("or" as const) : ("and" as const) }
      : undefined;
  if (!isChoice)
    return {
      names,
      link: first.link,
      of: (subject) => conjunction(options.map((option) => option.of(subject))),
    };
  if (options.length === 1 && !(names && !isSingle(names.list[0]))) {
    throw new Refusal(
      marker ?? cursor.here,
      (words) => `${words} needs two choices, as in "either A or B"`,
    );
  }
  const join = choiceOf(cursor, start, kind, names?.list);
  return {
    names,
    link: first.link,
    of: (subject) => join(options.map((option) => option.of(subject))),
  };
}

/** How the choices of an "or" combine. "Either" makes it exclusive; a bare "or" could be both ways. */
export function choiceOf(
  cursor: Cursor,
  start: number,
  marker: Key["keyword"] | undefined,
  names: readonly Mention[] | undefined,
): (choices: readonly Condition[]) => Condition {
  const { setting } = cursor;
  const stated = cursor.take("orBoth", "notBoth")?.keyword;
  const isExclusiveAnyway = names?.every(
    (name) => isSingle(name) && areRivals(name, names[0], setting),
  );
  if (stated === "orBoth" || marker === "someOf" || isExclusiveAnyway || names?.length === 1)
    return anyOf;
  const at = cursor.since(start);
  if (stated === undefined && marker === undefined) {
    throw new Refusal(
      at,
      (words) =>
        `${words} could allow both or not; write "either … or …" for just one, or add "or both"`,
    );
  }
  if (names?.every(isSingle) && (names.length === 2 || marker === "either")) {
    return (choices) => conjunction([anyOf(choices), ...distinctness(names, setting)]);
  }
  if (stated === undefined && marker === "either") {
    cursor.warnings.push(
      new Refusal(
        at,
        () =>
          '"either … or" is read as just one of them; add "but not both" to confirm that, or "or both"',
      ),
    );
  }
  return exactlyOneOf;
}

type Complement = Predicate & { readonly marker?: Key };

function takeComplement(cursor: Cursor, mustBePlain: boolean): Complement {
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

/** The rest of "Ben, Cy or Di", or of "drinks tea or owns the cat". */
function takeOptions(
  cursor: Cursor,
  first: Complement,
  marker: Key | undefined,
  isNegated: boolean,
): { options: Predicate[]; joiner: "and" | "or" | undefined } {
  const options: Predicate[] = [first];
  let joiner: "and" | "or" | undefined;
  let settled = { at: cursor.at, count: 1 };
  for (;;) {
    const comma = cursor.take(",");
    const word = cursor.take("or", "nor", "and");
    const now = word && (word.keyword === "and" ? "and" : "or");
    const { segment } = cursor;
    if ((!comma && !word) || cursor.next === undefined || segment === "clause") break;
    if ((joiner !== undefined && now !== joiner) || (segment === "predicate" && now === "and"))
      break;
    if (word?.keyword === "nor" && !isNegated && marker?.keyword !== "neither") break;
    if (segment === "predicate" && now === undefined && marker === undefined) break;
    const { link } = options[options.length - 1];
    const isRepeat = segment === "name" && link !== undefined && !startsWithPreposition(cursor);
    if (
      isRepeat &&
      (link.relation.shape === "between" || (marker !== undefined && first.marker === undefined))
    ) {
      throw new Refusal(
        link,
        (words) =>
          `it is unclear whether ${words} holds for each choice; repeat it, or put the verb before each`,
      );
    }
    options.push(
      isRepeat ? repeated(cursor, link) : takeComplement(cursor, now !== "and" || isNegated),
    );
    cursor.requireShort(options);
    joiner = now;
    if (now !== undefined) settled = { at: cursor.at, count: options.length };
  }
  cursor.at = settled.at;
  if (joiner === "and" && cursor.sees("and")) {
    throw new Refusal(
      cursor.here,
      (words) => `it is unclear where the list ends at ${words}; begin a new sentence`,
    );
  }
  return { options: options.slice(0, settled.count), joiner };
}

/** The "Cy" of "next to Ben and Cy". */
export function repeated(cursor: Cursor, link: Link): Predicate {
  const object = takeObject(cursor);
  return { link, of: (subject) => related(link, subject, [object], cursor.setting) };
}

function startsWithPreposition({ next }: Cursor): boolean {
  return next?.kind === "word" && /^(?:in|at|on|from|with)$/.test(next.token.word);
}

function isOwnerOfLink(cursor: Cursor): boolean {
  const link = cursor.pieces[cursor.at + 2];
  return (
    cursor.next?.kind === "mention" && link?.kind === "relation" && link.relation.object === "owner"
  );
}

function doubleNegation(key: Key): Refusal {
  return new Refusal(
    key,
    (words) => `${words} is a second negation; say it with one, or with none`,
  );
}
