import { dimensionsHinted, unitOf } from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import {
  ARTICLES,
  AUXILIARIES,
  HOUSES,
  isFunctionWord,
  isStructural,
  PREPOSITIONS,
  TITLES,
} from "../lexicon/words.ts";
import { across, Refusal } from "../text/refusal.ts";
import { isCapitalised, isQuantity, type Token } from "../text/tokens.ts";
import { narrowed, type Sentence } from "./sentence.ts";
import type { Setting } from "./setting.ts";
import type { Entry, Match } from "./vocabulary.ts";

const LOOK_BACK = 6;
const LOOK_AHEAD = 3;
const NAMING = ["name", "named", "called"];

/** What a name means. Where two categories hold it, only the words around it can tell. */
export function chooseEntry(sentence: Sentence, at: number, match: Match): Entry {
  if (match.entries.length === 1) return match.entries[0];
  const { setting, tokens } = sentence;
  const before = wordsBefore(sentence, at);
  const after = wordsAfter(sentence, match.next);
  const token = tokens[at];
  const plain = match.entries.find((entry) => isPlainest(entry, match.entries, setting));
  const naming = (words: readonly Token[]) => (entry: Entry) => {
    const { keys, hints } = setting.topicOf(entry.items[0]);
    const isShared = (key: string): boolean =>
      plain !== undefined && setting.topicOf(plain.items[0]).keys.has(key) && !isQuantity(token);
    return words.filter(({ key }) => !isShared(key) && (keys.has(key) || hints.has(key))).length;
  };
  const tests: ((entry: Entry) => number | boolean)[] = [
    (entry) => sentence.isLabelled(at, entry),
    (entry) => token.kind === "number" && token.isMarked && dimensionOf(entry, setting) === "money",
    (entry) => isQuantity(token) && measures(entry, after, setting),
    naming(after.slice(0, 1)),
    naming(before.slice(0, 1)),
    naming([...before, ...after]),
    (entry) => isQuantity(token) && measures(entry, before, setting),
    (entry) =>
      at > 0 &&
      !isQuantity(token) &&
      isCapitalised(entry.tokens[0]) === isCapitalised(token) &&
      sentence.hasCase,
    (entry) => at > 0 && entry.tokens[0].raw === token.raw && !isQuantity(token),
    (entry) => entry === plain && isBare(before, after, entry, setting),
    (entry) => isLedAsUsual(entry, match.entries, before, setting),
    (entry) => token.kind === "number" && !token.isMarked && !entry.tokens[0].isMarked,
  ];
  const left = tests.reduce(narrowed, match.entries);
  if (left.length === 1) return left[0];
  const choices = left.slice(0, 4).map(({ items }) => fullName(items[0], setting));
  throw new Refusal(
    across(token, tokens[match.next - 1]),
    (words) => `${words} could be more than one item; write ${choices.join(" or ")}`,
  );
}

/** Notes how a sentence speaks of the items that it names beyond doubt. */
export function learnFrom(sentence: Sentence): void {
  const { setting, tokens } = sentence;
  for (const { key } of tokens) setting.timesUsed.set(key, (setting.timesUsed.get(key) ?? 0) + 1);
  for (const [at, { entries, next, isLoose }] of sentence.matches) {
    if (entries.length > 1 || isLoose) continue;
    const usage = setting.usage[setting.categoryOf(entries[0].items[0])];
    const before = wordsBefore(sentence, at);
    const lead = leadOf(before);
    if (lead !== undefined) usage.leads.add(lead);
    if (!isQuantity(tokens[at]) && !setting.topicOf(entries[0].items[0]).isCalendar) continue;
    const after = wordsAfter(sentence, next);
    if (sentence.wordAt(next + after.length) === "than") continue;
    for (const { word, key } of before.slice(0, 3)) if (!isFunctionWord(word)) usage.verbs.add(key);
    if (tokens[at].kind !== "number" || sentence.isLabelled(at, entries[0])) continue;
    if (tokens[at].isMarked || dimensionOf(entries[0], setting) === "year") continue;
    after.forEach(({ word, key }, index) => {
      const isPlural = /s$|^people$/.test(word) && !isFunctionWord(word);
      if (isPlural || (index === 0 && tokens[next].isJoined)) usage.units.add(key);
    });
  }
}

/** The index after a number's own unit words, as in "14 feet long" and "12-page". */
export function endOfUnit(sentence: Sentence, next: number, { items }: Entry): number {
  const { setting, tokens } = sentence;
  const { numerals, keys } = setting.topicOf(items[0]);
  if (numerals === undefined) return next;
  const { units } = setting.usage[setting.categoryOf(items[0])];
  const isOwn = ({ key, word, kind }: Token, at: number): boolean => {
    if (numerals[0].suffix.some((token) => token.key === key)) return true;
    if (kind !== "word" || sentence.matches.has(at) || isFunctionWord(word)) return false;
    const isAdjective = at > next && ["old", "long", "tall", "high", "wide", "deep"].includes(word);
    return (
      keys.has(key) ||
      (units.has(key) && tokens[at].isJoined) ||
      unitOf(key) !== undefined ||
      isAdjective
    );
  };
  let end = next;
  while (end < Math.min(tokens.length, next + LOOK_BACK) && isOwn(tokens[end], end)) end++;
  return end;
}

/** The nearest first, back to the last name or the start of the phrase. */
function wordsBefore({ tokens, matches }: Sentence, at: number): Token[] {
  let start = Math.max(0, at - LOOK_BACK);
  for (let index = Math.max(0, start - LOOK_BACK); index < at; index++) {
    const isEdge = isStructural(tokens[index].word) || tokens[index].word === "between";
    const isRelation =
      tokens[index].word === "of" && /^(?:left|right)$/.test(tokens[index - 1]?.word);
    const match = matches.get(index);
    // The noun after the last name is a part of that name's phrase.
    const end = match
      ? match.next + wordsAfter({ tokens, matches }, match.next).slice(0, 1).filter(isNoun).length
      : index + 1;
    if (match || isEdge || isRelation) start = Math.max(start, end);
  }
  return tokens.slice(start, at).reverse();
}

function isNoun({ word }: Token): boolean {
  return !/s$|ed$/.test(word);
}

function wordsAfter(
  { tokens, matches }: Pick<Sentence, "tokens" | "matches">,
  next: number,
): Token[] {
  const words = tokens.slice(next, next + LOOK_AHEAD);
  const end = words.findIndex(({ word }, at) => isFunctionWord(word) || matches.has(next + at));
  return end < 0 ? words : words.slice(0, end);
}

function dimensionOf({ items }: Entry, setting: Setting): string | undefined {
  return setting.topicOf(items[0]).scales[0]?.dimension;
}

function measures(entry: Entry, words: readonly Token[], setting: Setting): number {
  const scale = setting.topicOf(entry.items[0]).scales[0];
  const { units } = setting.usage[setting.categoryOf(entry.items[0])];
  const fits = ({ key }: Token): boolean =>
    dimensionsHinted(key).includes(scale.dimension) ||
    (scale.unit !== undefined && unitOf(key) === scale.unit) ||
    units.has(key);
  return scale === undefined ? 0 : words.filter(fits).length;
}

/** "color" beside "hair color", or the people's own names beside any other names. */
function isPlainest(entry: Entry, all: readonly Entry[], setting: Setting): boolean {
  const own = (one: Entry): string[] =>
    [...setting.topicOf(one.items[0]).keys].filter((key) => key !== stem("favorite"));
  const keys = own(entry);
  const isNames = (some: string[]): boolean =>
    some.length === 1 && ["name", "person"].includes(some[0]);
  return all.every((other) => {
    if (other === entry) return true;
    const theirs = own(other);
    if (isNames(keys)) return !isNames(theirs);
    return theirs.length > keys.length && keys.every((key) => theirs.includes(key));
  });
}

/** Whether nothing near a name suggests another category than its plainest. */
function isBare(
  before: readonly Token[],
  after: readonly Token[],
  entry: Entry,
  setting: Setting,
): boolean {
  const { keys } = setting.topicOf(entry.items[0]);
  const isOwn = ({ key, word }: Token): boolean => keys.has(key) || HOUSES.has(word);
  if (keys.has("name") || keys.has("person")) {
    const isWhose = before.some(({ word }) => word === "whose" || word === "'s");
    const isNeutral = ({ word }: Token): boolean =>
      AUXILIARIES.has(word) || word === "to" || word === "next" || NAMING.includes(word);
    return isWhose
      ? before[1]?.word === "name" && /^(?:whose|'s)$/.test(before[2]?.word)
      : before.slice(0, 1).every(isNeutral);
  }
  return [...before, ...after].some(isOwn);
}

function leadOf(before: readonly Token[]): string | undefined {
  const lead = before.find(({ word }) => !ARTICLES.has(word));
  if (lead === undefined || lead.word === "of" || lead.word === "to") return undefined;
  const isTelling =
    PREPOSITIONS.has(lead.word) || TITLES.has(lead.word) || !isFunctionWord(lead.word);
  return isTelling ? lead.key : undefined;
}

/** Silence about a category is no evidence, so each must have been led by something. */
function isLedAsUsual(
  entry: Entry,
  all: readonly Entry[],
  before: readonly Token[],
  setting: Setting,
): boolean {
  const leads = ({ items }: Entry): ReadonlySet<string> =>
    setting.usage[setting.categoryOf(items[0])].leads;
  return all.every((one) => leads(one).size > 0) && leads(entry).has(leadOf(before) ?? "");
}

function fullName(item: number, setting: Setting): string {
  const { name, spellings } = setting.topicOf(item);
  return `${name}.${spellings[item % setting.size]}`;
}
