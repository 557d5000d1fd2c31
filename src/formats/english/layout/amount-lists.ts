// Finds categories of amounts in running text: "at 7:15, 7:45 and 8:15", "Monday through Friday".

import { LIMITS } from "../../../puzzle/index.ts";
import { calendarRange, monthOf, weekdayOf } from "../lexicon/calendar.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { adviceOn, isFunctionWord } from "../lexicon/words.ts";
import { ordinalWord } from "../text/quantities.ts";
import { isCapitalised, isQuantity, phraseOf, type Token, tokenize } from "../text/tokens.ts";
import type { CategoryLine } from "./category-lines.ts";
import { type Passage, type Piece, spanOf } from "./passages.ts";

const SHORTEST_RUN = 3;
/** What may follow a list of amounts and its unit, and leave them as they are. */
const AFTER_LIST =
  /^(?:[,;.:?)(]|and|but|though|respectively|each|apiece|per|an? (?:day|week|month|year|night)|in (?:some|no|any|that|total|all)|from (?:left|right|west|east)|of the|on|at|(?:for|to) the|from \w+s \d+)\b|^[,;.:?)(]/;
const SHARED_OUT =
  /\b(?:each|every\w*|different|they|their|them|respectively|order|are|were|three|four|five|six|\w+, \w+,? and [A-Z]\w+ [a-z]+)\b/i;
/** "Five cottages stand in a row: first, second, …". */
const COUNTED = /\b(?:three|four|five|six|seven|eight) (\w+)s\b/;
const PAYING = /^(?:pai|cost|spend|price|sell|bought|bui|worth|charg)$/;

/** An amount and the words after it, as indices into the tokens. */
interface Member {
  readonly at: number;
  readonly end: number;
}

export function amountListsOf({ text, start }: Piece, passage: Passage): CategoryLine[] {
  const tokens = tokenize(text);
  const spanFor = (first: Token, last: Token): CategoryLine["span"] =>
    spanOf(passage, { start: start + first.start, end: start + last.end });
  const line = (name: string, items: CategoryLine["items"]): CategoryLine => ({
    name,
    span: items[0].span,
    items,
    isOrdered: false,
    isMarked: true,
    isOfAmounts: true,
    isInPassing: !SHARED_OUT.test(text),
  });
  const runs = runsIn(tokens).flatMap((run) => {
    const last = tokens[run[run.length - 1].at];
    const after = tokens.slice(tokens.indexOf(last) + 1);
    const stop = after.findIndex(
      ({ word }, at) =>
        AFTER_LIST.test(phraseOf(after.slice(at, at + 3))) ||
        (word === "of" && !!after[at + 1] && isCapitalised(after[at + 1])),
    );
    const tail = stop < 0 ? after : after.slice(0, stop);
    // "Minutes early" and "degrees below zero" are not what they count, so a line must say what they are.
    const isPlain =
      tail.length < 2 ||
      /^(?:sq\w* \w+|degrees [fc]\w*|\w+ (?:old|ago|long|tall|high|wide|deep))$/.test(
        phraseOf(tail),
      );
    if (
      !isPlain ||
      tail.length > 2 ||
      tail.some(({ word }) => adviceOn(word) && !/old|ago/.test(word))
    )
      return [];
    const isAge = phraseOf(tail) === "years old";
    const power = / \D+$/.exec(text.slice(last.start, last.end))?.[0] ?? "";
    const ownOfLast = Number(/[\d.]+/.exec(last.word.replaceAll(",", ""))?.[0]);
    const unit =
      !isAge && tail[0] && (unitOf(tail[0].key) || /^(?:bce?|sq|square)$/.test(tail[0].word))
        ? text.slice(last.end, tail[tail.length - 1].end)
        : "";
    const items = inCalendarOrder(run.map(({ at }) => tokens[at])).map((token) => {
      const own = text.slice(token.start, token.end).replace(/[ap]\.m$/i, "$&.");
      return {
        name:
          own + (/^\D?[\d.,]+$/.test(own) && token.value < ownOfLast * 1000 ? power : "") + unit,
        span: spanFor(token, token),
      };
    });
    return line(
      tail[1]?.word === "old" ? "age" : nameOf(tokens, run[0].at, tail, passage.text),
      items,
    );
  });
  const ranges = tokens.flatMap((first, at) => {
    const [link, last] = tokens.slice(at + 1, at + 3);
    if (last === undefined || !/^(?:through|to)$/.test(link.word)) return [];
    const counted =
      first.kind === "ordinal"
        ? rankedIn(tokens.slice(Math.max(0, at - 5), at + 1))
        : (countedIn(text.slice(0, last.end + 10)) ??
          placesFrom(tokens.slice(Math.max(0, at - 2), at + 1)));
    const isCounted =
      /number|ordinal/.test(first.kind) && last.kind === first.kind && counted !== undefined;
    const count = Math.min(last.value - first.value + 1, LIMITS.positions);
    const names = isCounted
      ? Array.from({ length: count }, (_, by) =>
          first.kind === "ordinal" ? ordinalWord(1 + by) : String(first.value + by),
        )
      : isCapitalised(first) && !/^(?:open|closed|opens)$/.test(tokens[at - 1]?.word)
        ? calendarRange(first.word, last.word)
        : [];
    const items = names.map((name) => ({ name, span: spanFor(first, last) }));
    return names.length < SHORTEST_RUN
      ? []
      : line(isCounted ? counted : nameOf(tokens, at, [], passage.text), items);
  });
  return [...runs, ...ranges];
}

/** A story lists months in any order, unless they run on past New Year for half a year at most. */
function inCalendarOrder(tokens: readonly Token[]): readonly Token[] {
  const months = tokens.map(
    (token) => (kindOf(token) === "month" ? monthOf(token.word) : undefined) ?? Number.NaN,
  );
  const onwards = months.map((month) => (month - months[0] + 12) % 12);
  const isRun = onwards.every(
    (month, at) => month > (onwards[at - 1] ?? -1) && month <= Math.max(at, 5),
  );
  return isRun || months.some(Number.isNaN)
    ? tokens
    : tokens.toSorted((a, b) => months[tokens.indexOf(a)] - months[tokens.indexOf(b)]);
}

/** "Place", in "a different place, first through fifth". */
function rankedIn(tokens: readonly Token[]): string | undefined {
  return /\bdifferent (place|position|floor|order) [,(:] (?:from )?(?:first|1st)$/.exec(
    phraseOf(tokens),
  )?.[1];
}

/** "Floor", in "floors 2 to 4". Places from 1 on need no list. */
function placesFrom([lead, noun, first]: readonly Token[]): string | undefined {
  const isPlace = /^(?:floor|place)$/.test(dimensionNamed(noun?.key ?? "") ?? "");
  return isPlace && /^(?:in|on|at)$/.test(lead.word) && first?.value > 1
    ? /^(.+)s$/.exec(noun.word)?.[1]
    : undefined;
}

/** What a range of numbers counts. */
function countedIn(lead: string): string | undefined {
  return /\b(?:ages?|aged|years old)\b/.test(lead)
    ? "age"
    : /\bdifferent number of (?:\w*[^\Ws] (?=\w+s\b))?(\w+)/.exec(lead)?.[1];
}

function kindOf(token: Token | undefined): string | undefined {
  if (token === undefined || isQuantity(token)) return token?.kind;
  if (!isCapitalised(token) || token.word.length < 3) return undefined;
  if (weekdayOf(token.word) !== undefined) return "day";
  return monthOf(token.word) === undefined ? undefined : "month";
}

/** Amounts of one kind that are parted by commas, "and" or "or". */
function runsIn(tokens: readonly Token[]): Member[][] {
  const runs: Member[][] = [[]];
  for (let at = 0; at < tokens.length; at++) {
    if (kindOf(tokens[at]) === undefined) continue;
    let end = at + 1;
    const isTail = ({ kind, word }: Token): boolean => kind === "word" && !isFunctionWord(word);
    while (end < Math.min(at + 3, tokens.length) && isTail(tokens[end])) end++;
    const run = runs[runs.length - 1];
    const previous = run.at(-1);
    const between = tokens.slice(previous?.end ?? 0, at).map(({ word }) => word);
    // "Seat 1, seat 2", "the 8:10, the 8:25".
    const isRepeated =
      between.length > 1 &&
      between.at(-1) === tokens[(previous?.at ?? 0) - 1]?.word &&
      /^\w/.test(tokens[at - 1].word) &&
      !/^(?:and|or|at|in|on|was|is)$/.test(tokens[at - 1].word);
    const goesOn =
      previous !== undefined &&
      kindOf(tokens[previous.at]) === kindOf(tokens[at]) &&
      /^(?:,|(?:, )?(?:and|or))$/.test(between.slice(0, isRepeated ? -1 : undefined).join(" ")) &&
      (previous.end === previous.at + 1 ||
        (isQuantity(tokens[at]) && tokens[previous.at + 1].key === tokens[at + 1]?.key));
    if (goesOn) run.push({ at, end });
    else runs.push([{ at, end }]);
  }
  return runs.filter((run) => run.length >= SHORTEST_RUN);
}

/** The nearest word for a measure before the list, or else what its amounts show. */
function nameOf(
  tokens: readonly Token[],
  at: number,
  [after]: readonly Token[],
  story: string,
): string {
  const first = tokens[at];
  const kind = kindOf(first) as string;
  if (kind !== "number" && kind !== "ordinal") return kind;
  const lead = tokens.slice(Math.max(0, at - 8), at);
  const isPlural = ({ word }: Token): boolean => /[^'sa]s$/.test(word) && !isFunctionWord(word);
  const numbered =
    /^(?:numbered|lettered)$/.test(lead.at(-1)?.word ?? "") &&
    tokens.slice(0, at).findLast(isPlural);
  if (numbered) return numbered.word.replace(/(?<=x|ch)es$|s$/, "");
  const own = first.isMarked ? "money" : after && unitOf(after.key)?.dimension;
  const named = lead.findLast(({ key, word }) => {
    const dimension = word.endsWith("ed") ? undefined : dimensionNamed(key);
    return dimension !== undefined && (own === undefined || !/place|order|floor/.test(dimension));
  });
  const counted = countedIn(phraseOf(lead));
  const phrase = phraseOf(tokens.slice(0, at));
  if (kind === "ordinal") {
    if (dimensionNamed(after?.key)) return after.word;
    if (/\b(?:queu\w+|in line)\b/.test(story)) return "position";
    if (/ (?:finished|came|placed)$/.test(phrase)) return "place";
    if (/\b(?:went|going|goes) on$/.test(phrase)) return "order";
    return (phrase.endsWith(":") && COUNTED.exec(phrase)?.[1]) || (named?.word ?? "place");
  }
  if (
    /\b(?:children|kids|boys|girls|siblings|cousins|brothers|sisters)(?: \(.*\))? (?:are|were)$/.test(
      phrase,
    ) &&
    !after
  )
    return "age";
  if (own === undefined && /s$/.test(after?.word)) return after.word;
  if (named ?? counted) return (named?.word ?? counted) as string;
  const verb = lead.findLast(({ word }) => verbOf(word) && !isFunctionWord(word));
  if (own === "money" && lead.at(-1)?.word === "of" && lead.length > 1)
    return lead[lead.length - 2].word;
  if (own === "money") return !verb || PAYING.test(verb.key) ? "price" : `amount ${verb.word}`;
  if (
    own === "duration" &&
    /^(?:take|finish|run|clock)$/.test(verbOf(verb?.word ?? "")?.base ?? "")
  )
    return "time";
  if (own !== undefined) return own;
  if (/^(?:1\d|20)\d\d$/.test(first.word)) return "year";
  return lead.findLast(isPlural)?.word ?? "number";
}
