// What lies between two owners: another owner, or so many places.

import type { Item } from "../../../../puzzle/index.ts";
import { compare, minus, type Comparison as Op, position } from "../../../../puzzle/index.ts";
import { comparativeCalled } from "../../lexicon/comparatives.ts";
import { dimensionsHinted, unitOf } from "../../lexicon/measures.ts";
import { nounOf, SLOTS } from "../../lexicon/nouns.ts";
import { stem } from "../../lexicon/stems.ts";
import { fitOf } from "../../meaning/directions.ts";
import { all, any, bind, OTHER, put, SELF, THIRD } from "../../meaning/logic.ts";
import {
  type Amount,
  beyond,
  type Degree,
  isRound,
  measureOf,
  ordersFor,
} from "../../meaning/orders.ts";
import type { Here } from "../../meaning/sentence.ts";
import { evenStep, isSequence } from "../../scales/scale.ts";
import { Refusal } from "../../text/refusal.ts";
import { phraseOf, type Token } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { Comparison, Owner, Phrases, Predicate } from "../phrases.ts";
import { predicateOf, related, single } from "./comparisons.ts";
import { listed } from "./sentences.ts";

const IN_ORDER = /in th(?:at|is) order|respectively/;

export function betweenOwners(
  word: string | undefined,
  one: Owner,
  other: Owner,
  aside: Phrases["Aside"] | undefined,
  here: Here,
): Outcome<Predicate> {
  return between(
    word?.startsWith("some") || word === "anywhere" || !word ? "some" : "next",
    one,
    other,
    aside?.nouns ?? [],
    here,
  );
}

export function halfway(
  one: Owner,
  other: Owner,
  aside: Phrases["Aside"] | undefined,
  here: Here,
): Outcome<Predicate> {
  return between("half", one, other, aside?.nouns ?? [], here);
}

export function noGap({ sentence, start }: Here): Outcome<Phrases["Gap"]> {
  return {
    degree: {
      op: "=" as const,
      amount: { value: 0, nouns: [{ ...sentence.tokens[start], word: "people" }] },
    },
  };
}

export function someGap({ sentence, start }: Here): Outcome<Phrases["Gap"]> {
  return {
    degree: {
      op: ">=" as const,
      amount: { value: 1, nouns: [{ ...sentence.tokens[start], word: "people" }] },
    },
  };
}

/** "Two houses between" is three apart, "3 years between" three, and "two days between" either. */
export function parted(degree: Degree, here: Here): Predicate[] | Refusal {
  if (typeof degree === "string") return [];
  const { op, amount } = degree;
  const [noun] = amount.nouns;
  if (noun === undefined || !here.sentence.setting.isCommon(noun)) return [];
  const isHeads =
    !unitOf(noun.key) &&
    !here.sentence.setting.topics.some(
      ({ keys, scales }) => keys.has(noun.key) && scales.length > 0,
    ) &&
    nounOf(noun.word) !== undefined &&
    !SLOTS.has(noun.word) &&
    !/^(?:floor|level|shel)/.test(noun.word);
  const counted: Amount = isHeads
    ? { ...amount, nouns: [{ ...noun, word: "places", key: stem("places") }] }
    : amount;
  const orders = ordersFor({ comparative: comparativeCalled("between"), amount: counted }, here);
  if (orders instanceof Refusal) return orders;
  return orders.flatMap((order) => {
    const { category, mayLabel, perUnit } = order.scale;
    if (category === undefined && isInTime(here)) return [];
    // Others may live on the floors that the list leaves out, or nobody.
    if (isHeads && evenStep(order.scale) !== perUnit) return [];
    const isOfPlaces = mayLabel || category === here.sentence.setting.row?.category;
    const extras =
      isSequence(order.scale) || isOfPlaces
        ? [1]
        : order.scale.dimension === "when" && /^(?:day|month)/.test(noun.word)
          ? [0, 1]
          : [0];
    return extras
      .flatMap((extra) =>
        beyond(
          { ...order, sign: 0 },
          { op: op as Op, amount: { ...counted, value: counted.value + extra } },
          here.sentence.setting,
        ),
      )
      .map((claim) => predicateOf(claim, order));
  });
}

export function between(
  degree: "some" | "next" | "half",
  one: Owner,
  other: Owner,
  cues: readonly Token[],
  here: Here,
): Outcome<Predicate> {
  const { sentence, start, end } = here;
  const { setting } = sentence;
  const isValue = ({ sort, isDescribed, isIndefinite }: Owner): boolean =>
    sort.kind === "amount" && !sort.isNoun && !isDescribed && isIndefinite === undefined;
  if ([one, other].some((owner) => owner.about.length === 0 || isValue(owner))) return undefined;
  const orders = ordersFor({ comparative: comparativeCalled("between"), cues }, here);
  if (orders instanceof Refusal) return orders;
  const isOrdered = IN_ORDER.test(phraseOf(sentence.tokens.slice(start, end)));
  return orders.flatMap((order) => {
    const { scale } = order;
    const isVague = degree === "half" || /^(?:some|any)/.test(sentence.wordAt(start));
    if (isRound(scale, setting) && isVague) return [];
    const step = isRound(scale, setting) || degree === "next" ? "next" : "some";
    const [above, below] = [1, -1].map((sign) => beyond({ scale, sign }, step, setting)[0]);
    const third = { kind: "position", item: THIRD } as const;
    const forward = all([above, put(below, OTHER, third)]);
    const backward = all([put(above, OTHER, third), below]);
    const [self, low, high] = [SELF, OTHER, THIRD].map((who) => measureOf(who, scale));
    const isLeftward =
      scale.dimension === "row" &&
      (isRound(scale, setting)
        ? setting.scene.isAnticlockwise
        : fitOf(comparativeCalled("right"), scale, [], setting)?.sign === -1);
    const anywhere = isOrdered ? (isLeftward ? backward : forward) : any([forward, backward]);
    const claim =
      degree === "half"
        ? all([anywhere, compare(minus(self, low), "=", minus(high, self))])
        : anywhere;
    const first = bind(one, OTHER, { claim, given: [] }, setting.size);
    const said = first && bind(other, THIRD, first, setting.size);
    return said ? { ...predicateOf(said.claim, order), given: said.given } : [];
  });
}

export function withGapBetween(
  comparison: Comparison,
  owner: Owner,
  { degree }: Phrases["Gap"],
  here: Here,
): Predicate[] {
  if (comparison.isMutual || comparison.degrees.some((one) => one !== "some")) return [];
  const [sides, gaps] = [related(comparison, single(owner), [], here), parted(degree, here)];
  if (sides instanceof Refusal || gaps instanceof Refusal) return [];
  return sides.flatMap((side) =>
    gaps.flatMap((gap) => {
      const isSameOrder = gap.ties[0].category === side.ties[0].category;
      const bound = isSameOrder && bind(owner, OTHER, gap, here.sentence.setting.size);
      return bound ? { ...side, claim: all([side.claim, bound.claim]), denials: [] } : [];
    }),
  );
}

/** "Between two men": right between them, or anywhere. */
export function betweenTwoOf(members: readonly Item[], here: Here): Predicate[] {
  const { setting } = here.sentence;
  const orders = ordersFor({ comparative: comparativeCalled("right") }, here);
  if (orders instanceof Refusal) return [];
  return orders.flatMap((order) =>
    (isRound(order.scale, setting) ? (["next"] as const) : (["next", "some"] as const)).map(
      (degree) => {
        const sides = [1, -1].map((sign) => beyond({ ...order, sign }, degree, setting)[0]);
        return predicateOf(
          all(sides.map((side) => any(members.map((item) => put(side, OTHER, position(item)))))),
          order,
        );
      },
    ),
  );
}

/** Those who came between two others in time are in no row. */
function isInTime({ sentence: { setting, tokens } }: Here): boolean {
  const isOfRest = ({ key }: Token): boolean =>
    dimensionsHinted(key).some((one) => /row|place/.test(one));
  return !setting.scene.shape && setting.measures("when") && !tokens.some(isOfRest);
}

/** Where the words leave it open whether the three are side by side. */
export function nearOrFarBetween(one: Owner, other: Owner, here: Here): Predicate[] {
  return (["next", "some"] as const).flatMap((degree) =>
    listed(between(degree, one, other, [], here)),
  );
}
