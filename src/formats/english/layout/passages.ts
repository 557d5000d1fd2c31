import { type Line, type Span, textOf, trimmed } from "../../lines.ts";
import { isFunctionWord, TITLES } from "../lexicon/words.ts";
import type { Stretch } from "../text/refusal.ts";

const NUMBER =
  /^(?:(?:clue|hint)\s*#?\d+\s*[.):-]?|[#(]?\d{1,6}\s?[.):]|\(?[a-z]\)|#\d+|[-*•·])(?:\s+|(?<=[.)])(?=[a-z]))(?=\S)/i;
const HEADING =
  /^\**(?:the )?(?:clues|hints|facts|rules|constraints|categories|statements|questions?)\b[a-z ]{0,40}[:*]*$/i;
const RULE = /^[-=*_~`]{3,}$/;

/** A clue or a paragraph, perhaps wrapped over several lines. */
export interface Passage {
  /** Its lines, joined by one space each. */
  readonly text: string;
  readonly spans: readonly Span[];
  readonly isNumbered: boolean;
}

export function isFiller(line: Line): boolean {
  const text = textOf(trimmed(line));
  const isHeading = HEADING.test(text) && (/[:*]$/.test(text) || text.split(" ").length <= 2);
  return text === "" || /^(?:%|#(?!\d)|\/\/)/.test(text) || isHeading || RULE.test(text);
}

export function isNumbered(line: Line): boolean {
  return NUMBER.test(textOf(trimmed(line)).slice(0, 40));
}

export function isConstraint(text: string): boolean {
  return /[=<>≠≤≥]/.test(text);
}

/** Gathers lines into clues, without their numbers and comments. */
export function passagesOf(lines: readonly Line[]): Passage[] {
  const content = lines.filter((line) => !isFiller(line));
  const stops = content.filter(({ text }) => text.trimEnd().endsWith(".")).length;
  const groups: { spans: Span[]; isNumbered: boolean }[] = [];
  for (const line of content) {
    const whole = withoutComment(trimmed(line));
    const number = NUMBER.exec(textOf(whole).slice(0, 40));
    const last = groups.at(-1);
    const previous = last?.spans.at(-1);
    const isYear = number !== null && /^\d{4}/.test(number[0]) && groups.length < 900;
    if (
      last &&
      previous &&
      (number === null || isYear) &&
      goesOn(previous, whole, last.isNumbered, stops > 0)
    ) {
      last.spans.push(whole);
    } else {
      const start = whole.start + (number?.[0].length ?? 0);
      groups.push({ spans: [{ ...whole, start }], isNumbered: number !== null });
    }
  }
  return groups.map((group) => ({ ...group, text: group.spans.map(textOf).join(" ") }));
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
  return (
    isInNumbered || (usesStops && !/^\p{Lu}/u.test(after)) || (usesStops && before.length > 60)
  );
}
