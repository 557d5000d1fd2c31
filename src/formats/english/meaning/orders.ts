// What a comparison compares, and the condition that it comes to.

import {
  abs,
  amount as amountOf,
  anyOf,
  type Comparison,
  type Condition,
  compare,
  compares,
  differ,
  type Expression,
  expandAmounts,
  type Item,
  minus,
  number,
  plus,
  position,
} from "../../../puzzle/index.ts";
import {
  type Comparative,
  comparativeCalled,
  comparativeOf,
  isAkinTo,
} from "../lexicon/comparatives.ts";
import {
  countsPeople,
  type Dimension,
  dimensionNamed,
  dimensionsHinted,
  kindredOf,
  unitOf,
} from "../lexicon/measures.ts";
import { HOUSES, nounOf, SLOTS } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { COPULAS, isFunctionWord, wordsOf } from "../lexicon/words.ts";
import { evenStep, isDated, isSequence, ranksOf, type Scale } from "../scales/scale.ts";
import type { Topic } from "../scales/topics.ts";
import type { Refusal } from "../text/refusal.ts";
import { phraseOf, type Token } from "../text/tokens.ts";
import { isOfOtherContest } from "./contests.ts";
import { fitOf } from "./directions.ts";
import { all, among, any, OTHER, SELF } from "./logic.ts";
import {
  isBorrowed,
  isElsewhere,
  isOffTheRow,
  isOfPerson,
  isOfSomethingElse,
  spansMonths,
  spansYears,
} from "./misfits.ts";
import { mayBeOrdered, rowCandidates } from "./row.ts";
import { type Here, narrowed, refusal } from "./sentence.ts";
import type { Setting } from "./setting.ts";
import { isFirstToDo, isSpatial, tellsOfDeed } from "./time-and-place.ts";

/** "$20", "2 years", "4 spots". */
export interface Amount {
  readonly value: number;
  readonly isMoney?: boolean;
  /** The words for what it counts. */
  readonly nouns: readonly Token[];
}

/** How far apart two are: by an amount, next to each other in order, or by anything. */
export type Degree = { readonly op: Comparison; readonly amount: Amount } | "next" | "some";

/** A comparison in search of what it compares. */
export interface Ask {
  readonly comparative: Comparative;
  readonly amount?: Amount;
  /** What is said to be compared: "wins" in "more wins than". */
  readonly nouns?: readonly Token[];
  /** Further words that may tell: "age" in "between Ada and Ben in age". */
  readonly cues?: readonly Token[];
  /** The category of an item that is compared with directly, as in "2 days after Monday". */
  readonly category?: number;
}

export interface Order {
  readonly scale: Scale;
  /** 1 where the comparison means the larger value. */
  readonly sign: number;
  /** How well the words suit the scale; 0 is best. */
  readonly tier?: number;
}

const ONE: Degree = { op: "=", amount: { value: 1, nouns: [] } };
const GENERAL = /^(?:amount|number|total|quantit|count|sale|order|figur|valu|output|stock|yield)/;

/** "Earlier in the week" compares days. */
const PARTS = new Map(Object.entries({ year: "month", month: "day", week: "day", day: "minute" }));

/** What was built later is younger. */
const BEGINNINGS = wordsOf("made built planted founded constructed erected hatched");

const CONTESTING = wordsOf(
  "finish come end place rank score cross arrive get leave depart start go run",
);
const CONTESTED: readonly Dimension[] = ["length", "height", "depth", "weight", "speed", "money"];
const TELLING: readonly Dimension[] = ["money", "weight", "age", "height", "score"];

/** Every order that the words leave open. Whether the puzzle then solves plays no part. */
export function ordersFor(ask: Ask, here: Here): readonly Order[] | Refusal {
  const { sentence, start } = here;
  const { setting } = sentence;
  const { comparative, amount } = ask;
  const nouns = [...(amount?.nouns ?? []), ...(ask.nouns ?? [])];
  // "The price of the Gull is higher" and "In height, …" open with what is compared.
  const isFronted =
    /^(?:in|by)$/.test(sentence.wordAt(0)) &&
    !sentence.isNamed(1) &&
    !/(?:;|, and|, but|while) (?:in|by) /.test(phraseOf(sentence.tokens.slice(0, start)));
  const opening = isFronted || sentence.wordAt(2) === "of" ? sentence.tokens.slice(1, 2) : [];
  // In "paid more than Ben but less than Cy", the verb serves both.
  const isSecond = /^(?:and|but|n?or)$/.test(sentence.wordAt(start - 1));
  const first = isSecond ? sentence.tokens.findIndex(({ word }) => comparativeOf(word)) : -1;
  const shared = first > 0 && first < start ? sentence.before(first) : [];
  const near = [...(ask.cues ?? []), ...sentence.before(start), ...opening, ...shared];
  // To stay open late is not to open late.
  const cues = near
    .filter(({ word }, at) => !isFunctionWord(word) && !/^(?:stay|remain)/.test(near[at + 1]?.word))
    .map(({ key }) => key);
  const isBegun = near.some(
    ({ word }, at) => BEGINNINGS.has(word) && COPULAS.has(near[at + 1]?.word),
  );
  if (near[0]?.word === "up" && /^g[eo]t/.test(near[1]?.word)) cues.push("wake");
  if (isBegun && isAkinTo(comparative, "after")) cues.push("birth");
  const names = ({ category }: Scale, key: string): boolean =>
    category !== undefined && setting.topics[category].keys.has(key);
  const isNamed = ({ scale }: Order): boolean =>
    [...cues, comparative.noun].some((key) => names(scale, key));
  const isHinted = ({ scale }: Order): boolean =>
    cues.some((key) => dimensionsHinted(key).includes(scale.dimension));
  const isUsual = ({ scale: { category } }: Order): boolean =>
    category !== undefined && cues.some((key) => setting.usage[category].verbs.has(key));
  const tier = (order: Order): number => order.tier ?? 0;
  const isCounted = ({ scale }: Order): boolean =>
    nouns.length > 0 && nouns.every((noun) => counts(scale, noun, setting));
  // In "Ada's town has a longer name", the name is the town's.
  const isOwned = nouns[0]?.key === "name" && sentence.wordAt(start - 3) === "'s";
  if (isOwned) return unmeasured(here);
  const isOfNumbers = sentence.tokens
    .slice(start, here.end)
    .some(({ word }) => word === "numbered");
  const nounKeys = [...nouns.map(({ key }) => key), ...(isOfNumbers ? ["number"] : [])];
  const fitting = scalesFor(ask, nouns, cues, setting).flatMap((scale) => {
    const fit = fitOf(comparative, scale, [...cues, ...nounKeys], setting);
    return fit === undefined ? [] : { scale, ...fit };
  });
  const isOfEvent =
    nouns.length === 0 &&
    near.some(
      ({ word, key }) =>
        /stay|happen|do/.test(verbOf(word)?.class ?? "") &&
        !nounOf(word) &&
        !isFunctionWord(word) &&
        !dimensionsHinted(key).includes("row"),
    );
  // Who moved in last need not live in the last house.
  const isInTime =
    isAkinTo(comparative, "after", "to~count", "between") &&
    fitting.some(({ scale }) => isSpatial(scale, setting)) &&
    tellsOfDeed(near, here);
  // "An earlier stall" is no place in a row of stalls, as "an earlier slot" is.
  const isWhere =
    isInTime &&
    isAkinTo(comparative, "after") &&
    nounKeys.some((key) => !SLOTS.has(key) && setting.isPlaceInRow(key));
  const isOfYear = /^(?:the )?year$/.test(phraseOf(ask.cues ?? []));
  // One is under 30, and not under Ben.
  const isBareAbove =
    !amount && nouns.length === 0 && ask.category === undefined && isAkinTo(comparative, "above");
  const isSaid = (scale: Scale): boolean => sentence.tokens.some(({ key }) => names(scale, key));
  const accounted = fitting.filter((order) => {
    const isOfPart = (ask.cues ?? []).some(({ word }) => word === "month" || word === "week");
    if (isOfPart && spansMonths(setting.topics[order.scale.category ?? -1])) return false;
    if (isOfYear && !setting.scene.period?.first && spansYears(order.scale)) return false;
    if (isBareAbove && order.scale.dimension === "age" && !isSaid(order.scale)) return false;
    if (isOfOtherContest(order.scale.category, here)) return false;
    if (isOfSomethingElse(order.scale, comparative, cues, here)) return false;
    if (isInTime && isSpatial(order.scale, setting))
      return (
        isCounted(order) && !isFirstToDo(here) && !(isWhere && order.scale.category === undefined)
      );
    if (isElsewhere(order, ask, near, here)) return false;
    if (isOffTheRow(order.scale, comparative, [...cues, ...nounKeys], setting)) return false;
    if (isBorrowed(order, { comparative, amount, nouns }, near, isNamed(order), here)) return false;
    if (isCounted(order)) return true;
    // Who left before Ben is not left of him, though the times are of something else.
    const isAssumed = order.scale.category === undefined && !setting.scene.shape;
    const isWhen = isAkinTo(comparative, "after") || isFirstToDo(here);
    if (isAssumed && isWhen && setting.measures("when")) return false;
    // "A larger smoothie" has the size, but "an older car" does not have its owner's age.
    const isSizeOfThing =
      nouns.length === 1 &&
      amount === undefined &&
      tier(order) === 0 &&
      !isAkinTo(comparative, "more", "between") &&
      /^an?$/.test(sentence.wordAt(start - Number(sentence.wordAt(start - 1).startsWith("a")))) &&
      nounOf(nouns[0].word) === "thing" &&
      !dimensionNamed(nouns[0].key) &&
      /^(?:size|elevation|altitude)s?$/i.test(setting.topics[order.scale.category ?? -1]?.name);
    // "A younger wine" is one of the wines.
    const isOwner =
      nouns.length === 1 &&
      isAkinTo(comparative, "older", "newer", "longer", "taller", "pricier") &&
      tier(order) < 2 &&
      setting.parties.length === 0 &&
      setting.topics[0].scales.length === 0 &&
      setting.topics[0].keys.has(nouns[0].key);
    const isOfVintage =
      nouns[0]?.word === "wine" &&
      amount === undefined &&
      !isAkinTo(comparative, "between") &&
      names(order.scale, "vintag");
    if (nouns.length > 0)
      return (
        isOwner ||
        isOfVintage ||
        isSizeOfThing ||
        isVaguelyCounted(order.scale, nouns, isNamed(order), setting)
      );
    if (tier(order) > 2) return false;
    // To arrive earlier is not to be born earlier.
    if (isOfEvent && names(order.scale, "birth") && !cues.includes("birth")) return false;
    // To sit or park behind somebody is not to be later, nor is to be behind a prank.
    const isInSpace =
      isAkinTo(comparative, "ahead") &&
      (cues.some((key) => dimensionsHinted(key).includes("row")) ||
        (cues.length === 0 && sentence.wordAt(start) === "behind"));
    if (isInSpace && !amount && isDated(order.scale)) return false;
    // Nor is it to have less, unless the verb is one of a contest.
    const isOfTally =
      isAkinTo(comparative, "ahead") && !isSequence(order.scale) && !amount && tier(order) > 0;
    if (
      isOfTally &&
      isOfEvent &&
      !isNamed(order) &&
      !isUsual(order) &&
      !near.some(({ word }) => CONTESTING.has(verbOf(word)?.base ?? word))
    )
      return false;
    const isBacked = isNamed(order) || isHinted(order) || isUsual(order) || amount?.isMoney;
    const isAboutOther = cues.some((key) =>
      dimensionsHinted(key).some((one) => TELLING.includes(one)),
    );
    const isFarFetched = tier(order) >= 1 && isAkinTo(comparative, "more");
    return (
      !comparative.isVague ||
      isBacked ||
      (!isFarFetched && (!isAboutOther || order.scale.dimension === "count"))
    );
  });

  const isKindred = ({ scale }: Order): boolean =>
    cues.flatMap(kindredOf).some((key) => names(scale, key));
  const byCue = [isNamed, isKindred, isHinted];
  // The oldest car may be so by its year, though its owner has an age.
  const isOfThing =
    isAkinTo(comparative, "older", "newer") && setting.parties.length > 0 && !isOfPerson(here);
  const byTier = (order: Order): number =>
    isOfThing && order.scale.dimension === "year" ? 0 : -tier(order);
  const left = [
    ({ scale }: Order) => nouns.filter(({ key }) => !unitOf(key) && names(scale, key)).length,
    isCounted,
    // In "Ada's car is older", it is the car that is compared.
    ({ scale }: Order) =>
      sentence.tokens
        .slice(Math.max(1, start - 3), start)
        .some(({ key }, at, some) => some[at - 1]?.word === "'s" && names(scale, key)),
    ({ scale }: Order) =>
      (ask.cues ?? []).some(({ word }) => PARTS.get(word) === (scale.unit?.name ?? "")),
    (order: Order) => order.scale.dimension === "row" && isHinted(order) && !near.some(isTimely),
    // To arrive first is not to live in the first house.
    ({ scale }: Order) =>
      isOfEvent &&
      comparative === comparativeCalled("to~count") &&
      !(ask.cues ?? []).length &&
      ["when", "year", "rank", "order"].includes(scale.dimension),
    ...(comparative.isVague ? [...byCue, isUsual, byTier] : [byTier, ...byCue, isUsual]),
    ({ scale }: Order) => isAkinTo(comparative, "older") && names(scale, "birth"),
    // In a row, a book is between two others by its place, and not by its year.
    ({ scale }: Order) =>
      !(isAkinTo(comparative, "between") && setting.scene.shape && scale.dimension === "year"),
  ].reduce<readonly Order[]>(narrowed, accounted);
  // "A price in the middle" is no middle day.
  const isOfOther =
    nouns.length === 0 &&
    !left.some(isNamed) &&
    comparative === comparativeCalled("to~count") &&
    setting.topics.some(
      ({ keys, scales }) => scales.length > 0 && cues.some((key) => keys.has(key)),
    );
  // Who was born before Ben may be older, and have a later birthday.
  const isOfBirth =
    near.some(({ word }) => word === "born") &&
    nouns.length + (ask.cues?.length ?? 0) === 0 &&
    left.every(({ scale }) => scale.dimension === "when");
  const ages = isOfBirth ? fitting.filter(({ scale }) => scale.dimension === "age") : [];
  if (left.length > 0 && !isOfOther) return [...left, ...ages];
  return isInTime
    ? refusal(
        here,
        (words) =>
          `${words} tells when, and the places only tell where; add a category such as "order: first, second, third", or say where`,
      )
    : unmeasured(here);
}

function isTimely({ key }: Token): boolean {
  return unitOf(key)?.dimension === "duration";
}

function scalesFor(
  { comparative, amount, category }: Ask,
  nouns: readonly Token[],
  cues: readonly string[],
  setting: Setting,
): Scale[] {
  const { topics, row, scene } = setting;
  const keys = nouns.map(({ key }) => key);
  const converts = (scale: Scale | undefined): scale is Scale =>
    scale !== undefined &&
    (category === undefined || scale.category === category) &&
    (amount === undefined || convert(amount, scale, setting) !== undefined);
  const isLonger = comparative.fits.get("letters")?.tier === 0 && !comparative.isVague;
  const isSpelling =
    keys.includes("letter") ||
    (isLonger && [...keys, ...cues].some((key) => key === "name" || key === "word"));
  if (isSpelling && !topics.some((topic) => topic.keys.has("letter"))) {
    return topics
      .flatMap((topic, at) => ([...keys, ...cues].some((key) => topic.keys.has(key)) ? at : []))
      .map((at) => setting.scaleOf(at))
      .filter(converts);
  }
  const scales = topics.flatMap((topic) => topic.scales.find(converts) ?? []);
  const suits = (scale: Scale): boolean =>
    fitOf(comparative, scale, [...cues, ...keys], setting) !== undefined;
  if (!converts(row) || !suits(row)) return scales;
  const fitting = scales.filter(suits);
  if (row.category !== undefined)
    return fitting.some((one) => one.category === row.category) ? scales : [...scales, row];
  // To come last may be to have the fewest points.
  const isPlacing =
    comparative === comparativeCalled("to~count") &&
    cues.some((key) => /^(?:c[ao]me|finish|place|rank|end)$/.test(key));
  const isRival = ({ scales: [one] }: Topic): boolean =>
    (comparative.fits.get(one?.dimension)?.tier ?? 3) < 3 ||
    fitting.some((scale) => scale === one && !comparative.fits.has(one.dimension)) ||
    (isPlacing && /count|score/.test(one?.dimension));
  // What was planted earlier is older, and nothing tells that the floors are not what is "below".
  const isHiddenRival = (topic: Topic): boolean =>
    topic.scales.length === 0
      ? mayBeOrdered(topic)
      : row.dimension === "rank"
        ? topic.scales[0].isUnmeasured ||
          topic.scales[0].dimension === "when" ||
          (CONTESTED.includes(topic.scales[0].dimension) && !cues.includes("finish"))
        : topic.scales[0].dimension === "age" && row.dimension === "order";
  const isSideways = isAkinTo(comparative, "right", "east", "north");
  // A row that the story does not give is only assumed where nothing else fits the words.
  const isMeant =
    scene.shape !== undefined ||
    (row.dimension === "row" && ["left", "right"].some((word) => setting.words.has(word))) ||
    (isSideways && !topics.some(isRival)) ||
    (!topics.some(isHiddenRival) &&
      (nouns.some((noun) => counts(row, noun, setting)) ||
        (/row|floor/.test(row.dimension) &&
          cues.some((key) => dimensionsHinted(key).includes(row.dimension))) ||
        !topics.some(isRival)));
  const isOfBirth = cues.includes("birth") && scales.some(({ dimension }) => dimension === "age");
  return isMeant && !isOfBirth ? [...scales, row] : scales;
}

/** Whether a noun is a word for what a scale measures. */
function counts(scale: Scale, { key, word }: Token, setting: Setting): boolean {
  const { dimension, category } = scale;
  const { topics, usage } = setting;
  if (category === undefined && setting.isPlaceInRow(key)) return true;
  const keys = category === undefined ? [] : [...topics[category].keys, ...usage[category].units];
  if (
    keys.includes(key) ||
    keys.includes(stem(`${word}fall`)) ||
    (SLOTS.has(word) && isSequence(scale))
  )
    return true;
  const unit = unitOf(key);
  const measure = unit?.dimension ?? dimensionNamed(key);
  const isLength = measure === "length" && ["height", "depth"].includes(dimension);
  if (unit !== undefined && unit.family === scale.unit?.family) return true;
  if (measure === dimension || isLength || (key === "pound" && dimension === "money")) return true;
  if (key === "time" && isDated(scale)) return true;
  if (/^(?:amount|number|total)$/.test(word)) return true;
  return countsPeople(key) && keys.some(countsPeople);
}

/** "More gold" may be about "ounces", and "more copies" about "sales", but not about "wins". */
function isVaguelyCounted(
  scale: Scale,
  nouns: readonly Token[],
  isNamedByVerb: boolean,
  setting: Setting,
): boolean {
  const { category, dimension } = scale;
  const loose = nouns.filter((noun) => !counts(scale, noun, setting));
  const isOthers = ({ key, word }: Token): boolean =>
    SLOTS.has(word) ||
    (unitOf(key) !== undefined && !["count", "score", "size"].includes(dimension)) ||
    setting.topics.some((topic) => topic.keys.has(key) && topic.scales.length > 0);
  if (category === undefined || loose.some(isOthers)) return false;
  if (loose.length < nouns.length)
    return /weight|volume/.test(dimension) || loose.every(({ word }) => nounOf(word) !== undefined);
  const { keys, numerals } = setting.topics[category];
  if (isNamedByVerb) return ["count", "score"].includes(dimension);
  const isOpen =
    ["weight", "volume"].includes(dimension) ||
    ((dimension === "size" ||
      (dimension === "score" &&
        !keys.has("point") &&
        loose.every(({ word }) => nounOf(word) !== "person")) ||
      [...keys].some((key) => GENERAL.test(key))) &&
      numerals?.[0].suffix.length === 0 &&
      dimension !== "money");
  return isOpen && [...setting.usage[category].units].every((key) => keys.has(key));
}

function unmeasured(here: Here): Refusal {
  const { topics, row, size, scene } = here.sentence.setting;
  const names = topics.filter(({ scales }) => scales.length > 0).map(({ name }) => `"${name}"`);
  const known =
    names.length === 0
      ? "no category has a known order"
      : `it does not fit ${names.slice(0, 4).join(" or ")}`;
  const [{ name } = { name: "" }] = rowCandidates(topics, scene);
  const listed = name && `, or "The ${name.toLowerCase()}s are in a row." if they are the row`;
  const rowless = row
    ? ""
    : scene.isUnsure
      ? '; the story should say either "in a row" or "at a round table"'
      : scene.hasOtherNumbers
        ? '; or list the places that are taken, as in "floor: 2, 3, 5"'
        : `; for a row, put "There are ${size} houses in a row." on top${listed}`;
  return refusal(
    here,
    (words) =>
      `cannot tell what ${words} compares: ${known}; name the category in the comparison, ` +
      `or declare its order, as in "size: small < medium < large"${rowless}`,
  );
}

/** How far an amount reaches along a scale; undefined if it is in a unit foreign to it. */
export function convert(amount: Amount, scale: Scale, setting: Setting): number | undefined {
  const { value, isMoney, nouns } = amount;
  const { dimension, unit: own, category } = scale;
  const plain = Number((value * scale.perUnit).toPrecision(12));
  const unit = isMoney ? unitOf(stem("dollar")) : nouns.map(({ key }) => unitOf(key)).find(Boolean);
  const isNamed =
    category !== undefined && nouns.some(({ key }) => setting.topics[category].keys.has(key));
  if (unit === undefined) {
    const isOfDoors = nouns.some(({ word }) => HOUSES.has(word) || word.startsWith("door"));
    // Two doors from number 1 may be number 5, which only the row can tell.
    if (isOfDoors && dimension === "place" && evenStep(scale) !== scale.perUnit) return undefined;
    const isSteps = !isNamed && nouns.some(({ word }) => SLOTS.has(word));
    return (isSteps ? isSequence(scale) : dimension !== "when") ? plain : undefined;
  }
  if ((scale.isUnmeasured || scale.hasOwnUnit) && !isNamed) return undefined;
  if (own?.family === unit.family) return Number(((plain * unit.size) / own.size).toPrecision(12));
  const isScore = unit.dimension === "score" && dimension === "score";
  if (isScore || (unit.name === "pound" && dimension === "money")) return plain;
  if (own !== undefined || category === undefined) return undefined;
  const isAlike =
    unit.dimension === dimension ||
    (unit.dimension === "length" && ["height", "depth"].includes(dimension));
  return isAlike || isNamed || ["count", "size", "score"].includes(dimension) ? plain : undefined;
}

export function measureOf(who: Item, { category }: Scale): Expression {
  return category === undefined ? position(who) : amountOf(who, category);
}

/** That `SELF` is at one of the places on a scale that pass a test; undefined if none does. */
export function placed(
  { category, values }: Scale,
  test: (value: number, rank: number) => boolean,
  size: number,
): Condition | undefined {
  const ranks = ranksOf(values);
  const found = values.flatMap((value, at) => (test(value, ranks[at]) ? at : []));
  if (found.length === 0) return undefined;
  return category === undefined
    ? anyOf(found.map((at) => compare(position(SELF), "=", number(at + 1))))
    : among(found.map((at) => category * size + at));
}

export function isRound(scale: Scale, { scene, row }: Setting): boolean {
  return scene.shape === "circle" && scale.category === row?.category;
}

/**
 * Each reading of "`SELF` is so much beyond `OTHER`". A sign of 0 is for either direction.
 * None where no two places are that far apart.
 */
export function beyond({ scale, sign }: Order, degree: Degree, setting: Setting): Condition[] {
  const step = evenStep(scale);
  if (degree === "next" && step === undefined) {
    const values = ranksOf(scale.values);
    // Directly above floor 3 is floor 4, even if nobody of the puzzle lives there.
    return [
      ...beyond({ scale: { ...scale, values }, sign }, degree, setting),
      ...(/floor|rank/.test(scale.dimension) ? beyond({ scale, sign }, ONE, setting) : []),
    ];
  }
  // One size above XS may be S, or the next on the list.
  if (typeof degree !== "string" && scale.dimension === "size" && scale.isUnmeasured && step !== 1)
    return [
      ...beyond({ scale: { ...scale, values: ranksOf(scale.values) }, sign }, degree, setting),
      ...beyond({ scale: { ...scale, isUnmeasured: false }, sign }, degree, setting),
    ];
  // Two sizes above 8 may be 10, or 12.
  if (
    typeof degree !== "string" &&
    degree.amount.nouns[0]?.key === "size" &&
    scale.values.length === setting.topics[scale.category ?? -1]?.numerals?.length &&
    step &&
    step > scale.perUnit
  ) {
    const { op, amount } = degree;
    return [amount.value, (amount.value * step) / scale.perUnit].flatMap((value) =>
      beyond({ scale, sign }, { op, amount: { value, nouns: [] } }, setting),
    );
  }
  const own = degree === "next" && gappedNumbers(scale, setting);
  if (own) return [scale, own].flatMap((one) => beyond({ scale: one, sign }, ONE, setting));
  const { op, amount } =
    typeof degree === "string" ? { op: "=" as const, amount: undefined } : degree;
  const gap = (amount ? convert(amount, scale, setting) : step) as number;
  const [self, other] = [measureOf(SELF, scale), measureOf(OTHER, scale)];
  const [high, low] = sign < 0 ? [other, self] : [self, other];
  if (isRound(scale, setting)) {
    const { size } = setting;
    const gaps = Array.from({ length: size - 1 }, (_, at) => at + 1).filter((one) =>
      compares(op, sign === 0 ? Math.min(one, size - one) : one, gap),
    );
    const ways = gaps.flatMap((one) =>
      sign === 0
        ? compare(abs(minus(high, low)), "=", number(one))
        : [one, one - size].map((offset) => compare(minus(high, low), "=", number(offset))),
    );
    return ways.length === 0 ? [] : [any(ways)];
  }
  const open = sign === 0 ? differ(SELF, OTHER) : compare(high, ">", low);
  if (degree === "some") return [onOwnScale(open, scale, setting)];
  const { values } = scale;
  if (!values.some((a) => values.some((b) => a > b && compares(op, a - b, gap)))) return [];
  const whole = op === ">" || op === "<=" ? Math.floor(gap) : Math.ceil(gap);
  const bound =
    sign === 0
      ? compare(abs(minus(high, low)), op, number(whole))
      : compare(high, op, plus(low, number(whole)));
  // "At most 2 years older" may or may not allow for being younger.
  const readings = op[0] !== "<" ? [bound] : [all([open, bound]), ...(sign === 0 ? [] : [bound])];
  return readings.map((reading) => onOwnScale(reading, scale, setting));
}

/** A row's own numbers, where houses 2 and 4 are neighbors unless house 3 is only left out. */
function gappedNumbers({ dimension, category }: Scale, setting: Setting): Scale | undefined {
  const own = dimension === "row" && category !== undefined && setting.scaleOf(category);
  if (!own || evenStep(own) !== undefined) return undefined;
  return own.values.some((one) => own.values.includes(one + own.perUnit)) ? own : undefined;
}

/** A category has one set of values, so a comparison by any other is spelled out case by case. */
function onOwnScale(condition: Condition, scale: Scale, setting: Setting): Condition {
  const { category, values } = scale;
  if (category === undefined || setting.scaleOf(category)?.values === values) return condition;
  const categories = setting.topics.map(({ name, spellings }) => ({
    name,
    items: spellings,
    values,
  }));
  return expandAmounts({ size: setting.size, categories }, condition);
}
