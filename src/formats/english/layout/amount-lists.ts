// Finds categories of amounts in running text: "at 7:15, 7:45 and 8:15", "Monday through Friday".

import { monthOf, weekdayOf } from "../lexicon/calendar.ts";
import { comparativeOf } from "../lexicon/comparatives.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import { isPastTense, verbOf } from "../lexicon/verbs.ts";
import { adviceOn, isFunctionWord } from "../lexicon/words.ts";
import { isCapitalised, isQuantity, phraseOf, type Token, tokenize } from "../text/tokens.ts";
import { countedIn, rangesIn, singular } from "./amount-ranges.ts";
import type { CategoryLine, StoryList } from "./category-lines.ts";
import { type Passage, type Piece, spanOf } from "./passages.ts";

const SHORTEST_RUN = 3;
/** A unit or what is counted, as in "5 sq ft", "12 degrees F", "7 years old" and "3 hives". */
const UNIT = /^(?:sq\w* \w+|degrees [fc]\w*|\w+ (?:old|ago|long|tall|high|wide|deep)|\w+)\b/;
/** After one of these, "5 minutes" may be a difference, and not what an owner has. */
const RELATIVE = /^(?:from (?!left|right|west|east|\w+s \d)|to (?!the)|than|short)/;
const SHARED_OUT =
  /\b(?:each|every\w*|different|they|their|them|respectively|order|are|were|three|four|five|six|\w+, \w+,? and [A-Z]\w+ [a-z]+)\b/i;
const IN_COMMON =
  /^(?!.*\bdifferent\b).*\b(?:together|all (?!\w+ (?:are|were))|always|usually|every (?:[A-Z]|\d|year|week|day))/;
const SEASON = /\b(?:[Tt]h(?:is|at|e)|[Ll]ast|[Oo]ne) (?:ski )?(?:winter|season|term)\b/;
/** "Five cottages stand in a row: first, second, …". */
const COUNTED = /\b(?:three|four|five|six|seven|eight) (\w+)s\b/;
const OF_OWNERS =
  /^(?!.* between )(?:They|Their|Each|\w+, \w+,? (?:\w+,? )*and [A-Z]\w+ (?:each|are|were|live))\b/;
const PAYING = /^(?:pai|cost|spend|price|sell|bought|bui|worth|charg)$/;

/** An amount and the words after it, as indices into the tokens. */
interface Member {
  readonly at: number;
  readonly end: number;
}

export function amountListsOf({ text, start }: Piece, passage: Passage): StoryList[] {
  const tokens = tokenize(text);
  const spanFor = (first: Token, last: Token): CategoryLine["span"] =>
    spanOf(passage, { start: start + first.start, end: start + last.end });
  const line = (name: string, items: CategoryLine["items"]): StoryList => ({
    name,
    span: items[0].span,
    items,
    isOrdered: false,
    isMarked: true,
    standsAlone: true,
    ...((name === "number" || !SHARED_OUT.test(text) || IN_COMMON.test(text)) && {
      doubt: "unless a clue uses it",
    }),
  });
  const runs = runsIn(tokens).flatMap((run) => {
    const last = tokens[run[run.length - 1].at];
    // After "Lockers 11, 12 and 13" comes a verb, and no unit.
    const isSubject = run[0].at === 1 && dimensionNamed(tokens[0].key) === "place";
    const after = isSubject ? [] : tokens.slice(tokens.indexOf(last) + 1);
    const tail = unitIn(after);
    const isFraction = run.some(({ at }) => [-1, 1].some((by) => tokens[at + by]?.word === "/"));
    if (isFraction || runsOtherWay(after, tail)) return [];
    const isAge = phraseOf(tail) === "years old";
    const power = / \D+$/.exec(text.slice(last.start, last.end))?.[0] ?? "";
    const ownOfLast = Number(/[\d.]+/.exec(last.word.replaceAll(",", ""))?.[0]);
    // The million of "$2, $5 and $9 million" is that of all; that of "$50, $90 and $1 million" may be.
    const isBare = ({ word }: Token): boolean => /^\W?[\d ,.]+$/.test(word);
    const ratio =
      Math.max(...run.map(({ at }) => (isBare(tokens[at]) ? tokens[at].value : 0))) / ownOfLast;
    if (last.value > ownOfLast && power !== "" && ratio > 10 && ratio < 1000) return [];
    const unit =
      !isAge && tail[0] && (unitOf(tail[0].key) || /^(?:bce?|sq|square)$/.test(tail[0].word))
        ? text.slice(last.end, tail[tail.length - 1].end)
        : "";
    const items = inCalendarOrder(
      run.map(({ at }) => tokens[at]),
      passage.text,
    ).map((token) => {
      const own = text.slice(token.start, token.end).replace(/[ap]\.m$/i, "$&.");
      return {
        name:
          own +
          (/^\D?[\d.,]+$/.test(own) && (ratio <= 10 || last.value === ownOfLast) ? power : "") +
          unit,
        span: spanFor(token, token),
      };
    });
    return line(
      tail[1]?.word === "old" ? "age" : nameOf(tokens, run[0].at, tail, passage.text),
      items,
    );
  });
  const ranges = rangesIn(tokens, text).flatMap(({ from, to, items, name }): StoryList | [] => {
    const after = tokens.slice(to + 1);
    const tail = unitIn(after);
    if (items.length < SHORTEST_RUN || (tail.length > 0 && runsOtherWay(after, tail))) return [];
    const isOfBounds = !isSharedOut(text, name);
    const span = spanFor(tokens[from], tokens[to]);
    return {
      ...line(
        name ?? nameOf(tokens, from, after, passage.text),
        items.map((item) => ({ name: item, span })),
      ),
      isRange: true,
      doubt: isOfBounds ? "always" : "unless a clue uses it",
      standsAlone: !isOfBounds || OF_OWNERS.test(text),
    };
  });
  return [...runs, ...ranges];
}

/** Whether a range is of places, or of what the sentence says is different for each. */
function isSharedOut(text: string, name = ""): boolean {
  const own = /\b(?:different|unique|distinct|consecutive) (\w+)(?: (\w+))?/g;
  return (
    dimensionNamed(stem(name)) === "place" ||
    [...text.matchAll(own)].some((words) =>
      words
        .slice(1)
        .some(
          (word = "") => dimensionNamed(stem(word)) || /^(?:number|amount|weekday)s?$/.test(word),
        ),
    )
  );
}

/** The words after a list's last amount that say what they all count. */
function unitIn(after: readonly Token[]): readonly Token[] {
  const words =
    after[0]?.kind === "word" &&
    !isFunctionWord(after[0].word) &&
    !isPastTense(after[0].word) &&
    !/^(?:though|each|apiece|respectively|last)$/.test(after[0].word)
      ? UNIT.exec(phraseOf(after.slice(0, 2)))?.[0]
      : undefined;
  return after.slice(0, words?.split(" ").length ?? 0);
}

/** "Minutes early" and "degrees below zero" are not what they count, so a line must say what they are. */
function runsOtherWay(after: readonly Token[], tail: readonly Token[]): boolean {
  const [next] = after.slice(tail.length);
  const isLoaded = ({ word }: Token): boolean =>
    !/^(?:old|ago|each|though|respectively|last)$/.test(word) &&
    !!(adviceOn(word) ?? comparativeOf(word));
  const isOfMore =
    next?.kind === "word" &&
    tail.length > 0 &&
    !isFunctionWord(next.word) &&
    (!verbOf(next.word) || next.word.endsWith("ing")) &&
    !adviceOn(next.word) &&
    next.word !== "apiece";
  return (
    [...tail, ...(next ? [next] : [])].some(isLoaded) ||
    isOfMore ||
    RELATIVE.test(phraseOf(after.slice(tail.length, tail.length + 3)))
  );
}

/** A story lists months in any order, unless they are of a season, or run on past New Year for half a year at most. */
function inCalendarOrder(tokens: readonly Token[], story: string): readonly Token[] {
  const months = tokens.map(
    (token) => (kindOf(token) === "month" ? monthOf(token.word) : undefined) ?? Number.NaN,
  );
  const onwards = months.map((month) => (month - months[0] + 12) % 12);
  const isRun = onwards.every(
    (month, at) => month > (onwards[at - 1] ?? -1) && month <= Math.max(at, 5),
  );
  return isRun || months.some(Number.isNaN) || SEASON.test(story)
    ? tokens
    : tokens.toSorted((a, b) => months[tokens.indexOf(a)] - months[tokens.indexOf(b)]);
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
    // In quotes, "First" is a name.
    if (kindOf(tokens[at]) === undefined || tokens[at].isQuoted) continue;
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
  if (numbered) return singular(numbered);
  const own = first.isMarked ? "money" : after && unitOf(after.key)?.dimension;
  const named = lead.findLast(({ key, word }) => {
    const dimension = /ed$|^paid$/.test(word) ? undefined : dimensionNamed(key);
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
    !after &&
    !tokens.slice(at).some(({ word }) => word === "in" || word === "on")
  )
    return "age";
  if (own === undefined && /s$/.test(after?.word)) return after.word;
  if (/\b(?:ranked|seeded)(?: number)?$/.test(phrase)) return "rank";
  if (named ?? counted) return (named?.word ?? counted) as string;
  const noun = /\bdifferent (?!amount|sum)(\w+) [:(,]$/.exec(phrase)?.[1];
  if (noun && (own ?? "money") === "money") return noun;
  const verb = lead.findLast(({ word }) => verbOf(word) && !isFunctionWord(word));
  if (own === "money" && lead.at(-1)?.word === "of" && lead.length > 1)
    return lead[lead.length - 2].word;
  if (own === "money" && verb?.key === "amount") return "amount";
  if (own === "money") return !verb || PAYING.test(verb.key) ? "price" : `amount ${verb.word}`;
  if (
    own === "duration" &&
    /^(?:take|finish|run|clock)$/.test(verbOf(verb?.word ?? "")?.base ?? "")
  )
    return "time";
  if (own !== undefined) return own;
  if (/^(?:1\d|20)\d\d$/.test(first.word)) return "year";
  return lead.findLast(isPlural)?.word.replace(/^numbers$/, "number") ?? "number";
}
