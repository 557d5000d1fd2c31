import { LIMITS } from "../../puzzle/index.ts";
import { checkClueCount, type Declaration, usualSize } from "../categories.ts";
import { type Line, type Span, textOf, trimmed } from "../lines.ts";
import type { Report } from "../report.ts";
import { isDomainLine, readDomain } from "./domains.ts";
import { COMPARISON, EXAMPLE, withoutComment } from "./text.ts";
import { isConstraintOnTop } from "./title.ts";

/** A blank line, a comment, a rule drawn across the page, or a heading. */
const FILLER =
  /^(?:$|[%#]|[-=*_~]{3,}$|(?:categories|domains|clues|constraints|rules|hints)\s*:?$)/i;
const CLUE_LABEL = /^(?:(?:clue\s*)?\d+[.):]|[*•])\s+(?=[^,]*[=<>≠≤≥＝])/i;

/** Tells a file's domain lines from its constraints, and drops its title, comments and blanks. */
export function sortLines(
  lines: readonly Line[],
  report: Report,
): { declarations: Declaration[]; constraints: Span[] } {
  const spans = contentOf(lines, report);
  const first = firstDomain(spans);
  if (first < 0) {
    const isLisp = spans.some((span) => textOf(span).startsWith("(("));
    const wayOut = isLisp
      ? "for Lisp lists, name it .grid"
      : `begin with a line such as ${EXAMPLE}`;
    report.fail(spans[0] ?? trimmed(lines[0]), `the file has no categories; ${wayOut}`);
  }
  const { declarations, constraints } = sortBody(spans.slice(first), report);
  const size = usualSize(declarations);
  if (size === 1) checkCommas(declarations, report);
  const early = spans.slice(0, first).filter((span) => isConstraintOnTop(span, size, report));
  declarations[0] = { ...declarations[0], advice: 'if this line is a title, start it with "%"' };
  return {
    declarations,
    constraints: withoutBullets([...early.map(unlabelled), ...constraints], report),
  };
}

function contentOf(lines: readonly Line[], report: Report): Span[] {
  const spans: Span[] = [];
  for (const line of lines) {
    const span = trimmed(line);
    if (FILLER.test(textOf(span))) continue;
    // No puzzle within the limits has so many lines, even with each item on its own.
    checkClueCount(spans.push(span) - 2 * LIMITS.categories * LIMITS.positions, span, report);
  }
  return spans;
}

/** A title such as "Puzzle 3: The houses" has a colon too, but no list after it. */
function firstDomain(spans: readonly Span[]): number {
  const isList = (span: Span): boolean =>
    /^[^:：]*[:：](?:$|.*[,，、])/.test(withoutComment(textOf(span)));
  const first = spans.findIndex(
    (span) => isDomainLine(span) && (isList(span) || /[%#],/.test(textOf(span))),
  );
  return first >= 0 ? first : spans.findIndex(isDomainLine);
}

function sortBody(
  spans: readonly Span[],
  report: Report,
): { declarations: Declaration[]; constraints: Span[] } {
  const declarations: Declaration[] = [];
  const constraints: Span[] = [];
  for (let at = 0; at < spans.length && declarations.length <= LIMITS.categories; at++) {
    const span = spans[at];
    const text = textOf(span);
    if (isDomainLine(span)) {
      const lines = [span.line];
      while (wraps(spans[at], spans[at + 1])) lines.push(spans[++at].line);
      declarations.push(readDomain(lines, report));
    } else if (
      constraints.length === 0 &&
      /^[^,'"]*,[^=<>]*[^\s,=<>]$/.test(withoutComment(text))
    ) {
      report.error(span, `a category needs a name and a colon, as in ${EXAMPLE}`);
    } else if (!COMPARISON.test(text) && /^\p{L}+,? \S+ /u.test(text) && !/[-+|(]/.test(text)) {
      report.error(
        span,
        'this is no constraint; for clues in English name the file .txt, and start a note with "%"',
      );
    } else constraints.push(unlabelled(span));
  }
  return { declarations, constraints };
}

/** A long list may be wrapped after a comma, or begin on the line after its colon. */
function wraps(span: Span, next: Span | undefined): boolean {
  if (next?.line.number !== span.line.number + 1) return false;
  if (!/[,:]$/.test(withoutComment(textOf(span)))) return false;
  return !isDomainLine(next) && !COMPARISON.test(withoutComment(textOf(next)));
}

function checkCommas(declarations: readonly Declaration[], report: Report): void {
  for (const { name, span } of declarations.flatMap(({ items }) => items)) {
    if (name.includes(";") || (/\s/.test(name) && !/^['"]/.test(textOf(span)))) {
      report.error(span, `put commas between the items, as in ${EXAMPLE}`);
    }
  }
}

function unlabelled(span: Span): Span {
  const label = CLUE_LABEL.exec(textOf(span));
  return label === null ? span : { ...span, start: span.start + label[0].length };
}

/** "- a = 1" is a bullet where every clue has one. Elsewhere it might as well be a minus sign. */
function withoutBullets(constraints: Span[], report: Report): Span[] {
  const dashed = constraints.filter(({ line, start }) => line.text.startsWith("- ", start));
  if (dashed.length > 1 && dashed.length === constraints.length) {
    return dashed.map((span) => ({ ...span, start: span.start + 2 }));
  }
  for (const span of dashed) {
    const message = "is this a bullet or a minus sign? remove it, or the space after it";
    report.error({ ...span, end: span.start + 1 }, message);
  }
  return constraints;
}
