// The words of the clues that may be items, each with the signs of its category that stand round it.

import { isRuleWord } from "../grammar/index.ts";
import { calendarSpellings, weekdayOf } from "../lexicon/calendar.ts";
import { comparativeOf } from "../lexicon/comparatives.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { kindNamed, kindTakenBy } from "../lexicon/kinds.ts";
import { unitOf } from "../lexicon/measures.ts";
import { compatriots, isNationality } from "../lexicon/nationalities.ts";
import {
  isAdjective,
  isHonorific,
  isPersonNoun,
  nounOf,
  SLOTS,
  SURNAME,
} from "../lexicon/nouns.ts";
import { isParticiple, phrasalVerbsOf, verbOf } from "../lexicon/verbs.ts";
import { ARTICLES, AUXILIARIES, COPULAS, isFunctionWord, TITLES } from "../lexicon/words.ts";
import { isPlain } from "../meaning/survey.ts";
import type { Vocabulary } from "../meaning/vocabulary.ts";
import { isCapitalised, isQuantity, phraseOf, type Token } from "../text/tokens.ts";

const PREPOSITION = /^(?:in|on|at|to|for|from|with|by|about|of|as)$/;
const DETERMINER = /^(?:the|an?|'s|his|her|their|its|any)$/;

/** A run of nouns, by its indices among the tokens of a sentence. */
export interface Chunk {
  readonly tokens: readonly Token[];
  readonly start: number;
  readonly end: number;
}

export interface Sighting extends Chunk {
  /** The same for every form of the item. */
  readonly key: string;
  /** Such as "kind color", "head shirt" or "verb drink". */
  readonly signs: readonly string[];
}

/** What is known of a file's words before its items are. */
export interface Survey {
  /** The stems that stand for any owner or item: "boat", "shirt". */
  readonly generic: ReadonlySet<string>;
  readonly hasSurnames: boolean;
  /** Whether there is no room for one more first name. */
  readonly hasFirstNames: boolean;
}

export function chunksIn(tokens: readonly Token[], taken: Vocabulary): Chunk[] {
  const chunks: Chunk[] = [];
  let isAfterVerb = false;
  for (let at = 0; at < tokens.length; ) {
    const next = taken.longestAt(tokens, at)?.next;
    const isVerb: boolean = next === undefined && isVerbAt(tokens, at, isAfterVerb);
    if (next === undefined && !isVerb && isNominal(tokens, at)) {
      // "Ada Hill" goes on, where "gave Ada tea" would not.
      const isAfterName = pronounFor(tokens[at - 1]?.word) && !isCapitalised(tokens[at]);
      const goesOn = chunks.at(-1)?.end === at && !isAfterName;
      chunks.push({ tokens, start: goesOn ? (chunks.pop() as Chunk).start : at, end: at + 1 });
    }
    isAfterVerb = isVerb || (isAfterVerb && /^(?:n?either|only)$/.test(tokens[at].word));
    at = next ?? at + 1;
  }
  return chunks;
}

function isNominal(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  const { kind, word, key } = token;
  // "Know-It-Owls".
  if (token.isJoined && isCapitalised(token) && at > 0 && isCapitalised(tokens[at - 1]))
    return true;
  if (kind !== "word" || isFunctionWord(word) || /^(?:question|my|your|our|i|i'\w+)$/.test(word))
    return false;
  if (
    isCapitalised(token) &&
    (at > 0 || (tokens[1] && isCapitalised(tokens[1]) && (isPlain(token) || TITLES.has(word))))
  )
    return true;
  if (kindNamed(word) !== undefined || pronounFor(word) !== undefined) return true;
  const isMeasure =
    unitOf(key) !== undefined &&
    (!ARTICLES.has(tokens[at - 1]?.word) || comparativeOf(tokens[at + 1]?.word) !== undefined);
  const isContent = !isRuleWord(word) || !!verbOf(word) || !!nounOf(word) || isAdjective(word);
  return isPlain(token) && !isMeasure && isContent;
}

/** A word that can be a verb is one, unless it stands where only a noun can. */
function isVerbAt(tokens: readonly Token[], at: number, isAfterVerb: boolean): boolean {
  const [before = "", word, after = ""] = [-1, 0, 1].map((by) => tokens[at + by]?.word);
  const isLed =
    /^(?:not|never|who|you|do|does|did|will|also)$/.test(before) &&
    !COPULAS.has(tokens[at - 2]?.word);
  const verb = verbOf(word);
  if (phrasalVerbsOf(before).some((phrase) => phrase[1] === word)) return true;
  if (isFunctionWord(word)) return /^ha(?:s|ve|d)$/.test(word) && !isParticiple(after);
  if (isCapitalised(tokens[at]) || !(verb || isLed || /ed$/.test(word) || phrasalVerbsOf(word)[0]))
    return false;
  if (isLed) return isPlain(tokens[at]);
  const isLast = after === "" || /^(?:[.,;?)]|and|n?or|but)$/.test(after);
  if (before === "to") return verb?.base === word && !isLast;
  if (isAfterVerb || PREPOSITION.test(before) || DETERMINER.test(before)) return false;
  if (AUXILIARIES.has(before) || before === "not")
    return isParticiple(word) && (!isLast || (!!verb && !kindNamed(word)));
  if (/^(?:and|but|n?or|,)$/.test(before)) return !isLast && !AUXILIARIES.has(after);
  if (word === "cost" && !AUXILIARIES.has(after) && after !== "of") return at > 0;
  const isBase = verb?.base === word && !/(?:[^s]s|they)$/.test(before) && !isParticiple(word);
  return at > 0 && !isBase && !(word.endsWith("s") && AUXILIARIES.has(after));
}

/** The items in a chunk: one, none, or a first name and a surname. */
export function sightingsIn(
  chunk: Chunk,
  { generic, hasSurnames, hasFirstNames }: Survey,
): Sighting[] {
  const { tokens } = chunk;
  let { start, end } = chunk;
  const isName = (at: number): boolean =>
    isCapitalised(tokens[at]) && (at > 0 || (end > 1 && isCapitalised(tokens[1])));
  const isIdle = (at: number): boolean => {
    const { word } = tokens[at];
    // "The student has a cat" is of one job among others.
    const isStudent =
      word === "student" && tokens[at - 1]?.word === "the" && !!verbOf(tokens[at + 1]?.word ?? "");
    const isCommon =
      /person|house/.test(nounOf(word) ?? "") ||
      SLOTS.has(word) ||
      SURNAME.test(word) ||
      (!!doneBy(word) && !isStudent);
    // To close the show is to come last.
    const isIdiom = /^(?:open|clos)/.test(tokens[at - 2]?.word) && isRuleWord(word);
    return (
      generic.has(genericKey(tokens[at])) ||
      isIdiom ||
      (isCommon && !isName(at) && !pronounFor(word))
    );
  };
  const isInName = (at: number): boolean => at > start && isName(at) && isName(at - 1);
  while (end > start && isIdle(end - 1) && (!isInName(end - 1) || isIdle(end - 2))) end--;
  const isTitled = TITLES.has(tokens[start].word) && end > start + 1;
  const isLabel = (at: number): boolean =>
    isName(at)
      ? (isTitled && hasSurnames) || (isHonorific(tokens[at].word) && generic.has(tokens[at].key))
      : isIdle(at) || isAdjective(tokens[at].word) || isName(at + 1);
  while (start < end - 1 && isLabel(start) && !(isTitled && start > chunk.start)) start++;
  // What follows a name, a color or a people is a mere noun, though "orange juice" is one drink.
  const tail = tokens.findIndex((token, at) => at > start && at < end && !isCapitalised(token));
  const { word } = tokens[start];
  const isShade = kindNamed(word) === "color" && tail === end - 1 && !kindNamed(tokens[tail].word);
  if (tail > 0 && (isName(start) || isNationality(word) || isShade)) end = tail;
  const around = signsAround(chunk, start, end);
  const isPicked =
    around.some((sign) => /^verb \w+(?: by)?$/.test(sign)) || tokens[end]?.word === "one";
  const isStray =
    !isName(start) &&
    !kindNamed(word) &&
    nounOf(word) !== "role" &&
    (isAdjective(word) || isRuleWord(word));
  const isAlone = end === start + 1;
  if (start === end || (isAlone && ((isStray && !isPicked) || TITLES.has(word)))) return [];
  const at = (from: number, to: number, signs: readonly string[]): Sighting => ({
    tokens,
    start: from,
    end: to,
    key: tokens
      .slice(from, to)
      .flatMap((token) => (TITLES.has(token.word) && token.word !== "mrs" ? [] : keyOf(token)))
      .join(" "),
    signs: [...ownSigns(tokens, from, to), ...signs],
  });
  const form = isAlone && around.length === 0 ? ownSigns(tokens, start, end).join() : "";
  // "The Shaw child", "the Novaks".
  const isBareName =
    (form === "form name" && hasFirstNames) ||
    (form === "form title" && isPersonNoun(tokens[end]?.word ?? ""));
  if (form === "form title" && /[^s]s$/.test(word) && !nounOf(word) && !verbOf(word))
    return [at(start, end, ["label family"])];
  // In "Rex is the fish", Rex is no surname.
  const isOfPet =
    COPULAS.has(tokens[end]?.word) && kindNamed(tokens[end + 2]?.word ?? "") === "pet";
  if (hasSurnames && hasFirstNames && isAlone && isCapitalised(tokens[start]) && isOfPet) return [];
  if (hasSurnames && (isTitled || isBareName)) return [at(start, end, ["label surname"])];
  return hasSurnames && end === start + 2 && pronounFor(tokens[start].word)
    ? [at(start, start + 1, around), at(start + 1, end, ["label surname"])]
    : [at(start, end, around)];
}

function keyOf({ word, key }: Token): string {
  return isNationality(word) ? compatriots(word).toSorted()[0].replace("england", "brit") : key;
}

/** What the words themselves show. A sentence's first word may have its capital for that alone. */
function ownSigns(tokens: readonly Token[], start: number, end: number): string[] {
  const first = tokens[start];
  const kind = kindOf(tokens, start, end);
  const isCommon = !/^(?:name|location|nationality|day|month)$/.test(kind ?? "");
  const isOpening = end === 1 && isCommon && (kind ?? nounOf(first.word)) !== undefined;
  const hasArticle = ARTICLES.has(tokens[start - 1]?.word);
  const form = !isCapitalised(first) ? "word" : hasArticle ? "title" : "name";
  return [...(kind ? [`kind ${kind}`] : []), ...(isOpening ? ["form word"] : []), `form ${form}`];
}

function kindOf(tokens: readonly Token[], start: number, end: number): string | undefined {
  const [{ word }, last, before = ""] = [tokens[start], tokens[end - 1], tokens[start - 1]?.word];
  const isProper = isCapitalised(tokens[start]);
  if (isProper && calendarSpellings(word)[0] === word && (!pronounFor(word) || before === "in"))
    return weekdayOf(word) === undefined ? "month" : "day";
  if (isNationality(word)) return "nationality";
  if (TITLES.has(word) || (isProper && pronounFor(word) && !ARTICLES.has(before))) return "name";
  // The Night Owls are no pets.
  if (isProper && end > start + 1) return undefined;
  const isJob = nounOf(last.word) === "role" && ARTICLES.has(before) && !last.word.endsWith("s");
  return kindNamed(last.word) ?? (isJob ? "job" : undefined);
}

/** The verb of a noun such as "smoker". */
function doneBy(word: string): string | undefined {
  if (word === "student") return "study";
  const base = /ers?$/.test(word) ? verbOf(word.replace(/ers?$/, "ed"))?.base : undefined;
  return /^(?:drink|smoke|eat|drive|play|keep|breed|read|wear|use|own|love|listen|write|grow|buy|finish)$/.test(
    base ?? "",
  )
    ? base
    : undefined;
}

function signsAround({ tokens, ...whole }: Chunk, start: number, end: number): string[] {
  const word = (at: number): string => tokens[at]?.word ?? "";
  const signs: string[] = [];
  const addVerb = (base: string | undefined, preposition = ""): void => {
    const own = base?.replace(/^(?:own|keep|rear|raise|breed)$/, "have");
    const way = preposition.replace(/^(?:on|at)$/, "in");
    if (own !== undefined) signs.push(`verb ${own} ${way}`.trim());
    // Whatever is smoked is a brand, be it Gold or Camel.
    const kind = preposition === "" && kindTakenBy(own ?? "");
    if (kind) signs.push(`kind ${kind}`);
  };
  if (end < whole.end) {
    const head = tokens.slice(end, whole.end);
    const noun = nounOf(head[0].word);
    addVerb(doneBy(head[0].word));
    if (!doneBy(head[0].word) && (noun !== "person" || /^(?:fan|lover)s?$/.test(head[0].word)))
      signs.push(`head ${phraseOf(head)}`);
  }
  if (start > whole.start && !isAdjective(word(start - 1))) signs.push(`label ${word(start - 1)}`);
  if (word(whole.end) === "'s") addVerb(doneBy(word(whole.end + 1)));
  if (word(whole.end) === "'s") return signs;
  // "Tea is drunk".
  if (COPULAS.has(word(whole.end)) && !/ing$/.test(word(whole.end + 1)) && end === whole.end) {
    const verb = verbOf(word(whole.end + 1));
    if (verb && /have|do/.test(verb.class) && isParticiple(word(whole.end + 1))) addVerb(verb.base);
  }
  let at = whole.start - 1;
  const skip = (words: RegExp): void => {
    while (words.test(word(at))) at--;
  };
  skip(/^(?:the|an?|n?either|any|his|her)$/);
  const preposition = PREPOSITION.test(word(at)) ? word(at--) : "";
  skip(/^(?:not|n?either)$/);
  const isCompared = comparativeOf(word(at)) !== undefined || /^(?:next|adjacent)$/.test(word(at));
  if (isCompared) return signs;
  if (/^(?:surnamed|surname)$/.test(word(at))) return [...signs, "label surname"];
  if (COPULAS.has(word(at)) && preposition === "") return [...signs, ...labelBefore(tokens, at)];
  if (preposition === "of") {
    addVerb(doneBy(word(at)));
    return signs;
  }
  const verb = verbOf(word(at));
  if (verb && !DETERMINER.test(word(at - 1))) addVerb(verb.base, preposition);
  else if (preposition === "with") addVerb("have");
  if (/^(?:in|on|at)$/.test(preposition) && end === whole.end) signs.push("site");
  return preposition === "" ? signs : [...signs, `preposition ${preposition}`];
}

/** "Sport", in "Ada's favorite sport is polo". */
function labelBefore(tokens: readonly Token[], end: number): string[] {
  const start = tokens.findLastIndex(({ word }, at) => at < end && isFunctionWord(word));
  const words = tokens.slice(start + 1, end).flatMap(({ word }) => (isAdjective(word) ? [] : word));
  const label = words.join(" ").replace(/^(?:last|family) name$/, "surname");
  return /^(?:'s|whose|his|her)$/.test(tokens[start]?.word) && label
    ? [`label ${label}`, `head ${label}`]
    : [];
}

/** The amounts that a sentence gives to an owner, and not as a difference. */
export function amountsIn(tokens: readonly Token[], taken: Vocabulary): Sighting[] {
  return tokens.flatMap(({ kind, isMarked, word, key }, at) => {
    const after = tokens.slice(at + 1, at + 4);
    const unit = after[0] && unitOf(after[0].key);
    const isCompared = after.some(
      (one, by) => by < 2 && (comparativeOf(one.word) || one.word === "apart"),
    );
    const isBound = tokens
      .slice(Math.max(0, at - 2), at)
      .some((one) => /^(?:than|least|most|by|over|under)$/.test(one.word));
    if (!isQuantity(tokens[at]) || isCompared || isBound || taken.longestAt(tokens, at)) return [];
    const isHour =
      tokens[at - 1]?.word === "at" && (after[0]?.kind !== "word" || isFunctionWord(after[0].word));
    const name =
      kind === "time" || kind === "date"
        ? kind
        : kind !== "number"
          ? undefined
          : isMarked
            ? "price"
            : after[1]?.word === "old"
              ? "age"
              : unit
                ? unit.dimension
                : isHour
                  ? "time"
                  : /^(?:1[5-9]|20)\d\d$/.test(word)
                    ? "year"
                    : undefined;
    const end = at + 1 + Number(!!unit && name !== "age");
    return name === undefined ? [] : { tokens, start: at, end, key, signs: [`amount ${name}`] };
  });
}

/** Rowing has the stem of a row, and is another thing. */
export function genericKey({ word, key }: Token): string {
  return word.endsWith("ing") && kindNamed(word) ? word : key;
}
