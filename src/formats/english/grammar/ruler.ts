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
  number,
  plus,
  position,
  same,
} from "../../../puzzle/index.ts";
import { convert } from "../phrases/choose-scale.ts";
import type { Link, Mention } from "../phrases/pieces.ts";
import type { Setting } from "../phrases/setting.ts";
import { evenStep, isSequence, type Scale } from "../scales/scale.ts";
import { Refusal } from "../text/refusal.ts";

/** Says how two owners lie on one scale, for one link. */
export class Ruler {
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

export function placesOf({ referent }: Mention): Expression[] {
  return referent.members.map(referent.kind === "houses" ? number : position);
}

function shifted(value: Expression, gap: number): Expression {
  return gap === 0 ? value : plus(value, number(gap));
}
