// Which item a name means. Only the words around it may decide; if they do not, it means each.

import { comparativeBehind, comparativeOf } from "../lexicon/comparatives.ts";
import { dimensionsHinted, unitOf } from "../lexicon/measures.ts";
import { HOUSES, isPersonNoun, SLOTS } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { CLUE_NOUNS } from "../lexicon/stock.ts";
import { verbOf, verbsOfKind } from "../lexicon/verbs.ts";
import { COPULAS, isFunctionWord, wordsOf } from "../lexicon/words.ts";
import { isSequence } from "../scales/scale.ts";
import { isCapitalised, isQuantity, type Token } from "../text/tokens.ts";
import { isOfOtherContest } from "./contests.ts";
import { isLabel, isOfEvent, isTurnInDoubt } from "./directions.ts";
import { narrowed, type Sentence } from "./sentence.ts";
import type { Setting } from "./setting.ts";
import { isFirstToDo, isSpatial, tellsOfDeed } from "./time-and-place.ts";
import type { Entry } from "./vocabulary.ts";

const EXTENTS = wordsOf("old long tall high wide across deep away");
const EXTENT_ADVERBS = new Map(Object.entries({ depth: "down", height: "up" }));
const EXTENT_NAMES = new Map(
  Object.entries({ long: "length", wide: "width", tall: "height", high: "height", deep: "depth" }),
);
/** The prepositions and verbs that go with a category of a certain name. */
const LEADS: readonly (readonly [words: RegExp, name: RegExp])[] = [
  [/^from$/, /origin|depart|start|^from|home/i],
  [/^to$/, /destination|arriv|^end|^to$/i],
];

export interface Mention {
  readonly entry: Entry;
  /** The index after the name and, for a number, its unit. */
  readonly end: number;
}

/** All that the name at a token may mean. */
export function mentionsAt(sentence: Sentence, at: number): Mention[] {
  const match = sentence.matches.get(at);
  if (match === undefined) return [];
  const token = sentence.tokens[at];
  const isNumber = isQuantity(token) && match.next === at + 1;
  if (isNumber && isBound(sentence, at)) return [];
  const possible = isNumber
    ? match.entries.filter((entry) => canMeasure(sentence, at, entry))
    : match.entries;
  const entries = possible.length > 1 ? likeliest(sentence, at, match.next, possible) : possible;
  return entries.map((entry) => ({ entry, end: endOfUnit(sentence, match.next, entry) }));
}

/** Whether a number belongs to the words after it: "$20 more than", "second to last". */
export function isBound(sentence: Sentence, at: number): boolean {
  const { tokens, setting } = sentence;
  const words = tokens
    .slice(at + 1, at + 6)
    .map(({ word }) => word)
    .join(" ");
  const isTitle = setting.topics.some(
    ({ title }) =>
      title.length > 1 &&
      title[0].kind === "ordinal" &&
      title.every(({ key }, by) => tokens[at + by]?.key === key),
  );
  if (isTitle) return true;
  // "2 or 3 years older", "first or second oldest".
  const isPaired =
    sentence.wordAt(at + 1) === "or" &&
    tokens[at + 2]?.kind === tokens[at].kind &&
    sentence.wordAt(at + 3) !== "or";
  if (isPaired && isBound(sentence, at + 2)) return true;
  if (tokens[at].kind === "ordinal")
    return (
      /^(?:(?:\w+ )?from the (?:far )?(?:left|right|top|bottom|front|back)|(?:(?:to|from) (?:the )?)?last|to the (?:left|right) of|most|least|(?:left|right)most)\b/.test(
        words,
      ) || !!comparativeBehind(sentence.wordAt(at + 1))
    );
  const label = sentence.labelOf(at);
  const isLabelled =
    label &&
    !tokens[at].isMarked &&
    (HOUSES.has(label.word) ||
      (!verbOf(label.word) && (SLOTS.has(label.word) || setting.keys.has(label.key))));
  if (tokens[at].kind !== "number" || isLabelled || /^(?:the|with)$/.test(sentence.wordAt(at - 1)))
    return false;
  const isCounted = ({ key, word, kind }: Token, by: number): boolean =>
    kind === "word" &&
    !isFunctionWord(word) &&
    (!!unitOf(key) || (by === 0 ? !word.endsWith("ed") : setting.keys.has(key)));
  const next = tokens.slice(at + 1, at + 5);
  const comparative = next.findIndex(
    ({ word }) => comparativeOf(word) || /^(?:apart|prior)$/.test(word),
  );
  return comparative >= 0 && next.slice(0, comparative).every(isCounted);
}

function isWordFor({ key, word }: Token, category: number, { topics }: Setting): boolean {
  const { keys, hints } = topics[category];
  // Anything can be liked or had, or have a name, whatever its category's description says.
  return (keys.has(key) || hints.has(key)) && verbOf(word)?.class !== "have";
}

/** "8 medals" is no age, "floor 9" no price, and "the one" no number. */
function canMeasure(sentence: Sentence, at: number, { items, form }: Entry): boolean {
  const { setting, tokens } = sentence;
  const category = setting.categoryOf(items[0]);
  const { keys, scales, numerals } = setting.topics[category];
  const [scale] = scales;
  const [token, [next], label] = [tokens[at], sentence.after(at + 1), sentence.labelOf(at)];
  if (CLUE_NOUNS.has(label?.word ?? "") && !keys.has(label?.key ?? "")) return false;
  if (token.kind === "time") return form !== "kin" || !token.isMarked;
  if (numerals === undefined || scale === undefined) return true;
  const isOwn = (word: Token | undefined): boolean => word !== undefined && keys.has(word.key);
  const near = [...sentence.before(at), ...tokens.slice(at + 1, at + 3)].flatMap((one) =>
    isFunctionWord(one.word) ? [] : one.key,
  );
  const topic = setting.topics[category];
  const isRespelled = token.kind === "ordinal" && numerals[0].number.kind === "number";
  const here = { sentence, start: at, end: at + 1 };
  if (token.kind === "ordinal" && isOfOtherContest(category, here)) return false;
  // "For the first time" and "at first sight" count nothing.
  if (
    token.kind === "ordinal" &&
    /^(?:time|sight|glance|try|attempt)$/.test(next?.word) &&
    sentence.after(at + 1).length === 1 &&
    !isOwn(next)
  )
    return false;
  if (isRespelled && isLabel(topic) && isOfEvent(near, topic, setting)) return false;
  if (isRespelled && isTurnInDoubt(scale, near, setting)) return false;
  if (
    isRespelled &&
    (!next || isFirstToDo(here)) &&
    isSpatial(scale, setting) &&
    tellsOfDeed(sentence.before(at), here)
  )
    return false;
  const unit = next && unitOf(next.key);
  const isCounted = next !== undefined && setting.usage[category].units.has(next.key);
  if (token.word === "one" && !isOwn(next) && !isOwn(label) && !unit && !isCounted) return false;
  // "Two children" and "of the three" count people.
  const isSpelled = token.kind === "number" && !/\d/.test(token.word);
  if (isSpelled && (at === 0 || (sentence.wordAt(at - 1) === "the" && !unit && !isOwn(next))))
    return false;
  if (
    isSpelled &&
    next &&
    !isOwn(next) &&
    !isCounted &&
    /s$|people|children|men$/.test(next.word) &&
    isPersonNoun(next.word)
  )
    return false;
  if (
    token.kind === "number" &&
    numerals[0].number.kind === "ordinal" &&
    !isOwn(label) &&
    !SLOTS.has(label?.word ?? "")
  )
    return false;
  // "Two portraits from the end" is no position 2, and "has 7 pets" no age.
  const lead = sentence.wordAt(at - 1);
  const isHad =
    (/^(?:with|ha[sd]|have)$/.test(lead) || !!verbOf(lead)) &&
    (!verbOf(next?.word ?? "") || /^(?:|[,;]|and|but|is|was)$/.test(sentence.wordAt(at + 2)));
  const isUncounted =
    isSequence(scale) || (/^(?:age|year)$/.test(scale.dimension) && isHad && !unit);
  const isPlural =
    /^\w{2,}[^s]s$/.test(next?.word) &&
    !isOwn(next) &&
    (isSpelled || !verbOf(next.word) || setting.keys.has(next.key) || isHad);
  const isLabelled = isOwn(label) || SLOTS.has(label?.word ?? "");
  if (token.kind === "number" && isUncounted && isPlural && !isLabelled) return false;
  if (token.isMarked) return ["money", "count"].includes(scale.dimension);
  // Page 200 is not 200 pages, and three years are not three eggs.
  const tally = scale.dimension === "count" ? topic.title.at(-1)?.word : undefined;
  const isOnOne = tally === `${label?.word}s` && sentence.wordAt(at - 2) === "on";
  if (isOnOne || (tally?.endsWith("s") && unit?.dimension === "duration" && !isOwn(next)))
    return false;
  if (isOwn(next) || (isOwn(label) && !unit)) return true;
  if (unit) {
    const isPounds = unit.name === "pound" && scale.dimension === "money";
    return scale.unit === undefined ? !isSequence(scale) : scale.unit === unit || isPounds;
  }
  const isOthers = (word: Token | undefined): boolean =>
    word !== undefined &&
    (setting.topics.some((other) => other.numerals && other.keys.has(word.key)) ||
      (HOUSES.has(word.word) && token.kind === "ordinal" && setting.row?.category !== category));
  const isHouseNumber = HOUSES.has(label?.word ?? "") && setting.row?.category !== category;
  return !isOthers(next) && !isOthers(label) && !isHouseNumber;
}

function likeliest(
  sentence: Sentence,
  at: number,
  next: number,
  entries: readonly Entry[],
): readonly Entry[] {
  const { setting, tokens } = sentence;
  const token = tokens[at];
  const [before, after] = [sentence.before(at), sentence.after(next)];
  const named = (words: readonly Token[], category: number): boolean =>
    words.some((word) => isWordFor(word, category, setting));
  const measured = (words: readonly Token[], category: number): boolean => {
    const [scale] = setting.topics[category].scales;
    const { units, verbs } = setting.usage[category];
    const fits = ({ key }: Token): boolean =>
      dimensionsHinted(key).includes(scale?.dimension) ||
      (scale?.unit !== undefined && unitOf(key) === scale.unit) ||
      units.has(key) ||
      (words === before && verbs.has(key));
    return isQuantity(token) && words.some(fits);
  };

  const isBare = after.length === 0 || verbOf(after[0].word) !== undefined;
  const isOfTwoLists = entries.every(({ items }) =>
    setting.parties.includes(setting.categoryOf(items[0])),
  );
  const tests: ((category: number, entry: Entry) => boolean | number)[] = [
    (category) => token.isMarked && setting.topics[category].scales[0]?.dimension === "money",
    // 100 BC is not 100 AD.
    (category, { items }) =>
      isQuantity(token) &&
      setting.topics[category].numerals?.[items[0] % setting.size].suffix[0]?.key ===
        (tokens[next]?.key ?? ""),
    // "4 ft wide" is a width.
    (category) =>
      after.some(({ word }) => setting.topics[category].keys.has(EXTENT_NAMES.get(word) ?? "")),
    // "Ada's first scoop was mint."
    (category) => {
      const { title } = setting.topics[category];
      return title.length > 1 && title.every(({ key }) => before.some((one) => one.key === key));
    },
    (category) => named(after.slice(0, 1), category),
    (category) => measured(after, category),
    (category) => HOUSES.has(after[0]?.word) && /colou?r/i.test(setting.topics[category].name),
    (category) => named(before.slice(0, 1), category),
    (category) => [...before, ...after.slice(0, 2)].filter((one) => named([one], category)).length,
    (category) => measured(before, category),
    (category) => isLedTo(before, setting.topics[category].name),
    (_, entry) => at > 0 && isCapitalised(entry.tokens[0]) === isCapitalised(token),
    (category) =>
      token.kind === "number" &&
      COPULAS.has(before[0]?.word === "not" ? before[1]?.word : before[0]?.word) &&
      setting.topics[category].scales[0]?.dimension === "age",
    (_, entry) => token.kind === "number" && !token.isMarked && !entry.tokens[0].isMarked,
    (_, entry) => token.kind === "ordinal" && entry.tokens[0].kind === "ordinal",
    // A name that stands alone, as a subject or after "is", is somebody's own.
    (category) =>
      category === setting.parties[0] &&
      (/names?$/i.test(setting.topics[category].name) || !isOfTwoLists) &&
      isBare &&
      sentence.wordAt(next) !== "'s" &&
      before.every(({ word }) => COPULAS.has(word) || /^(?:not|of|to|somewhere)$/.test(word)),
    // "June's" is a person's before it is a month's.
    (category) => sentence.wordAt(next) === "'s" && !setting.topics[category].isCalendar,
    // A color of hair is not given without the word.
    (category) => !/\b(?:hair|eyes?)\b/i.test(setting.topics[category].name),
  ];
  return tests.reduce(
    (left, test) => narrowed(left, (entry) => test(setting.categoryOf(entry.items[0]), entry)),
    entries,
  );
}

function isLedTo(before: readonly Token[], name: string): boolean {
  const verbs = verbsOfKind(name.toLowerCase().split(" "));
  return (
    LEADS.some(([words, names]) => words.test(before[0]?.word) && names.test(name)) ||
    before.some(
      ({ word }) =>
        /^(?:eat|drink|smoke)$/.test(verbOf(word)?.base ?? "") &&
        verbs?.has(verbOf(word)?.base ?? ""),
    )
  );
}

/** The index after a number's own unit words, as in "14 feet long" and "12-page". */
function endOfUnit(sentence: Sentence, next: number, { items }: Entry): number {
  const { setting, tokens } = sentence;
  const { numerals, keys, scales } = setting.topicOf(items[0]);
  if (numerals === undefined) return next;
  const isOwn = ({ key, word, kind }: Token, at: number): boolean => {
    if (numerals[0].suffix.some((token) => token.key === key)) return true;
    if (kind !== "word" || sentence.isNamed(at) || isFunctionWord(word)) return false;
    const isUnit = at === next && unitOf(key) !== undefined;
    // "200 ft down", but not "200 ft down from Ada".
    if (word === EXTENT_ADVERBS.get(scales[0]?.dimension))
      return at > next && !/^(?:from|the|than)$/.test(sentence.wordAt(at + 1));
    if (word === "off")
      return (
        keys.has("discount") &&
        !sentence.tokens.some((one) => one.word === "up") &&
        sentence.wordAt(at + 1) !== "the"
      );
    const isAge = key === stem("year") && scales[0]?.dimension === "age";
    return (
      isUnit || isAge || (at > next && (EXTENTS.has(word) || (word === "ago" && keys.has(key))))
    );
  };
  let end = next;
  while (end < tokens.length && isOwn(tokens[end], end)) end++;
  return end;
}
