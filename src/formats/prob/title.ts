import { type Span, textOf } from "../lines.ts";
import type { Report } from "../report.ts";
import { isDomainLine } from "./domains.ts";
import { COMPARISON, EXAMPLE, withoutComment } from "./text.ts";

const WAY_OUT = `write a category as ${EXAMPLE}, and start a title with "%"`;

/** Enough of a line to count the items of any category by. */
const LONGEST_LIST = 10_000;

/**
 * A line above the categories is a constraint or else a title. It is never silently a title where
 * it might be a broken category of `size` items.
 */
export function isConstraintOnTop(span: Span, size: number, report: Report): boolean {
  const text = withoutComment(textOf(span).slice(0, LONGEST_LIST));
  const hasColon = isDomainLine(span);
  const body = hasColon ? text.slice(text.search(/[:：]/) + 1) : text;
  const parts = body.split(/[,;，、]/).filter((part) => part.trim() !== "").length;
  const words = body.split(/[\s,;/|]+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  if (size > 1 && (parts === size || (hasColon && words === size))) {
    report.error(span, `is this a category or a title? ${WAY_OUT}`);
  } else if (!hasColon && parts === 1 && text.search(COMPARISON) > 0) return true;
  else if (hasColon || parts > 1 || words === size || words === size + 1) {
    report.warn(span, `this line is taken as a title; ${WAY_OUT}`);
  }
  return false;
}
