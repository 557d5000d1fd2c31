import { LIMITS } from "../../puzzle/index.ts";
import type { Declaration, Named } from "../categories.ts";
import { type Line, textOf, trimmed } from "../lines.ts";
import { tidy } from "../names.ts";
import { quoted, type Report } from "../report.ts";
import { Cursor } from "./cursor.ts";

const NAME_END = /[:：%#]|$/g;
const ITEM_END = /[,，、%#]|$/g;

/** Whether the line is `name: …`, with nothing of a constraint before its colon. */
export function isDomainLine({ text }: Line): boolean {
  if (!text.includes(":") && !text.includes("：")) return false;
  return /^\s*(?:'(?:[^']|'')*'\s*|"[^"]*"\s*|(?![\s'"‘“])[^=<>%#:：]*|[‘“][^’”]*[’”]\s*)?[:：]/.test(
    text.slice(0, 10_000),
  );
}

/** Reads `name: item, item, …`, which goes on to the lines in `rest`. */
export function readDomain(line: Line, rest: readonly Line[], report: Report): Declaration {
  const cursor = new Cursor();
  cursor.moveTo(line, 0);
  const { name, span } = takeName(cursor, NAME_END);
  if (name === "") report.error(cursor.upcoming, "a category needs a name before its colon");
  cursor.advanceTo(cursor.at + 1);
  const items: Named[] = [];
  takeItems(cursor, items, report);
  for (const next of rest) {
    cursor.moveTo(next, 0);
    takeItems(cursor, items, report);
  }
  return { name, span, items };
}

function takeItems(cursor: Cursor, items: Named[], report: Report): void {
  while (cursor.next !== "" && items.length <= LIMITS.positions) {
    const isQuoted = cursor.seesQuote;
    const item = takeName(cursor, ITEM_END);
    const isLast = cursor.next === "";
    const rest = cursor.text.slice(cursor.tokenEnd, cursor.tokenEnd + 2);
    if (rest === "%," || rest === "#,") {
      const written = item.name + rest[0];
      report.error(item.span, `"${rest[0]}" starts a comment; quote the item, as '${written}'`);
    }
    if (item.name === "") {
      // A spreadsheet pads its rows with commas.
      if (/^[\s,]*(?:[%#]|$)/.test(cursor.text.slice(item.span.start))) return;
      report.error(cursor.upcoming, "an item is missing here");
      if (isLast || !cursor.take(",")) return;
      while (cursor.take(","));
      continue;
    }
    if (isQuoted && item.name === textOf(item.span)) {
      report.error(
        item.span,
        `the quotes of ${quoted(item.name)} do not match; or a comma is missing`,
      );
    }
    items.push(isLast && !isQuoted ? withoutFullStop(item, items) : item);
    if (!isLast) cursor.advanceTo(cursor.at + 1);
  }
}

/** A name in quotes, or else all the text up to `ending`. */
function takeName(cursor: Cursor, ending: RegExp): Named {
  const { line, text, at: start } = cursor;
  const name = cursor.seesQuote ? cursor.takeQuoted() : undefined;
  ending.lastIndex = cursor.at;
  const end = ending.exec(text)?.index ?? text.length;
  const isWhollyQuoted = name !== undefined && /^[.;]?\s*$/.test(text.slice(cursor.at, end));
  const span = isWhollyQuoted ? cursor.since(start) : trimmed(line, start, end);
  cursor.advanceTo(trimmed(line, start, end).end);
  return { name: isWhollyQuoted ? name : tidy(textOf(span)), span };
}

/** The stop that ends a list is no part of its last item, unless that is like "a.m.". */
function withoutFullStop(item: Named, before: readonly Named[]): Named {
  const isPunctuation = /^[^.;]+[.;]$/.test(item.name) && !before.some((b) => b.name.endsWith("."));
  if (!isPunctuation) return item;
  const span = trimmed(item.span.line, item.span.start, item.span.end - 1);
  return { name: tidy(textOf(span)), span };
}
