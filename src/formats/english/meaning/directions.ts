// Which way a comparison runs along a scale, and whether that can be told at all.

import {
  type Comparative,
  comparativeCalled,
  type Fit,
  isAkinTo,
} from "../lexicon/comparatives.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import { DENIALS } from "../lexicon/words.ts";
import { isSequence, type Scale } from "../scales/scale.ts";
import type { Topic } from "../scales/topics.ts";
import { isCountedOff } from "./bearings.ts";
import type { Setting } from "./setting.ts";

const OF_MERIT = ["ahead", "better", "to~beat", "to~top"];
/** Words in a category's name for what it is better to have less of. */
const FAULTS = /^(?:loss|stroke|penalt|fault|golf|handicap|defeat|conced|behind|foul|demerit)/;

const LABELS = /^(?:number|bib|ticket|shirt|jersey|vest|badge|chart|division|league)s?$/;
const ENDURING = /^(?:longest|planks?|breath|endurance|holding|balanc\w+|hang|hanging|lasted)$/;
const CONTEST = /^(?:contest|competition|challenge)$/;
const RACE =
  /^(?:rac(?:e|ing)|r[au]n(?:s|ner|ning|$)|sprint|laps?$|marathon|finish(?:ing)?$|complet|sw[aiu]m|cycl|ski|row(?:er|ing|ed)|course|fast|slow|quick|solv|dash|relay|regatta|rally|slalom|triathl|hurdl)/;

/** The story's word comes first, and then the lexicon's. `keys` are the stems near the comparison. */
export function fitOf(
  comparative: Comparative,
  scale: Scale,
  keys: readonly string[],
  setting: Setting,
): Fit | undefined {
  // A higher rank is a smaller number, but a higher number is not.
  if (keys.includes("number") && isAkinTo(comparative, "higher"))
    return usualFit(comparative, scale, keys) && comparative.fits.get("count");
  if (keys.includes("number") && isAkinTo(comparative, "more") && scale.dimension === "place")
    return comparative.fits.get("count");
  if (isAkinTo(comparative, "after", "to~count") && isTurnInDoubt(scale, keys, setting))
    return undefined;
  const sign =
    byBearing(comparative, scale, keys, setting) ?? byMerit(comparative, scale, keys, setting);
  // A list of places outranks the measure that decided them.
  if (sign !== undefined)
    return sign === 0 ? undefined : { sign, tier: isSequence(scale) ? 0 : 0.5 };
  if (isAkinTo(comparative, ...OF_MERIT) && isOfFaults(scale, setting))
    return { sign: -comparative.polarity, tier: comparative.fits.get(scale.dimension)?.tier ?? 2 };
  // "More episodes" counts them, where "a later episode" does not.
  const title = setting.topics[scale.category ?? -1]?.title ?? [];
  const isCounted = title.some(({ key, word }) => word.endsWith("s") && keys.includes(key));
  if (isCounted && /order|place/.test(scale.dimension) && isAkinTo(comparative, "more"))
    return comparative.fits.get("count");
  // A fossil that is more recent is younger, but a person's purchase need not be.
  if (
    scale.dimension === "age" &&
    setting.parties.length === 0 &&
    isAkinTo(comparative, "more~recent")
  )
    return { sign: -comparative.polarity, tier: 1 };
  // Who has worked here, or been married, longer began earlier.
  const isSince = title.some(({ word }) => /^(?:hired?|joined)$/.test(word));
  const isServing = keys.some((key) => /^(?:work|serv|employ|here|member)$/.test(key));
  const isWed =
    title.some(({ word }) => /^(?:wedding|married|marriage)$/.test(word)) && keys.includes("marri");
  if (
    ((isSince && isServing) || isWed) &&
    scale.dimension === "year" &&
    isAkinTo(comparative, "longer")
  )
    return { sign: -comparative.polarity, tier: 1 };
  // To finish higher is to take less time, or fewer strokes.
  const isLessBetter = scale.dimension === "duration" || isOfFaults(scale, setting);
  if (isLessBetter && isRanking(comparative, keys))
    return mayBeOfEndurance(scale, setting) ? undefined : { sign: -comparative.polarity, tier: 1 };
  return isInDoubt(comparative, scale, keys, setting)
    ? undefined
    : usualFit(comparative, scale, keys);
}

function usualFit(
  { fits }: Comparative,
  { dimension, mayLabel }: Scale,
  keys: readonly string[],
): Fit | undefined {
  const ago = dimension === "age" && keys.includes("birth") && fits.get("ago");
  return (
    (mayLabel && fits.get("place")) ||
    fits.get(dimension) ||
    (ago ? { ...ago, tier: 1 } : undefined)
  );
}

function byBearing(
  comparative: Comparative,
  scale: Scale,
  keys: readonly string[],
  { bearings }: Setting,
): number | undefined {
  if (!isCountedOff(scale)) return undefined;
  const isUsual = usualFit(comparative, scale, keys) !== undefined;
  const signs = bearings.flatMap(({ category, towards, alsoTowards, sign, landmark }) => {
    const isMeant =
      category === undefined ? isUsual || scale.dimension !== "rank" : category === scale.category;
    const way = [...towards, ...(isUsual ? alsoTowards : [])].find(
      ({ family }) => family === comparative.family,
    );
    const isElsewhere = isAkinTo(comparative, "closer") && !keys.includes(landmark ?? "");
    return way && isMeant && !isElsewhere ? sign * way.polarity * comparative.polarity : [];
  });
  return agreed(signs);
}

/** Where the numbers begin at the back, "first" and "before" may go by them or from the front. */
export function isTurnInDoubt(scale: Scale, keys: readonly string[], setting: Setting): boolean {
  const own = setting.topics[scale.category ?? -1]?.keys;
  return (
    byBearing(comparativeCalled("ahead"), scale, keys, setting) === 1 &&
    !keys.some((key) => own?.has(key) || /^(?:posit|number)$/.test(key))
  );
}

/** Who is ahead or better, by the measure that the story says decides. */
function byMerit(
  comparative: Comparative,
  scale: Scale,
  keys: readonly string[],
  { merits }: Setting,
): number | undefined {
  if (!isRanking(comparative, keys) && !isAkinTo(comparative, ...OF_MERIT)) return undefined;
  if (scale.category === undefined) return undefined;
  const signs = merits.flatMap((merit) =>
    (merit.category ?? scale.category) === scale.category
      ? (merit.comparative.fits.get(scale.dimension)?.sign ?? [])
      : [],
  );
  return agreed(signs.map((sign) => sign * comparative.polarity));
}

/** Undefined for none, and 0 where the story says both. */
function agreed(signs: readonly number[]): number | undefined {
  return signs.every((sign) => sign === signs[0]) ? signs[0] : 0;
}

function isOfFaults({ category, dimension }: Scale, { scene, topics }: Setting): boolean {
  const title = category === undefined ? [] : topics[category].title;
  return (
    /count|score/.test(dimension) &&
    (!!scene.isGolf || title.some(({ word }) => FAULTS.test(word) || DENIALS.has(word)))
  );
}

/**
 * Who took less time finished earlier, but who has served for less time was hired later. And number 1
 * comes first only where the story counts so.
 */
function isInDoubt(
  comparative: Comparative,
  { dimension, category, mayLabel }: Scale,
  keys: readonly string[],
  setting: Setting,
): boolean {
  const { scene, topics } = setting;
  const topic = category === undefined ? undefined : topics[category];
  // Only the story can say which way a row runs along the compass.
  if (isAkinTo(comparative, "east", "north")) return true;
  // One house is not behind another in a row of them.
  const isOfHouses =
    keys.includes("live") || (dimension === "row" && scene.everyone?.has(stem("house")));
  if (isAkinTo(comparative, "ahead") && isOfHouses) return true;
  // Nor does anybody live above another, but on floors.
  if (isAkinTo(comparative, "above") && keys.includes("live") && /order|rank/.test(dimension))
    return true;
  if (dimension === "rank" && keys.includes("time") && isAkinTo(comparative, "higher")) return true;
  if (topic === undefined) return false;
  const name = topic.title.at(-1)?.word ?? "";
  // The first division is the highest, and the first class may be.
  if (isAkinTo(comparative, "higher", "above") && !keys.includes("number")) {
    if (
      dimension === "order" &&
      !isRanking(comparative, keys) &&
      !/^(?:prize|award|ribbon)/.test(name) &&
      dimensionNamed(topic.title.at(-1)?.key ?? "") !== "order"
    )
      return true;
    if (mayLabel && /^(?:chart|result|division|league|priority|class|preference)$/.test(name))
      return true;
  }
  // A 40th birthday tells of an earlier birth than a 30th, and more days before of an earlier day.
  const isLookingBack =
    (/^(?:anniversary|birthday)$/.test(name) && dimension === "order") ||
    topic.title.some(({ word }) => word === "before") ||
    (dimension === "duration" && topic.scales[0].unit?.name === "year") ||
    (dimension === "declared" &&
      /^(?:grade|year)$/.test(name) &&
      keys.some((key) => /^(?:birth|start|enrol|join|enter)$/.test(key)));
  if (
    isLookingBack &&
    isAkinTo(comparative, "after", "to~count") &&
    !keys.some((key) => /^(?:anniversari|birth)$/.test(key) && key === stem(name))
  )
    return true;
  // Who starts first need not win, and who speaks first need not rank first.
  const isDrawn = topic.title.some(({ key }) => /^(?:start|grid|seed|heat|elimin|draw)$/.test(key));
  if (isDrawn && isSequence(topic.scales[0]) && isAkinTo(comparative, "to~beat")) return true;
  if (dimension === "when" && keys.includes("rank")) return true;
  if (dimension === "count" && isAkinTo(comparative, ...OF_MERIT) && !isScore(topic, keys, setting))
    return true;
  // A result of 1 may be the best or the worst.
  if (mayLabel && isAkinTo(comparative, ...OF_MERIT) && /^(?:result|outcome)$/.test(name))
    return true;
  // Who saved more did not pay more.
  const isUnspent = topic.title.some(({ word }) =>
    /^(?:sav|change|discount|refund|left|came|kept)/.test(word),
  );
  if (dimension === "money" && isUnspent && keys.some((key) => /^(?:pai|spend|cost)$/.test(key)))
    return true;
  if (
    isLabel(topic) &&
    isOfEvent(keys, topic, setting) &&
    (isAkinTo(comparative, "to~count", "to~top") || keys.includes("finish")) &&
    !isAkinTo(comparative, "higher", "more")
  )
    return true;
  // To come first is not to be in the first grade.
  if (
    dimension === "declared" &&
    isAkinTo(comparative, "to~count", "after") &&
    keys.some((key) => /^(?:c[ao]me|finish|rank)$/.test(key)) &&
    !keys.some((key) => key !== "rank" && topic.keys.has(key)) &&
    (!isAkinTo(comparative, "after") || /^(?:medal|rank|place|prize)s?$/.test(name))
  )
    return true;
  const isInTurn = isAkinTo(comparative, "after", "ahead");
  // To finish first is not to be in lane 1, nor to leave later at a higher platform.
  if (
    isInTurn &&
    isLabel(topic) &&
    keys.some((key) => /^(?:finish|left|leav|depart|arriv)$/.test(key))
  )
    return true;
  if (mayLabel)
    return isInTurn && scene.shape === undefined && !keys.some((key) => topic.keys.has(key));
  if (dimension !== "duration" || !(isInTurn || isAkinTo(comparative, "to~beat", "to~count")))
    return false;
  const isTimeTaken = [...topic.keys, ...keys].some((key) => /^(?:time|finish)$/.test(key));
  const isMargin = topic.title.some(({ word }) => /^(?:early|slow|fast|left)$/.test(word));
  // Who started late may finish last, however fast.
  const isStaggered = topics.some(
    ({ keys, scales }) => keys.has("start") && scales[0]?.dimension === "when",
  );
  return (
    isStaggered ||
    (!isTimeTaken && isAkinTo(comparative, "after")) ||
    (isAkinTo(comparative, "after")
      ? setting.words.has("longest")
      : mayBeOfEndurance(topic.scales[0], setting)) ||
    isMargin
  );
}

/** The least time wins a race, but not every contest is one. */
function mayBeOfEndurance(
  { category = -1, dimension }: Scale,
  { topics, words }: Setting,
): boolean {
  if (dimension !== "duration") return words.has("longest");
  const title = topics[category]?.title ?? [];
  const all = [...words, ...title.map(({ word }) => word)];
  const has = (pattern: RegExp): boolean => all.some((word) => pattern.test(word));
  const isPlain = title.every(
    ({ key, kind }) => kind !== "word" || /^(?:time|result)$/.test(key) || unitOf(key),
  );
  return has(ENDURING) || (!has(RACE) && (!isPlain || has(CONTEST)));
}

/** A number on a bib or a ticket is no score, and no count decides a race but one of votes or deeds. */
function isScore(topic: Topic, keys: readonly string[], { words }: Setting): boolean {
  const title = topic.title.map(({ word }) => word);
  if (LABELS.test(title.at(-1) ?? "")) return false;
  return (
    !["race", "raced", "marathon"].some((word) => words.has(word)) ||
    keys.some((key) => topic.keys.has(key)) ||
    title.some((word) => /^(?:vote|lap|win)s$|..e[dn]$(?<!children)/.test(word))
  );
}

export function isLabel({ scales: [scale] }: Topic): boolean {
  return scale?.mayLabel === true || scale?.dimension === "place";
}

/** Who finished or left first need not be in the first lane, or at the first platform. */
export function isOfEvent(keys: readonly string[], topic: Topic, setting: Setting): boolean {
  const isTimed = !setting.scene.shape && setting.measures("when");
  const isInRace = keys.some((key) => /^(?:finish|came|leav|depart|arriv)$/.test(key));
  const isPlaced = keys.some(
    (key) => topic.keys.has(key) || /^(?:live|sit|sat|hous|door)$/.test(key),
  );
  return !isPlaced && (isInRace || (isTimed && keys.length > 0));
}

function isRanking(comparative: Comparative, keys: readonly string[]): boolean {
  return (
    isAkinTo(comparative, "higher", "above") &&
    keys.some((key) => /^(?:rank|place|finish)$/.test(key))
  );
}
