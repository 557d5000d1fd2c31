// The scales that a comparison's words would fit, but that it is not about.

import { type Comparative, isAkinTo } from "../lexicon/comparatives.ts";
import { dimensionNamed, dimensionsHinted, isOfOtherEvent, unitOf } from "../lexicon/measures.ts";
import { isPersonNoun, nounOf } from "../lexicon/nouns.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { waysOf } from "../lexicon/ways.ts";
import { COPULAS, isFunctionWord, RELATIONS, wordsOf } from "../lexicon/words.ts";
import type { Scale } from "../scales/scale.ts";
import type { Topic } from "../scales/topics.ts";
import { phraseOf, type Token } from "../text/tokens.ts";
import { isLabel } from "./directions.ts";
import type { Ask, Order } from "./orders.ts";
import { type Here, topicAt } from "./sentence.ts";
import { namesPeople, type Setting } from "./setting.ts";
import { isSpatial, tellsOfMaking } from "./time-and-place.ts";

const LINES = wordsOf(
  "number row line queue street road lane avenue block terrace building tower corridor hall hallway shelf wall lineup list stack pile",
);

/** Those who work side by side at the factory are no neighbors, nor is the first written the first. */
export function isElsewhere(
  { scale }: Order,
  { comparative, cues = [] }: Ask,
  near: readonly Token[],
  { sentence: { setting, tokens } }: Here,
): boolean {
  if (scale.dimension === "floor" && / at work$/.test(phraseOf(tokens.slice(-3)))) return true;
  const isPosition = /row|rank/.test(scale.dimension) && scale.category !== undefined;
  if (isPosition && isAkinTo(comparative, "after") && tellsOfMaking(near)) return true;
  const isStrange = (cue: Token): boolean =>
    nounOf(cue.word) === "thing" &&
    !(setting.isShown(cue) || dimensionNamed(cue.key) || unitOf(cue.key) || LINES.has(cue.word)) &&
    !waysOf(cue.word, "to").includes("going");
  return (isSpatial(scale, setting) || isAkinTo(comparative, "closer")) && cues.some(isStrange);
}

/** Whether the words tell of another order than the row: a lane, a seat, a race or a leaving. */
export function isOffTheRow(
  { category }: Scale,
  comparative: Comparative,
  keys: readonly string[],
  { topics, row, scene, words }: Setting,
): boolean {
  if (row === undefined || category !== row.category) return false;
  const isNamed = (topic: Topic): boolean => keys.some((key) => topic.keys.has(key));
  if (category === undefined) {
    const hasBothEvents =
      keys.some((key) => /^(?:left|leav|depart)$/.test(key)) && words.has("arrived");
    return scene.shape
      ? keys.includes("finish") && ["sit", "sat", "seated"].some((word) => words.has(word))
      : hasBothEvents;
  }
  if (isNamed(topics[category]) || !isAkinTo(comparative, "right")) return false;
  const isSeated = keys.some((key) => /^s[ia]t$/.test(key));
  return (
    topics.some(
      (topic) =>
        isLabel(topic) && topic !== topics[category] && (isNamed(topic) || topic.keys.has("lane")),
    ) ||
    (isSeated && /^(?:locker|room|flat|apartment|gate|row)s?$/i.test(topics[category].name))
  );
}

/** Whether a word that is made for one measure is used of another, with nothing to show that. */
export function isBorrowed(
  { scale: { dimension, category = -1 }, tier = 0 }: Order,
  { comparative, amount, nouns = [] }: Ask,
  near: readonly Token[],
  isNamed: boolean,
  here: Here,
): boolean {
  const { sentence, start } = here;
  const { topics, parties } = sentence.setting;
  const isDone = (test: (verb: string) => boolean): boolean =>
    near.some(({ word }) => {
      const isVerb = !isFunctionWord(word) && (!nounOf(word) || word.endsWith("s"));
      const base = isVerb ? verbOf(word)?.base : undefined;
      return base !== undefined && test(base);
    });
  const isBare = nouns.length === 0 && !amount;
  const own = sentence.tokens.slice(start, here.end);
  // A later train need not leave from a higher platform.
  const isOfTime = own.some(({ word }) => /^(?:later|earlier|sooner)$/.test(word));
  if (dimension === "place" && isOfTime && isBare && !isNamed) return true;
  // Bigger fish are not more fish, though a bigger herd is; nor is a larger painting dearer.
  if (isAkinTo(comparative, "larger")) {
    const isOne = [start - 1, start].some((at) => /^(?:an?|the)$/.test(sentence.wordAt(at)));
    return dimension === "count"
      ? nouns.length > 0 && !amount && !isOne
      : tier > 0 && isBare && !isNamed;
  }
  // Who has kept hives longer need not have more, nor is more of a longer book read.
  if (isAkinTo(comparative, "longer", "shorter") && dimension === "count") {
    const isOfPeople = parties.length > 0 && !sentence.tokens.some(({ word }) => word === "'s");
    const isKept = isBare && isOfPeople && isDone((verb) => !/^(?:run|go)$/.test(verb));
    return isKept || topics[category].title.at(-1)?.word === "read";
  }
  // A town that is higher up is no warmer, and who has grown more is no taller.
  const isUpright = own.some(
    ({ word }, at) => /^(?:up|down)$/.test(word) && /er$/.test(own[at - 1]?.word),
  );
  if (isUpright) return /temperature|money|count|weight|age/.test(dimension);
  if (dimension === "height" && isAkinTo(comparative, "more"))
    return isDone((verb) => verb === "grow");
  if (dimension === "duration" && isAkinTo(comparative, "older")) return isOfPerson(here);
  if (dimension === "duration" && isAkinTo(comparative, "after"))
    return isDone((verb) => /^(?:start|begin|open|leave)$/.test(verb));
  // Trees that stand 9 feet apart may be equally tall.
  const isApart = isAkinTo(comparative, "between") && /height|depth/.test(dimension) && !!amount;
  return isApart && !isNamed && isDone((verb) => dimensionsHinted(verb).includes("row"));
}

/** An owner is not as old as their car or their marriage, and does not finish when they start. */
export function isOfSomethingElse(
  { category = -1, dimension }: Scale,
  comparative: Comparative,
  cues: readonly string[],
  here: Here,
): boolean {
  const { topics } = here.sentence.setting;
  const keys = topics[category]?.keys ?? new Set();
  const [owner, mark] = topics[category]?.title ?? [];
  // The wife's age is not Al's.
  if (
    mark?.word === "'s" &&
    (RELATIONS.has(owner.word) || !isPersonNoun(owner.word)) &&
    !cues.includes(owner.key) &&
    isOfPerson(here)
  )
    return !here.sentence.tokens.some(({ key }) => key === owner.key);
  if (dimension === "age") return isAkinTo(comparative, "newer") && isOfPerson(here);
  if (dimension !== "year" && dimension !== "when") return false;
  const isOfAge = isAkinTo(comparative, "older", "newer") || cues.includes("birth");
  const isOfBirth =
    keys.has("birth") || [...keys].every((key) => unitOf(key) || key === "date" || key === "time");
  const isOfDeath = cues.some((key) => /^die?$/.test(key));
  const isBorn = here.sentence.before(here.start).some(({ word }) => word === "born");
  return (
    (isOfOtherEvent(cues, keys) &&
      !(keys.has("vintag") && isAkinTo(comparative, "older", "newer"))) ||
    (isOfAge && (isOfDeath || (!isOfBirth && (isBorn || isOfPerson(here)))))
  );
}

/** Whether a comparison may be of people: it is not of "Ada's car", "the Ford" or "the oldest car". */
export function isOfPerson({ sentence, start, end }: Here): boolean {
  const { tokens, setting } = sentence;
  const isThing = (at: number): boolean => {
    const topic = topicAt(sentence, at);
    return topic ? !namesPeople(topic) : !isPersonNoun(sentence.wordAt(at));
  };
  const subject = tokens.findLastIndex(({ word }, at) => at < start && COPULAS.has(word)) - 1;
  const isSuperlative = sentence.wordAt(end - 1).endsWith("st") && sentence.after(end).length > 0;
  const at = isSuperlative ? end : subject;
  return setting.parties.length > 0 && at >= 0 && (sentence.wordAt(at) === "," || !isThing(at));
}

/** Of dates in several months, the later is not always "later in the month". */
export function spansMonths(topic: Topic | undefined): boolean {
  const months = topic?.items.flatMap(([{ kind, value }]) =>
    kind === "date" ? Math.trunc(value / 100) : [],
  );
  return new Set(months).size > 1;
}

/** Of months that run past New Year, the later is not always "later in the year". */
export function spansYears({ unit, values }: Scale): boolean {
  return unit?.name === "month" && Math.min(...values) > 1 && Math.max(...values) > 12;
}
