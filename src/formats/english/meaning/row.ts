// Which order "left of" and "next to" speak of: a category's, or one that no category holds.

import { comparativeBehind, comparativeOf } from "../lexicon/comparatives.ts";
import { type Dimension, dimensionNamed } from "../lexicon/measures.ts";
import { isPersonNoun } from "../lexicon/nouns.ts";
import { IN_SOME_ORDER, sequenceOf, WHEREABOUTS } from "../lexicon/sequences.ts";
import { stem } from "../lexicon/stems.ts";
import { wordsOf } from "../lexicon/words.ts";
import { evenStep, isSequence, ranksOf, type Scale } from "../scales/scale.ts";
import type { Topic } from "../scales/topics.ts";
import { isQuantity, type Token } from "../text/tokens.ts";
import type { Scene } from "./setting.ts";

const POSITIONS = new Set([...wordsOf("house position seat chair")].map(stem));
/** Whoever sits or queues in a row may have one of these elsewhere. */
const LODGINGS =
  /^(?:locker|room|apartment|flat|cabin|address|door|office|tent|hut|plot|table|gate|platform)s?$/;
const TIMELY = wordsOf(
  "time day date month year season shift period term era age grade class round meal course",
);
const SIDEWAYS = wordsOf("left leftmost rightmost beside adjacent neighbor neighbour neighbors");
const UPRIGHT = wordsOf("floor floors storey storeys stacked stack");
const RACING = wordsOf("finish finished finishes race tournament beat winner ranked placed");
const IN_TURN = wordsOf("before after earlier later first last ahead behind queue followed");
const OF_ORDER =
  /^(?:right|next|between|middle|cent(?:er|re)|ends?|first|second|third|last|\d+(?:st|nd|rd|th)|order|another|times|turns|rank|won|queue|line|row|(?:house|door|seat|position|place|spot)s?|lives?|sits?|sat)$/;

/** Undefined where it is in doubt whether a category holds the row. */
export function rowOf(
  topics: readonly Topic[],
  scene: Scene,
  words: ReadonlySet<string>,
): Scale | undefined {
  if (scene.isUnsure) return undefined;
  const candidates = rowCandidates(topics, scene);
  const isTold = (topic: Topic): boolean => isAmong(topic, scene.places);
  const isPlace = ({ scales: [scale] }: Topic): boolean =>
    scale.dimension === "place" && (scene.shape === "row" || evenStep(scale) === scale.perUnit);
  const isOfHouses = [scene.everyone, scene.lined].some((nouns) => nouns?.has(stem("house")));
  const isStreetNumber = (topic: Topic): boolean =>
    scene.shape !== undefined &&
    (/^(?:address(?:es)?|door(?: number)?)$/i.test(topic.name)
      ? isOfHouses
      : topic.name.toLowerCase() === "number" &&
        !scene.isPosed &&
        (isOfHouses || evenStep(topic.scales[0]) !== undefined));
  const numbering = topics.filter(isNumbering);
  // From the surest sign to the least.
  const listed = [
    topics.filter((topic) => isPositions(topic) && isRowByName(topic, words)),
    numbering.filter((topic) => isAmong(topic, scene.lined)),
    topics.filter((topic) => isPositions(topic) && !isAwayFromRow(topic, scene)),
    numbering.filter(isStreetNumber),
    candidates.filter(isTold),
    candidates.filter(isPlace),
    scene.isCounted || (scene.shape === "circle" && scene.isNumbered) ? candidates : [],
    topics.filter(({ scales: [scale], numerals, keys }) =>
      scene.isQueue
        ? /order|rank/.test(scale?.dimension) && !keys.has("birth")
        : scale?.dimension === "order" &&
          scene.isCounted &&
          (numerals?.[0].number.kind === "number" ||
            [...keys].some((key) => scene.everyone?.has(key))),
    ),
    scene.isOnlyRow || (scene.shape === "circle" && scene.isNumbered)
      ? topics.filter(isOfTurns)
      : [],
  ].find((some) => some.length === 1);
  if (listed !== undefined) return asRow(listed[0].scales[0]);
  const isOrdered = ({ scales: [scale] }: Topic): boolean =>
    scale !== undefined && isSequence(scale) && scale.dimension !== "declared";
  const isInDoubt =
    candidates.length > 0 ||
    scene.hasOtherNumbers ||
    topics.some((topic) => isUnsortedRow(topic, scene)) ||
    ((!scene.shape || scene.isOnlyNumbered) && topics.some(isOrdered)) ||
    topics.some(
      (topic) =>
        topic.scales.length === 0 &&
        isOf(topic, WHEREABOUTS) &&
        !isOfOtherPlaces(scene, topic, topics),
    );
  if (isInDoubt) return undefined;
  const values = topics[0].items.map((_, at) => at + 1);
  return { category: undefined, dimension: impliedOrder(topics, scene, words), values, perUnit: 1 };
}

/** The categories that may number the places, unless the story has other places in mind. */
export function rowCandidates(topics: readonly Topic[], scene: Scene): Topic[] {
  return topics.filter((topic) => {
    if (isOfOtherPlaces(scene, topic, topics) || !isNumbering(topic)) return false;
    if (isAwayFromRow(topic, scene)) return false;
    const isElsewhere =
      topic.scales[0].dimension !== "place" || LODGINGS.test(topic.title.at(-1)?.word ?? "");
    const isPosed = scene.isPosed || (scene.shape === "circle" && !scene.isNumbered);
    return !(isPosed && isElsewhere) || scene.isCounted || isAmong(topic, scene.places);
  });
}

/** Whether a category may be what "before" or "above" compares, in an order that is not known. */
export function mayBeOrdered(topic: Topic): boolean {
  const { items, title, isCalendar } = topic;
  // Athletes A, B and C are only named so.
  const isOfPeople = isPersonNoun(title.at(-1)?.word ?? "");
  const isMark = (token: Token): boolean =>
    isQuantity(token) || ((token.word.length === 1 || isCode(token)) && !isOfPeople);
  return (
    isCalendar ||
    items.every((tokens) => tokens.some(isMark)) ||
    isOf(topic, IN_SOME_ORDER) ||
    sequenceOf(topic.spellings)?.dimension === "rank" ||
    isOf(topic, WHEREABOUTS) ||
    title.some(({ key, word }) => dimensionNamed(key) === "floor" || TIMELY.has(word))
  );
}

function isOf({ items }: Topic, words: ReadonlySet<string>): boolean {
  return (
    items.filter((tokens) => tokens.some(({ word }) => words.has(word))).length * 2 > items.length
  );
}

/** Places that have a list of names are the owners, and may well be numbered by another. */
function isOfOtherPlaces(
  { lined = new Set() }: Scene,
  { keys }: Topic,
  topics: readonly Topic[],
): boolean {
  const isListed = (key: string): boolean =>
    topics.some(
      (topic) => topic.keys.size === 1 && topic.keys.has(key) && topic.scales.length === 0,
    );
  return [...lined].some(
    (key) =>
      !keys.has(key) && !isListed(key) && (dimensionNamed(key) === "place" || key === "home"),
  );
}

function isAmong({ keys }: Topic, nouns: ReadonlySet<string> = new Set()): boolean {
  return [...keys].some((key) => nouns.has(key));
}

function isPositions(topic: Topic): boolean {
  const [scale] = topic.scales;
  return (
    scale !== undefined &&
    isSequence(scale) &&
    (evenStep(scale) === scale.perUnit || topic.keys.has(stem("house"))) &&
    isAmong(topic, POSITIONS)
  );
}

function isRowByName({ name }: Topic, words: ReadonlySet<string>): boolean {
  const isSeated = words.has("sit") || words.has("sat");
  return /^positions?$/i.test(name) || (isSeated && /^(?:seat|chair)s?$/i.test(name));
}

/** A finishing position is no house, a car has seats, and those who sit in a row live elsewhere. */
function isAwayFromRow(topic: Topic, scene: Scene): boolean {
  const [first, second] = topic.title;
  if (scene.shape === undefined || isAmong(topic, scene.lined)) return false;
  if (second?.key === "posit")
    return /^(?:finish|final|race|chart|birth|class|leagu)$/.test(first.key);
  if (second === undefined)
    return (
      /^(?:seats|chairs|doors)$/.test(first.word) &&
      !!scene.lined?.size &&
      !scene.isPosed &&
      !topic.spellings.includes("1")
    );
  return !!scene.isPosed && first.key === stem("house") && !scene.everyone?.has(first.key);
}

/** "Place: 1, 2, 3", where the story has nothing but a row. */
function isOfTurns({ name, scales: [scale] }: Topic): boolean {
  return (
    /^(?:place|order|slot|location)s?$/i.test(name) &&
    scale !== undefined &&
    ranksOf(scale.values).every((rank, at) => rank === scale.values[at]) &&
    isSequence(scale)
  );
}

/** Seats A1, A2 and A3 are the row, in an order that is not known. */
function isUnsortedRow(topic: Topic, scene: Scene): boolean {
  const isOfRow = isAmong(topic, POSITIONS) || isAmong(topic, scene.lined);
  return isOfRow && topic.scales.length === 0 && topic.items.every((one) => one.some(isCode));
}

function isCode(token: Token): boolean {
  return isQuantity(token) || /^(?:[A-Z]|[IVX]+)$/.test(token.raw);
}

function isNumbering({ scales: [scale] }: Topic): boolean {
  return scale?.dimension === "place" || scale?.mayLabel === true;
}

/** Numbers 2, 4 and 6 are each one house from the next. */
function asRow(scale: Scale): Scale {
  return evenStep(scale) === scale.perUnit
    ? { ...scale, dimension: "row" }
    : { ...scale, dimension: "row", values: ranksOf(scale.values), perUnit: 1 };
}

/** With no category for them, the positions are in the order that the file's words speak of. */
function impliedOrder(
  topics: readonly Topic[],
  { shape }: Scene,
  all: ReadonlySet<string>,
): Dimension {
  const words = [...all];
  const has = (some: ReadonlySet<string>): boolean => words.some((word) => some.has(word));
  const isStacked =
    has(wordsOf("above below")) && has(wordsOf("top bottom another")) && !has(SIDEWAYS);
  if ((has(UPRIGHT) || (isStacked && !has(RACING))) && !has(wordsOf("leftmost rightmost houses")))
    return "floor";
  if (has(SIDEWAYS) || shape !== undefined) return "row";
  if (has(RACING)) return "rank";
  const compared = words.flatMap((word) => {
    const comparative =
      comparativeOf(comparativeBehind(word) ?? word) ?? comparativeOf("more", word);
    return comparative === undefined || comparative.isVague ? [] : comparative;
  });
  const [dimension] = compared[0]?.fits.keys() ?? [];
  const isMeasure = !["when", "row", "rank", undefined].includes(dimension);
  if (isMeasure && topics.length === 1) return dimension;
  return has(IN_TURN) ? "order" : "row";
}

/** Whether a file has a word that leaves no doubt of a row, a race or a sequence. */
export function speaksOfOrder(words: ReadonlySet<string>): boolean {
  return [...words].some(
    (word) =>
      OF_ORDER.test(word) ||
      UPRIGHT.has(word) ||
      /^(?:left|leftmost|rightmost|race|tournament|ranked|placed)$/.test(word),
  );
}
