// What becomes of a sentence that stands outside the clues, and that the grammar cannot read.

import { comparativeBehind, comparativeOf } from "../lexicon/comparatives.ts";
import { kindNamed } from "../lexicon/kinds.ts";
import { isPersonNoun, MEN, nounOf, WOMEN } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import {
  CLUE_NOUNS,
  COUNTING,
  HANDING_OVER,
  HANDLING,
  HARMLESS,
  INSTRUCTION,
  NO_TWO,
  PATTERNS,
  RULES,
  SUPPOSING,
} from "../lexicon/stock.ts";
import { basesOf } from "../lexicon/verbs.ts";
import { adviceOn, COPULAS, DENIALS, wordsOf } from "../lexicon/words.ts";
import { withoutDirections } from "../meaning/bearings.ts";
import { categoriesNamed, type Sentence } from "../meaning/sentence.ts";
import type { Setting } from "../meaning/setting.ts";
import type { Match } from "../meaning/vocabulary.ts";
import { hasItemOfKind } from "../scales/topics.ts";
import { isCapitalised, isQuantity, phraseOf } from "../text/tokens.ts";
import { countsBackwards, roleByMeasure } from "./counting.ts";
import { LONGEST_SENTENCE } from "./passages.ts";
import { setsScene } from "./scene.ts";

/**
 * A "rule" may change what the clues mean, so the file cannot be read without it. A "fact" could
 * only be one more clue, so a puzzle that has one solution without it needs no more. "Scenery" has
 * no way to pick out an owner.
 */
export type Role = "rule" | "fact" | "scenery";

const RESTRICTING = wordsOf(
  "no not never none nobody neither only except unless if either both always",
);
const PLACING = wordsOf(`left right next beside adjacent between opposite before after above below
  behind ahead first last middle center centre end ends top bottom neighbor neighbour neighbors
  leftmost rightmost winner loser`);

const BEFORE_CLUES = wordsOf(`the these those your his her their a some few following each every all
  off out down up at through us you me three four five six seven eight nine ten`);

const CLUE_WORD = new RegExp(`\\b(?:${[...CLUE_NOUNS].join("|")})\\b`);

/** A title may pun on "facts" or "statements". */
export function roleOf(whole: Sentence, isTitle = false): Role {
  if (whole.length > LONGEST_SENTENCE) return "rule";
  const sentence = withoutDirections(whole);
  if (sentence === undefined) return "scenery";
  const { setting } = sentence;
  const text = wordingOf(sentence);
  const named = namedIn(sentence).length;
  if (/^(?:a : |answer : )?(?:yes|no)$/.test(text)) return "rule";
  // Where two courses have the same dishes, "nobody had the same twice" is news.
  if (named === 0 && NO_TWO.test(text) && !/\b(?:and|but) (?:no|not|the)\b/.test(text))
    return text.startsWith("no two") || !sharesItems(setting) ? "scenery" : "fact";
  if (
    /\b(?:others?|own|\w+sel(?:f|ves))\b/.test(text) &&
    setting.parties.length > 1 &&
    sharesItems(setting)
  )
    return "fact";
  const isInstruction = INSTRUCTION.test(text) && !SUPPOSING.test(text);
  const isDefining =
    sentence.tokens.some(({ isQuoted }) => isQuoted) &&
    /\b(?:means?|read|stands? for)\b/.test(text);
  // Who stands in the row with them takes a place in it.
  const companion = /\b(?:with|behind) their (\w+)\b(?! ')/.exec(text)?.[1] ?? "";
  if (
    (isPersonNoun(companion) && !/s$|ren$|men$|people/.test(companion) && setsScene(sentence)) ||
    isDefining ||
    countsBackwards(sentence) ||
    (!isTitle && speaksOfClues(text, sentence)) ||
    RULES(text).some((rule) => text.search(rule) >= 0)
  )
    return "rule";
  const isUnnumbered = /\bnot numbered(?! from)/.test(phraseOf(sentence.tokens));
  if (named === 0 && !isUnnumbered && COUNTING(text).some((rule) => text.search(rule) >= 0))
    return "rule";
  const isPicking = text.split(" ").some((word) => comparativeOf(comparativeBehind(word) ?? word));
  if (named === 1 && isPicking) return "fact";
  if (named > (isInstruction ? 1 : 0)) return isHost(text, named) ? "scenery" : "fact";
  if (isInstruction) return "scenery";
  // What is left of a sentence that gives a direction is mostly its subject.
  const isWhole = sentence === whole || sentence.tokens.filter(isQuantity).length > 1;
  const lists = [...listedIn(sentence)];
  // "The totals were 3, 6 and 9" says no more than its list.
  const isListing =
    lists.length > 0 &&
    [...sentence.matches.values()].at(-1)?.next === sentence.length &&
    sentence.matches.has(3);

  const measuring = isWhole && roleByMeasure(text, sentence, isListing);
  if (measuring) return measuring;
  if (
    isInOrder(sentence) ||
    pairsLists(lists, sentence) ||
    PATTERNS(text).some((pattern) => text.search(pattern) >= 0)
  )
    return "fact";

  const words = text.split(" ");
  const subjects = setting.topics.filter(({ keys }) => words.some((word) => keys.has(stem(word))));
  const others = words.filter((word) => !setting.keys.has(stem(word)));
  // "After the race" and "between meals" place nobody.
  const isIdle = (word: string, at: number): boolean =>
    /^(?:before|after|between|above|below|behind|beside|opposite|next)$/.test(word) &&
    !words
      .slice(at + 1, at + 4)
      .some(
        (one) =>
          setting.keys.has(stem(one)) ||
          picksOut(one, sentence) ||
          /^(?:_|one|ones|those)$/.test(one),
      );
  // Nor do "their lowest price", "the end of the season" and "later that year".
  const isOfTime = (at: number): boolean =>
    /^(?:their|its|his|her) \w+st |^\S+ (?:end of (?:the|a) (?!row|line|street|queue|table|bench|road)|(?:later|earlier)(?! than| the)|(?:first|last) time)/.test(
      [words[at - 1] ?? "-", ...words.slice(at, at + 4), ""].join(" "),
    );
  // Nor does "first", in a list of all the places.
  const listed = lists.flatMap((at) => setting.topics[at].items.flat());
  const pickers = words.filter(
    (word, at) =>
      others.includes(word) &&
      !listed.some((token) => token.word === word) &&
      picksOut(word, sentence) &&
      !isIdle(word, at) &&
      !isOfTime(at) &&
      !isAll(words[at + 1], sentence),
  ).length;
  const isOfEach = /\b(?:each|every|everyone|all)\b.* (?:different|unique|distinct)\b/.test(text);
  const isRestricted = others.some(
    (word) => RESTRICTING.has(word) || (DENIALS.has(word) && !isOfEach),
  );
  const isOfOne = /^s?he /.test(text) && (pickers > 0 || sentence.matches.size > 0);
  if (isOfOne) return "fact";
  const handles = pickers + Number(isRestricted) + Number(subjects.length > 0 && !isOfEach);
  const isRelating =
    subjects.length > 1 &&
    !isOfEach &&
    /^the\b.* (?:as|with|like|by|follows?) (?:the|their)\b/.test(text);
  // "One of them is Irish, one Kenyan and one Thai" is about them all.
  const isOfSome = isAboutSome(text, sentence) && !(text.startsWith("one of") && listed.length > 0);
  return handles > 1 || isOfSome || isRelating ? "fact" : "scenery";
}

function sharesItems({ topics }: Setting): boolean {
  const all = topics.flatMap(({ spellings, numerals }) => (numerals ? [] : spellings));
  return new Set(all).size < all.length;
}

/** "The top four" of four picks out nobody. */
function isAll(count: string | undefined, { tokens, setting }: Sentence): boolean {
  return tokens.some(({ word, value }) => word === count && value === setting.size);
}

/** Any talk of the clues may be a rule about them, unless it only hands them over. */
function speaksOfClues(text: string, { setting }: Sentence): boolean {
  // Only the clause that has the word speaks of them.
  const clauses = text.replace(/\bin fact\b|\bbeyond doubt\b/g, "").split(/ , (?:and|so) /);
  const words = clauses
    .slice(clauses.findIndex((one) => CLUE_WORD.test(one)))
    .join(" ")
    .split(/ +/);
  const isIdle = (word: string): boolean =>
    HANDING_OVER.has(word) ||
    CLUE_NOUNS.has(word) ||
    setting.keys.has(stem(word)) ||
    /^\d+$/.test(word);
  return words.some((word) => CLUE_NOUNS.has(word)) && !words.every(isIdle) && !handlesClues(words);
}

/** "The sergeant has established these facts", with no word that could cast doubt on them. */
function handlesClues(words: readonly string[]): boolean {
  const at = words.findIndex((word) => CLUE_NOUNS.has(word));
  const verb = words.slice(0, at).findLast((word) => !BEFORE_CLUES.has(word)) ?? "";
  const isLoaded = (word: string, by: number): boolean =>
    !BEFORE_CLUES.has(word) &&
    word !== "below" &&
    (RESTRICTING.has(word) ||
      adviceOn(word) !== undefined ||
      (by > at && COPULAS.has(word)) ||
      /^(?:but|which|that)$|ly$/.test(word));
  return basesOf(verb).some((base) => HANDLING.has(base)) && !words.some(isLoaded);
}

/** Whether its subject is some of the owners, and not all: "two of them", "the girls", "the eldest". */
function isAboutSome(text: string, sentence: Sentence): boolean {
  const [first, second] = sentence.tokens;
  const isFewer =
    first.kind === "number" &&
    first.value < sentence.setting.size &&
    !listsSexes(sentence) &&
    isPersonNoun(second?.word ?? "");
  const isPicked =
    /^(?:all )?(?:the|both|every|each) /.test(text) &&
    picksOut(text.split(" ")[text.startsWith("all") ? 2 : 1] ?? "", sentence) &&
    sentence.setting.scene.everyone?.has(second.key) !== true;
  return (
    isFewer ||
    isPicked ||
    /^(?:no|none|nobody|neither|(?:one|two|three|some|most|half|both) of (?:them|the))\b/.test(text)
  );
}

/** Whether a sentence that stands among the clues is one of the things that every puzzle says. */
export function isRestatement(sentence: Sentence): boolean {
  const text = wordingOf(sentence);
  const isGeneral =
    text === "" ||
    NO_TWO.test(text) ||
    INSTRUCTION.test(text) ||
    /^(?:each|every|everyone|all|in each|these|they|the \w+ \w+)\b.*\b(?:different|unique|distinct|certain)\b/.test(
      text,
    ) ||
    /^(?:good luck|have fun|enjoy|options)\b/.test(text) ||
    (/^there (?:are|is) /.test(text) &&
      sentence.tokens[2]?.value === sentence.setting.size &&
      !/ between | by | , and (?!each|every)/.test(text));
  // The "two" of "the two mammals" lists no house.
  const listed = [...sentence.matches.keys()].filter(
    (at) => at > 2 || sentence.tokens[at].kind !== "number",
  );
  const [from, , to] = sentence.tokens.slice(-3);
  const isListing =
    listed.length % sentence.setting.size < 2 ||
    (/ (?:from|numbered) \S+ to \S+$/.test(text) &&
      !(to.kind === "number" && to.value - from.value + 1 < sentence.setting.size));
  return isGeneral && isListing && namedIn(sentence).length === 0 && roleOf(sentence) === "scenery";
}

/** Whether a line that ends in a colon says more of the lines under it than that they are clues. */
export function isConditional(sentence: Sentence): boolean {
  if (sentence.wordAt(sentence.length - 1) !== ":") return false;
  // A note says what is so, and only the last clause leads to the lines.
  const text = wordingOf(sentence)
    .replace(/^(?!no).* but (?=\w+ (?:does |do )?(?:remember|recall|know))/, "")
    .replace(
      /(?:the|an?|'s) (?:note|letter|label|card|sign|scroll|inscription|notebook|diary|log)s?(?: on the \w+)? sa(?:ys?|id)/,
      "",
    );
  return (
    namedIn(sentence).length > 0 ||
    /\b(?:if|unless|when|suppose|either|neither|or|not|none|never|wrong|incorrect\w*|ignore|example|perhaps|maybe|rumou?rs?|guess\w*|claim\w*|said|says?|thought|(?:one|two|three|some|half|most) of (?:the following|these))\b/.test(
      text,
    )
  );
}

/** The categories that a sentence lists whole, parted by commas or "and", with no other item between. */
function listedIn({ matches, tokens, setting }: Sentence): Set<number> {
  const runs = new Map<number, Set<number>>();
  const listed = new Set<number>();
  let end = 0;
  for (const [at, { entries, next }] of matches) {
    // In "one is a nurse, one a cook and one a vet", "one" is no number.
    if (tokens[at].word === "one" && !isQuantity(tokens[at + 2])) continue;
    const items = entries.flatMap(({ items, alias }) => (alias ? [] : items[0]));
    const categories = items.map((item) => setting.categoryOf(item));
    const isParted = tokens.slice(end, at).some(({ word }) => /^(?:[,;(/-]|and|or)$/.test(word));
    for (const category of runs.keys())
      if (!isParted || !categories.includes(category)) runs.delete(category);
    categories.forEach((category, by) => {
      const run = (runs.get(category) ?? new Set()).add(items[by]);
      runs.set(category, run);
      if (setting.size > 1 && run.size === setting.size) listed.add(category);
    });
    end = next;
  }
  return listed;
}

/** "Two women (Ada and Di) and two men (Ben and Cy)" speaks of everyone, and picks out nobody. */
function listsSexes(sentence: Sentence): boolean {
  return !!sentence.setting.scene.sexes?.length && listedIn(sentence).size > 0;
}

/** Whether it names nothing, or only pairs two whole lists "in some order". */
export function saysNothing(sentence: Sentence): boolean {
  const { matches, tokens, setting } = sentence;
  const isPairing = matches.size === 2 * setting.size && tokens.at(-1)?.word === "order";
  return matches.size === 0 || (isPairing && listedIn(sentence).size === 2);
}

/** What a sentence names, leaving out bare numbers and any category that it lists whole. */
export function namedIn(sentence: Sentence): number[] {
  const { matches, tokens, setting } = sentence;
  const listed = listedIn(sentence);
  const isRange = (at: number): boolean =>
    [-2, 2].some(
      (by) =>
        /^(?:through|to)$/.test(tokens[at + by / 2]?.word) &&
        matches.has(at + by) &&
        setting.topicOf(matches.get(at)?.entries[0].items[0] ?? 0).scales.length > 0,
    );
  const isEnd = (at: number): boolean => {
    const [item] = matches.get(at)?.entries[0].items ?? [0];
    const values = setting.topicOf(item).scales[0]?.values ?? [];
    const own = values[item % setting.size];
    return (
      (/^(?:starting|beginning)$/.test(tokens[at - 2]?.word) && own === Math.min(...values)) ||
      (tokens[at - 2]?.word === "ending" && own === Math.max(...values))
    );
  };
  // "Of Ada, Ben and Cy, Ben …" says more than the list does.
  const mentions = new Map<number, number>();
  for (const category of categoriesNamed(sentence))
    mentions.set(category, (mentions.get(category) ?? 0) + 1);
  const isListed = (item: number): boolean =>
    listed.has(setting.categoryOf(item)) &&
    (mentions.get(setting.categoryOf(item)) ?? 0) % setting.size === 0;
  return [...matches].flatMap(([at, { isLoose, entries }]) => {
    const token = tokens[at];
    const isBare =
      isQuantity(token) &&
      entries[0].tokens.length === 1 &&
      !token.isMarked &&
      /^(?:\D*|\d)$/.test(token.word);
    const isVague = isBare || (isLoose && !isCapitalised(token) && setting.keys.has(token.key));
    return isVague ||
      isRange(at) ||
      isEnd(at) ||
      isSample(sentence, at) ||
      entries.some(({ items }) => isListed(items[0]))
      ? []
      : at;
  });
}

/** "Each has a pet (one is a cat)" only names an item that the clues may not. */
function isSample({ tokens, matches, setting }: Sentence, at: number): boolean {
  if (tokens.length > LONGEST_SENTENCE || tokens[matches.get(at)?.next ?? 0]?.word !== ")")
    return false;
  const open = tokens.findLastIndex(({ word }, by) => by < at && word === "(");
  const lead = tokens
    .slice(open + 1, at)
    .map(({ word, key }) => (setting.keys.has(key) ? "_" : word));
  const owners = tokens.slice(0, Math.max(0, open));
  return (
    /^(?:including|one (?:_ ){0,2}(?:is|was)(?: named| called)?)(?: an?| the)?$/.test(
      lead.join(" "),
    ) &&
    owners.some(({ word, value }) => /^(?:each|every)$/.test(word) || value === setting.size) &&
    !owners.some(({ word }) => MEN.has(word) !== WOMEN.has(word) && !/^(?:his|her)$/.test(word))
  );
}

/** Its words, with "_" for a name, and without the phrases that are known to be harmless. */
function wordingOf(sentence: Sentence): string {
  const words = sentence.tokens
    .slice(0, LONGEST_SENTENCE)
    .map(({ word, kind }, at) =>
      sentence.isNamed(at) && kind === "word" && !sentence.literalAt(at) ? "_" : word,
    );
  const text = words.join(" ");
  return HARMLESS(text)
    .reduce((rest, phrase) => rest.split(phrase).join(""), text)
    .replace(/ +/g, " ")
    .trim();
}

/** "Ada and three friends went shopping" names Ada only as one of them all. */
function isHost(text: string, named: number): boolean {
  const isOneOfAll =
    /\b_ and (?:(?:his|her|\w+ of (?:his|her)) )?(?:\w+ ){0,2}(?:friends|others|classmates|colleagues)\b/;
  return named === 1 && isOneOfAll.test(text) && !/[,;(]|\b(?:who|but|not)\b/.test(text);
}

/** "Oldest", "middle" and "women" can stand for some owners, as a name can. */
function picksOut(word: string, sentence: Sentence): boolean {
  const { setting } = sentence;
  const isSex =
    (MEN.has(word) || WOMEN.has(word)) && !/^(?:s?he|his|her)$/.test(word) && !listsSexes(sentence);
  const isKin = /^(?:sister|brother|twin)s$/.test(word) && !setting.scene.everyone?.has(stem(word));
  return (
    isKin ||
    (isLikeItem(word, sentence) && !setting.keys.has(stem(word))) ||
    (PLACING.has(word) && !setting.scene.everyone?.has(stem(word))) ||
    (word !== "best" && comparativeOf(comparativeBehind(word) ?? word) !== undefined) ||
    (isSex && !setting.scene.everyone?.has(stem(word)))
  );
}

/** "From left to right, the houses are red, tan and blue" lists a category, and gives its order too. */
function isInOrder({ tokens, matches, setting }: Sentence): boolean {
  const isOfSides =
    /\b(?:(?:left|right|front|back|first|last|east|west|north|south) to (?!the)|from the (?:left|right|front|back|ground|top|bottom)|(?<!not |necessarily )in (?:order|the order (?:named|listed|given)|that order|this order))/.test(
      phraseOf(tokens),
    );
  const isPlace = ({ entries }: Match): boolean =>
    setting.categoryOf(entries[0].items[0]) === setting.row?.category;
  return (
    isOfSides &&
    [...matches].filter(([at, one]) => !isQuantity(tokens[at]) && !isPlace(one)).length > 1
  );
}

/** "Small and large cost $2 and $3" pairs two lists, and so do the places and the times of a race. */
function pairsLists(listed: readonly number[], { setting, matches }: Sentence): boolean {
  const dimensions = listed.map((at) => setting.topics[at].scales[0]?.dimension);
  const isOfOwners = listed[0] === 0 || setting.parties.includes(listed[0]);
  return (
    (listed.length === 2 && matches.has(0) && !isOfOwners) ||
    (dimensions.includes("rank") && dimensions.includes("duration"))
  );
}

/** Where the pets are listed, "the kitten" may be one of them, though "the pet shop" is none. */
function isLikeItem(word: string, sentence: Sentence): boolean {
  const kind = kindNamed(word);
  const at = sentence.tokens.findIndex((token) => token.word === word);
  const isAlone =
    sentence.wordAt(at - 1) === "the" &&
    !sentence.isNamed(at) &&
    nounOf(sentence.wordAt(at + 1)) === undefined;
  return (
    kind !== undefined &&
    isAlone &&
    sentence.setting.topics.some((topic) => hasItemOfKind(topic, kind))
  );
}
