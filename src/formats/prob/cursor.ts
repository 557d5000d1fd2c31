import { isSpace, type Line, type Span } from "../lines.ts";
import { tidy } from "../names.ts";

const CLOSING_QUOTES = new Map([
  ["'", "'"],
  ['"', '"'],
  ["‘", "’"],
  ["’", "’"],
  ["“", "”"],
  ["”", "”"],
  ["„", "“"],
]);

const WORD = /(?:[\p{L}\p{M}\p{N}_]|['’](?=\p{L}))+/uy;

/** A place in one line of a .prob file, and the ways to move it past the next token. */
export class Cursor {
  line: Line = { number: 0, text: "" };
  text = "";
  at = 0;
  /** Where the last token ended, before any spaces. */
  tokenEnd = 0;

  moveTo(line: Line, at: number): void {
    this.line = line;
    this.text = line.text;
    this.advanceTo(at);
  }

  /** Takes all up to `end` as read, and skips the spaces after it. */
  advanceTo(end: number): void {
    const { text } = this;
    let at = end;
    while (at < text.length && isSpace(text.charCodeAt(at))) at++;
    this.tokenEnd = end;
    this.at = at;
  }

  /** The next character; empty at a comment or the end of the line. */
  get next(): string {
    if (this.at >= this.text.length) return "";
    const character = this.text[this.at];
    return character === "%" || character === "#" ? "" : character;
  }

  take(symbol: string): boolean {
    if (this.next !== symbol) return false;
    this.advanceTo(this.at + 1);
    return true;
  }

  /** Whether the next token is this keyword, in any case. */
  sees(keyword: string): boolean {
    const { text, at } = this;
    if (at + keyword.length > text.length) return false;
    for (let index = 0; index < keyword.length; index++) {
      if ((text.charCodeAt(at + index) | 0x20) !== keyword.charCodeAt(index)) return false;
    }
    return wordEnd(text, at) === at + keyword.length;
  }

  takeKeyword(keyword: string): boolean {
    if (!this.sees(keyword)) return false;
    this.advanceTo(this.at + keyword.length);
    return true;
  }

  get seesQuote(): boolean {
    return CLOSING_QUOTES.has(this.next);
  }

  /** The name in the quotes that open here, where a doubled quote is one. Undefined if unclosed. */
  takeQuoted(): string | undefined {
    const { text, at } = this;
    const quote = CLOSING_QUOTES.get(text[at]) ?? text[at];
    let close = text.indexOf(quote, at + 1);
    while (close >= 0 && text[close + 1] === quote) close = text.indexOf(quote, close + 2);
    if (close < 0) return undefined;
    this.advanceTo(close + 1);
    return tidy(text.slice(at + 1, close).replaceAll(quote + quote, quote));
  }

  /** From `start` to the end of the last token. */
  since(start: number): Span {
    return { line: this.line, start, end: Math.max(start, this.tokenEnd) };
  }

  /** The next word or symbol. */
  get upcoming(): Span {
    const { line, text, at, tokenEnd } = this;
    if (this.next === "") return { line, start: tokenEnd, end: tokenEnd };
    return { line, start: at, end: pieceEnd(text, at) };
  }
}

/** Where the word at `start` ends; `start` if there is none. */
export function wordEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const letter = code | 0x20;
    if ((letter >= 0x61 && letter <= 0x7a) || (code >= 0x30 && code <= 0x39) || code === 0x5f) {
      continue;
    }
    // An apostrophe belongs to a word only inside it, as in o'neil.
    if (code === 0x27 || code === 0x2019 ? at === start : code < 0x80) return at;
    // Only beyond ASCII is the slower regular expression needed.
    WORD.lastIndex = at;
    return WORD.test(text) ? WORD.lastIndex : at;
  }
  return text.length;
}

/** Where the word at `start` ends, or else the one character there. */
export function pieceEnd(text: string, start: number): number {
  const end = wordEnd(text, start);
  return end > start ? end : start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
}
