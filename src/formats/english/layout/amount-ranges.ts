// Amounts that a story gives only by their ends: "rooms 201 to 204", "every half hour from 9:00 to 10:30".

import { LIMITS } from "../../../puzzle/index.ts";
import { calendarRange } from "../lexicon/calendar.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { SLOTS } from "../lexicon/nouns.ts";
import { isFunctionWord } from "../lexicon/words.ts";
import { ordinalWord } from "../text/quantities.ts";
import { isCapitalised, isQuantity, phraseOf, type Token } from "../text/tokens.ts";
import { LONGEST_SENTENCE } from "./passages.ts";

export interface Range {
  /** The indices of its ends among the tokens. */
  readonly from: number;
  readonly to: number;
  readonly items: readonly string[];
  /** What it counts, where its own words tell. */
  readonly name?: string;
}

/** What may stand between the two ends. */
const LINK =
  /^(?:(?:(?:on|at|in) the \w+ (?:end )?)?(?:to|through|until)(?: \w+)?|and ending (?:in|on))$/;
const LONGEST_LINK = 6;
const HALF_HOURLY = /\b(?:every half hour|half hourly|half hour intervals)\b/;
const HOURLY = /\b(?:every hour|on the hour|hourly intervals)\b/;
const STEPS = /^(?:steps|increments|intervals)$/;

export function rangesIn(tokens: readonly Token[], text: string): Range[] {
  if (tokens.length > LONGEST_SENTENCE) return [];
  const weekdays = tokens.findIndex(
    ({ word }, at) => word === "weekday" && tokens[at - 1]?.word === "different",
  );
  const ranges = tokens.flatMap((first, from) => {
    const to = otherEnd(tokens, from, text);
    if (to === undefined) return [];
    if (isLetter(first)) return lettersFrom(tokens, from, to) ?? [];
    if (first.kind !== "word") return amountsFrom(tokens, from, to, text) ?? [];
    const isOpening = /^(?:open|closed|opens)$/.test(tokens[from - 1]?.word);
    return isOpening ? [] : { from, to, items: calendarRange(first.word, tokens[to].word) };
  });
  return weekdays < 0 || ranges.length > 0
    ? ranges
    : [{ from: weekdays, to: weekdays, items: calendarRange("monday", "friday"), name: "day" }];
}

function otherEnd(tokens: readonly Token[], from: number, text: string): number | undefined {
  const first = tokens[from];
  const isAlike = (token: Token): boolean =>
    isQuantity(first)
      ? token.kind === first.kind
      : isLetter(first)
        ? isLetter(token)
        : calendarRange(token.word, token.word).length > 0;
  if (!isQuantity(first) && !(isCapitalised(first) && isAlike(first))) return undefined;
  const to = from + 1 + tokens.slice(from + 1, from + 2 + LONGEST_LINK).findIndex(isAlike);
  if (to === from) return undefined;
  const link = phraseOf(tokens.slice(from + 1, to));
  const label = tokens[from - 1]?.word;
  const isLinked =
    link === ""
      ? /^[-–]$/.test(text.slice(first.end, tokens[to].start))
      : link === "and"
        ? label === "between" && isQuantity(first)
        : LINK.test(link) &&
          (/(?:to|through|until|in|on)$/.test(link) || link.endsWith(` ${label}`));
  return isLinked ? to : undefined;
}

function isLetter({ raw }: Token): boolean {
  return /^[A-Z]$/.test(raw);
}

/** "Spaces A to D". */
function lettersFrom(tokens: readonly Token[], from: number, to: number): Range | undefined {
  const label = tokens.slice(Math.max(0, from - 3), from).findLast(isPlace);
  const items = [..."ABCDEFGHIJ".slice(0, tokens[to].raw.charCodeAt(0) - 64)];
  return label && tokens[from].raw === "A" ? { from, to, items, name: singular(label) } : undefined;
}

function isPlace({ key }: Token): boolean {
  return /^(?:floor|place)$/.test(dimensionNamed(key) ?? "");
}

export function singular({ word }: Token): string {
  return word.replace(/(?<=x|ch)es$|s$/, "");
}

/** Only where the story gives the step, or the amounts can only be whole. */
function amountsFrom(
  tokens: readonly Token[],
  from: number,
  to: number,
  text: string,
): Range | undefined {
  const [first, last] = [tokens[from], tokens[to]];
  const name = first.kind === "time" ? undefined : countedBy(tokens, from, to);
  const step =
    stepIn(tokens, first, last) ?? (name || tokens.some(({ word }) => word === "whole") ? 1 : 0);
  const end =
    last.value +
    (first.kind === "time" && last.value < first.value && !last.isMarked ? 12 * 60 : 0);
  const count = (end - first.value) / step + 1;
  if (!Number.isInteger(count) || count < 1 || count > LIMITS.positions) return undefined;
  const written = text.slice(first.start, first.end);
  const unit =
    tokens[to + 1] && unitOf(tokens[to + 1].key) && name !== "age" ? ` ${tokens[to + 1].raw}` : "";
  const spell = (value: number): string => {
    if (first.kind === "ordinal") return ordinalWord(value);
    if (first.kind === "time") return clock(value, first, last);
    const digits = written.includes(",") ? value.toLocaleString("en-US") : String(value);
    return (/^\p{Sc}/u.exec(written)?.[0] ?? "") + digits + unit;
  };
  const isSpellable =
    first.kind !== "date" &&
    first.kind !== "decade" &&
    Number.isInteger(first.value) &&
    Number.isInteger(step);
  return isSpellable
    ? {
        from,
        to,
        name,
        items: Array.from({ length: count }, (_, at) => spell(first.value + at * step)),
      }
    : undefined;
}

/** In the unit of the ends, or in minutes. */
function stepIn(tokens: readonly Token[], { kind }: Token, last: Token): number | undefined {
  const text = phraseOf(tokens);
  const isClock = kind === "time";
  if (isClock && HALF_HOURLY.test(text)) return 30;
  if (isClock && HOURLY.test(text)) return 60;
  const at = tokens.findIndex(
    (token, by) =>
      token.kind === "number" &&
      token !== last &&
      ([by - 2, by + 1, by + 2].some((near) => STEPS.test(tokens[near]?.word)) ||
        (tokens[by - 1]?.word === "every" && (isClock || tokens[by + 1]?.word === "years"))),
  );
  if (at < 0) return undefined;
  const unit = unitOf(tokens[at + 1]?.key);
  if (!isClock) return tokens[at].value;
  return unit && /minute|hour/.test(unit.name) ? (tokens[at].value * unit.size) / 60 : undefined;
}

/** In the style of the range's ends. */
function clock(minutes: number, first: Token, last: Token): string {
  const hour = Math.floor(minutes / 60);
  const isOf24 = [first, last].some(({ raw }) => /^(?:0\d|1[3-9]|2\d)/.test(raw));
  const shown = isOf24 ? String(hour % 24).padStart(2, "0") : ((hour + 11) % 12) + 1;
  const half = first.isMarked && !isOf24 ? (hour % 24 < 12 ? " am" : " pm") : "";
  return `${shown}:${String(minutes % 60).padStart(2, "0")}${half}`;
}

/** What the ends count one by one. Houses and floors from 1 on need no list. */
function countedBy(tokens: readonly Token[], from: number, to: number): string | undefined {
  const [first, after] = [tokens[from], tokens[to + 1]];
  const lead = phraseOf(tokens.slice(0, from));
  if (first.kind === "ordinal") {
    const ranked = /\bdifferent (place|position|floor|order) [,(:](?: from)?$/.exec(lead)?.[1];
    return ranked ?? (first.value > 1 && after && isPlace(after) ? singular(after) : undefined);
  }
  if (first.kind !== "number" || first.isMarked) return undefined;
  const counted = countedIn(`${lead} ${phraseOf(tokens.slice(to + 1, to + 3))}`);
  if (counted && !(from > 0 && isPlace(tokens[from - 1]))) return counted;
  if (
    /^(?:1[5-9]|20)\d\d$/.test(first.word) &&
    /\b(?:each|every|different|one|consecutive)\b/.test(phraseOf(tokens)) &&
    !unitOf(after?.key)
  )
    return "year";
  const isNumbered = / numbered(?: from)?$| (?:run|runs|running) from(?: number)?$/.test(lead);
  const label = tokens.slice(isNumbered ? 0 : Math.max(0, from - 1), from).findLast(isPlace);
  if (label) {
    const isImplied = isNumbered || SLOTS.has(label.word) || dimensionNamed(label.key) === "floor";
    return first.value > 1 || !isImplied ? singular(label) : undefined;
  }
  const isCount =
    after?.kind === "word" && /[^s]s$/.test(after.word) && !isFunctionWord(after.word);
  return isCount && !unitOf(after.key) && /\bdifferent\b/.test(lead) ? after.word : undefined;
}

/** What the words round some numbers say that they count. */
export function countedIn(words: string): string | undefined {
  return /\b(?:ages?|aged|years old)\b/.test(words)
    ? "age"
    : /\bdifferent number of (?:\w*[^\Ws] (?=\w+s\b))?(\w+)/.exec(words)?.[1];
}
