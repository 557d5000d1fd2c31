import { LIMITS } from "../../puzzle/index.ts";
import type { Declaration, Named } from "../categories.ts";
import { type Line, type Span, textOf, trimmed } from "../lines.ts";
import { tidy } from "../names.ts";
import type { Report } from "../report.ts";
import { Cursor } from "./cursor.ts";
import { withoutComment } from "./text.ts";

const NAME_END = /[:：%#]|$/g;
const ITEM_END = /[,，、%#]|$/g;
/** In a list whose commas have spaces after them, the comma of $1,000 parts nothing. */
const SPACED_ITEM_END = /(?<!\d),|,(?!\d{3}(?!\d))|[，、%#]|$/g;

/** Whether the line is `name: …`, and not a constraint with a colon in it, such as `9:30 = 1`. */
export function isDomainLine(span: Span): boolean {
  const whole = span.line.text;
  if (!whole.includes(":") && !whole.includes("：")) return false;
  const text = withoutComment(textOf(span));
  return /[:：]/.test(text) && !/[^\s,:：=<>]\s*[=<>≠≤≥＝]/.test(text);
}

/** Reads `name: item, item, …`, which may run over several lines. */
export function readDomain([first, ...rest]: readonly Line[], report: Report): Declaration {
  const cursor = new Cursor();
  cursor.moveTo(first, 0);
  const { name, span } = takeName(cursor, NAME_END, report);
  if (name === "") report.error(cursor.upcoming, "a category needs a name before its colon");
  cursor.advanceTo(cursor.at + 1);
  const items: Named[] = [];
  takeItems(cursor, items, report);
  for (const line of rest) {
    cursor.moveTo(line, 0);
    takeItems(cursor, items, report);
  }
  return { name, span, items };
}

function takeItems(cursor: Cursor, items: Named[], report: Report): void {
  const isSpaced = /\d,\d{3}/.test(cursor.text) && withoutComment(cursor.text).includes(", ");
  while (cursor.next !== "" && items.length <= LIMITS.positions) {
    const isQuoted = cursor.seesQuote;
    const item = takeName(cursor, isSpaced ? SPACED_ITEM_END : ITEM_END, report);
    const isLast = cursor.next === "";
    if (item.name !== "") items.push(isLast && !isQuoted ? withoutFullStop(item, items) : item);
    else {
      // A spreadsheet pads its rows with commas.
      if (/^[\s,]*(?:[%#]|$)/.test(cursor.text.slice(item.span.start))) return;
      report.error(isQuoted ? item.span : cursor.upcoming, "an item is missing here");
      while (cursor.text.startsWith(",,", cursor.at)) cursor.take(",");
    }
    if (isLast) checkComment(cursor, item, report);
    else cursor.advanceTo(cursor.at + 1);
  }
}

/** As in `10%, 20%` and `c#, go`. */
function checkComment({ text, tokenEnd }: Cursor, { name, span }: Named, report: Report): void {
  const [marker, after] = text.slice(tokenEnd, tokenEnd + 2);
  if (after !== "," || (marker !== "%" && marker !== "#")) return;
  report.error(span, `"${marker}" starts a comment; quote the item, as '${name}${marker}'`);
}

/** A name in quotes, or else all the text up to `ending`. */
function takeName(cursor: Cursor, ending: RegExp, report: Report): Named {
  const { line, text, at: start, seesQuote } = cursor;
  const inQuotes = seesQuote ? cursor.takeQuoted() : undefined;
  ending.lastIndex = cursor.at;
  const span = trimmed(line, start, ending.exec(text)?.index);
  const isWhollyQuoted = inQuotes !== undefined && /^[.;]?$/.test(text.slice(cursor.at, span.end));
  if (seesQuote && !isWhollyQuoted) {
    report.error(
      span,
      inQuotes === undefined ? "this quote is never closed" : "a comma or a quote is missing here",
    );
  }
  cursor.advanceTo(span.end);
  return { name: isWhollyQuoted ? inQuotes : tidy(textOf(span)), span };
}

/** The stop that ends a list is no part of its last item, unless that is like "a.m.". */
function withoutFullStop(item: Named, before: readonly Named[]): Named {
  const isPunctuation = /^[^.;]+[.;]$/.test(item.name) && !before.some((b) => b.name.endsWith("."));
  if (!isPunctuation) return item;
  const span = trimmed(item.span.line, item.span.start, item.span.end - 1);
  return { name: tidy(textOf(span)), span };
}
