import { comparativeCalled } from "../lexicon/comparatives.ts";
import { unitOf } from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import { isSequence, type Scale } from "../scales/scale.ts";
import { letterScale } from "../scales/topics.ts";
import { Refusal, type Stretch } from "../text/refusal.ts";
import type { Amount } from "./amounts.ts";
import { Evidence, isStepWord, type Question } from "./evidence.ts";
import { narrowed } from "./sentence.ts";
import type { Setting } from "./setting.ts";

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
