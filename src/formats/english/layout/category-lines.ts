import type { Declaration, Named } from "../../common/index.ts";
import { type Line, type Span, textOf, tidy, trimmed } from "../../common/index.ts";
import { isPersonNoun, nounOf } from "../lexicon/nouns.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { ABBREVIATIONS, isFunctionWord } from "../lexicon/words.ts";

const BULLET = /^\s*(?:[-*•·]\s+|\d{1,2}[.)]\s+)?/;
/** "Pets - cat, dog, eel". */
export const DASHED =
  /^\s*(?:[-*•·] )?\**[A-Za-zÀ-ž]+(?: [A-Za-zÀ-ž]+)?\** [-–—|] (?=(?:(?:[^,:.]|(?<=\d)[.:]){1,30}, ){2}(?:[^:.|]|(?<=\d)[.:]\d)*$)/;
/** Short items, and so no clauses. */
const SEMICOLONS =
  /^(?!.* (?:is|was|has|had|are|were) )(?: ?[^\s;]+(?: [^\s;]+){0,2}(?:;|\s*$)){3,}$/;
const CLOSERS = new Map([
  ['"', '"'],
  ["“", "”"],
  ["`", "`"],
  ["'", "'"],
  ["‘", "’"],
]);
/** What opens each part of "one has a cat, another a dog and the third an eel". */
export const NEXT_ONE =
  "(?:(?:some)?one|another|a (?:third|fourth)|the (?:other|third|fourth|last|remaining one))";
const ONE_OF = new RegExp(`^(?:one of them|${NEXT_ONE}) (?=\\S)`, "i");
const SENTENCE = /^(?:each|every|everyone|everybody|people|they|the|there|all) \S+ \S/i;

export interface CategoryLine extends Declaration {
  /** The label, where it is a sentence and the name is only its gist. */
  readonly description?: string;
  /** Whether its items are parted by "<". */
  readonly isOrdered: boolean;
  /** Whether a bullet or backticks mark it as a list, whatever its label. */
  readonly isMarked: boolean;
  /** Whether nothing but its layout shows it to be a list. */
  readonly isLoose?: boolean;
  /** Where the table begins, of which it is a column. */
  readonly table?: number;
  /** When it may be no category, so that only a single solution bears it out. */
  readonly doubt?: "always" | "unless a clue uses it";
}

/** A list in running text, which may be a category. */
export interface StoryList extends CategoryLine {
  /** Whether the clues need not name its items, as they need not name amounts. */
  readonly standsAlone?: boolean;
  /** Whether only its ends are given, so that its length is a guess. */
  readonly isRange?: boolean;
  /** For "Ada and her friends, Bea and Di", which is found both with Ada and without. */
  readonly hasHost?: boolean;
  /** Whether its items are shown to be things, as by their articles. */
  readonly isOfNouns?: boolean;
  /** Whether its sentence opens with it, or with a count of it. */
  readonly isSubject?: boolean;
}

/** `name: item, item, item`, if the line has that shape. `more` are the lines that it wraps onto. */
export function readCategoryLine(line: Line, more: readonly Line[] = []): CategoryLine | undefined {
  const { text } = line;
  const start = BULLET.exec(text)?.[0].length ?? 0;
  const quoteEnd = closingQuote(text, start, /^\s*:/);
  const dashed = DASHED.exec(text);
  const colon = dashed ? dashed[0].length - 2 : text.indexOf(":", quoteEnd ?? start);
  if (colon <= start || /\d:\d/.test(text.slice(colon - 1, colon + 2))) return undefined;
  const span = trimmed(line, start, colon);
  const label =
    quoteEnd === undefined
      ? tidy(textOf(span)).replace(/^\*\*|\*\*$/g, "")
      : unquoted(textOf(span));
  const from = colon + (text.startsWith(":**", colon) ? 3 : 1);
  const isOrdered =
    (text.includes("<", from) && !text.includes(", ", from) && !/["`]/.test(text.slice(from))) ||
    /["`] < | < ["`]/.test(text);
  // "Position: 1, 2, 3 (left to right)" only says what goes without saying.
  const end =
    /^(?:position|seat|house)s?$/i.test(label) && isFromLeft(text.slice(from, from + 40))
      ? text.search(/\((?:from )?left to right\)\.?\s*$/)
      : -1;
  const items = [
    trimmed(line, from, end < 0 ? text.length : end),
    ...more.map((one) => trimmed(one)),
  ].flatMap((part) => readItems(part, isOrdered));
  const pair =
    items.length === 1 ? /^(one .+) and (one .+)$/.exec(items[0].name)?.slice(1) : undefined;
  const roles = rolesIn(pair?.map((one) => ({ ...items[0], name: one })) ?? items);
  const name = quoteEnd === undefined && SENTENCE.test(label) ? gistOf(label) : label;
  const isMarked = text.includes("`") || /[-*•·]/.test(text.slice(0, start));
  return {
    name,
    span,
    items: withoutFullStop(roles?.items ?? items),
    isOrdered,
    isMarked,
    ...((name !== label || roles) && { description: label + (roles?.words ?? "") }),
  };
}

function isFromLeft(list: string): boolean {
  const [, first, second] = /^\s*(\d+)\D+(\d+)/.exec(list) ?? [];
  return Number(first) < Number(second) || /^\s*(?:first|left|A)\b/i.test(list);
}

/** "One likes red, one is a tea drinker" lists red and tea. The other words describe the category. */
export function rolesIn(items: readonly Named[]): { items: Named[]; words: string } | undefined {
  if (items.length < 2 || !items.every(({ name }) => ONE_OF.test(name))) return undefined;
  // "One family went by bus, one by car": the second tells where the first begins.
  const [opening] = items[1].name.replace(ONE_OF, "").split(" ");
  // In "one hoards crowns, another rubies", the first has the verb for all.
  const isLongFirst = (name: string): boolean =>
    name === items[0].name && /^\w+ [a-z]*[^s]s \S+$/.test(name) && /^\w+ \S+$/.test(items[1].name);
  let words = "";
  const bare = items.map(({ name, span }) => {
    const all = name.replace(ONE_OF, "").split(" ");
    const isLead = (word: string, at: number): boolean =>
      isFunctionWord(word) ||
      ((verbOf(word) !== undefined || word === "lost" || isLongFirst(name)) &&
        all.slice(0, at).every((one) => /^(?:only|is|was)$/.test(one)));
    const from = isFunctionWord(opening) ? all.indexOf(opening) : -1;
    const start = all.findIndex(
      (word, at) => (at > from && !isLead(word, at)) || at === all.length - 1,
    );
    const noun = all[all.length - 1];
    const isRole =
      all.length - start > 1 &&
      (nounOf(noun) === "person" || (isPersonNoun(noun) && /[eo]r$/.test(noun)));
    const own = all.splice(start, all.length - start - Number(isRole));
    words += ` ${all.join(" ")}`;
    return { name: own.join(" "), span };
  });
  return { items: bare, words };
}

/** The names in a list. A comma inside a number, as in `$1,000`, parts nothing. */
export function readItems({ line, start, end }: Span, isOrdered = false): Named[] {
  const text = line.text.slice(0, end);
  const hasSpaces = /,\s/.test(text.slice(start));
  const isSlashed = !text.includes(",", start) && text.slice(start).split(" / ", 3).length > 2;
  const mark = isOrdered
    ? "<"
    : isSlashed
      ? "(?<= )/(?= )"
      : SEMICOLONS.test(text.slice(start, start + 4000))
        ? ";"
        : hasSpaces
          ? "(?<!\\d),|,(?!\\d{3})"
          : ",";
  const separator = new RegExp(`${mark}|\\s[%#]\\s+[A-Za-zÀ-ž]`, "g");
  const items: Named[] = [];
  for (let at = start; at < end; ) {
    at = trimmed(line, at, end).start;
    if (items.length > 0) at += /^(?:and|or) (?=\S)/.exec(text.slice(at, at + 5))?.[0].length ?? 0;
    const quoteEnd = closingQuote(text, at, /^(?:\s*(?:[,<]|\.?$)| and )/);
    separator.lastIndex = quoteEnd ?? at;
    const found = separator.exec(text);
    const isLastJoined = quoteEnd !== undefined && text.startsWith(" and ", quoteEnd);
    const span = trimmed(line, at, quoteEnd ?? found?.index ?? end);
    const name = quoteEnd === undefined ? tidy(textOf(span)) : unquoted(textOf(span));
    if (name !== "") items.push({ name, span });
    if (isLastJoined) at = quoteEnd;
    else if (found === null || found[0].length > 1) break;
    else at = found.index + 1;
  }
  return items;
}

/** "Red, green and blue" has three items, but "rice, mac and cheese" may have two. */
export function withLastSplit(category: CategoryLine): CategoryLine | undefined {
  const last = category.items.at(-1);
  const at = !last?.name.includes(" and ") ? -1 : textOf(last.span).lastIndexOf(" and ");
  if (last === undefined || at < 0 || CLOSERS.has(textOf(last.span)[0])) return undefined;
  const { line, start, end } = last.span;
  const halves = [trimmed(line, start, start + at), trimmed(line, start + at + 5, end)];
  const named = halves.map((span) => ({ name: tidy(textOf(span)), span }));
  return { ...category, items: [...category.items.slice(0, -1), ...named] };
}

/** The index after the quote that closes one at `start`, where `follows` comes next. */
function closingQuote(text: string, start: number, follows: RegExp): number | undefined {
  const closer = CLOSERS.get(text[start]);
  if (closer === undefined) return undefined;
  const near = text.slice(start, start + 1000);
  for (let at = near.indexOf(closer, 1); at > 0; at = near.indexOf(closer, at + 1)) {
    if (near[at + 1] === closer) at++;
    else if (follows.test(near.slice(at + 1))) return start + at + 1;
  }
  return undefined;
}

function unquoted(text: string): string {
  const closer = text[text.length - 1];
  return text.slice(1, -1).replaceAll(closer + closer, closer);
}

/** The stop that ends a list is no part of its last item, unless that is like "Inc." or "a.m.". */
function withoutFullStop(items: readonly Named[]): readonly Named[] {
  const last = items.at(-1);
  if (last === undefined || !/^[^.]+\.$/.test(textOf(last.span))) return items;
  const word = last.name.slice(last.name.lastIndexOf(" ") + 1, -1).toLowerCase();
  const others = items.slice(0, -1);
  if (
    (ABBREVIATIONS.has(word) && last.name.includes(" ")) ||
    others.some(({ name }) => name.endsWith("."))
  )
    return items;
  return [
    ...others,
    { name: last.name.slice(0, -1), span: { ...last.span, end: last.span.end - 1 } },
  ];
}

/** "favorite drink", from "Each person has a unique favorite drink". */
function gistOf(label: string): string {
  const words = label.split(" ");
  const isMarker = (word: string): boolean =>
    /^(?:unique|different|distinct|their|a|an|are)$/i.test(word);
  const different = words.findLastIndex((word) => /^(?:unique|different|distinct)$/i.test(word));
  const marker = different < 0 ? words.findLastIndex(isMarker) : different;
  const isTrailing = marker === words.length - 1;
  const rest = isTrailing
    ? words.slice(
        1,
        Math.max(
          2,
          words.findIndex((word) => /^(?:in|of|are|is)$/.test(word)),
        ),
      )
    : words.slice(marker + 1);
  const first = rest.findIndex((word) => !isFunctionWord(word.toLowerCase()));
  return marker < 0 || first < 0 ? label : rest.slice(first).join(" ");
}
