import {
  AUXILIARIES,
  COPULAS,
  HOUSES,
  isFunctionWord,
  PEOPLE,
  PREPOSITIONS,
  wordsOf,
} from "../lexicon/words.ts";
import type { Mention, Piece, Word } from "../phrases/pieces.ts";
import { across, Refusal } from "../text/refusal.ts";
import type { Cursor } from "./cursor.ts";
import { isKindOfPerson, KINDS_OF_PEOPLE, ownerAt, type WholeOwner, wordOf } from "./objects.ts";

/** Words after which a description is of the subject itself. */
const EQUATING = wordsOf("as also 's definitely certainly became becomes named called lives");
const DWELLING = wordsOf(`in inside into at on own owns owned has have had occupy occupies occupied
  inhabits rents rented bought buy buys painted paints built picked chose got`);
const POSTURES = /^(?:liv|sit|sat|stand|stood|stay|seat|resid)/;
const TAKING = /^(?:adopt|hir|choos|select|pick|play|book|rid|rode|train|portray|interview)/;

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
    const object = ownerAt(cursor, at, start);
    if (object === undefined || joinsOwners(object, before)) continue;
    throw new Refusal(
      across(
        cursor.pieces[isFunctionWord(before[0]) && before[1] ? at - 2 : at - 1],
        cursor.pieces[at - 1],
      ),
      (text) =>
        `${text} seems to relate two ${object === "house" ? "houses" : "owners"}; ` +
        'write "is" if they are one, or compare them, as with "next to" or "more than"',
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

/** Each of these takes the words before the object, the nearest first. */
function joinsOwners(object: WholeOwner, before: readonly string[]): boolean {
  if (object === "house") return isDwelling(before);
  return isEquating(before) || (object === "figure" && isEngaging(before));
}

/** "Hired the lawyer", "is with the lawyer", "was bought for the 8-year-old". */
function isEngaging([last, second, third]: readonly string[]): boolean {
  if (!PREPOSITIONS.has(last)) return DWELLING.has(last) || TAKING.test(last);
  return second === "" || COPULAS.has(second) || (last === "for" && COPULAS.has(third));
}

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
