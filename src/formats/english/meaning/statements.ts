import {
  type Comparison,
  type Condition,
  differ,
  type Expression,
  type Item,
  itemsIn,
} from "../../../puzzle/index.ts";
import { all, conjuncts, knownOf, needsRow } from "./logic.ts";

/** A house by its number, or whoever has an item. */
export type Owner = { readonly house: number } | { readonly item: Item };

/** Two owners measured along the row, or by the amounts of a category. */
export interface Span {
  readonly a: Owner;
  readonly b: Owner;
  readonly category: number | undefined;
}

/** A condition, sorted into the shapes that have words of their own. */
export type Statement =
  /** `owner` is one of `options`. If exclusive, no two of those are one owner's. */
  | {
      readonly kind: "is";
      readonly owner: Owner;
      readonly options: readonly Owner[];
      readonly isExclusive?: true;
    }
  /** `a` is `gap` less than `b`: exactly, or at least. */
  | ({ readonly kind: "less"; readonly gap: number; readonly isExact: boolean } & Span)
  | ({ readonly kind: "apart"; readonly gap: number; readonly isExact: boolean } & Span)
  | ({ readonly kind: "between"; readonly owner: Owner; readonly isOrdered: boolean } & Span)
  /** `a` is `factor` times `b`. */
  | ({ readonly kind: "times"; readonly factor: number } & Span)
  | { readonly kind: "not"; readonly statement: Statement }
  | { readonly kind: "and" | "or" | "exactlyOne"; readonly statements: readonly Statement[] }
  | { readonly kind: "other"; readonly condition: Condition };

type Comparing = Extract<Condition, { kind: "compare" }>;
type Measure = Extract<Expression, { kind: "position" | "value" }>;

/** `constant` plus each measure times its factor, plus each absolute value times its own. */
interface Sum {
  constant: number;
  readonly measures: { readonly measure: Measure; factor: number }[];
  readonly absolutes: { readonly operand: Expression; readonly factor: number }[];
}

export function statementOf(condition: Condition, size: number): Statement {
  if (condition.kind === "compare") return comparison(condition) ?? { kind: "other", condition };
  if (condition.kind === "not") return denied(statementOf(condition.condition, size));
  if (condition.conditions.length === 0) return { kind: "other", condition };
  const statements = condition.conditions.map((part) => statementOf(part, size));
  if (statements.length === 1) return statements[0];
  switch (condition.kind) {
    case "and":
      return conjoined(statements);
    case "or":
      return choice(statements) ?? eitherWay(statements) ?? { kind: "or", statements };
    case "exactlyOne": {
      const one = choice(statements);
      if (one === undefined || statements.length !== one.options.length)
        return { kind: "exactlyOne", statements };
      const kinds = new Set(
        one.options.map((option) => ("item" in option ? Math.floor(option.item / size) : -1)),
      );
      if (kinds.size === 1 && new Set(one.options.map(keyOf)).size === one.options.length)
        return one;
      return statements.length === 2
        ? { ...one, isExclusive: true }
        : { kind: "exactlyOne", statements };
    }
  }
}

export function keyOf(owner: Owner): number {
  return "item" in owner ? owner.item : -1 - owner.house;
}

function denied(statement: Statement): Statement {
  return statement.kind === "not" ? statement.statement : { kind: "not", statement };
}

function comparison({ op, left, right }: Comparing): Statement | undefined {
  const sum = sumOf(right, -1, sumOf(left, 1));
  if (op === "!=" || op === "=") {
    const equality = equation(sum);
    return equality && (op === "=" ? equality : denied(equality));
  }
  // Every inequality as "the sum is at most 0".
  const sign = op[0] === "<" ? 1 : -1;
  const atMost = sumOf(left, sign, sumOf(right, -sign));
  atMost.constant += isStrict(op) ? 1 : 0;
  return inequality(atMost);
}

function isStrict(op: Comparison): boolean {
  return op === "<" || op === ">";
}

function equation(sum: Sum): Statement | undefined {
  const distance = distanceIn(sum);
  if (distance !== undefined) {
    const gap = -sum.constant * distance.factor;
    return gap > 0 ? { kind: "apart", ...distance.span, gap, isExact: true } : undefined;
  }
  if (sum.absolutes.length > 0) return undefined;
  const [first, second, third] = sum.measures.filter(({ factor }) => factor !== 0);
  if (first?.measure.kind === "position" && second === undefined && Math.abs(first.factor) === 1) {
    return {
      kind: "is",
      owner: { item: first.measure.item },
      options: [{ house: 0 - sum.constant * first.factor }],
    };
  }
  const span = spanIn(sum);
  if (span === undefined) {
    const [large, small] = Math.abs(first?.factor) === 1 ? [first, second] : [second, first];
    const isRatio =
      second &&
      !third &&
      sum.constant === 0 &&
      Math.abs(large.factor) === 1 &&
      large.factor * small.factor < 0;
    const pair = isRatio ? spanOf(large.measure, small.measure) : undefined;
    return pair?.category === undefined
      ? undefined
      : { kind: "times", ...pair, factor: Math.abs(small.factor) };
  }
  if (sum.constant === 0)
    return span.category === undefined
      ? { kind: "is", owner: span.a, options: [span.b] }
      : undefined;
  const ordered = sum.constant > 0 ? span : { ...span, a: span.b, b: span.a };
  return { kind: "less", ...ordered, gap: Math.abs(sum.constant), isExact: true };
}

function inequality(sum: Sum): Statement | undefined {
  const distance = distanceIn(sum);
  if (distance !== undefined) {
    const gap = distance.factor < 0 ? sum.constant : 1 - sum.constant;
    const apart: Statement = { kind: "apart", ...distance.span, gap, isExact: false };
    return gap < 1 ? undefined : distance.factor < 0 ? apart : denied(apart);
  }
  if (sum.absolutes.length > 0) return undefined;
  const [only, second] = sum.measures.filter(({ factor }) => factor !== 0);
  if (only?.measure.kind === "position" && second === undefined && Math.abs(only.factor) === 1) {
    const item = { item: only.measure.item };
    const [a, b] =
      only.factor > 0 ? [item, { house: 1 - sum.constant }] : [{ house: sum.constant - 1 }, item];
    return { kind: "less", a, b, category: undefined, gap: 1, isExact: false };
  }
  const span = spanIn(sum);
  if (span === undefined) return undefined;
  if (sum.constant > 0) return { kind: "less", ...span, gap: sum.constant, isExact: false };
  return denied({
    kind: "less",
    ...span,
    a: span.b,
    b: span.a,
    gap: 1 - sum.constant,
    isExact: false,
  });
}

function sumOf(
  expression: Expression,
  factor: number,
  sum: Sum = { constant: 0, measures: [], absolutes: [] },
): Sum {
  if (expression.kind === "number") sum.constant += factor * expression.value;
  else if (expression.kind === "sum") for (const term of expression.terms) sumOf(term, factor, sum);
  else if (expression.kind === "position" || expression.kind === "value") {
    // No shape has more than two measures, so a long sum need not be merged.
    const known = sum.measures
      .slice(0, 3)
      .find(({ measure }) => measure.item === expression.item && spanOf(measure, expression));
    if (known === undefined) sum.measures.push({ measure: expression, factor });
    else known.factor += factor;
  } else if (expression.kind === "negate") sumOf(expression.operand, -factor, sum);
  else sum.absolutes.push({ operand: expression.operand, factor });
  return sum;
}

/** For a sum of the form `a - b + constant`. */
function spanIn({ measures, absolutes }: Sum): Span | undefined {
  const [plus, minus] = [1, -1].map((wanted) => measures.find(({ factor }) => factor === wanted));
  return plus && minus && measures.length === 2 && absolutes.length === 0
    ? spanOf(plus.measure, minus.measure)
    : undefined;
}

function spanOf(a: Measure, b: Measure): Span | undefined {
  const [category, other] = [a, b].map((measure) =>
    measure.kind === "value" ? measure.category : undefined,
  );
  return category === other ? { a: { item: a.item }, b: { item: b.item }, category } : undefined;
}

/** For a sum of the form `±abs(a - b) + constant`, where b may be a house. */
function distanceIn({ measures, absolutes }: Sum): { span: Span; factor: number } | undefined {
  if (measures.length > 0 || absolutes.length !== 1) return undefined;
  const inner = sumOf(absolutes[0].operand, 1);
  const [only] = inner.measures;
  const isToHouse =
    inner.measures.length === 1 &&
    inner.absolutes.length === 0 &&
    only.measure.kind === "position" &&
    Math.abs(only.factor) === 1;
  const span = isToHouse
    ? {
        a: { item: only.measure.item },
        b: { house: 0 - inner.constant * only.factor },
        category: undefined,
      }
    : inner.constant === 0
      ? spanIn(inner)
      : undefined;
  return span && { span, factor: absolutes[0].factor };
}

/** "A is B, or A is C" is one choice. */
function choice(statements: readonly Statement[]): Extract<Statement, { kind: "is" }> | undefined {
  const [first] = statements;
  if (first.kind !== "is") return undefined;
  for (const owner of [first.owner, first.options[0]]) {
    const options = statements.map((one) =>
      one.kind === "is" && !one.isExclusive ? optionsFor(one, owner) : undefined,
    );
    if (options.every((some) => some !== undefined))
      return { kind: "is", owner, options: options.flat() };
  }
  return undefined;
}

function optionsFor(
  { owner, options }: Extract<Statement, { kind: "is" }>,
  wanted: Owner,
): readonly Owner[] | undefined {
  if (keyOf(owner) === keyOf(wanted)) return options;
  return options.length === 1 && keyOf(options[0]) === keyOf(wanted) ? [owner] : undefined;
}

/** Two statements that differ only in which way round they are. */
function eitherWay([one, other, more]: readonly Statement[]): Statement | undefined {
  const areMirrored = (x: Span, y: Span): boolean =>
    keyOf(x.a) === keyOf(y.b) && keyOf(x.b) === keyOf(y.a) && x.category === y.category;
  if (more !== undefined) return undefined;
  if (one.kind === "between" && other.kind === "between" && areMirrored(one, other)) {
    return keyOf(one.owner) === keyOf(other.owner) ? { ...one, isOrdered: false } : undefined;
  }
  if (one.kind !== "less" || other.kind !== "less" || !areMirrored(one, other)) return undefined;
  if (one.gap !== other.gap || one.isExact !== other.isExact) return undefined;
  const isJustDifferent = one.gap === 1 && !one.isExact && one.category === undefined;
  return isJustDifferent
    ? denied({ kind: "is", owner: one.a, options: [one.b] })
    : { ...one, kind: "apart" };
}

function conjoined(parts: readonly Statement[]): Statement {
  const statements = parts.flatMap((part) => (part.kind === "and" ? part.statements : [part]));
  const [one, other] = statements;
  if (statements.length > 2) return { kind: "and", statements };
  const isOpen = (part: Statement): part is Extract<Statement, { kind: "less" }> =>
    part.kind === "less" && !part.isExact && part.gap === 1;
  if (isOpen(one) && isOpen(other) && one.category === other.category) {
    const [low, high] = keyOf(one.b) === keyOf(other.a) ? [one, other] : [other, one];
    if (keyOf(low.b) === keyOf(high.a))
      return {
        kind: "between",
        owner: low.b,
        a: low.a,
        b: high.b,
        category: low.category,
        isOrdered: true,
      };
  }
  if (
    one.kind === "is" &&
    one.options.length === 2 &&
    other.kind === "not" &&
    other.statement.kind === "is"
  ) {
    const rest =
      other.statement.options.length === 1
        ? optionsFor(other.statement, one.options[0])
        : undefined;
    if (rest !== undefined && keyOf(rest[0]) === keyOf(one.options[1]))
      return { ...one, isExclusive: true };
  }
  return { kind: "and", statements };
}

/** What is left if there is no row: those whom it sets apart are not one owner. */
export function withoutRow(condition: Condition, size: number): Condition | undefined {
  const parts = conjuncts(condition).map((part) => {
    if (!needsRow(part)) return [part];
    const items = [...new Set(itemsIn(part))];
    const isApart = /less|apart|between/.test(statementOf(part, size).kind) && items.length > 1;
    return isApart
      ? items.flatMap((item, at) => items.slice(0, at).map((other) => differ(other, item)))
      : undefined;
  });
  return parts.every((part) => part !== undefined) ? knownOf(all(parts.flat()), size) : undefined;
}
