import {
  type Dimension,
  dimensionNamed,
  type Unit,
  unitCalled,
  unitOf,
} from "../lexicon/measures.ts";
import { isPastTense } from "../lexicon/verbs.ts";
import { currencyOf, revalued } from "../text/quantities.ts";
import { phraseOf, type Token } from "../text/tokens.ts";
import { carriedOver, spanOf } from "./calendar.ts";
import type { Scale } from "./scale.ts";

const ERA = /^(?:ad|ce|bce?)$/;
/** With one of these, the larger number may be the lesser amount: "5 below", "10 minutes early". */
const REVERSING = /^(?:under|below|minus|negative|early|before|behind|overdrawn|basement)$/;
/** Where counts begin again: hours, days of the month, and years without their century. */
const CYCLES: readonly (readonly [names: RegExp, length: number])[] = [
  [/^(?:time|hour|arrival|departure|start|appointment)s?$/, 12],
  [/^(?:date|day|birthday)s?$/, 31],
  [/^(?:year|vintage)s?$/, 100],
];
const GRADES = /^(?:grade|form|gear|percentile)s?$/;
const MOST_DECIMALS = 6;
/** Thirds and twelfths are whole in these parts. */
const PARTS = [12, 24, 48, 120];
/** Beyond this, sums of values would no longer be exact in the solver. */
const LARGEST = 1e9;

/** An item that is one number among words: "Chapter 6", "$4 million", "12.5 feet", "third". */
export interface Numeral {
  readonly label: readonly Token[];
  readonly number: Token;
  readonly suffix: readonly Token[];
}

/** The items as numerals, if they all are, and are worded alike. "Raven 12, Comet 9" are names. */
export function numeralsOf(items: readonly Token[][]): Numeral[] | undefined {
  const numerals: Numeral[] = [];
  for (const item of items) {
    const tokens = item.map((one) => (one.word === "ground" ? revalued(one, "ordinal", 0) : one));
    const at = tokens.findIndex(({ kind }) => kind === "number" || kind === "ordinal");
    if (at < 0) return undefined;
    const suffix = tokens.slice(at + 1).filter(({ word }) => word !== ".");
    if (suffix.some(({ kind }) => kind !== "word")) return undefined;
    numerals.push({ label: tokens.slice(0, at), number: tokens[at], suffix });
  }
  const wording = ({ label, number, suffix }: Numeral): string => {
    const unit = eraIn(suffix) ? [] : suffix.map(({ key }) => unitOf(key)?.family ?? key);
    const isCents = unitOf(suffix[0]?.key)?.dimension === "money";
    return [number.kind, ...label.map(({ key }) => key), "|", isCents ? "" : unit.join("")].join();
  };
  const isCode = numerals.some(({ label, number }) => label.length > 0 && number.isJoined);
  return !isCode && new Set(numerals.map(wording)).size === 1 ? numerals : undefined;
}

export function numberScales(
  category: number,
  name: readonly Token[],
  numerals: readonly Numeral[],
  words: ReadonlySet<string> = new Set(),
): Scale[] {
  const units = numerals.map(unitIn);
  const nameUnit = (isRate(name) ? name.slice(0, 1) : name)
    .map(({ key }) => unitOf(key))
    .find((unit) => unit !== undefined);
  const ownUnit = units.reduce((a, b) => (a && b && b.size < a.size ? b : a));
  const dimension = dimensionOf(name, numerals, ownUnit ?? nameUnit);
  const eras = numerals.map(({ label, suffix }) => [suffix, label, name].map(eraIn).find(Boolean));
  const hasUntoldEra =
    dimension === "year" && !eras.some(Boolean) && (words.has("bc") || words.has("bce"));
  if (hasUntoldEra || mayMislead(name, numerals, dimension)) return [];
  const isSunk = dimension === "depth" && numerals.every(({ number }) => number.value <= 0);
  const amounts = numerals.map(({ number }, at) => {
    const sign = isSunk || eras[at]?.startsWith("bc") ? -1 : 1;
    return (sign * number.value * (units[at]?.size ?? 1)) / (ownUnit?.size ?? 1);
  });
  const perUnit = finestUnit(amounts);
  const currencies = new Set(numerals.flatMap(({ number }) => currencyOf(number) ?? []));
  if (perUnit === undefined || new Set(amounts).size < amounts.length || currencies.size > 1)
    return [];
  const values = amounts.map((amount) => Math.round(amount * perUnit));
  // "The 3rd" and "the 10th" are a week apart.
  const areDays =
    dimension === "order" &&
    /^(?:birthday|birthdate|date)s?$/.test(name.at(-1)?.word ?? "") &&
    amounts.every((day) => day <= 31);
  const unit = ownUnit ?? nameUnit ?? (areDays ? unitCalled("day") : usualUnit(dimension));
  const mayLabel =
    dimension === "count" &&
    numerals[0].suffix.length === 0 &&
    !name.some(({ word }) => /[^s]s$|ren$|^of$/.test(word)) &&
    (name.at(-1)?.word === "number" ||
      amounts.every(
        (amount) => Number.isInteger(amount) && amount > 0 && amount <= amounts.length,
      ));
  const [first] = numerals[0].suffix;
  // "40K" and "11 stone" are in units that are not known.
  const hasOwnUnit =
    (first !== undefined &&
      !ownUnit &&
      !/^(?:usd|eur|gbp)$/.test(first.word) &&
      /money|weight|length|height|volume/.test(dimension)) ||
    [...name, ...numerals[0].suffix].some(({ word }) => /^(?:k|thousands|millions)$/.test(word));
  return [{ category, dimension, values, perUnit, unit, mayLabel, hasOwnUnit }];
}

/** Whether the numbers, taken as they stand, may well not be in the order of what they tell. */
function mayMislead(
  name: readonly Token[],
  numerals: readonly Numeral[],
  dimension: Dimension,
): boolean {
  const [{ label, suffix }] = numerals;
  const values = numerals.map(({ number }) => number.value);
  const decimals = numerals.map(({ number }) => /\.(\d+)$/.exec(number.word)?.[1] ?? "");
  const [, cycle] = CYCLES.find(([names]) => names.test(name.at(-1)?.word ?? "")) ?? [];
  const carried = cycle && Math.max(...values) < cycle + 1 && carriedOver(values, cycle);
  return (
    (!/depth|age/.test(dimension) &&
      [...label, ...suffix].some(({ word }) => REVERSING.test(word))) ||
    /below (?:zero|freezing)|under par|basement/.test(phraseOf(name)) ||
    (!!carried && suffix.length === 0 && spanOf(carried) < spanOf(values)) ||
    // 5.10 may come after 5.9, and €1.500 after €950.
    (decimals.some((digits) => digits === "10" || (digits === "11" && dimension === "height")) &&
      decimals.some((digits) => digits.length === 1)) ||
    (decimals.some((digits) => digits.length === 3) &&
      values.some((value) => Number.isInteger(value) && value >= 100))
  );
}

/** With or without its full stops. */
function eraIn(tokens: readonly Token[]): string | undefined {
  const words = tokens.map(({ word }) => word);
  return [words.join(""), ...words.slice(-1)].find((word) => ERA.test(word));
}

function unitIn({ label, number, suffix }: Numeral): Unit | undefined {
  if (number.isMarked) return unitCalled("dollar");
  if (suffix.length === 1 && suffix[0].word === "in") return unitCalled("inch");
  // A light year is no year.
  if (suffix[0]?.word === "light") return undefined;
  if (isRate(suffix)) return unitOf(suffix[0].key);
  return [...suffix, ...label].map(({ key }) => unitOf(key)).find((unit) => unit !== undefined);
}

function dimensionOf(name: readonly Token[], numerals: readonly Numeral[], unit?: Unit): Dimension {
  const [{ label, number, suffix }] = numerals;
  const words = [...label, ...suffix, ...name.toReversed()];
  const named = words.map(({ key }) => dimensionNamed(key)).find((found) => found !== undefined);
  const isSequence = named !== undefined && ["rank", "order", "place", "floor"].includes(named);
  if (number.isMarked) return "money";
  if (unit?.name === "century" && number.kind === "ordinal") return "year";
  // The fifth grade is above the fourth, where the fifth place is below it.
  const isSchoolYear =
    numerals.every((one) => one.number.value < 14) &&
    (label[0]?.word === "year" || name[0]?.word === "school" || number.kind === "ordinal") &&
    words.some(({ word }) => word === "year");
  const isGrade = number.kind === "ordinal" && words.some(({ word }) => GRADES.test(word));
  if (isSchoolYear || isGrade) return "declared";
  if (number.kind === "ordinal") return isSequence ? named : "order";
  if (eraIn(suffix) || eraIn(label)) return "year";
  if (words.some(({ word }) => word === "ago")) return "ago";
  const isSunk = words.some(({ word }) => /^(?:underground|underwater|deep)$/.test(word));
  if (isSunk && unit?.dimension !== "duration") return "depth";
  // Words per minute are a speed, where minutes per mile are a time.
  const rate = [name, suffix].find(isRate);
  if (rate) return unitOf(rate[0].key)?.dimension === "money" ? "money" : "speed";
  // A cheese that is aged for 3 months is aged less long than one of 6.
  if (unit?.name === "month" && /^(?:aged|age?ing)$/.test(name[0].word)) return "duration";
  if (named === "age" || suffix.some(({ word }) => word === "old")) return "age";
  const looksLikeYears = numerals.every((one) => /^(?:1\d|2[01])\d\d$/.test(one.number.word));
  const isBare = label.length + suffix.length === 0;
  if (
    looksLikeYears &&
    isBare &&
    (unit?.name === "year" ||
      (!unit && (!named || (named === "place" && isPastTense(name[0].word)))))
  )
    return "year";
  if (unit?.dimension === "duration" && label.length > 0) return "when";
  if (unit !== undefined && unit.dimension !== "letters") {
    const isFinerNamed =
      named === "height" || named === "depth" || (named === "money" && unit.name === "pound");
    return isFinerNamed ? named : unit.dimension;
  }
  // "3 rooms" counts rooms, and "Room 3" is one.
  if (isSequence && suffix.length > 0) return "count";
  // Orders of 100 and 125 are quantities, where an order of 1, 2 and 3 is a sequence.
  const isLarge = numerals.every((one) => one.number.value > numerals.length);
  if (isBare && isLarge && /^(?:stor(?:ie|ey)s|floors)$/.test(name[0].word)) return "height";
  if (isBare && name.length === 1 && /^(?:unit|lot)$/.test(name[0].word)) return "place";
  if (isBare && name.at(-1)?.word === "departure") return "when";
  if (isBare && isLarge && name.at(-1)?.key === "order") return "count";
  return named ?? (label.length > 0 ? "place" : "count");
}

function isRate(name: readonly Token[]): boolean {
  const per = name.findIndex(({ word }) => word === "per");
  return (
    per > 0 && /^(?:second|minute|hour)$/.test(name[per + 1]?.word) && !dimensionNamed(name[0].key)
  );
}

function usualUnit(dimension: Dimension): Unit | undefined {
  if (dimension === "money") return unitCalled("dollar");
  return dimension === "age" || dimension === "year" ? unitCalled("year") : undefined;
}

/** The power of ten that makes every amount a whole number of a size that the solver takes. */
function finestUnit(amounts: readonly number[]): number | undefined {
  for (let power = -12; power <= MOST_DECIMALS; power += power < 0 ? 3 : 1) {
    const scaled = amounts.map((amount) => Number((amount * 10 ** power).toPrecision(15)));
    const isWhole = scaled.every(Number.isInteger);
    const isWorthIt = power >= 0 || amounts.some((amount) => Math.abs(amount) >= 1e6);
    if (isWhole && isWorthIt) {
      return scaled.every((value) => Math.abs(value) <= LARGEST) ? 10 ** power : undefined;
    }
  }
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;
  return PARTS.find((parts) => amounts.every((one) => one < 1e6 && isWhole(one * parts)));
}
