import { LIMITS } from "../../puzzle/index.ts";
import { type Declaration, usualSize } from "../categories.ts";
import { type Line, type Span, textOf, trimmed } from "../lines.ts";
import { Report } from "../report.ts";
import { isDomainLine, readDomain } from "./domains.ts";

const EXAMPLE = '"color: red, green, blue"';
const COMPARISON = /[=<>≠≤≥＝]/;
const CLUE_NUMBER = /^(?:clue\s*)?\d+[.):]\s+(?=[^,]*[=<>≠≤≥＝])/i;
/** A blank line, a comment, a rule drawn across the page, or a heading. */
const FILLER =
  /^(?:$|[%#]|[-=*_~]{3,}$|(?:categories|domains|clues|constraints|rules|hints)\s*:?$)/i;

/** Tells a file's domain lines from its constraints, and drops its title, comments and blanks. */
export function sortLines(
  lines: readonly Line[],
  report: Report,
): { declarations: Declaration[]; constraints: Span[] } {
  const domains: Span[][] = [];
  const constraints: Span[] = [];
  const top: Span[] = [];
  let wrapping: Span[] | undefined;
  for (const line of lines) {
    const span = trimmed(line);
    const text = textOf(span);
    if (FILLER.test(text)) continue;
    const number = CLUE_NUMBER.exec(text);
    if (number !== null) constraints.push({ ...span, start: span.start + number[0].length });
    else if (isDomainLine(line)) {
      if (domains.length > LIMITS.categories * 2) break;
      domains.push([span]);
      wrapping = goesOn(text) ? domains.at(-1) : undefined;
      continue;
    } else if (domains.length === 0) top.push(span);
    else if (COMPARISON.test(text) && !(constraints.length === 0 && isList(text))) {
      constraints.push(span);
    } else if (wrapping !== undefined) {
      wrapping.push(span);
      if (goesOn(text)) continue;
    } else if (isList(text)) report.error(span, `a category needs a name and a colon: ${EXAMPLE}`);
    else constraints.push(span);
    wrapping = undefined;
  }
  if (domains.length === 0) {
    const span = top[0] ?? trimmed(lines[0]);
    report.fail(span, `the file has no categories; begin with a line such as ${EXAMPLE}`);
  }
  const declarations = readDomains(domains, top, report);
  const early = top.filter((span) => isConstraintOnTop(span, usualSize(declarations), report));
  return { declarations, constraints: early.length > 0 ? [...early, ...constraints] : constraints };
}

function withoutComment(text: string): string {
  return text.split(/[%#]/, 1)[0].trimEnd();
}

/** A long list may be wrapped after a comma, or begin on the line after its colon. */
function goesOn(text: string): boolean {
  return /[,:]$/.test(withoutComment(text));
}

/** As `color red, green, blue` and `color = red, green, blue` are, but `a = 1, b = 2` is not. */
function isList(text: string): boolean {
  if (!text.includes(",")) return false;
  return /^[^,'"]*,[^=<>]*[^\s,=<>]$/.test(withoutComment(text).slice(0, 1000));
}

/** Leading lines like "Puzzle 3: The houses" have a colon too; they join the lines on `top`. */
function readDomains(domains: readonly Span[][], top: Span[], report: Report): Declaration[] {
  const read = ([first, ...rest]: Span[], into: Report): Declaration =>
    readDomain(
      first.line,
      rest.map(({ line }) => line),
      into,
    );
  const firstList = domains.findIndex((spans) => read(spans, new Report("")).items.length > 1);
  const titles = Math.max(0, firstList);
  top.push(...domains.slice(0, titles).flat());
  return domains.slice(titles).map((spans) => read(spans, report));
}

/** A line above the categories is a title, but never silently where it might be a broken one. */
function isConstraintOnTop(span: Span, size: number, report: Report): boolean {
  const text = withoutComment(textOf(span));
  const hasColon = isDomainLine(span.line);
  const body = hasColon ? text.slice(text.search(/[:：]/) + 1) : text;
  const parts = body.split(/[,;，、]/).filter((part) => part.trim() !== "").length;
  const words = body.split(/[\s,;/|]+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  const wayOut = `write a category as ${EXAMPLE}, and start a title with "%"`;
  if (size > 1 && (parts === size || (hasColon && words === size))) {
    report.error(span, `is this a category or a title? ${wayOut}`);
  } else if (!hasColon && parts === 1 && /^[^=<>].*[=<>≠≤≥]/.test(text)) return true;
  else if (hasColon || parts > 1 || words === size || words === size + 1) {
    report.warn(span, `this line is taken as a title; ${wayOut}`);
  }
  return false;
}
