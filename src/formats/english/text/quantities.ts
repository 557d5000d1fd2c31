import numbered from "numbered";
import { monthOf } from "../lexicon/calendar.ts";
import { unitOf } from "../lexicon/measures.ts";
import { remembered, wordsOf } from "../lexicon/words.ts";
import type { Token } from "./tokens.ts";

const DIGITS = "one two three four five six seven eight nine";
const SMALL = wordsOf(`zero ${DIGITS} ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen`);
const TENS = wordsOf("twenty thirty forty fifty sixty seventy eighty ninety");
const POWERS = wordsOf("hundred thousand million billion trillion");
const CLIPPED_POWERS = new Map(Object.entries({ k: 1e3, m: 1e6, b: 1e9, bn: 1e9 }));
const CURRENCY_WORDS = wordsOf("dollar dollars buck bucks euro euros");
const IRREGULAR_ORDINALS = new Map(
  "first:one second:two third:three fifth:five eighth:eight ninth:nine twelfth:twelve"
    .split(" ")
    .map((pair) => pair.split(":") as [string, string]),
);
const NAMED_TIMES = new Map([
  ["noon", 720],
  ["midday", 720],
  ["midnight", 0],
]);
const OFF_HOURS = new Map([
  ["quarter to", -15],
  ["quarter past", 15],
  ["half past", 30],
]);
const LONGEST_NUMBER = 8;
const LONGEST_LIST = 30;

/** A quantity, and the index of the token after it. */
interface Found extends Pick<Token, "kind" | "value"> {
  readonly isMarked?: boolean;
  readonly next: number;
}

/** Makes one token of each number, sum of money, ordinal, time and date, however it is spelled. */
export function withQuantities(tokens: readonly Token[]): Token[] {
  const merged: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const inches = heightAt(tokens, at);
    if (inches !== undefined) {
      const { end } = tokens[inches.next - 1];
      const number = { ...revalued(tokens[at], "number", inches.value), end };
      merged.push(number, { ...number, kind: "word", word: "inches", key: "inch" });
      at = inches.next;
      continue;
    }
    const found = mayOpen(tokens[at].word)
      ? (decadeAt(tokens, at) ??
        dateAt(tokens, at) ??
        offHourAt(tokens, at) ??
        timeAt(tokens, at) ??
        amountAt(tokens, at))
      : undefined;
    if (found === undefined) {
      merged.push(tokens[at++]);
      continue;
    }
    const { kind, value, isMarked = false, next } = found;
    const word = tokens.slice(at, next).map((token) => token.word);
    const end = tokens[next - 1].end;
    merged.push({ ...revalued(tokens[at], kind, value), isMarked, end, word: word.join(" ") });
    at = next;
  }
  return merged;
}

/** Whether a quantity can begin with a word. Most cannot, and need no closer look. */
const mayOpen = remembered(
  (word) =>
    !/^[a-z]+$/.test(word) ||
    /^(?:a|quarter|half)$/.test(word) ||
    /(?:th|ies)$/.test(word) ||
    [SMALL, TENS, IRREGULAR_ORDINALS, NAMED_TIMES].some((some) => some.has(word)) ||
    monthOf(word) !== undefined,
);

export function revalued(token: Token, kind: Token["kind"], value: number): Token {
  return { ...token, kind, value, key: `#${kind}${value};` };
}

/** The sign of a sum of money, however it is written. */
export function currencyOf({ kind, isMarked, word }: Token): string | undefined {
  if (kind !== "number" || !isMarked) return undefined;
  return /\p{Sc}/u.exec(word)?.[0] ?? (word.includes("euro") ? "€" : "$");
}

export function ordinalWord(value: number): string {
  return numbered.stringify(value).replace(/[a-z]+$/, (last) => {
    const irregular = [...IRREGULAR_ORDINALS].find(([, cardinal]) => cardinal === last);
    return irregular?.[0] ?? `${last.replace(/y$/, "ie")}th`;
  });
}

/** 5'8" and "5 feet 8 inches", in inches. */
function heightAt(tokens: readonly Token[], at: number): Found | undefined {
  if (tokens[at].kind !== "number" || tokens[at + 1] === undefined) return undefined;
  const isSpelled = /^(?:feet|foot|ft)$/.test(tokens[at + 1].word);
  const [feet, inches] = [tokens[at], tokens[at + (isSpelled ? 2 : 1)]];
  const isPair =
    inches?.kind === "number" && /^\d (?:\d|1[01])$/.test(`${feet.word} ${inches.word}`);
  if (!isPair || !(isSpelled || (inches.isQuoted && inches.start === feet.end + 1))) return;
  const next = at + (isSpelled ? 3 + Number(/^inch/.test(tokens[at + 3]?.word)) : 2);
  return { kind: "number", value: Number(feet.word) * 12 + Number(inches.word), next };
}

/** "20s", "1990's" or "twenties". */
function decadeAt(tokens: readonly Token[], at: number): Found | undefined {
  const { word } = tokens[at];
  const tens = word.replace(/ies$/, "y");
  if (tens !== word && TENS.has(tens))
    return { kind: "decade", value: numbered.parse(tens), next: at + 1 };
  const isPlural =
    tokens[at + 1]?.word === "s" &&
    tokens[at + 1].isJoined &&
    /^(?:his|her|their|the)$/.test(tokens[at - 1]?.word);
  return isPlural && /^\d+0$/.test(word)
    ? { kind: "decade", value: Number(word), next: at + 2 }
    : undefined;
}

function amountAt(tokens: readonly Token[], start: number): Found | undefined {
  let at = start;
  const isNegative = tokens[at].word === "-" && tokens[at + 1]?.isJoined && !tokens[at].isJoined;
  if (isNegative) at++;
  const hasSign = /^\p{Sc}$/u.test(tokens[at].word);
  const number = dozensAt(tokens, at) ?? numberAt(tokens, hasSign ? at + 1 : at);
  if (number === undefined) return undefined;
  if (number.kind === "ordinal") return at === start && !hasSign ? number : undefined;
  let { value, next } = number;
  const part = fractionAt(tokens, next - 1) ?? fractionAt(tokens, next);
  if (part !== undefined)
    [value, next] = [(part.next > next + 2 ? value : 0) + part.value, part.next];
  const power = hasSign && tokens[next]?.isJoined && CLIPPED_POWERS.get(tokens[next].word);
  if (power) [value, next] = [value * power, next + 1];
  for (let powers = 0; powers < 2 && POWERS.has(tokens[next]?.word); powers++) {
    value *= numbered.parse(tokens[next++].word);
  }
  const hasWord =
    CURRENCY_WORDS.has(tokens[next]?.word) ||
    (/^\p{Sc}$/u.test(tokens[next]?.word) && !tokens[next + 1]?.word.match(/^\d/));
  return {
    kind: "number",
    value: Number((isNegative ? -value : value).toPrecision(15)),
    isMarked: hasSign || hasWord,
    next: hasWord ? next + 1 : next,
  };
}

/** "Two dozen", "half a dozen", and the "half a" of "half a million". */
function dozensAt(tokens: readonly Token[], at: number): Found | undefined {
  const isHalf = tokens[at].word === "half" && tokens[at + 1]?.word === "a";
  const next = at + (isHalf ? 3 : 2);
  if (isHalf && POWERS.has(tokens[at + 2]?.word))
    return { kind: "number", value: 0.5, next: at + 2 };
  if (tokens[next - 1]?.word !== "dozen") return undefined;
  const count = isHalf ? 0.5 : tokens[at].word === "a" ? 1 : numberAt(tokens, at)?.value;
  return count === undefined ? undefined : { kind: "number", value: count * 12, next };
}

/** "3/4" before a unit, or in a list that ends in one. With none, it may be a date. */
function fractionAt(tokens: readonly Token[], at: number): Found | undefined {
  if (tokens[at + 1]?.word !== "/") return undefined;
  const [above, , below, ...rest] = tokens.slice(at, at + LONGEST_LIST);
  const unit = rest.findIndex(({ word }) => !/^(?:[\d.,/]+|and|or)$/.test(word));
  const isMeasure = unit === 0 || rest.slice(0, unit).some(({ word }) => /^(?:and|or)$/.test(word));
  if (unit < 0 || !isMeasure || !unitOf(rest[unit].key)) return undefined;
  const value = Number(above.word) / Number(below.word);
  return value < 1 ? { kind: "number", value, next: at + 3 } : undefined;
}

/** "Quarter to eight", "half past 8". */
function offHourAt(tokens: readonly Token[], at: number): Found | undefined {
  const minutes = OFF_HOURS.get(`${tokens[at].word} ${tokens[at + 1]?.word}`);
  const hour = minutes && tokens[at + 2] && (timeAt(tokens, at + 2) ?? numberAt(tokens, at + 2));
  if (!minutes || !hour || hour.kind === "ordinal") return undefined;
  return { ...hour, kind: "time", value: hour.value * (hour.kind === "time" ? 1 : 60) + minutes };
}

function numberAt(tokens: readonly Token[], at: number): Found | undefined {
  const token = tokens[at];
  if (token === undefined) return undefined;
  if (token.kind !== "number") return spelledAt(tokens, at);
  const value = Number(token.word.replaceAll(",", "").replace(":", "."));
  const isOrdinal = /^(?:st|nd|rd|th)$/.test(tokens[at + 1]?.word) && tokens[at + 1].isJoined;
  return { kind: isOrdinal ? "ordinal" : "number", value, next: at + (isOrdinal ? 2 : 1) };
}

function spelledAt(tokens: readonly Token[], start: number): Found | undefined {
  const words: string[] = [];
  let kind: Found["kind"] = "number";
  for (let at = start; at < start + LONGEST_NUMBER && kind === "number" && tokens[at]; at++) {
    const isArticle = at === start && tokens[at].word === "a" && POWERS.has(tokens[at + 1]?.word);
    const word = isArticle ? "one" : tokens[at].word;
    const cardinal = IRREGULAR_ORDINALS.get(word) ?? word.replace(/ieth$/, "y").replace(/th$/, "");
    if (!canFollow(words.at(-1), cardinal)) break;
    // "Twenty seconds" is no ordinal, and neither is "a twenty second delay".
    if (word === "second" && at > start && !tokens[at].isJoined) break;
    if (cardinal !== word) kind = "ordinal";
    words.push(cardinal);
  }
  if (words.length === 0) return undefined;
  return { kind, value: numbered.parse(words.join(" ")), next: start + words.length };
}

function canFollow(previous: string | undefined, word: string): boolean {
  if (previous === undefined || POWERS.has(previous)) {
    return SMALL.has(word) || TENS.has(word) || (previous === "hundred" && POWERS.has(word));
  }
  return POWERS.has(word) || (TENS.has(previous) && DIGITS.split(" ").includes(word));
}

function timeAt(tokens: readonly Token[], at: number): Found | undefined {
  const named = NAMED_TIMES.get(tokens[at].word);
  if (named !== undefined) return { kind: "time", value: named, isMarked: true, next: at + 1 };
  const clock = /^(\d\d?)(?:[:.]([0-5]\d))?$/.exec(tokens[at].word);
  const hour = clock ? Number(clock[1]) : spelledAt(tokens.slice(at, at + 1), 0)?.value;
  if (hour === undefined) return undefined;
  const minutes = Number(clock?.[2] ?? 0);
  const [first, second] = [tokens[at + 1]?.word, tokens[at + 2]?.word];
  const isDotted = /^[ap]$/.test(first) && second === "m";
  const half = isDotted ? `${first}m` : first;
  if (hour <= 12 && (/^[ap]m$/.test(half) || (hour === 12 && NAMED_TIMES.has(half)))) {
    const offset = NAMED_TIMES.get(half) ?? (half === "pm" ? 720 : 0);
    const value = (hour % 12) * 60 + minutes + offset;
    return { kind: "time", value, isMarked: true, next: at + (isDotted ? 3 : 2) };
  }
  if (first !== "o'clock" && !tokens[at].word.includes(":")) return undefined;
  return { kind: "time", value: hour * 60 + minutes, next: at + (first === "o'clock" ? 2 : 1) };
}

/** "March 9", "March 9th", "9 March" or "9th of March", perhaps with a year. */
function dateAt(tokens: readonly Token[], at: number): Found | undefined {
  let month = monthOf(tokens[at].word);
  const dayAt = month === undefined ? at : at + 1;
  const day = numberAt(tokens, dayAt);
  if (day === undefined || !Number.isInteger(day.value) || day.value < 1 || day.value > 31) return;
  if (day.kind === "number" && tokens[dayAt].kind !== "number") return undefined;
  let { next } = day;
  // In "met Jan 2 days later", the number is an amount.
  if (day.kind === "number" && isUnitOf(day.value, tokens[next])) return undefined;
  if (month === undefined) {
    if (day.kind === "ordinal" && tokens[next]?.word === "of") next++;
    const name = tokens[next++];
    month = name !== undefined && name.raw !== name.word ? monthOf(name.word) : undefined;
    if (month === undefined) return undefined;
  }
  const yearAt = tokens[next]?.word === "," ? next + 1 : next;
  const year = /^[12]\d{3}$/.test(tokens[yearAt]?.word) ? Number(tokens[yearAt].word) : 0;
  const value = year * 10_000 + (month + 1) * 100 + day.value;
  return { kind: "date", value, next: year === 0 ? next : yearAt + 1 };
}

function isUnitOf(count: number, token: Token | undefined): boolean {
  if (token === undefined || unitOf(token.key) === undefined) return false;
  return count === 1 || /s$|^(?:percent|feet)$/.test(token.word);
}
