import { type Condition, compare, type Expression, plus, same } from "../../../../puzzle/index.ts";
import type { Comparative } from "../../lexicon/comparatives.ts";
import { comparativeCalled, isAkinTo, opposite } from "../../lexicon/comparatives.ts";
import { dimensionNamed, unitOf } from "../../lexicon/measures.ts";
import { isPersonNoun } from "../../lexicon/nouns.ts";
import { stem } from "../../lexicon/stems.ts";
import { all, among, bind, denial, type Joiner, OTHER, SELF, TOPIC } from "../../meaning/logic.ts";
import {
  type Amount,
  type Ask,
  beyond,
  type Degree,
  isRound,
  measureOf,
  type Order,
  ordersFor,
} from "../../meaning/orders.ts";
import { canBe } from "../../meaning/pronouns.ts";
import { categoriesNamed, type Here, refusal } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isDated, isSequence } from "../../scales/scale.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Token } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { Clause, Comparison, List, Owner, Phrases, Predicate } from "../phrases.ts";
import { FILLER } from "../words.ts";
import { anchorsOf, distinct, listed, said } from "./sentences.ts";
import { categoryIn, contrary, coordinated, isDayWord, isStep } from "./ties.ts";

export function remark(
  _: Owner,
  __: Owner | undefined,
  { sentence, start, end }: Here,
): Outcome<Phrases["Aside"]> {
  const isPartitive = sentence.wordAt(start - 1) === "one" && sentence.wordAt(start) === "of";
  return isPartitive || _.about.length + (__?.about.length ?? 0) > 0
    ? undefined
    : { nouns: sentence.tokens.slice(start + 1, end) };
}

export function comparedBy(
  comparative: Comparative,
  counted: Phrases["Counted"] | undefined,
  aside: Phrases["Aside"] | undefined,
): Outcome<Comparison> {
  return {
    comparative,
    degrees: [],
    nouns: counted?.nouns ?? [],
    cues: aside?.nouns ?? [],
  };
}

export function toTheSide(side: string, { sentence, start }: Here): Outcome<Comparison> {
  // "The house left of Ada" may be the next one, or any.
  return /^the (?:house|one|person)$/.test(
    `${sentence.wordAt(start - 2)} ${sentence.wordAt(start - 1)}`,
  )
    ? by(side, "next", "some")
    : by(side);
}

/** "The runner behind Ada" may be the next one, or any. */
export function inDirection(word: string, { sentence, start }: Here): Outcome<Comparison> {
  const noun = sentence.wordAt(start - 1);
  const isTheOne =
    sentence.wordAt(start - 2) === "the" &&
    !sentence.isNamed(start - 1) &&
    (noun === "one" || isPersonNoun(noun));
  return isTheOne ? by(word, "next", "some") : by(word);
}

export function roundTheTable(word: string, { sentence }: Here): Outcome<Comparison> {
  return sentence.setting.scene.shape === "circle"
    ? by(word === "clockwise" ? "left" : "right")
    : undefined;
}

export function withDegree(
  degree: Phrases["Degree"] | undefined,
  aside: Phrases["Aside"] | undefined,
  direction: Comparison,
): Outcome<Comparison> {
  if (aside && !degree) return undefined;
  const degrees = degree ? [degree.degree] : direction.degrees;
  return { ...direction, degrees, cues: [...direction.cues, ...(aside?.nouns ?? [])] };
}

export function inTheNextSlot(noun: Token, word: string, here: Here): Outcome<Comparison> {
  const side = { preceding: "before", following: "after", under: "below" }[word] ?? word;
  const day = { value: 1, nouns: [{ ...noun, word: "day", key: stem("day") }] };
  if (isDayWord(noun)) return by(side, { op: "=", amount: day });
  return isStep(noun, here.sentence.setting) ? { ...by(side, "next"), nouns: [noun] } : undefined;
}

export function nthToTheSide(
  { value }: Token,
  side: string,
  { sentence, start }: Here,
): Outcome<Comparison> {
  return sentence.wordAt(start - 1) === "the"
    ? undefined
    : by(side, { op: "=", amount: { value, nouns: [] } });
}

export function onTheNextFloor(noun: Token): Outcome<Comparison> {
  return dimensionNamed(noun.key) === "floor"
    ? { ...either("between", "next"), nouns: [noun] }
    : undefined;
}

export function awayFrom(
  { degree }: Phrases["Degree"],
  word: string | undefined,
): Outcome<Comparison> {
  if (typeof degree === "string") return undefined;
  const isUpright =
    (word === "up" || word === "down") &&
    !degree.amount.nouns.some((noun) => /^(?:door|house|seat)/.test(noun.word));
  return isUpright ? by(word === "up" ? "above" : "below", degree) : either("between", degree);
}

export function eitherWay(
  { degree }: Phrases["Degree"],
  one: Comparison,
  again: Phrases["Degree"] | undefined,
  other: Comparison,
): Outcome<Comparison> {
  const spelled = (some: Degree): string =>
    typeof some === "string"
      ? some
      : [some.op, some.amount.value, some.amount.nouns.map(({ key }) => key)].join();
  if (again && spelled(again.degree) !== spelled(degree)) return undefined;
  return one.comparative.family === other.comparative.family &&
    one.comparative.polarity !== other.comparative.polarity
    ? { ...one, degrees: [degree], isMutual: true }
    : undefined;
}

export function facing({ sentence: { setting } }: Here): Outcome<Comparison> {
  return setting.scene.shape === "circle" && setting.size % 2 === 0
    ? either("right", { op: "=", amount: { value: setting.size / 2, nouns: [] } })
    : undefined;
}

export function outdoing(
  isPassive: string | undefined,
  { sentence, start }: Here,
): Outcome<Comparison> {
  const token = sentence.tokens[start];
  return {
    ...by(isPassive ? "less" : "more"),
    cues: [{ ...token, key: stem(token.word.slice(3)) }],
  };
}

export function inSuccession(
  verb: string,
  isPassive: string | undefined,
  { start, end }: Here,
): Outcome<Comparison> {
  const isDirect = end - start > (isPassive ? 2 : 1);
  const isAfter = verb[0] !== "p";
  const degrees: Degree[] = isDirect
    ? ["next"]
    : isAfter || isPassive
      ? ["next", "some"]
      : ["some"];
  return by(isAfter === !isPassive ? "after" : "before", ...degrees);
}

export function contested(
  comparison: Comparison,
  list: List<Owner>,
  here: Here,
): Outcome<Predicate> {
  const { setting, tokens } = here.sentence;
  const { word, key } = tokens[here.start];
  const [object] = list.members;
  // Where each follows a different sport, to follow golf is to have it.
  if (setting.usage[categoryIn(object, setting) ?? -1]?.deeds.has(word)) return undefined;
  const readings = verbal(related(comparison, list, [], here), here);
  // Who follows a team is its fan, and a pie that follows the soup is of the same meal.
  const isInRow = listed(readings).some(({ ties }) => ties[0].category === setting.row?.category);
  const isInTurn = setting.scene.isQueue || setting.words.has("race") || areAlike(here);
  return key === "follow" && object.sort.kind === "thing" && isInRow && !isInTurn
    ? undefined
    : readings;
}

/** Whether a sentence's first two items are of one category, and so of two owners. */
export function areAlike({ sentence }: Here): boolean {
  const [one, other] = categoriesNamed(sentence);
  return one === other;
}

export function byDegree(
  comparison: Comparison,
  list: List<Owner>,
  { degree }: Phrases["Degree"],
  here: Here,
): Outcome<Predicate> {
  return comparison.degrees.length > 0
    ? undefined
    : related({ ...comparison, degrees: [degree] }, list, [], here);
}

/** A comparison that ends its clause with no object is with whom the last clause spoke of. */
export function thanTheLast(comparison: Comparison, here: Here): Outcome<Predicate> {
  const other = { ...FILLER, about: [same(SELF, TOPIC)] };
  return /^(?:|[,;]|and|but|while)$/.test(here.sentence.wordAt(here.end))
    ? related(comparison, single(other), [], here)
    : undefined;
}

export function withApposition(
  comparison: Comparison,
  one: Owner,
  more: Owner,
  here: Here,
): Outcome<Predicate> {
  return here.end < here.sentence.length || more.about.length === 0
    ? undefined
    : related(comparison, single({ ...one, about: [...one.about, ...more.about] }), [], here);
}

export function seniorTo(
  degree: Phrases["Degree"] | undefined,
  owner: Owner,
  word: string,
  here: Here,
): Outcome<Predicate> {
  return related(
    by(word === "senior" ? "older" : "younger", ...(degree ? [degree.degree] : [])),
    single(owner),
    [],
    here,
  );
}

export function toTheirSide(
  word: string,
  owner: Owner,
  isNext: string | undefined,
  side: string,
  here: Here,
): Outcome<Predicate> {
  const isDirect = isNext || here.sentence.wordAt(here.start) !== word;
  return related(
    isDirect ? by(side, "next") : word === "to" ? by(side) : by(side, "next", "some"),
    single(owner),
    [],
    here,
  );
}

export function perhapsNext(comparison: Comparison, owner: Owner, here: Here): Outcome<Predicate> {
  return comparison.degrees.every((one) => typeof one === "string") &&
    comparison.degrees.join() !== "next"
    ? related({ ...comparison, degrees: ["some"] }, single(owner), [], here)
    : undefined;
}

export function timesAsOld(
  factor: Phrases["Factor"],
  owner: Owner,
  here: Here,
): Outcome<Predicate> {
  return times(factor, comparativeCalled("older"), undefined, owner, here);
}

/** Only "not as tall as" is read, since no two are equally tall. */
export function notAsMuchAs(
  comparative: Comparative,
  counted: Phrases["Counted"] | undefined,
  { members, joiner }: List<Owner>,
  here: Here,
): Outcome<Predicate> {
  const isDenied = here.sentence.before(here.start).some(({ word }) => word === "not");
  if (!isDenied || (members.length > 1 && !/^(?:or|either)$/.test(joiner))) return undefined;
  const comparison = {
    ...by("more"),
    comparative: opposite(comparative),
    nouns: counted?.nouns ?? [],
  };
  const lesser = related(comparison, { members, joiner: "and" }, [], here);
  return lesser instanceof Refusal ? lesser : lesser.map(contrary);
}

export function moreInOne(
  degree: Phrases["Degree"] | undefined,
  comparative: Comparative,
  one: Owner,
  other: Owner,
  here: Here,
  nouns: readonly Token[] = [],
): Outcome<Clause> {
  const comparison = { comparative, nouns, cues: [], degrees: degree ? [degree.degree] : [] };
  return listed(related(comparison, single(other), [], here)).flatMap((relation) =>
    listed(said(single(one), relation, here)),
  );
}

export function timeTaken(owner: Owner, relation: Predicate, here: Here): Outcome<Clause> {
  const said =
    relation.ties[0].category === undefined
      ? undefined
      : bind(owner, SELF, relation, here.sentence.setting.size);
  return said && { ...said, topics: [] };
}

export function withNeighbor(said: Predicate, here: Here): Outcome<Predicate> {
  return verbal(
    related(
      either("right", "next"),
      single({ ...FILLER, about: [said.claim], given: said.given, isIndefinite: true }),
      [],
      here,
    ),
    here,
  );
}

export function withOnSide(
  owner: Owner,
  word: string,
  isNext: string | undefined,
  side: string,
  here: Here,
): Outcome<Predicate> {
  const isDirect =
    isNext ||
    here.sentence.tokens
      .slice(here.start, here.end)
      .some((one) => /^(?:directly|immediately|just)$/.test(one.word));
  const degrees: Degree[] = isDirect
    ? ["next"]
    : word === "on" || word === "to"
      ? ["next", "some"]
      : [];
  return verbal(
    related(by(side === "left" ? "right" : "left", ...degrees), single(owner), [], here),
    here,
  );
}

export function withNeighborOn(owner: Owner, side: string, here: Here): Outcome<Predicate> {
  return withOnSide(owner, "on", "immediate", side, here);
}

export function consecutive(noun: Token, here: Here): Outcome<Predicate> {
  return unitOf(noun.key)
    ? oneApart(noun, here)
    : unbound({ ...either("between", "next"), nouns: [noun] }, undefined, here);
}

export function oneApart(noun: Token, here: Here): Outcome<Predicate> {
  const amount = { value: 1, nouns: [noun] };
  return unbound(either("between", { op: "=", amount }), undefined, here);
}

export function together(here: Here): Outcome<Predicate> {
  return /^(?:sit|sits|sitting|sat|seated|stand|standing|stood)$/.test(
    here.sentence.wordAt(here.start - 1),
  )
    ? unbound(either("right", "next"), undefined, here)
    : undefined;
}

// The words of a comparison.
export const by = (word: string, ...degrees: Degree[]): Comparison => ({
  comparative: comparativeCalled(word),
  degrees,
  nouns: [],
  cues: [],
});

export const either = (word: string, ...degrees: Degree[]): Comparison => ({
  ...by(word, ...degrees),
  isMutual: true,
});

export function single(owner: Owner): List<Owner> {
  return { members: [owner], joiner: "and" };
}

export function neighborOf(
  owner: Owner,
  here: Here,
  comparison: Comparison = either("right", "next"),
): Outcome<Owner> {
  const near = related(comparison, single(owner), [], here);
  return near instanceof Refusal
    ? near
    : near.map(({ claim, given }) => ({ ...FILLER, about: [claim], given, isDescribed: true }));
}

export function verbal(
  outcome: Predicate[] | Refusal,
  { sentence, start }: Here,
): Outcome<Predicate> {
  // The verb of "immediately followed by" is its second word.
  const opening = sentence.wordAt(start + Number(/ly$|^just$/.test(sentence.wordAt(start))));
  return outcome instanceof Refusal ? outcome : outcome.map((said) => ({ ...said, opening }));
}

export function predicateOf(claim: Condition, { scale }: Order): Predicate {
  const ties = [{ preposition: "than", sort: FILLER.sort, category: scale.category }];
  return { claim, given: [], denials: [denial(claim)], ties, meets: [], isClosed: true };
}

/** Each reading of a comparison of `SELF` with `OTHER`. */
export function unbound(
  comparison: Comparison,
  category: number | undefined,
  here: Here,
): Predicate[] | Refusal {
  const { setting } = here.sentence;
  const { degrees, isMutual } = comparison;
  const [first = "some"] = degrees;
  const ask: Ask = {
    ...comparison,
    category,
    amount: typeof first === "string" ? undefined : first.amount,
  };
  const orders = ordersFor(ask, here);
  if (orders instanceof Refusal) return orders;
  const readings = orders.flatMap((order) => {
    const own: readonly Degree[] = degrees.length > 0 ? degrees : ["some"];
    if (!isRound(order.scale, setting))
      return own
        .flatMap((degree) => beyond({ ...order, sign: isMutual ? 0 : order.sign }, degree, setting))
        .map((claim) => predicateOf(claim, order));
    if (degrees.length === 1 && first === "some") return [];
    // Those at a table face it, so that the seat on one's left is the next clockwise.
    const { isNumbered, hasDirection, isAnticlockwise } = setting.scene;
    const isOpen = (isNumbered || order.scale.category !== undefined) && !hasDirection;
    const signs = isMutual ? [0] : isOpen ? [1, -1] : [isAnticlockwise ? order.sign : -order.sign];
    if (!isMutual && !isAkinTo(comparison.comparative, "right")) return [];
    return signs
      .flatMap((sign) =>
        beyond({ ...order, sign }, typeof first === "string" ? "next" : first, setting),
      )
      .map((claim) => predicateOf(claim, order));
  });
  return readings.length > 0
    ? readings
    : refusal(
        here,
        (words) =>
          `${words} cannot hold: no two items are that far apart; check the amount and its unit`,
      );
}

export function related(
  comparison: Comparison,
  { members, joiner, isOfTwo }: List<Owner>,
  cues: readonly Token[] | undefined,
  here: Here,
): Predicate[] | Refusal {
  const { setting } = here.sentence;
  const [{ sort, isDescribed }] = members;
  const isValue =
    sort.kind === "amount" &&
    !sort.isNoun &&
    !isDescribed &&
    !members[0].isRanked &&
    members[0].isIndefinite === undefined;
  // "Older than 22" is a range.
  if (
    members.some(({ about, isSeveral }) => about.length === 0 || isSeveral) ||
    (joiner === "but" &&
      (members[1].isRanked || (members[1].sort.kind === "amount" && !isValue))) ||
    (isValue && comparison.degrees.length === 0 && !comparison.isMutual)
  )
    return [];
  const category = isValue ? categoryCompared(comparison, members[0], setting) : undefined;
  const readings = unbound(
    { ...comparison, cues: [...comparison.cues, ...(cues ?? [])] },
    category,
    here,
  );
  if (readings instanceof Refusal) return readings;
  const given = isOfTwo ? distinct(members, here).flatMap((one) => one?.claim ?? []) : [];
  return readings.flatMap((reading) => {
    const bound = members.map((owner) => {
      const said = bind(owner, OTHER, { ...reading, given }, setting.size);
      return said && { ...reading, ...said, denials: [denial(said.claim)] };
    });
    // "Older than either Ben or Cy" is older than both, and with "not", than neither.
    if (
      joiner !== "either" ||
      !here.sentence.tokens.slice(here.start, here.end).some(({ word }) => word === "than") ||
      comparison.degrees.some(
        (one) => one !== "some" && (one === "next" || !one.op.startsWith(">")),
      )
    )
      return coordinated({ members: bound, joiner }, here);
    const ofBoth = coordinated({ members: bound, joiner: "and" }, here).map((said) => ({
      ...said,
      denials: [all(bound.flatMap((part) => part?.denials ?? []))],
    }));
    const isSupposed = here.sentence.tokens.some(({ word }) => word === "if" || word === "unless");
    return isSupposed
      ? [...ofBoth, ...coordinated({ members: bound, joiner: "any" }, here)]
      : ofBoth;
  });
}

/** That of a bare amount; but "one place after" counts places, even after a horse called First. */
function categoryCompared(
  { degrees }: Comparison,
  value: Owner,
  setting: Setting,
): number | undefined {
  const own = categoryIn(value, setting);
  const units = degrees.flatMap((one) => (typeof one === "string" ? [] : one.amount.nouns));
  const counted = setting.topics.findIndex(
    ({ keys, scales }) =>
      scales.length > 0 && units.some(({ key }) => keys.has(key) && !unitOf(key)),
  );
  return counted < 0 || counted === own ? own : undefined;
}

/** "Twice as much as", "half as old as", "three times as many wins as". */
export function times(
  { count, isPart, op }: Phrases["Factor"],
  comparative: Comparative,
  counted: Phrases["Counted"] | undefined,
  owner: Owner,
  here: Here,
): Outcome<Predicate> {
  if (!Number.isInteger(count) || count < 2 || count > 100) return undefined;
  const orders = ordersFor({ comparative, nouns: counted?.nouns }, here);
  if (orders instanceof Refusal) return orders;
  return orders.flatMap((order) => {
    const { scale, sign } = order;
    const hasZero = !(isSequence(scale) || isDated(scale) || scale.isUnmeasured);
    if (sign < 0 || !hasZero || scale.category === undefined) return [];
    const [self, other] = [SELF, OTHER].map((who) => measureOf(who, scale));
    const multiple = (one: Expression): Expression => plus(...Array<Expression>(count).fill(one));
    const claim = isPart ? compare(multiple(self), op, other) : compare(self, op, multiple(other));
    const said = bind(owner, OTHER, { claim, given: [] }, here.sentence.setting.size);
    return said ? { ...predicateOf(said.claim, order), given: said.given } : [];
  });
}

/** "Two or three years older than". */
export function eitherAmount(
  { value }: Token,
  amount: Amount,
  direction: Comparison,
  owner: Owner,
  here: Here,
): Predicate[] {
  const [ones, others] = [{ ...amount, value }, amount].map((one) =>
    related({ ...direction, degrees: [{ op: "=", amount: one }] }, single(owner), [], here),
  );
  if (ones instanceof Refusal || others instanceof Refusal || ones.length !== others.length)
    return [];
  return ones.flatMap((one, at) =>
    coordinated({ members: [one, others[at]], joiner: "any" }, here),
  );
}

/** "Left of Ben, but not next to him". */
export function notNext(comparison: Comparison, owner: Owner, here: Here): Predicate[] {
  if (comparison.isMutual || comparison.degrees.some((one) => typeof one !== "string")) return [];
  const [far, near] = (["some", "next"] as const).map((degree) =>
    related({ ...comparison, degrees: [degree] }, single(owner), [], here),
  );
  if (far instanceof Refusal || near instanceof Refusal || far.length !== near.length) return [];
  return far.flatMap((one, at) => coordinated({ members: [one, near[at]], joiner: "but" }, here));
}

export function twoWays(
  one: Comparative,
  word: string,
  other: Comparative,
  owner: Owner,
  here: Here,
): Predicate[] {
  const [first, second] = [one, other].map((comparative) => ({ ...by("more"), comparative }));
  const isCorrected = word === "but" && here.sentence.wordAt(here.start - 1) === "not";
  return isCorrected ? [] : comparedTwice(first, word === "or" ? "or" : "and", second, owner, here);
}

/** "Older than Ben but shorter than him". */
export function withTheSame(
  one: Comparison,
  owner: Owner,
  other: Comparison,
  word: string,
  here: Here,
): Predicate[] {
  const { setting } = here.sentence;
  const pronoun = word === "him" ? "he" : "she";
  if (anchorsOf([owner]).some((item) => canBe(pronoun, item, setting) === false)) return [];
  const group = setting.genderOf(pronoun);
  const about = [...owner.about, ...(group ? [among(group)] : [])];
  return comparedTwice(one, "and", other, { ...owner, about }, here);
}

export function comparedTwice(
  one: Comparison,
  joiner: Joiner,
  other: Comparison,
  owner: Owner,
  here: Here,
): Predicate[] {
  const [ones, others] = [one, other].map((way) => listed(related(way, single(owner), [], here)));
  return ones.flatMap((first) =>
    others.flatMap((second) => coordinated({ members: [first, second], joiner }, here)),
  );
}

export function reversed(comparison: Comparison): Comparison {
  return { ...comparison, comparative: opposite(comparison.comparative) };
}
