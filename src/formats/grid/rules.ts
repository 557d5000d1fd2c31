import {
  allOf,
  anyOf,
  type Condition,
  categoryOf,
  differ,
  type Item,
  same,
} from "../../puzzle/index.ts";
import type { Names } from "../names.ts";
import { quoted, type Report } from "../report.ts";
import { type Form, formText, isList, spanOf, truthOf } from "./lisp.ts";

const SHAPES = "a rule is (a b t), (a b nil), (a (b c) t) or (a (b c) nil)";

/** What a rule says; undefined if it says nothing, or had an error to report. */
export function readRule(rule: Form, names: Names, report: Report): Condition | undefined {
  const parts = takeApart(rule, report);
  if (parts === undefined) return undefined;
  const items = [parts.subject, ...parts.others].map((form) => itemOf(form, names, report));
  if (!items.every((item) => item !== undefined)) return undefined;
  const [subject, others] = [items[0], [...new Set(items.slice(1))]];
  const foreign = others.filter((item) => categoryOf(names, item) !== categoryOf(names, subject));
  if (others.includes(subject)) {
    report.warn(spanOf(rule), `this rule compares ${quoted(formText(parts.subject))} with itself`);
    if (parts.truth) return undefined;
  }
  if (!parts.truth) {
    return foreign.length > 0 ? allOf(foreign.map((other) => differ(subject, other))) : undefined;
  }
  if (foreign.length > 0) return anyOf(foreign.map((other) => same(subject, other)));
  report.error(spanOf(rule), "these items are of one category, so they cannot be the same");
  return undefined;
}

interface Parts {
  readonly subject: Form;
  readonly others: readonly Form[];
  readonly truth: boolean;
}

function takeApart(rule: Form, report: Report): Parts | undefined {
  const refuse = (form: Form, message: string): undefined =>
    void report.error(spanOf(form), message);
  if (!isList(rule) || rule.forms.length < 2) return refuse(rule, SHAPES);
  const [first, second, last, extra] = rule.forms;
  if (extra !== undefined) return refuse(rule, `this rule has too many parts; ${SHAPES}`);
  const [subject, object] = isList(first) ? [second, first] : [first, second];
  if (isList(subject)) return refuse(rule, `only one side of a rule may be a list; ${SHAPES}`);
  if (last === undefined && !isList(object)) return refuse(rule, "end this rule with t or nil");
  const truth = last === undefined ? true : truthOf(last);
  if (truth === undefined)
    return refuse(last, `expected t or nil, but found ${quoted(formText(last))}`);
  const others = isList(object) ? object.forms : [object];
  return others.length > 0 ? { subject, others, truth } : refuse(object, "this list needs an item");
}

function itemOf(form: Form, names: Names, report: Report): Item | undefined {
  if (isList(form)) return void report.error(spanOf(form), "expected an item, but found a list");
  const found = names.qualifiedItems(form.name);
  if (found.length === 1) return found[0];
  return void report.error(form.span, () => names.complaint(form.name, found));
}
