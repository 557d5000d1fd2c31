import { comparativeOf } from "../lexicon/comparatives.ts";
import {
  ARTICLES,
  AUXILIARIES,
  adviceOn,
  COPULAS,
  FRAGILE,
  isDenial,
  isFunctionWord,
  isStructural,
  RELATIONS,
  RELATIVES,
} from "../lexicon/words.ts";
import type { Topic } from "../scales/topics.ts";
import { isCapitalised, isQuantity, type Token } from "../text/tokens.ts";
import type { Sentence } from "./sentence.ts";

const PERIOD = /^(?:season|year|week|month|day|morning|evening|night|weekend|summer|winter|term)$/;
const LOCALITY = /^(?:town|citi|villag|locat|park|lake|landmark|site|region)$/;

/** Whether a word that elsewhere carries logic is plain text here, as in "left on Monday". */
export function isHarmless(sentence: Sentence, at: number): boolean {
  const { word } = sentence.tokens[at];
  if (isStructural(word) && word !== "only") return false;
  if (isInProperName(sentence, at)) return true;
  if (isDenial(word)) return isDeniedCategory(sentence, at);
  return (
    isPlainUse(sentence, at) ?? (isInCategoryName(sentence, at) || isDescription(sentence, at))
  );
}

/** Undefined for a word that has no plain use of its own. */
function isPlainUse(sentence: Sentence, at: number): boolean | undefined {
  const { tokens, matches, setting } = sentence;
  const [before, after] = [sentence.wordAt(at - 1), sentence.wordAt(at + 1)];
  const isBeforeAmount = isQuantity(tokens[at + 1]) && matches.has(at + 1);
  const isBesideCopula = COPULAS.has(before) || COPULAS.has(after);
  switch (tokens[at].word) {
    case "one":
      return !matches.has(at + 1) || ARTICLES.has(before) || isCapitalised(tokens[at + 1]);
    case "only":
      if (at === 0 || before === "not" || before === "the") return false;
      return (
        RELATIVES.has(before) || isBeforeAmount || (matches.has(at - 1) && !isFunctionWord(after))
      );
    case "left":
      return isLeaving(before, after);
    case "short":
      return after !== "of";
    case "first":
      return after === "name" || (isParticiple(after) && !ARTICLES.has(before));
    case "last":
      if (after === "name" || /^(?:seen|spotted|used|worn)$/.test(after)) return true;
      return isVerbPlace(sentence, at) || (before !== "the" && PERIOD.test(after));
    case "next":
      return before !== "the" && PERIOD.test(after) && after !== "day";
    case "end":
    case "ends":
      return (
        (!isFunctionWord(before) && /^(?:at|on|in|with|up)$/.test(after)) ||
        (isInCategoryName(sentence, at) && setting.keys.has(tokens[at + 1]?.key))
      );
    case "every":
      return at > 0 && (isBeforeAmount || PERIOD.test(after));
    case "each":
      return isQuantity(tokens[at - 1]) || isBesideCopula || (at > 0 && PERIOD.test(after));
    case "all":
      return isBesideCopula;
    case "meet":
    case "meets":
      return /^(?:in|on|at)$/.test(after) && !tokens.some(({ word }) => word === "and");
    case "dating":
      return /^(?:from|to|back)$/.test(after);
    case "since":
      return isBeforeAmount;
    case "away":
      return (
        [2, 3].some((back) => isQuantity(tokens[at - back]) && matches.has(at - back)) ||
        before === "gave" ||
        (after === "with" && /^(?:walk|c[ao]me)/.test(before))
      );
    case "near":
      return isBefore(sentence, at, ({ keys }) => [...keys].some((key) => LOCALITY.test(key)));
    case "distance":
      return after === "of" || isInCategoryName(sentence, at);
    default:
      return undefined;
  }
}

function isLeaving(before: string, after: string): boolean {
  const isAfterSubject =
    !isFunctionWord(before) || /^(?:who|that|not|has|had|and|but)$/.test(before);
  const isPlaced = /^(?:sits?|lives?|stands?|further|far|directly|immediately|somewhere)$/.test(
    before,
  );
  return isAfterSubject && !isPlaced && !/^(?:of|to|than)$/.test(after);
}

function isParticiple(word: string): boolean {
  return /ed$|en$|^(?:built|sold|made|won|found|held|sent|flown)$/.test(word);
}

/** After "will" or "did not", but not after "is". */
function isVerbPlace(sentence: Sentence, at: number): boolean {
  const word = sentence.wordAt(at - (sentence.wordAt(at - 1) === "not" ? 2 : 1));
  return AUXILIARIES.has(word) && !COPULAS.has(word) && !word.startsWith("ha");
}

function isBefore(
  { matches, setting }: Sentence,
  at: number,
  test: (topic: Topic) => boolean,
): boolean {
  return (
    matches.get(at + 1)?.entries.every(({ items }) => test(setting.topicOf(items[0]))) ?? false
  );
}

/** "Is allergic to nuts" denies nothing where nuts are listed under "allergies". */
function isDeniedCategory(sentence: Sentence, at: number): boolean {
  const { key } = sentence.tokens[at];
  const isOwn = ({ keys }: Topic): boolean => keys.has(key) || keys.has(`${key}i`);
  return [0, 1, 2].some((offset) => isBefore(sentence, at + offset, isOwn));
}

/** "Husband" is free where there is a category of husbands. */
function isInCategoryName({ tokens, setting: { keys } }: Sentence, at: number): boolean {
  const { key, word, kind } = tokens[at];
  if (kind !== "word" || comparativeOf(word) || /^(?:different|same|every.*|other)$/.test(word))
    return false;
  const hasSpouses = ["husband", "wife", "spous"].some((one) => keys.has(one));
  return keys.has(key) || (word.startsWith("marr") && hasSpouses);
}

/** "The friend who paid $5" is just a person, unlike "Ada's friend" and "the friend of Ada". */
function isDescription(sentence: Sentence, at: number): boolean {
  const isRelated = /^(?:of|to)$/.test(sentence.wordAt(at + 1));
  return RELATIONS.has(sentence.wordAt(at)) && sentence.wordAt(at - 1) === "the" && !isRelated;
}

/** "Prime" in "Prime Minister North". */
function isInProperName({ tokens, hasCase }: Sentence, at: number): boolean {
  const isName = (token: Token | undefined): boolean =>
    token?.kind === "word" &&
    isCapitalised(token) &&
    !isFunctionWord(token.word) &&
    token.raw !== token.raw.toUpperCase();
  const { word } = tokens[at];
  const isLoaded = adviceOn(word) !== undefined && !comparativeOf(word) && !FRAGILE.has(word);
  return hasCase && at > 0 && isLoaded && isName(tokens[at]) && isName(tokens[at + 1]);
}
