import { type Line, type Span, textOf, trimmed } from "../../common/index.ts";
import { ABBREVIATIONS, isFunctionWord, TITLES } from "../lexicon/words.ts";
import type { Stretch } from "../text/refusal.ts";

/** A bullet that is copied from a word processor may come as "Ø", "§" or a private character. */
const NUMBER =
  /^(?:(?:[-*•·] )?(?:clue|hint|fact)\s*#?\d+\s*[.):–-]?|rule \d+[.):]|[#(]?\d{1,6}\s?(?:\.\)|[.):])|\(?(?:[a-z]|[ivx]{2,5})\)|(?:ii+|i?[vx]i+|i[vx])\.|#\d+|choice:|[-*•·–—Ø§\u25a0-\u25ff★☆☐☑»♠-♧\u2713\u2714\u2719-\u274b\u2756\u2794-\u27bf\u2b50\uf0a7-\uf0fc‣]\ufe0f?|🔸|🔹|👉|📌)(?:\s+|(?<=[.)])(?=[a-z]))(?=\S)/i;
/** A whole mark, its number or letter, and the word after it. */
const FAINT =
  /^\s*((\d+(?=\s)|[a-zA-Z](?=\.\p{Lu}\p{Ll}|\s+[-–—]\s| {2}|\t))\.?\s*(?:[-–—]\s+)?)["'“‘]?(\p{L}+?)s?\b/u;
const HEADING =
  /^\**(?:the |here are (?:the|your|some) |active )?(?:clues?|clue\(s\)|hints|facts|rules|constraints|categories|statements|questions?|answer|summary|backstory(?: and goal)?|a(?=:))(?: are)?(?: as follows| below)?[:*]*$/i;
const LABEL =
  /^(?:\**(?:q|(?:the )?question|clues|hints?|puzzle|story|directions(?: \([^)]{1,20}\))?)\**:\**|q(?:uestion)?[. ]{0,2}\d+[.):]|q\.(?= +(?:wh|how )))\s+(?=\S)/i;
/** "Name: ______", for a pupil to fill in. */
const BLANKS = /^(?:[^:_]{1,30}: ?_{3,}\s*)+$/;
const RULE = /^[-=*_~`]{3,}$/;

/** A clue or a paragraph, perhaps wrapped over several lines. */
export interface Passage {
  /** Its lines, joined by one space each. */
  readonly text: string;
  readonly spans: readonly Span[];
  readonly isNumbered: boolean;
  /** Its number, letter or bullet, as written. */
  readonly mark: string;
}

/** A piece of a passage's text. */
export interface Piece {
  readonly text: string;
  readonly start: number;
}

/** The most words in a sentence of the story. */
export const LONGEST_SENTENCE = 200;

export function isFiller(line: Line): boolean {
  const text = textOf(trimmed(line));
  return (
    text === "" ||
    /^(?:%|#(?!\d)|\/\/)/.test(text) ||
    HEADING.test(text) ||
    RULE.test(text) ||
    (text.endsWith("_") && text.length < 300 && BLANKS.test(text))
  );
}

export function isRule(line: Line): boolean {
  return RULE.test(textOf(trimmed(line)));
}

/** A line that an email quotes. Spaces keep its words in their columns. */
export function withoutQuoting(line: Line): Line {
  const marks = /^(?:> ?)+/.exec(line.text)?.[0];
  return marks ? { ...line, text: line.text.replace(marks, " ".repeat(marks.length)) } : line;
}

export function isBullet(mark: string): boolean {
  return /^[^\w#(]+$/.test(mark);
}

export function isNumbered(line: Line): boolean {
  return NUMBER.test(textOf(trimmed(line)).slice(0, 40));
}

export function isConstraint(text: string): boolean {
  return /[=<>≠≤≥]/.test(text);
}

/** Gathers lines into clues and paragraphs, without their numbers and comments. */
export function passagesOf(lines: readonly Line[]): Passage[] {
  const content = lines.filter((line) => !isFiller(line));
  const stops = content.filter(({ text }) => text.trimEnd().endsWith(".")).length;
  const stopless = stoplessRuns(content);
  // Where text is wrapped, some line goes on in lower case.
  const isWrapped = content.some(
    (line, at) =>
      /^\s*[a-zß-ž]/.test(line.text) &&
      content[at - 1]?.number === line.number - 1 &&
      !isConstraint(line.text),
  );
  const hasRomans = content.some(({ text }) => /^\s*II\. /.test(text));
  const faint = faintMarks(content);
  const groups: { spans: Span[]; mark: string }[] = [];
  for (const whole of content.flatMap((line) => piecesOf(withoutComment(trimmed(line))))) {
    const opening = textOf(whole).slice(0, 40);
    const last = groups.at(-1);
    const previous = last?.spans.at(-1);
    // "B. Smith" opens with a letter too, so "B." must follow "A.".
    const letter = /^[a-z]\.\s+/i.exec(opening)?.[0];
    const isLettered =
      letter &&
      (/^a/i.test(letter) ||
        letter[0] === nextMark(last?.mark ?? "")[0] ||
        (hasRomans && /^[IVX]/.test(letter)) ||
        (letter[0] === "v" && last?.mark === "iv."));
    const own = faint.get(whole.line);
    const mark = isLettered
      ? letter
      : (NUMBER.exec(opening)?.[0] ?? (own && opening.startsWith(own) ? own : undefined));
    const label = LABEL.exec(opening)?.[0];
    const isYear = /^\d{4}/.test(mark ?? "") && groups.length < 900;
    const isOpening =
      (mark !== undefined && !isYear) || label !== undefined || /^options:/i.test(opening);
    if (
      last &&
      previous &&
      !isOpening &&
      goesOn(
        previous,
        whole,
        last.mark !== "",
        stops > 0 && !stopless.has(whole.line) && (isWrapped || stops < 4),
      )
    ) {
      last.spans.push(whole);
    } else {
      const start = whole.start + (mark ?? label ?? "").length;
      groups.push({ spans: [{ ...whole, start }], mark: mark?.trim() ?? "" });
    }
  }
  return groups.map(({ spans, mark }) => ({
    spans,
    mark,
    isNumbered: mark !== "",
    text: spans.map(textOf).join(" "),
  }));
}

/** The marks that only their sequence shows to be marks: "1 Ada", "2 - Ben", "c.Cy", "D - Di". */
function faintMarks(lines: readonly Line[]): Map<Line, string> {
  const runs = ["1", "a"].map((first) => {
    const run: { line: Line; mark: string; word: string }[] = [];
    let due = first;
    for (const line of lines) {
      const [, mark = "", sign = "", word] = FAINT.exec(line.text) ?? [];
      // Each question's options begin again.
      if (sign === "A" && /\s\s$|\t$/.test(mark)) due = "a";
      if (sign.toLowerCase() !== due || isConstraint(line.text)) continue;
      run.push({ line, mark, word });
      due = nextMark(due);
    }
    // "1 apple", "2 apples" and "3 apples" may be what the clues are about.
    const isSure = run.length > 2 && run.some(({ word }) => word !== run[0].word);
    return isSure || run.every(({ mark }) => /\d\s+[-–—]/.test(mark)) ? run : [];
  });
  return new Map(runs.flat().map(({ line, mark }) => [line, mark]));
}

/** Five lines on end with no stop in them are five clues, and not one wrapped sentence. */
function stoplessRuns(lines: readonly Line[]): Set<Line> {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (/[.?!](?:\s|$)/.test(line.text)) runs.push([]);
    else runs[runs.length - 1].push(line);
  }
  return new Set(runs.filter((run) => run.length > 4).flat());
}

/** Parts a line at numbers or letters that run on in it: "1. Ada has the cat. 2. Ben has…". */
function piecesOf(span: Span): Span[] {
  const starts = [span.start];
  let expected: string | undefined;
  for (const { 0: mark, index } of textOf(span).matchAll(
    /(?=[(\w])(?<=^|[.?:] +| (?=\([a-zA-Z]\)|\(\d\) [A-Z])| {2})(?:\(?(?:\d+|[a-zA-Z])\)|\d+\.)(?= +\S)/g,
  )) {
    if (expected === undefined ? index > 0 && !/^\(?[1aA]\W/.test(mark) : mark !== expected)
      continue;
    if (index > 0) starts.push(span.start + index);
    expected = nextMark(mark);
  }
  return starts.map((start, at) => trimmed(span.line, start, starts[at + 1] ?? span.end));
}

function nextMark(mark: string): string {
  return mark.replace(/\d+|[a-z]/i, (one) =>
    /\d/.test(one) ? String(Number(one) + 1) : String.fromCharCode(one.charCodeAt(0) + 1),
  );
}

/** Where a stretch of a passage's text is in the file, cut off at the end of its first line. */
export function spanOf({ spans }: Passage, { start, end }: Stretch): Span {
  let offset = 0;
  for (const span of spans) {
    const length = span.end - span.start;
    if (start <= offset + length) {
      const shift = span.start - offset;
      return { line: span.line, start: start + shift, end: Math.min(span.end, end + shift) };
    }
    offset += length + 1;
  }
  return spans[0];
}

/** Where each sentence but the first begins, as far as can be told without knowing the items. */
export function sentenceEnds(text: string): number[] {
  return [
    ...text.matchAll(
      /((?<![A-Za-zÀ-ž\d])[A-Za-zÀ-ž\d]{2,}|\)|(?<=\d,? (?:to|through|and|or) )\d|[ap]\.m(?=\. +(?:The|They|Their|Each) ))[.?!]["”)]? +(?=["“(]?[A-ZÀ-Þ])/g,
    ),
  ]
    .filter(([, word]) => !TITLES.has(word.toLowerCase()) && !ABBREVIATIONS.has(word.toLowerCase()))
    .map(({ 0: all, index }) => index + all.length);
}

function withoutComment(span: Span): Span {
  const comment = /\.\s{1,80}[%#]\s/.exec(textOf(span));
  return comment === null ? span : { ...span, end: span.start + comment.index + 1 };
}

function goesOn(previous: Span, next: Span, isInNumbered: boolean, usesStops: boolean): boolean {
  const [before, after] = [textOf(previous), textOf(next)];
  if (next.line.number !== previous.line.number + 1 || isConstraint(before) || isConstraint(after))
    return false;
  const lastWord = before.slice(before.lastIndexOf(" ") + 1);
  if (TITLES.has(lastWord.slice(0, -1).toLowerCase())) return true;
  if (/[.!?:]["”)]?$/.test(lastWord))
    return isInNumbered && next.start >= previous.start && next.start > 0;
  if (/[,;]$/.test(lastWord) || (isFunctionWord(lastWord) && lastWord.length > 1)) return true;
  // No line is wrapped after a word or two, as an option has.
  if (before.length < 12 && /^[A-Z]/.test(after)) return false;
  return (
    isInNumbered || (usesStops && !/^[A-ZÀ-Þ]/.test(after)) || (usesStops && before.length > 60)
  );
}
