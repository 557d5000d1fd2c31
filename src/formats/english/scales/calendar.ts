import { monthOf, weekdayOf } from "../lexicon/calendar.ts";
import { unitCalled } from "../lexicon/measures.ts";
import type { Token } from "../text/tokens.ts";
import type { Scale } from "./scale.ts";

const DAY = 24 * 60;
const JULY = 6;
const FRIDAY = 4;
const SUNDAY = 6;

/** The months or the days on which a story begins and ends, by name. */
export interface Period {
  readonly first?: string;
  readonly last?: string;
  /** Whether it may run on into another year or week, from a start that is not told. */
  readonly runsOn?: boolean;
}

/** The scales of a category of months, weekdays, dates or clock times; none for any other. */
export function calendarScales(
  category: number,
  items: readonly Token[][],
  period: Period = {},
): Scale[] {
  const scale = (unit: string, values: readonly number[] | undefined): Scale[] =>
    values === undefined || new Set(values).size < values.length
      ? []
      : [{ category, dimension: "when", values, perUnit: 1, unit: unitCalled(unit) }];
  if (!items.every((tokens) => tokens.length === 1)) return scale("month", monthsOfYears(items));
  const tokens = items.flat();
  if (tokens.every(({ kind }) => kind === "time")) return scale("minute", clockTimes(tokens));
  if (tokens.every(({ kind }) => kind === "date")) {
    const dates = inSequence(tokens);
    const months = dates?.map((date) => date.getUTCFullYear() * 12 + date.getUTCMonth());
    const days = dates?.map((date) => date.getTime() / (DAY * 60_000));
    return [...scale("day", fromOne(days)), ...scale("month", fromOne(months))];
  }
  const months = tokens.map(({ word }) => monthOf(word));
  if (isComplete(months)) {
    const inOrder =
      within(period, monthOf, months, 12) ??
      (period.runsOn && spansSummer(months) ? undefined : overNewYear(months, 12));
    return scale(
      "month",
      inOrder?.map((month) => month + 1),
    );
  }
  const weekdays = tokens.map(({ word }) => weekdayOf(word));
  if (!isComplete(weekdays)) return [];
  const inOrder =
    within(period, weekdayOf, weekdays, 7) ??
    (period.runsOn && !isRising(weekdays) ? undefined : throughWeek(weekdays));
  return scale(
    "day",
    inOrder?.map((day) => day + 1),
  );
}

/** The values counted from the start of a period, if it holds them all. */
function within(
  period: Period,
  numberOf: (name: string) => number | undefined,
  values: readonly number[],
  length: number,
): number[] | undefined {
  const [first, last] = [period.first, period.last].map((name = "") =>
    numberOf(name.toLowerCase()),
  );
  if (first === undefined) return undefined;
  const onwards = (value: number): number => (value < first ? value + length : value);
  const isHeld = last === undefined || values.every((value) => onwards(value) <= onwards(last));
  return isHeld ? values.map(onwards) : undefined;
}

function clockTimes(tokens: readonly Token[]): number[] | undefined {
  const isTwelveHour = tokens.every(
    ({ isMarked, value }) => value < DAY / 2 + 60 && (!isMarked || value === DAY / 2),
  );
  const values = isTwelveHour ? tokens.map(({ value }) => value) : besideMarked(tokens);
  const carried = carriedOver(values, isTwelveHour ? DAY / 2 : DAY);
  const isShorter = carried !== undefined && spanOf(carried) < spanOf(values);
  const endsAtMidnight = values.at(-1) === 0 && values[0] >= 6 * 60;
  if (carried !== undefined && (isShorter || endsAtMidnight)) return carried;
  if (isTwelveHour && !tokens.some(({ word }) => word.startsWith("0"))) {
    // In "11:00, 1:00, 12:00", one o'clock is after noon; in "9:00, 1:00, 5:00" it may be.
    const byDay = values.map((value) => (value < 7 * 60 ? value + DAY / 2 : value));
    if (spanOf(byDay) * 2 <= spanOf(values) && values.every(isOnQuarter))
      return isRising(values) && spanOf(byDay) > 3 * 60 ? undefined : byDay;
    const mayPassNoon = carried
      ? values[0] >= 7 * 60 && Math.min(...values) < 7 * 60
      : spanOf(byDay) < spanOf(values);
    if (mayPassNoon && !isRising(values)) return undefined;
  }
  // "1 am, 3 am, 9 pm, 11 pm" may be one night, or one day.
  const isOfNight = (value: number): boolean => value < 5 * 60 || value >= 18 * 60;
  return values.every(isOfNight) && spanOf(values) > DAY / 2 ? undefined : values;
}

/** In "7:00, 7:30 pm, 8:00", all are in the evening. */
function besideMarked(tokens: readonly Token[]): number[] {
  const values = tokens.map(({ value }) => value);
  const marked = tokens.findIndex(({ isMarked }) => isMarked);
  const moveNear = (at: number, beside: number): void => {
    if (tokens[at].isMarked || values[at] >= DAY / 2 + 60) return;
    const other = (values[at] + DAY / 2) % DAY;
    const gap = ((other - values[beside]) * (at - beside) + DAY) % DAY;
    if (gap > 0 && gap < DAY / 4) values[at] = other;
  };
  for (let at = marked - 1; at >= 0; at--) moveNear(at, at + 1);
  for (let at = marked + 1; marked >= 0 && at < values.length; at++) moveNear(at, at - 1);
  return values;
}

/** A week may begin on Sunday or on Monday, so only the listed order can place a Sunday. */
function throughWeek(days: number[]): number[] | undefined {
  if (isRising(days)) return days;
  const carried = carriedOver(days, 7);
  if (carried === undefined) return days.includes(SUNDAY) ? undefined : days;
  if (days.includes(SUNDAY)) return carried;
  // "Thursday, Friday, Monday, Tuesday" may run over a weekend.
  const friday = days.indexOf(FRIDAY);
  const isOverWeekend = days[friday - 1] === FRIDAY - 1 && days[friday + 1] === 0;
  return isOverWeekend ? undefined : overNewYear(days, 7);
}

/** A school year begins in September in some lands, and in February in others. */
function spansSummer(months: readonly number[]): boolean {
  return Math.min(...months) < JULY && Math.max(...months) > JULY;
}

/** "Nov, Dec, Jan" runs into the next year; "Sep, Jan, Feb" may, or may just be out of order. */
function overNewYear(values: number[], period: number): number[] | undefined {
  const carried = carriedOver(values, period);
  // "Dec, Feb, Jan" is in no order, and all round New Year.
  const turned = values.map((value) => (value + period / 2) % period);
  const isRoundNewYear = spanOf(turned) * 2 < spanOf(values) && !isRising(values);
  if (carried === undefined || spanOf(carried) >= spanOf(values))
    return isRoundNewYear && period > 7 ? undefined : values;
  const gaps = carried.slice(1).map((value, at) => value - carried[at]);
  const turn = carried.findIndex((value, at) => value !== values[at]) - 1;
  return gaps[turn] <= Math.max(period / 10, ...gaps.toSpliced(turn, 1)) ? carried : undefined;
}

/** Values that rise, start again once and stop short of the first, made to rise throughout. */
export function carriedOver(values: readonly number[], period: number): number[] | undefined {
  const turn = values.findIndex((value, at) => value < values[at - 1]);
  const carried = values.map((value, at) => (at >= turn ? value + period : value));
  return turn > 0 && isRising(carried) && spanOf(carried) < period ? carried : undefined;
}

/** Dates without a year are put in a common year, unless one is the 29th of February. */
function inSequence(tokens: readonly Token[]): Date[] | undefined {
  const usualYear = tokens.some(({ value }) => value === 229) ? 2004 : 2001;
  const dateOf = ({ value }: Token, later = 0): Date => {
    const year = Math.floor(value / 10_000) || usualYear + later;
    return new Date(Date.UTC(year, (Math.floor(value / 100) % 100) - 1, value % 100));
  };
  if (tokens.some(({ value }) => value > 10_000)) return tokens.map((token) => dateOf(token));
  const days = tokens.map((token) => dateOf(token).getTime() / (DAY * 60_000));
  return overNewYear(days, 365)?.map((day, at) => dateOf(tokens[at], day === days[at] ? 0 : 1));
}

/** For items like "March 2019". */
function monthsOfYears(items: readonly Token[][]): number[] | undefined {
  const months = items.map(([name, year, rest]) => {
    if (year?.word === "/" && name.value <= 12 && rest?.value > 1000)
      return rest.value * 12 + name.value;
    const month = year?.kind === "number" && rest === undefined ? monthOf(name.word) : undefined;
    return month === undefined ? undefined : year.value * 12 + month;
  });
  return isComplete(months) ? fromOne(months) : undefined;
}

function fromOne(values: readonly number[] | undefined): number[] | undefined {
  return values?.map((value) => value - Math.min(...values) + 1);
}

export function isOnQuarter(minutes: number): boolean {
  return minutes % 15 === 0;
}

function isRising(values: readonly number[]): boolean {
  return values.every((value, at) => at === 0 || value > values[at - 1]);
}

export function spanOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

function isComplete(values: readonly (number | undefined)[]): values is number[] {
  return !values.includes(undefined);
}
