import {
  abs,
  allOf,
  amount,
  anyOf,
  type Comparison,
  type Condition,
  compare,
  compares,
  differ,
  type Expression,
  minus,
  not,
  number,
  plus,
  position,
  same,
} from "../../../puzzle/index.ts";
import { chooseScale, convert, type Question } from "../phrases/choose-scale.ts";
import type { Link, Mention } from "../phrases/pieces.ts";
import type { Setting } from "../phrases/setting.ts";
import { evenStep, isSequence, type Scale } from "../scales/scale.ts";
import { across, Refusal } from "../text/refusal.ts";

export function isSingle({ referent }: Mention): boolean {
  return referent.members.length === 1;
}

/** That two names are of one owner. */
export function identity(a: Mention, b: Mention): Condition {
  if (!isSingle(a) && !isSingle(b)) {
    throw new Refusal(
      spanning(a, b),
      (words) => `${words} has a group on both sides; name a single item on one`,
    );
  }
  if (!isSingle(a) || (a.referent.kind === "houses" && isSingle(b))) [a, b] = [b, a];
  const [own] = placesOf(a);
  return anyOf(placesOf(b).map((other) => compare(own, "=", other)));
}

export function negation(condition: Condition): Condition {
  const isChoice =
    condition.kind === "or" && condition.conditions.every(({ kind }) => kind === "compare");
  if (isChoice) return allOf(condition.conditions.map(negation));
  if (condition.kind !== "compare") return not(condition);
  const opposite = { "=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">" } as const;
  return { ...condition, op: opposite[condition.op] };
}

/** Whether two names are of one category, or both houses, and so of different owners anyway. */
export function areRivals(a: Mention, b: Mention, setting: Setting): boolean {
  const kindOf = ({ referent }: Mention): number =>
    referent.kind === "houses" ? -1 : setting.categoryOf(referent.members[0]);
  return kindOf(a) === kindOf(b);
}

/** That no two of the names are of one owner, leaving out what goes without saying. */
export function distinctness(names: readonly Mention[], setting: Setting): Condition[] {
  const singles = names.filter(isSingle);
  return singles.flatMap((a, at) =>
    singles.slice(at + 1).flatMap((b) => {
      if (!areRivals(a, b, setting)) return [negation(identity(a, b))];
      if (a.referent.members[0] !== b.referent.members[0]) return [];
      throw new Refusal(
        b,
        (words) => `${words} is named twice where two different ones are needed`,
      );
    }),
  );
}

/** The parts of an "and", with those of any "and" among them. */
export function conjunction(conditions: readonly Condition[]): Condition {
  return allOf(conditions.flatMap((part) => (part.kind === "and" ? part.conditions : [part])));
}

/** That `subject` stands to the objects as the link says. Only "between" has two of them. */
export function related(
  link: Link,
  subject: Mention,
  objects: readonly Mention[],
  setting: Setting,
  isOrdered = false,
): Condition {
  const { relation } = link;
  const group = [subject, ...objects].find((name) => !isSingle(name));
  if (group !== undefined) {
    throw new Refusal(group, (words) => `${words} could be several; compare with a single item`);
  }
  const question = questionOf(link, objects[0], setting);
  const scale = chooseScale(question, setting);
  const ruler = new Ruler(scale, link, setting);
  const [object, second] = objects;
  if (relation.shape === "between") {
    if (question.hint === scale.category && question.hint !== undefined) {
      throw new Refusal(
        link,
        (words) =>
          `${words} may or may not take in the two ends; list the items that are meant, joined by "or"`,
      );
    }
    const inOrder = (low: Mention, high: Mention): Condition =>
      allOf([ruler.precedes(low, subject), ruler.precedes(subject, high)]);
    return isOrdered
      ? inOrder(object, second)
      : anyOf([inOrder(object, second), inOrder(second, object)]);
  }
  if (relation.shape === "ratio") return ruler.multiple(subject, object);
  if (relation.shape !== "offset") return ruler.apart(subject, object);
  const sign = relation.comparative.fits.get(scale.dimension)?.sign ?? 1;
  return sign > 0 ? ruler.exceeds(subject, object) : ruler.precedes(subject, object);
}

export function questionOf(link: Link, object: Mention | undefined, setting: Setting): Question {
  const { relation, cues } = link;
  // "Before March" is about months, but "before the March report" need not be.
  const isBare = object?.referent.kind === "items" && object.start - link.end === 1;
  const hint = isBare ? setting.categoryOf(object.referent.members[0]) : undefined;
  return {
    ...relation,
    amounts: relation.shape === "ratio" ? [] : relation.amounts,
    cues,
    hint,
    at: link,
  };
}

function placesOf({ referent }: Mention): Expression[] {
  return referent.members.map(referent.kind === "houses" ? number : position);
}

function spanning(a: Mention, b: Mention): ReturnType<typeof across> {
  return a.start < b.start ? across(a, b) : across(b, a);
}

/** Says how two owners lie on one scale, for one link. */
class Ruler {
  private readonly scale: Scale;
  private readonly link: Link;
  private readonly setting: Setting;

  constructor(scale: Scale, link: Link, setting: Setting) {
    this.scale = scale;
    this.link = link;
    this.setting = setting;
  }

  exceeds(high: Mention, low: Mention): Condition {
    const gap = this.gap();
    const op = gap === 0 ? ">" : this.link.relation.bound;
    return this.relate(
      high,
      low,
      (a, b) => compare(a, op, shifted(b, gap)),
      (a, b) => compares(op, a, b + gap),
    );
  }

  precedes(low: Mention, high: Mention): Condition {
    const gap = this.gap();
    const op: Comparison =
      gap === 0 ? "<" : ({ "=": "=", ">=": "<=", ">": "<" } as const)[this.link.relation.bound];
    return this.relate(
      low,
      high,
      (a, b) => compare(shifted(a, gap), op, b),
      (a, b) => compares(op, a + gap, b),
    );
  }

  apart(one: Mention, other: Mention): Condition {
    const [gap, op] = [this.gap(), this.link.relation.bound];
    return this.relate(
      one,
      other,
      (a, b) => compare(abs(minus(a, b)), op, number(gap)),
      (a, b) => compares(op, Math.abs(a - b), gap),
    );
  }

  multiple(subject: Mention, object: Mention): Condition {
    const { amounts, comparative } = this.link.relation;
    const { dimension } = this.scale;
    if (
      isSequence(this.scale) ||
      dimension === "when" ||
      comparative.fits.get(dimension)?.sign !== 1
    ) {
      throw new Refusal(
        this.link,
        (words) => `${words} needs plain amounts to multiply; give the difference instead`,
      );
    }
    const [{ value }] = amounts;
    const [large, small, times] =
      value < 1 ? [object, subject, 1 / value] : [subject, object, value];
    return this.relate(
      large,
      small,
      (a, b) => compare(a, "=", plus(...Array(times).fill(b))),
      (a, b) => a === b * times,
    );
  }

  /** In the scale's own integers; 0 where the link gives no amount. */
  private gap(): number {
    const { scale, link, setting } = this;
    const { amounts, isDirect, bound } = link.relation;
    if (isDirect) {
      const step = evenStep(scale);
      if (
        step !== undefined &&
        (isSequence(scale) ? step === scale.perUnit : ["when", "year"].includes(scale.dimension))
      )
        return step;
      throw new Refusal(
        link,
        (words) => `${words} is unclear outside a sequence of even steps; give the amount`,
      );
    }
    if (amounts.length === 0) return 0;
    const gap = amounts.reduce((sum, one) => sum + (convert(one, scale, setting) ?? Number.NaN), 0);
    const values = new Set(scale.values);
    if (gap > 0 && bound !== "=" && Number.isInteger(gap)) return gap;
    if (gap > 0 && scale.values.some((value) => values.has(value + gap))) return gap;
    const where =
      scale.category === undefined ? "houses" : `items of "${setting.topics[scale.category].name}"`;
    throw new Refusal(
      link,
      (words) => `no two ${where} differ as ${words} says; check the amount and its unit`,
    );
  }

  private relate(
    one: Mention,
    other: Mention,
    say: (a: Expression, b: Expression) => Condition,
    test: (a: number, b: number) => boolean,
  ): Condition {
    const { category, values } = this.scale;
    if (category === undefined) return say(placesOf(one)[0], placesOf(other)[0]);
    const house = [one, other].find(({ referent }) => referent.kind === "houses");
    if (house !== undefined) {
      throw new Refusal(
        house,
        (words) => `${words} cannot be compared by amount; name one of its items`,
      );
    }
    const { measured, size } = this.setting;
    const [a, b] = [one.referent.members[0], other.referent.members[0]];
    if (!measured.has(category)) measured.set(category, this.scale);
    if (measured.get(category)?.values.every((value, at) => value === values[at])) {
      return say(amount(a, category), amount(b, category));
    }
    // A category has one set of values, so a second way to measure it is spelled out.
    const first = category * size;
    const pairs = values.flatMap((x, i) =>
      values.flatMap((y, j) =>
        test(x, y) ? [allOf([same(a, first + i), same(b, first + j)])] : [],
      ),
    );
    return pairs.length > 0 ? anyOf(pairs) : differ(a, a);
  }
}

function shifted(value: Expression, gap: number): Expression {
  return gap === 0 ? value : plus(value, number(gap));
}
