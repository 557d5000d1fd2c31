import type { Key, Link, Mention } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import { choiceOf } from "./choices.ts";
import {
  type Complement,
  doubleNegation,
  isOwnerOfLink,
  type Predicate,
  repeated,
  takeComplement,
} from "./complements.ts";
import type { Cursor } from "./cursor.ts";
import { conjunction, isSingle, negation } from "./meaning.ts";
import { sameOwner, takeNoun } from "./nouns.ts";
import { takeVerb } from "./verbs.ts";

/** The things that one verb governs, and how they are joined. */
interface Options {
  readonly options: readonly Predicate[];
  readonly joiner: "and" | "or" | undefined;
  /** The "either" or "neither" that announced them. */
  readonly key: Key | undefined;
  /** The index of the predicate's first piece. */
  readonly start: number;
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
  const key = marker ?? first.marker;
  const list = { ...takeOptions(cursor, first, key, isNegated), key, start };
  if (isNegated && first.marker?.keyword === "neither") throw doubleNegation(first.marker);
  return isNegated || key?.keyword === "neither" ? denied(cursor, list) : affirmed(cursor, list);
}

function denied(cursor: Cursor, { options, joiner, key, start }: Options): Predicate {
  if (joiner === "and" && key?.keyword !== "oneOf") {
    throw new Refusal(
      cursor.since(start),
      (words) => `${words} could deny both or just one; write "neither … nor …"`,
    );
  }
  for (const { link } of options) {
    if (link === undefined || !isVague(link)) continue;
    throw new Refusal(
      link,
      (words) =>
        `${words} is too vague to deny; say "directly" or "somewhere", or give an exact amount`,
    );
  }
  return {
    isNegated: true,
    link: options[0].link,
    of: (subject) => conjunction(options.map((option) => negation(option.of(subject)))),
  };
}

function isVague({ isQualified, relation }: Link): boolean {
  return isQualified || relation.isAssumed || relation.bound !== "=";
}

function affirmed(cursor: Cursor, { options, joiner, key, start }: Options): Predicate {
  const isChoice = joiner === "or" || (key !== undefined && key.keyword !== "both");
  const list = options.flatMap((option) => option.names?.list ?? []);
  const names: Predicate["names"] =
    list.length === options.length ? { list, joiner: isChoice ? "or" : "and" } : undefined;
  if (isChoice && options.length === 1 && !(names && !isSingle(list[0]))) {
    throw new Refusal(
      key ?? cursor.here,
      (words) => `${words} needs two choices, as in "either A or B"`,
    );
  }
  const join = isChoice ? choiceOf(cursor, start, key?.keyword, names?.list) : conjunction;
  return {
    names,
    link: options[0].link,
    of: (subject) => join(options.map((option) => option.of(subject))),
  };
}

/** The rest of "Ben, Cy or Di", or of "drinks tea or owns the cat". */
function takeOptions(
  cursor: Cursor,
  first: Complement,
  marker: Key | undefined,
  isNegated: boolean,
): Pick<Options, "options" | "joiner"> {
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

function startsWithPreposition({ next }: Cursor): boolean {
  return next?.kind === "word" && /^(?:in|at|on|from|with)$/.test(next.token.word);
}
