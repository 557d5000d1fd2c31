import { type Comparative, comparativeCalled } from "../lexicon/comparatives.ts";
import {
  countsPeople,
  type Dimension,
  dimensionNamed,
  dimensionsHinted,
  unitOf,
} from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import { SLOTS } from "../lexicon/words.ts";
import { isSequence, type Scale } from "../scales/scale.ts";
import { letterScale } from "../scales/topics.ts";
import { Refusal, type Stretch } from "../text/refusal.ts";
import type { Amount } from "./amounts.ts";
import { narrowed } from "./sentence.ts";
import { type Setting, Usage } from "./setting.ts";

/** A comparison in search of what it compares. */
export interface Question {
  readonly comparative: Comparative;
  readonly amounts: readonly Amount[];
  /** The stems of what is said to be compared. */
  readonly nouns: readonly string[];
  /** The stems of the words that lead up to it, the verb last. */
  readonly cues: readonly string[];
  /** The category of an item that it is compared with directly, as in "before March". */
  readonly hint?: number;
  readonly at: Stretch;
}

const GENERAL_NOUNS = "amount number total quantity count";
const NO_USAGE = new Usage();

/**
 * The order that a comparison speaks of. Only words decide it, in falling order of directness;
 * whether the puzzle then solves plays no part.
 */
export function chooseScale(question: Question, setting: Setting): Scale {
  const { comparative, amounts, cues, at } = question;
  if (comparative.fits.size === 1 && comparative.fits.has("row")) {
    const row = setting.requireRow(at);
    if (amounts.every((amount) => convert(amount, row, setting) !== undefined)) return row;
  }
  const evidence = new Evidence(question, setting);
  const candidates = candidatesFor(question, setting);
  const tier = (scale: Scale): number => -(comparative.fits.get(scale.dimension)?.tier ?? 0);
  const byCue = [evidence.isNamedByCue, evidence.isHinted];
  const tests = [
    evidence.timesNamed,
    evidence.isCounted,
    (scale: Scale) => scale.category === question.hint && scale.category !== undefined,
    evidence.hasPrecedent,
    ...(comparative.isVague
      ? [evidence.isInOwnUnit, ...byCue, tier]
      : [tier, evidence.isInOwnUnit, ...byCue]),
  ];
  let left = tests.reduce<readonly Scale[]>(narrowed, candidates);
  // A month and an hour may date one event, and then its verb goes with both.
  const isAllTimes = left.every(({ dimension }) => dimension === "when" || dimension === "year");
  if (!isAllTimes) left = narrowed(left, evidence.isUsual);
  if (!left.some(evidence.isUsual) || left.every(evidence.isUsual))
    left = narrowed(left, evidence.isComparedElsewhere);
  const isAboutAge =
    cues.includes("birth") && setting.topics.some(({ scales }) => scales[0]?.dimension === "age");
  if (left.length === 1 && evidence.agreesWith(left[0], candidates.length === 1)) {
    if (!isAboutAge || left[0].dimension === "age" || amounts.length > 0) return left[0];
  }
  throw left.length > 1 ? ambiguous(at, left, setting) : unmeasured(question, setting);
}

/** How far an amount reaches along a scale; undefined if it is in a unit foreign to it. */
export function convert(
  { value, isMoney, keys }: Amount,
  scale: Scale,
  setting: Setting,
): number | undefined {
  const { dimension, unit: own, category } = scale;
  const plain = Number((value * scale.perUnit).toPrecision(12));
  const unit = isMoney ? unitOf("dollar") : keys.map(unitOf).find((found) => found !== undefined);
  const isNamed =
    category !== undefined && keys.some((key) => setting.topics[category].keys.has(key));
  if (unit === undefined) {
    const isSteps = keys.some(isStepWord);
    if (isSteps && !isNamed) return isSequence(scale) ? plain : undefined;
    return dimension === "when" || (dimension === "row" && keys.length > 0 && !isNamed)
      ? undefined
      : plain;
  }
  if (own?.family === unit.family) return Number(((plain * unit.size) / own.size).toPrecision(12));
  const isScore = unit.dimension === "score" && dimension === "score";
  if (isScore || (unit.name === "pound" && dimension === "money")) return plain;
  if (own !== undefined) return undefined;
  const isAlike =
    unit.dimension === dimension || (unit.dimension === "length" && dimension === "height");
  return isAlike || isNamed || ["count", "size", "score"].includes(dimension) ? plain : undefined;
}

/** Records a comparison whose amount left no doubt, for those without an amount to follow. */
export function notePrecedent(
  { comparative, cues }: Question,
  scale: Scale,
  setting: Setting,
): void {
  if (scale.category === undefined) return;
  const { precedents } = setting.usage[scale.category];
  precedents.add(comparative.family);
  if (cues.length > 0) precedents.add(comparative.family + cues.at(-1));
}

function isStepWord(key: string): boolean {
  return [...SLOTS, "step", "rank"].some((word) => word.startsWith(key) && stem(word) === key);
}

function candidatesFor({ comparative, amounts, nouns, cues }: Question, setting: Setting): Scale[] {
  const { topics, row, shape } = setting;
  const words = [...nouns, ...amounts.flatMap(({ keys }) => keys)];
  const fits = (scale: Scale | undefined): scale is Scale =>
    scale !== undefined &&
    comparative.fits.has(scale.dimension) &&
    amounts.every((amount) => convert(amount, scale, setting) !== undefined);
  const isLonger = comparative.fits.get("letters")?.tier === 0 && !comparative.isVague;
  const isSpelling =
    isLonger && [...nouns, ...cues.slice(-1)].some((key) => key === "name" || key === "word");
  if (isSpelling || words.includes("letter")) {
    const own = topics.filter(({ keys }) => keys.has("letter")).flatMap(({ scales }) => scales);
    const isMeant = (scale: Scale): boolean =>
      [...nouns, ...cues].some((key) => topics[scale.category as number].keys.has(key));
    return own.length > 0 ? own.filter(fits) : topics.map(letterScale).filter(fits).filter(isMeant);
  }
  const scales = topics.flatMap((topic) => topic.scales.find(fits) ?? []);
  // An undeclared row is only assumed where nothing else has an order.
  const isRowMeant = shape === "row" || words.some(isStepWord) || row?.category !== undefined;
  const isAssumed = scales.length === 0 && comparative === comparativeCalled("between");
  const isListed = scales.some(({ category }) => category === row?.category);
  const isHouses = words.some((key) => key === stem("house") || key === "door");
  if (isHouses && fits(row) && row.category === undefined) return [row];
  return fits(row) && !isListed && (isRowMeant || isAssumed) ? [...scales, row] : scales;
}

/** What the words of one comparison say for each scale. */
class Evidence {
  private readonly question: Question;
  private readonly setting: Setting;
  private readonly units: readonly string[];
  private readonly nouns: readonly string[];

  constructor(question: Question, setting: Setting) {
    this.question = question;
    this.setting = setting;
    this.units = question.amounts.flatMap(({ keys }) => keys);
    this.nouns = [...this.units, ...question.nouns];
  }

  timesNamed = (scale: Scale): number =>
    this.nouns.filter((key) => unitOf(key) === undefined && this.names(scale, key)).length;

  /** Weaker than a name: "30 minutes after" is about the clock, even beside "90 minutes". */
  isInOwnUnit = (scale: Scale): boolean =>
    this.nouns.some(
      (key) => this.names(scale, key) || (scale.unit !== undefined && unitOf(key) === scale.unit),
    );

  isCounted = (scale: Scale): boolean => this.nouns.some((key) => this.counts(scale, key));

  isNamedByCue = (scale: Scale): boolean =>
    [...this.question.cues, this.question.comparative.noun].some((key) => this.names(scale, key));

  isHinted = (scale: Scale): boolean =>
    this.question.cues.some((key) => dimensionsHinted(key).includes(scale.dimension));

  isUsual = (scale: Scale): boolean =>
    this.question.cues.some((key) => this.usage(scale).verbs.has(key));

  hasPrecedent = (scale: Scale): boolean => {
    const { comparative, cues } = this.question;
    return cues.length > 0 && this.usage(scale).precedents.has(comparative.family + cues.at(-1));
  };

  isComparedElsewhere = (scale: Scale): boolean =>
    this.usage(scale).precedents.has(this.question.comparative.family);

  /** Being the only scale is not enough: "more cats than" is not about ages. */
  agreesWith(scale: Scale, isOnlyOne: boolean): boolean {
    const { comparative, cues, amounts } = this.question;
    if (scale.dimension === "rank" && [...this.nouns, ...cues].includes("number")) return false;
    if (this.isInOwnUnit(scale) || this.isCounted(scale)) return true;
    // "Two pages after" is clear, but a bare "after" is not about any count.
    if ((comparative.fits.get(scale.dimension)?.tier ?? 0) > 2) return false;
    const isMore = comparative.family === comparativeCalled("more").family;
    const general = GENERAL_NOUNS.split(" ").map(stem);
    const counted = (isMore ? this.nouns : this.units).filter((key) => !general.includes(key));
    // In "won more games", the verb says what is counted.
    const isCountedByVerb =
      ["count", "score"].includes(scale.dimension) && this.names(scale, cues.at(-1) ?? "");
    if (counted.length > 0)
      return isCountedByVerb || (isOnlyOne && this.isUnspecific(scale, general));
    if (!comparative.isVague || amounts.some(({ isMoney }) => isMoney)) return true;
    if (this.nouns.some((key) => dimensionNamed(key) !== undefined)) return false;
    const isBacked = [this.isNamedByCue, this.isHinted, this.isUsual, this.hasPrecedent].some(
      (test) => test(scale),
    );
    if (isBacked || scale.category === this.question.hint) return true;
    const telling: readonly Dimension[] = ["money", "weight", "age", "height", "score"];
    const isAboutOther = cues.some((key) =>
      dimensionsHinted(key).some((one) => telling.includes(one)),
    );
    const isFarFetched =
      comparative.fits.get(scale.dimension)?.tier !== 0 &&
      comparative !== comparativeCalled("between");
    return !isFarFetched && (!isAboutOther || scale.dimension === "count");
  }

  /** Whether a category such as "scores" or "class size" leaves open what its numbers count. */
  private isUnspecific(scale: Scale, general: readonly string[]): boolean {
    if (scale.category === undefined || scale.unit !== undefined) return false;
    const { keys, numerals } = this.setting.topics[scale.category];
    const isGeneral =
      ["score", "size", "volume"].includes(scale.dimension) || general.some((key) => keys.has(key));
    return isGeneral && numerals?.[0].suffix.length === 0 && this.usage(scale).units.size === 0;
  }

  private names({ category }: Scale, key: string): boolean {
    return category !== undefined && this.setting.topics[category].keys.has(key);
  }

  private counts(scale: Scale, key: string): boolean {
    const { dimension, category } = scale;
    const { units } = this.usage(scale);
    const measure = unitOf(key)?.dimension ?? dimensionNamed(key);
    if (units.has(key) || (isStepWord(key) && isSequence(scale))) return true;
    if (measure === dimension || (measure === "length" && dimension === "height")) return true;
    if (unitOf(key) !== undefined)
      return (
        unitOf(key)?.family === scale.unit?.family || (key === "pound" && dimension === "money")
      );
    const keys = category === undefined ? [] : this.setting.topics[category].keys;
    return countsPeople(key) && [...keys, ...units].some(countsPeople);
  }

  private usage({ category }: Scale): Usage {
    return category === undefined ? NO_USAGE : this.setting.usage[category];
  }
}

function nameOf({ category }: Scale, setting: Setting): string {
  return category === undefined ? "the row" : `"${setting.topics[category].name}"`;
}

function ambiguous(at: Stretch, scales: readonly Scale[], setting: Setting): Refusal {
  const names = scales.slice(0, 4).map((scale) => nameOf(scale, setting));
  return new Refusal(
    at,
    (words) =>
      `${words} could compare ${names.join(" or ")}; name the category or its unit in the comparison`,
  );
}

function unmeasured({ at }: Question, setting: Setting): Refusal {
  const names = setting.topics
    .flatMap(({ scales }) => scales.slice(0, 1))
    .map((scale) => nameOf(scale, setting));
  const known =
    names.length === 0
      ? "no category has a known order"
      : `it does not fit ${names.slice(0, 4).join(" or ")}`;
  return new Refusal(
    at,
    (words) =>
      `cannot tell what ${words} compares: ${known}; name the category in the comparison, ` +
      'or declare its order, as in "size: small < medium < large"',
  );
}
