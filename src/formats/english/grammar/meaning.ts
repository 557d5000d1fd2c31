import { allOf, anyOf, type Condition, compare, not } from "../../../puzzle/index.ts";
import { chooseScale } from "../phrases/choose-scale.ts";
import type { Question } from "../phrases/evidence.ts";
import type { Link, Mention } from "../phrases/pieces.ts";
import type { Setting } from "../phrases/setting.ts";
import { across, Refusal, type Stretch } from "../text/refusal.ts";
import { placesOf, Ruler } from "./ruler.ts";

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

function spanning(a: Mention, b: Mention): Stretch {
  return a.start < b.start ? across(a, b) : across(b, a);
}
