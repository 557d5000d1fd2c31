import type { Category } from "../../../puzzle/index.ts";
import { calendarSpellings } from "../lexicon/calendar.ts";
import { comparativeBehind, comparativeOf } from "../lexicon/comparatives.ts";
import { kindNamed } from "../lexicon/kinds.ts";
import { dimensionNamed, unitCalled } from "../lexicon/measures.ts";
import { sequenceOf } from "../lexicon/sequences.ts";
import { isFunctionWord, wordsOf } from "../lexicon/words.ts";
import { type Token, tokenize } from "../text/tokens.ts";
import { calendarScales, carriedOver, isOnQuarter, type Period } from "./calendar.ts";
import { type Numeral, numberScales, numeralsOf } from "./numbers.ts";
import { ranksOf, type Scale } from "./scale.ts";

const BOILERPLATE = wordsOf("each every everyone all person people unique different house houses");

/** A category, with what the file says of it beyond its items. */
export interface Described extends Category {
  /** The whole label, where the name is only the gist of it. */
  readonly description?: string;
  /** Whether its items were declared from the least to the greatest. */
  readonly isOrdered?: boolean;
  readonly period?: Period;
  /** Every word of the story and the clues. */
  readonly words?: ReadonlySet<string>;
}

/** A category as the clues can speak of it. */
export interface Topic {
  readonly name: string;
  readonly title: readonly Token[];
  readonly spellings: readonly string[];
  readonly items: readonly Token[][];
  readonly numerals: readonly Numeral[] | undefined;
  readonly isCalendar: boolean;
  /** The stems of its name, and of the words that go with its numbers. */
  readonly keys: ReadonlySet<string>;
  /** The further stems of its description. */
  readonly hints: ReadonlySet<string>;
  /** The natural one first. */
  readonly scales: readonly Scale[];
}

export function topicOf(described: Described, category: number): Topic {
  const { name, description = "", isOrdered } = described;
  // The stop of "a.m." is no part of the time.
  const items = described.items
    .map(tokenize)
    .map((tokens) =>
      tokens[0]?.kind === "time" && tokens[1]?.word === "." ? tokens.slice(0, 1) : tokens,
    );
  const nameTokens = tokenize(name);
  const numerals = numeralsOf(items);
  const natural =
    timetableScales(category, described, items) ??
    (numerals
      ? numberScales(category, nameTokens, numerals, described.words)
      : [
          ...(raceScales(category, described, items) ??
            calendarScales(category, items, described.period)),
          ...wordedScales(category, name, items),
          ...superlativeScales(category, nameTokens, items),
          ...letteredScales(category, nameTokens, items),
        ]);
  const scales = isOrdered ? declaredScales(category, nameTokens, items, natural) : natural;
  const unitWords = numerals?.flatMap(({ label, suffix }) => [...label, ...suffix]) ?? [];
  return {
    name,
    title: nameTokens,
    spellings: described.items,
    items,
    numerals,
    isCalendar: items.every(
      ([one, more]) => !more && calendarSpellings(one?.word ?? "").length > 0,
    ),
    keys: keysOf([...nameTokens, ...unitWords]),
    hints: keysOf(tokenize(description).filter(({ word }) => !BOILERPLATE.has(word))),
    scales,
  };
}

/** Whether one of a category's items begins with a word of a kind, such as "pet". */
export function hasItemOfKind({ items }: Topic, kind: string): boolean {
  return items.some(([one]) => kindNamed(one?.word ?? "") === kind);
}

/** "8.15" or "0815" is a time of day where the file speaks of hours or minutes. */
function timetableScales(
  category: number,
  { name, words }: Described,
  items: readonly Token[][],
): Scale[] | undefined {
  const isClock =
    /(?:time|depart|arriv|start|appointment)\w*$/i.test(name) &&
    ["hour", "hours", "minutes"].some((word) => words?.has(word)) &&
    !items.every(([first]) => /^(?:19|20)\d\d$/.test(first?.word)) &&
    items.every(([first, more]) => !more && /^(?:\d\d?\.|[0-2]\d)[0-5][05]$/.test(first?.word));
  return isClock
    ? calendarScales(
        category,
        items.map(([{ word }]) => tokenize(word.replace(/\.?(\d\d)$/, ":$1"))),
      )
    : undefined;
}

/** In a race, 5:45 may be minutes and seconds, so that only the order is sure. */
function raceScales(
  category: number,
  { name, words }: Described,
  items: readonly Token[][],
): Scale[] | undefined {
  const isOfRace =
    /^(?:finish(?:ing)? |race |lap )?times?$/i.test(name) &&
    ["race", "mile", "lap"].some((word) => words?.has(word)) &&
    items.every(([one, more]) => !more && one?.kind === "time" && !one.isMarked);
  const values = items.map(([one]) => one?.value);
  // Times that pass one o'clock are of the clock.
  return isOfRace && !values.every(isOnQuarter) && !carriedOver(values, 12 * 60)
    ? [{ category, dimension: "when", values, perUnit: 1, isUnmeasured: true }]
    : undefined;
}

/** The lengths of a category's items, where each is one word. */
export function letterScale({ items }: Topic, category: number): Scale | undefined {
  if (!items.every((tokens) => tokens.length === 1 && tokens[0].kind === "word")) return undefined;
  const values = items.map(([{ word }]) => word.replace("'", "").length);
  return { category, dimension: "letters", values, perUnit: 1, unit: unitCalled("letter") };
}

export function keysOf(tokens: readonly Token[]): Set<string> {
  const content = tokens.filter(({ kind, word }) => kind === "word" && !isFunctionWord(word));
  return new Set(content.map(({ key }) => key));
}

function declaredScales(
  category: number,
  name: readonly Token[],
  items: readonly Token[][],
  natural: readonly Scale[],
): readonly Scale[] {
  if (natural[0]?.values.every((value, at, all) => at === 0 || value > all[at - 1])) return natural;
  const named = name.map(({ key }) => dimensionNamed(key)).find((found) => found !== undefined);
  const isCalendar =
    natural[0]?.dimension === "when" || calendarSpellings(items[0][0]?.word ?? "")[0];
  // "bronze < silver < gold" under "rank" has its best last, unlike "first, second, third".
  const isPlain = named === undefined || ["rank", "duration", "score"].includes(named);
  const dimension = isCalendar ? "when" : isPlain ? "declared" : named;
  const values = items.map((_, at) => at + 1);
  return [{ category, dimension, values, perUnit: 1, isUnmeasured: !isCalendar }];
}

/** For a category such as "left, middle, right" or "small, medium, large". */
function wordedScales(category: number, name: string, items: readonly Token[][]): Scale[] {
  const own = name.toLowerCase();
  const found = sequenceOf(
    items.map((tokens) =>
      tokens.flatMap(({ word }) => (word === own || word === "floor" ? [] : word)).join(" "),
    ),
  );
  const isMedal = /medal|place|prize|award|result|finish|rank/.test(own);
  if (found === undefined || (found.dimension === "rank" && !isMedal)) return [];
  // "Two years ahead" would count the steps that the list leaves out.
  const { dimension, steps } = found;
  const values = /when|declared|size/.test(dimension)
    ? steps
    : dimension === "rank"
      ? steps.map((step) => step + 1)
      : ranksOf(steps);
  return [{ category, dimension, values, perUnit: 1, isUnmeasured: dimension === "size" }];
}

/** "Tallest, second tallest, third tallest, shortest". */
function superlativeScales(
  category: number,
  name: readonly Token[],
  items: readonly Token[][],
): Scale[] {
  const dimension = dimensionNamed(name.at(-1)?.key ?? "");
  const fits = items.map((tokens) => {
    const comparative = tokens.length < 3 ? comparativeBehind(tokens.at(-1)?.word ?? "") : "";
    return dimension && comparativeOf(comparative ?? "")?.fits.get(dimension);
  });
  if (dimension === undefined || fits.some((fit) => fit?.tier !== 0)) return [];
  const values = items.map(([first, second], at) => {
    const count = second ? first.value : 1;
    return fits[at]?.sign === 1 ? items.length + 1 - count : count;
  });
  const isWhole = values.toSorted((a, b) => a - b).every((value, at) => value === at + 1);
  return isWhole ? [{ category, dimension, values, perUnit: 1, isUnmeasured: true }] : [];
}

/** For places such as "room: A, B, C", and for grades, of which A is the best. */
function letteredScales(
  category: number,
  name: readonly Token[],
  items: readonly Token[][],
): Scale[] {
  if (!items.every((tokens) => /^[A-Z]$/i.test(tokens.at(-1)?.raw ?? ""))) return [];
  const values = items.map((tokens) => (tokens.at(-1)?.word ?? "").charCodeAt(0) - 96);
  if (
    name.some(({ word }) => /^(?:grade|mark)s?$/.test(word)) &&
    values.every((value) => value < 7)
  )
    return [{ category, dimension: "score", values: values.map((value) => 7 - value), perUnit: 1 }];
  const isLettered =
    name.some(({ key }) => dimensionNamed(key) === "place" || key === "posit") &&
    values.toSorted((a, b) => a - b).every((value, at) => value === at + 1);
  return isLettered ? [{ category, dimension: "place", values, perUnit: 1 }] : [];
}
