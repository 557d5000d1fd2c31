import type { Place } from "../puzzle/index.ts";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** A stretch of a line, by string index. */
export interface Span {
  readonly line: Line;
  readonly start: number;
  readonly end: number;
}

/** A text's lines, whatever ends them, without a byte order mark and with accents composed. */
export function splitLines(text: string): Line[] {
  const clean = text.replace(/^\uFEFF/, "").normalize("NFC");
  return clean
    .split(clean.includes("\r") ? /\r\n|\r|\n/ : "\n")
    .map((text, index) => ({ number: index + 1, text }));
}

export function textOf({ line, start, end }: Span): string {
  return line.text.slice(start, end);
}

/** The span without the spaces at its ends; by default, of the whole line. */
export function trimmed(line: Line, start = 0, end = line.text.length): Span {
  let [from, to] = [start, end];
  while (from < to && isSpace(line.text.charCodeAt(from))) from++;
  while (to > from && isSpace(line.text.charCodeAt(to - 1))) to--;
  return { line, start: from, end: to };
}

/** Also the no-break and zero-width spaces that come with text pasted from a web page. */
export function isSpace(code: number): boolean {
  if (code < 0x80) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return /[\s\u200B]/.test(String.fromCharCode(code));
}

export function placeOf({ line, start, end }: Span): Place {
  const { number, text } = line;
  if (!SURROGATE.test(text)) return { line: number, column: start + 1, length: end - start };
  const characters = (from: number, to: number): number => [...text.slice(from, to)].length;
  return { line: number, column: characters(0, start) + 1, length: characters(start, end) };
}

const SURROGATE = /[\uD800-\uDBFF]/;
