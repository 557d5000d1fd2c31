import { type Span, textOf } from "../lines.ts";
import { quoted } from "../report.ts";
import type { Cursor } from "./cursor.ts";

/** Ends the reading of one line. It is no `Error`: a file may have 100,000, and traces are slow. */
export class SyntaxFault {
  readonly span: Span;
  readonly message: string;

  constructor(span: Span, message: string) {
    this.span = span;
    this.message = message;
  }
}

/** What people write from habit, each with the way to say it here. */
const HABITS: readonly [RegExp, string][] = [
  [/^#\\?[=<>]/, '"#" starts a comment, so leave it out of a comparison'],
  [/^\/[/*]/, 'a comment starts with "%" or "#"'],
  [/^[*/×÷^]/, "only +, - and abs() are available"],
  [/^(?:&|\/\\)/, 'join constraints with "and"'],
  [/^(?:\|\||\\\/)/, 'join constraints with "or"'],
  [/^[,;]\s*\S/, 'write one constraint a line, or join them with "and" or "or"'],
  [/^[!~¬]/, 'write "not" before a constraint, or "!=" for "differs from"'],
  [/^\.\d/, "numbers are whole"],
  [/^(?:is|are|has|lives)\b/i, "for clues in English, name the file .txt"],
];

export function unexpected(cursor: Cursor, expected: string): SyntaxFault {
  const span = cursor.upcoming;
  const found = cursor.next === "" ? "the line ends" : `found ${quoted(textOf(span))}`;
  const rest = cursor.text.slice(cursor.at, cursor.at + 20);
  const advice = HABITS.find(([habit]) => habit.test(rest))?.[1];
  return new SyntaxFault(span, `expected ${expected}, but ${found}${advice ? `; ${advice}` : ""}`);
}
