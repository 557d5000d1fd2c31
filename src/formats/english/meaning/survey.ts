// What a file shows of its own words. It is gathered before any clue is read, so that no reading
// depends on the order of the clues.

import type { Item } from "../../../puzzle/index.ts";
import { nearest } from "../../../source/index.ts";
import { comparativeBehind, comparativeOf } from "../lexicon/comparatives.ts";
import { kindNamed } from "../lexicon/kinds.ts";
import { unitOf } from "../lexicon/measures.ts";
import { HOUSES, isAdjective, isAgent, nounOf } from "../lexicon/nouns.ts";
import { isParticiple, LIKING, verbOf, verbsOfKind } from "../lexicon/verbs.ts";
import {
  AUXILIARIES,
  adviceOn,
  COPULAS,
  DETERMINERS,
  isFunctionWord,
  isStructural,
  wordsOf,
} from "../lexicon/words.ts";
import { isSequence } from "../scales/scale.ts";
import { isCapitalised, isQuantity, type Token } from "../text/tokens.ts";
import { mentionsAt } from "./mentions.ts";
import { type Sentence, topicAt } from "./sentence.ts";
import type { Setting } from "./setting.ts";
import { waysTo } from "./ways.ts";

export const LONGEST_HEAD = 3;

/** An adverb can turn a clue round, so none is filler unless a rule has it. */
const ADVERB =
  /^(?:(?!(?:fami|assemb|.*f|supp|app|ita|ju|li|je|ra|al|bel|do|week|month|dai|hour|year|night|love|anoma|monopo)l?ly$).*ly|just|some(?:where|time|what)|anywhere|straight|halfway|midway|once|again|ever|quite|enough|free)$/;

export const OPENING = wordsOf(
  "the a an his her their its 's each every several some many different of in on at for with from",
);

const JUDGING = /^(?:find|found|leav|left|mak|made|keep|kept|want|consider|thought|call|lik)/;
const DESCRIBING = wordsOf("who that which with from in on at whose");

/** Whether a word says nothing of logic, so that a file may show it to be a noun or a verb. */
export function isPlain({ kind, word }: Token): boolean {
  return (
    kind === "word" &&
    !isFunctionWord(word) &&
    adviceOn(word) === undefined &&
    !ADVERB.test(word) &&
    comparativeOf(comparativeBehind(word) ?? word) === undefined
  );
}

/** Whether a word is a verb whose subject does it. */
function isActive(sentence: Sentence, at: number): boolean {
  const lead = sentence.wordAt(at - (sentence.wordAt(at - 1) === "not" ? 2 : 1));
  return !OPENING.has(lead) && (!COPULAS.has(lead) || sentence.wordAt(at).endsWith("ing"));
}

export function prepositionAt(sentence: Sentence, at: number): string {
  const word = sentence.wordAt(at);
  return isFunctionWord(word) && !DETERMINERS.has(word) ? word : "";
}

export function learnFromClues(sentences: readonly Sentence[], setting: Setting): void {
  const objects = new Map<string, Set<Item>>();
  const describing = new Set<string>();
  const heads = new Map<string, Set<Item>>();
  const times = new Set<string>();
  for (const { tokens } of sentences) {
    const at = tokens.findIndex(({ word }) => word === "last");
    const time = at < 0 ? undefined : `last ${tokens[at + 1]?.word}`;
    if (time !== undefined) (times.has(time) ? setting.times : times).add(time);
  }
  setting.isFuture ||=
    sentences.filter(({ tokens }) => tokens.some(({ raw }) => /^(?:will|won.t|going)$/.test(raw)))
      .length > 1;
  const isWish = ({ word }: Token, at: number, all: readonly Token[]): boolean =>
    /^want(?:s|ed)$/.test(word) && /^(?:who|that)$/.test(all[at - 1]?.word);
  setting.isWishful ||= sentences.some(({ tokens }) => tokens.some(isWish));
  const used = new Set<string>();
  for (const sentence of sentences) {
    for (const key of new Set(sentence.tokens.map((token) => token.key)))
      (used.has(key) ? setting.shown : used).add(key);
    learnDoers(sentence);
    learnHeads(sentence, heads);
    if (sentence.tokens.some(({ word }) => comparativeOf(word))) learnComparisons(sentence);
    for (const [at, { entries, next, isLoose }] of sentence.matches) {
      if (isLoose || (entries.length > 1 && mentionsAt(sentence, at).length !== 1)) continue;
      const [item] = (entries.length > 1 ? mentionsAt(sentence, at)[0].entry : entries[0]).items;
      const category = setting.categoryOf(item);
      const usage = setting.usage[category];

      const isAmount = setting.topics[category].scales.length > 0;
      if (isAmount) learnAmount(sentence, at, next, category);
      if (isAmount) learnEvent(sentence, at, category);
      const subject = at - (sentence.wordAt(at - 1) === "not" ? 3 : 2);
      const bearer =
        isAmount &&
        /^(?:is|weighs)$/.test(sentence.wordAt(subject + 1)) &&
        subject === Number(sentence.wordAt(0) === "the")
          ? topicAt(sentence, subject)
          : undefined;
      if (bearer) {
        const own = setting.topics.indexOf(bearer);
        usage.isOfPeople ||= own === setting.parties[0];
        usage.isOfPets ||= setting.isPet(own) || kindNamed(bearer.name.toLowerCase()) === "pet";
      }
      // Whatever is green, it is the color that counts.
      const isColor = setting.topics[category].keys.has("color");
      const [noun] = sentence.after(next);
      if (isColor && HOUSES.has(noun?.word)) setting.hasColoredHouses = true;
      if (isColor && noun && isPlain(noun) && !/(?:ers?|ed|ing)$/.test(noun.word))
        setting.nouns.add(noun.key);
      const verbAt = verbBefore(sentence, at);
      if (verbAt === undefined) continue;
      const { key, word } = sentence.tokens[verbAt];
      // "The one who panned in Elk River" was there.
      const isThere =
        /^(?:in|at)$/.test(sentence.wordAt(verbAt + 1)) &&
        isCapitalised(sentence.tokens[at]) &&
        !setting.parties.includes(category);
      if (isThere && isInDescription(sentence, verbAt)) usage.told.add(key);
      objects.set(key, (objects.get(key) ?? new Set()).add(item));
      const base = verbOf(word)?.base;
      if (
        base &&
        !HOUSES.has(noun?.word) &&
        !setting.parties.includes(category) &&
        isActive(sentence, verbAt)
      )
        usage.ways.show(
          waysTo(setting.topics[category], base, prepositionAt(sentence, verbAt + 1)),
        );
      if (LIKING.has(base ?? "")) usage.isLiked = true;
      if (isAmount || isInDescription(sentence, verbAt) || verbOf(word)) describing.add(key);
    }
  }
  // A verb that takes an amount in one clue, and compares in another, is how the file measures it.
  for (const { tokens } of sentences) {
    const than = tokens.findIndex(({ word }) => word === "than");
    const verb = tokens.findLast(
      (token, at) => at < than && at > than - 7 && objects.has(token.key) && !nounOf(token.word),
    );
    for (const item of (verb && objects.get(verb.key)) ?? []) {
      const category = setting.categoryOf(item);
      if (verb && setting.topics[category].numerals) setting.usage[category].told.add(verb.key);
    }
  }
  // A verb that picks out one owner by an item, and is used of another item too, is how the file
  // speaks of that category.
  for (const key of describing) {
    const categories = [...(objects.get(key) ?? [])].map((item) => setting.categoryOf(item));
    const shared = categories.filter((category, at) => categories.indexOf(category) < at);
    for (const category of shared) {
      if (!setting.parties.includes(category) && !setting.isTrait(category))
        setting.usage[category].told.add(key);
      else setting.verbs.add(key);
    }
  }
}

/**
 * In "the antique missive from Ely" and "the Ely missive", the item picks out the owner, whatever
 * the noun. But a "tea skeptic" is no tea drinker, nor a "dog statue" a pet.
 */
function learnHeads(sentence: Sentence, doubted: Map<string, Set<Item>>): void {
  const { tokens, setting } = sentence;
  const isFree = (at: number): boolean =>
    at < tokens.length &&
    !sentence.isNamed(at) &&
    isPlain(tokens[at]) &&
    (!isCapitalised(tokens[at]) || /^[A-Z]{2,4}$/.test(tokens[at].raw)) &&
    !/[^e]ed$/.test(tokens[at].word);
  const goesOn = ({ word }: Token): boolean =>
    !/ing$/.test(word) && (!verbOf(word) || !!nounOf(word));
  tokens.forEach(({ word }, at) => {
    const isOpening = /^(?:the|an?|with|'s|his|her)$/.test(word);
    const [item] = isOpening || verbOf(word) ? mentionsAt(sentence, at + 1) : [];
    if (!isOpening && !item) return;
    const start = item ? item.end + Number(isAdjective(sentence.wordAt(item.end))) : at + 1;
    let end = start;
    while (end < start + LONGEST_HEAD && isFree(end) && (end === start || goesOn(tokens[end])))
      end++;
    const head = tokens.slice(start, end);
    const next = sentence.wordAt(end);
    if (item === undefined) {
      // In "planted the orchid in the tub", the orchid may be an item that the categories lack.
      const isObject =
        verbOf(sentence.wordAt(at - 1))?.class === "do" && /^(?:in|on|at)$/.test(next);
      const isDescribed =
        (DESCRIBING.has(next) && !isObject) ||
        isParticiple(next) ||
        (next === "of" && isQuantity(tokens[end + 1]));
      const isDoneBy =
        sentence.isNamed(end) && isCapitalised(tokens[end]) && !!verbOf(sentence.wordAt(end + 1));
      const isHead =
        word === "the"
          ? isDescribed || isDoneBy
          : word === "'s"
            ? sentence.isNamed(at - 1) &&
              (AUXILIARIES.has(next) ||
                (next === "" && head.length === 1 && sentence.wordAt(at - 2) === "than") ||
                (head.length === 1 && /(?:s|ed)$/.test(next) && !!verbOf(next))) &&
              !head.some(isPersonal)
            : next === "of" && isQuantity(tokens[end + 1]);
      const isOfPerson = head.length > 1 && head.some((token) => nounOf(token.word) === "person");
      if (isHead && !isOfPerson) for (const token of head) learnNoun(token, setting);
      return;
    }
    // To find the inn full is not to have a "full".
    if (JUDGING.test(sentence.wordAt(at - 1)) && head.length === 1 && /^[,;]?$/.test(next)) return;
    const [first] = item.entry.items;
    const category = setting.categoryOf(first);
    const { scales, name } = setting.topics[category];
    const isKind =
      verbsOfKind(name.toLowerCase().split(" ")) !== undefined || setting.isTrait(category);
    const isSafe = scales.length > 0 || !(isKind || head.some(isPersonal));
    for (const token of head) {
      // With no article, only a plural is sure to be a noun.
      if (!isOpening && (scales.length > 0 || !/[^s]s$/.test(head[head.length - 1].word))) return;
      const items = doubted.get(token.key) ?? new Set();
      doubted.set(token.key, items.add(first));
      const isUsual =
        word === "the" &&
        !(isKind && isPersonal(token)) &&
        [...items].filter((one) => setting.categoryOf(one) === category).length > 1;
      if (isSafe || isUsual) learnNoun(token, setting);
    }
  });
}

/** "Hana and Tom" are one doer. */
function learnDoers(sentence: Sentence): void {
  const { tokens, setting } = sentence;
  tokens.forEach((_, at) => {
    const next = sentence.wordAt(at + 1);
    if (!isOutsider(sentence, at) || !(verbOf(next) || AUXILIARIES.has(next))) return;
    const isSecond = sentence.wordAt(at - 1) === "and" && at > 1 && isOutsider(sentence, at - 2);
    const isOfName =
      at > 0 &&
      ((isCapitalised(tokens[at - 1]) && !sentence.isNamed(at - 1)) ||
        OPENING.has(tokens[at - 1].word));
    if (!isOfName) setting.doers.add(tokens[isSecond ? at - 2 : at].raw);
  });
}

function isPersonal({ word }: Token): boolean {
  return (
    isAgent(word) || /(?:mate|man|men|friend|father|mother|child|son|law|ent|ant)s?$/.test(word)
  );
}

/** A word that is one slip from an item is taken for a slip. */
function learnNoun(token: Token, setting: Setting): void {
  if (
    setting.nouns.has(token.key) ||
    nounOf(token.word) ||
    (token.word.endsWith("s") && verbOf(token.word))
  )
    return;
  const guess = nearest(
    token.word,
    setting.topics.flatMap((topic) => topic.spellings),
  );
  const isSlip =
    guess?.[0].toLowerCase() === token.word[0] && Math.abs(guess.length - token.word.length) < 2;
  if (!isSlip) setting.nouns.add(token.key);
}

/**
 * "The one declared extinct in May" picks one owner by a date or an amount, and "was declared
 * extinct in 1990" dates an event, so the words on the way only say what the amount is of.
 */
function learnEvent(sentence: Sentence, at: number, category: number): void {
  const { tokens, setting } = sentence;
  if (
    !/^(?:in|on|at|for|of|every|to)$/.test(sentence.wordAt(at - 1)) &&
    !(tokens[at].kind === "number" && /(?:ed|[^s]s|ing)$/.test(sentence.wordAt(at - 1)))
  )
    return;
  const {
    scales: [{ dimension, unit }],
    isCalendar,
  } = setting.topics[category];
  const isDate =
    dimension === "year" ||
    (dimension === "when" && (unit?.name === "month" || (unit?.name === "day" && !isCalendar)));
  const isMeasure = sentence.wordAt(at - 1) === "of" && unit !== undefined && dimension !== "money";
  const lead = sentence.before(at).filter(({ word }) => word !== "once" && word !== "every");
  const isOpening = (token: Token, by: number): boolean =>
    token.word === "with" ||
    isInDescription(sentence, tokens.indexOf(token)) ||
    (isMeasure && /^an?$/.test(token.word)) ||
    (isDate &&
      token.word.endsWith("ed") &&
      lead.slice(by + 1, by + 3).some(({ word }) => COPULAS.has(word)));
  const words = lead.slice(
    0,
    lead.findIndex((token, by) => !AUXILIARIES.has(token.word) && isOpening(token, by)) + 1,
  );
  if (!words.every((token) => isPlain(token) || isFunctionWord(token.word))) return;
  // After "who came", no more words are needed to say what the date is of.
  if (words.length > 1 && words.some(({ word }) => verbOf(word)?.class === "stay" && !nounOf(word)))
    return;
  for (const token of words.filter((one) => isPlain(one) && !isCapitalised(one))) {
    setting.usage[category].told.add(token.key);
    if (token !== words.at(-1) && !(verbOf(token.word) && isParticiple(token.word)))
      setting.nouns.add(token.key);
  }
}

function learnAmount(sentence: Sentence, at: number, next: number, category: number): void {
  const { tokens, setting } = sentence;
  const { units, verbs } = setting.usage[category];
  const after = sentence.after(next);
  const isCompared = (word: string): boolean => word === "than" || !!comparativeOf(word);
  if (tokens.slice(next, next + after.length + 1).some(({ word }) => isCompared(word))) return;
  // "Two people" is not the second place.
  if (
    setting.topics[category].numerals?.[0].number.kind === "ordinal" &&
    tokens[at].kind === "number"
  )
    return;
  for (const token of sentence.before(at).slice(0, 3)) if (isPlain(token)) verbs.add(token.key);
  const stuff =
    sentence.wordAt(next + 1) === "of" && unitOf(tokens[next].key) ? tokens[next + 2] : undefined;
  const dimension = setting.topics[category].scales[0].dimension;
  if (stuff && isPlain(stuff) && /weight|volume/.test(dimension)) setting.nouns.add(stuff.key);
  if (tokens[at].kind !== "number" || tokens[at].isMarked || dimension === "year") return;
  if (setting.topics[category].keys.has(sentence.labelOf(at)?.key ?? "")) return;
  if (isSequence(setting.topics[category].scales[0])) return;
  // Only the first plural is what is counted: "points", in "49 points wins".
  const counted = after.findIndex(({ word, isJoined }) => /s$|^people$/.test(word) || isJoined);
  for (const token of after.slice(0, counted + 1)) {
    if (!isPlain(token) || unitOf(token.key) || token.word.length < 3) continue;
    units.add(token.key);
    setting.nouns.add(token.key);
  }
}

/** "Took place 2 months after" shows what "took place" is said of. */
function learnComparisons(sentence: Sentence): void {
  const { tokens, setting } = sentence;
  tokens.forEach((token, at) => {
    const unit = token.isMarked ? unitOf("dollar") : unitOf(tokens[at + 1]?.key);
    const comparative = comparativeOf(sentence.wordAt(at + (token.isMarked ? 1 : 2)));
    if (token.kind !== "number" || !unit || !comparative) return;
    const fitting = setting.topics.flatMap(({ scales }) =>
      scales.filter(
        (one) => one.unit?.family === unit.family && comparative.fits.has(one.dimension),
      ),
    );
    if (fitting.length !== 1) return;
    const { verbs } = setting.usage[fitting[0].category as number];
    for (const word of sentence.before(at).slice(0, 3)) if (isPlain(word)) verbs.add(word.key);
  });
}

/** The word that leads to an item with nothing but a preposition, a label or an article between. */
function verbBefore(sentence: Sentence, at: number): number | undefined {
  for (let index = at - 1; index >= Math.max(1, at - 4); index--) {
    const token = sentence.tokens[index];
    if (isStructural(token.word) || AUXILIARIES.has(token.word) || sentence.isNamed(index)) break;
    if (isFunctionWord(token.word) || isCapitalised(token) || token.word === "exactly") continue;
    const isVerb = /(?:ed|ing|s)$/.test(token.word) || verbOf(token.word) !== undefined;
    return isPlain(token) && isVerb ? index : undefined;
  }
  return undefined;
}

function isInDescription(sentence: Sentence, verbAt: number): boolean {
  let at = verbAt - 1;
  while (AUXILIARIES.has(sentence.wordAt(at))) at--;
  if (/^(?:who|that|which|one|other)$/.test(sentence.wordAt(at))) return true;
  const isHead = at === verbAt - 1 && !sentence.isNamed(at) && sentence.wordAt(at - 1) === "the";
  return isHead && isParticiple(sentence.wordAt(verbAt));
}

/** Somebody of the story, who is in no category: "Ally" in "gave Ally the blender". */
export function isOutsider(sentence: Sentence, at: number): boolean {
  const { tokens, setting } = sentence;
  const token = tokens[at];
  // As a subject, it could be a slip for one of the people, if the puzzle has any.
  const isKnown = at > 0 || setting.parties.length === 0 || setting.nouns.has(token.key);
  return (
    isKnown &&
    !nounOf(token.word) &&
    (token.word !== "you" || tokens.some(({ word }) => word === "find")) &&
    isCapitalised(token) &&
    isPlain(token) &&
    !sentence.isNamed(at)
  );
}
