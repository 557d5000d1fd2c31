import { type Expression, type Item, number, position } from "../../puzzle/index.ts";
import type { Span } from "../lines.ts";
import type { Names } from "../names.ts";
import { quoted, type Report } from "../report.ts";
import { type Cursor, wordEnd } from "./cursor.ts";
import { Phrases } from "./phrases.ts";
import { SyntaxFault, unexpected } from "./syntax-fault.ts";

const LARGEST_NUMBER = 1_000_000_000;

/** Stands in for a name that has been reported, so that the rest of its line is checked too. */
const UNKNOWN = number(1);

/** Reads the leaves of a constraint: integers and the names of items. */
export class ValueReader {
  private readonly cursor: Cursor;
  private readonly names: Names;
  private readonly report: Report;
  private readonly phrases: Phrases;
  /** The digits that are also an item's name. */
  private readonly numericNames: Set<string>;

  constructor(cursor: Cursor, names: Names, report: Report) {
    this.cursor = cursor;
    this.names = names;
    this.report = report;
    this.phrases = new Phrases(names.categories);
    this.numericNames = new Set(names.categories.flatMap(({ items }) => items.filter(isInteger)));
  }

  read(): Expression {
    const { cursor, names } = this;
    const start = cursor.at;
    const name = this.takeName();
    const isBare = cursor.tokenEnd - start === name.length;
    const category = this.seesQualifier() ? names.category(name) : undefined;
    if (category !== undefined) {
      cursor.take(".");
      const item = this.takeName();
      return this.resolve(names.items(item, category), item, start, category);
    }
    if (isBare && isInteger(name)) return this.integer(name, cursor.since(start));
    return this.resolve(names.qualifiedItems(name), name, start);
  }

  /** Whether a declared name of several words begins here. */
  seesPhrase(): boolean {
    const { text, at } = this.cursor;
    return this.phrases.endOfLongest(text, at) > at;
  }

  isItem(name: string): boolean {
    return this.names.items(name).length > 0;
  }

  private takeName(): string {
    const { cursor } = this;
    const { line, text, at: start } = cursor;
    const phraseEnd = this.phrases.endOfLongest(text, start);
    const end = phraseEnd > start ? phraseEnd : wordEnd(text, start);
    if (end === start && cursor.seesQuote) {
      const name = cursor.takeQuoted();
      if (name !== undefined) return name;
      throw new SyntaxFault({ line, start, end: start + 1 }, "this quote is never closed");
    }
    if (end === start) throw unexpected(cursor, "an item or a number");
    cursor.advanceTo(end);
    const name = text.slice(start, end);
    if (phraseEnd > start) this.warnOfSecondReading(name, cursor.since(start));
    return name;
  }

  private seesQualifier(): boolean {
    const { text, at, tokenEnd, next } = this.cursor;
    return next === "." && at === tokenEnd && /[^\s%#]/.test(text.charAt(at + 1));
  }

  private resolve(
    found: readonly Item[],
    name: string,
    start: number,
    category?: number,
  ): Expression {
    if (found.length === 1) return position(found[0]);
    const span = this.cursor.since(start);
    if (/^(?:and|or|xor)$/i.test(name) && found.length === 0) {
      throw new SyntaxFault(span, `expected an item or a number before ${quoted(name)}`);
    }
    this.report.error(span, () => this.names.complaint(name, found, category));
    return UNKNOWN;
  }

  private integer(digits: string, span: Span): Expression {
    const value = Number(digits);
    const isAlsoItem = this.numericNames.size > 0 && this.numericNames.has(digits);
    const advice = isAlsoItem ? `; for the item, write '${digits}'` : "";
    if (value > LARGEST_NUMBER) {
      this.report.error(span, `this number is too large; the limit is ${LARGEST_NUMBER}${advice}`);
      return UNKNOWN;
    }
    if (isAlsoItem) this.report.warn(span, `${digits} is read as a number${advice}`);
    return number(value);
  }

  /** As where `a`, `b` and `a-b` are all items. */
  private warnOfSecondReading(phrase: string, span: Span): void {
    const parts = phrase.split(/[-+]|\s(?:and|or|xor)\s/i).map((part) => part.trim());
    const isValue = (part: string): boolean => isInteger(part) || this.isItem(part);
    if (parts.length > 1 && parts.every(isValue) && !parts.every(isInteger)) {
      this.report.warn(span, `${quoted(phrase)} is read as one item; quote it, or its parts`);
    }
  }
}

function isInteger(text: string): boolean {
  return text.charCodeAt(0) <= 0x39 && /^\d+$/.test(text);
}
