import { stem } from "../lexicon/stems.ts";
import {
  ARTICLES,
  AUXILIARIES,
  COPULAS,
  HOUSES,
  isFunctionWord,
  PEOPLE,
  wordsOf,
} from "../lexicon/words.ts";
import type { Mention, Piece, Word } from "../phrases/pieces.ts";
import type { Setting } from "../phrases/setting.ts";
import { Refusal } from "../text/refusal.ts";
import type { Cursor } from "./cursor.ts";

/** Words after which a description is of the subject itself. */
const EQUATING = wordsOf("as also 's definitely certainly became becomes named called lives");
const DWELLING = wordsOf(`in inside into at on own owns owned has have had occupy occupies occupied
  inhabits rents rented bought buy buys painted paints built picked chose got`);
const POSTURES = /^(?:liv|sit|sat|stand|stood|stay|seat|resid)/;
const KINDS_OF_PEOPLE = "nationality job occupation profession career";

/**
 * Takes free words, which mostly make one owner of two names: "is the cat owner", "drinks tea".
 * Refuses those that stand between two people or two houses: "phoned the cat owner".
 */
export function takeVerb(cursor: Cursor): Word[] {
  const start = cursor.at;
  const words = cursor.takeWords();
  while (cursor.take("same")) words.push(...cursor.takeWords());
  const wordAt = (at: number): string => (at < start ? "" : wordOf(cursor.pieces[at]));
  for (let at = start + 1; at <= cursor.at; at++) {
    const before = [1, 2, 3].map((back) => wordAt(at - back));
    const object = objectAt(cursor, at);
    if (object === undefined || (object === "house" ? isDwelling(before) : isEquating(before)))
      continue;
    throw new Refusal(
      cursor.pieces[at - 1],
      (text) =>
        `${text} seems to relate two ${object === "house" ? "houses" : "people"}; ` +
        'a clue can say that one is the other, or compare them, as with "next to"',
    );
  }
  return words;
}

/** "Is the pilot's house" is about the pilot, but "is the pilot's assistant" is about another. */
export function requireOwnThing({ pieces, setting, at }: Cursor, { referent }: Mention): void {
  const [mark, thing] = [pieces[at], pieces[at + 1]];
  if (wordOf(mark) !== "'s" || thing?.kind !== "word" || referent.kind === "houses") return;
  const { key, word } = thing.token;
  const isListed = setting.topics.some(({ keys, scales }) => keys.has(key) && scales.length === 0);
  const isOwn = isListed || HOUSES.has(word) || word === "favorite";
  if (
    isOwn ||
    setting.shape !== "row" ||
    !isKindOfPerson(setting, referent.members[0], KINDS_OF_PEOPLE)
  )
    return;
  throw new Refusal(thing, (words) => `${words} may be someone else; name that one by an item`);
}

/** "The cat in the red house" states nothing, and may be the end of some other sentence. */
export function requireVerb(cursor: Cursor, start: number): void {
  const isVerbal = (piece: Piece): boolean => {
    if (piece.kind !== "word") return piece.kind !== "mention" || piece.isLoose;
    const { word } = piece.token;
    return AUXILIARIES.has(word) || !isFunctionWord(word) || word === "'s";
  };
  if (cursor.pieces.slice(start, cursor.at).some(isVerbal)) return;
  throw new Refusal(cursor.since(start), (words) => `a verb is missing at ${words}`);
}

export function wordOf(piece: Piece | undefined): string {
  return piece?.kind === "word" ? piece.token.word : "";
}

/** What the phrase that begins at a piece describes, where that is a whole owner. */
function objectAt(cursor: Cursor, at: number): "person" | "house" | undefined {
  const { pieces, setting, next } = cursor;
  const hasArticle = ARTICLES.has(wordOf(pieces[at]));
  const isNamed = at + Number(hasArticle) === cursor.at && next?.kind === "mention";
  const nounAt = at + Number(hasArticle) + Number(isNamed);
  const noun = wordOf(pieces[nounAt]);
  // "Who loves the soup eater" is only a clumsy way to say who loves soup.
  if (isNamed && noun === "eater" && wordOf(pieces[at - 2]) === "who") return undefined;
  if (hasArticle && (PEOPLE.has(noun) || /^who(?:se|m)?$/.test(wordOf(pieces[nounAt + 1]))))
    return "person";
  if (!isNamed || setting.shape !== "row") return undefined;
  if (hasArticle && (HOUSES.has(noun) || next.referent.kind === "houses")) return "house";
  if (next.referent.kind === "houses" || pieces[nounAt]?.kind === "word") return undefined;
  const isPerson = isKindOfPerson(
    setting,
    next.referent.members[0],
    hasArticle ? KINDS_OF_PEOPLE : "name person",
  );
  return isPerson && !ARTICLES.has(wordOf(pieces[at - 1])) ? "person" : undefined;
}

function isKindOfPerson(setting: Setting, item: number, kinds: string): boolean {
  const { keys } = setting.topicOf(item);
  return keys.size === 1 && kinds.split(" ").some((kind) => keys.has(stem(kind)));
}

/** Each of these takes the words before the object, the nearest first. */
function isEquating([last, second, third]: readonly string[]): boolean {
  if (last === "by") return !POSTURES.test(second);
  if (last === "to") return /^(?:belong|home|went|go|given|assigned|sold)/.test(second);
  // "The home of the Dane", but not "is fond of the Dane".
  if (last === "of") return !COPULAS.has(third) || second === "home" || isFunctionWord(second);
  return (
    last === "" || COPULAS.has(last) || EQUATING.has(last) || /^(?:mr|mrs|ms|dr|miss)$/.test(last)
  );
}

function isDwelling([last, second]: readonly string[]): boolean {
  if (last === "of") return PEOPLE.has(second) || /^(?:pet|color|colour|tenant)$/.test(second);
  if (last === "to") return /^(?:belong|mov|went|go|deliver)/.test(second);
  if (last === "from") return COPULAS.has(second) || /^c[oa]me/.test(second);
  return last === "" || COPULAS.has(last) || DWELLING.has(last);
}
