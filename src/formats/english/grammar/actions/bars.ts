// Verbs that say something else of an item, however the file uses them.

import { kindNamed } from "../../lexicon/kinds.ts";
import type { Dimension } from "../../lexicon/measures.ts";
import { isAgent, nounOf, STAGES } from "../../lexicon/nouns.ts";
import { stem } from "../../lexicon/stems.ts";
import { verbOf } from "../../lexicon/verbs.ts";
import { COPULAS, wordsOf } from "../../lexicon/words.ts";
import type { Here, Sentence } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isSequence } from "../../scales/scale.ts";
import { isQuantity } from "../../text/tokens.ts";
import type { Tie, Verb } from "../phrases.ts";
import { isJob } from "./ties.ts";

const NOT_PAYING = wordsOf("save earn win owe offer tip donate borrow lend find need want");
const DEALING = new Set([
  ..."put away|put aside|set aside|tuck away|shell out|fork out|pay out|chip in".split("|"),
  ...wordsOf(`pay spend cost earn make raise bid bet wager save charge owe tip fetch total
  gross net collect contribute invest borrow lend offer ask quote budget bank find inherit need want
  request run average carry bill claim pledge value price rate estimate appraise`),
]);
const PASSING = wordsOf("top pass cross push crack clip shave trim");
const TAKING_A_PART = wordsOf(
  "play become make earn claim walk train adopt raise breed rescue groom",
);
const ELSEWHERE = wordsOf("work park study shop play swim run walk ride sing dance eat dine");
const SIZING = wordsOf(
  "have weigh measure stand tower rise reach grow come tip top catch land record register hit fly",
);
const PLACING = wordsOf(
  "finish come cross arrive place rank end reach complete run race swim ride row sail score do make stand sit wait rate seed list perform roll trot glide go drive fly crawl serve",
);

/** Ways to reach an item that say something else of it, however the file uses the verb. */
export function isBarred(
  verb: Verb,
  tie: Tie,
  ties: readonly Tie[],
  isAfterBe: boolean,
  { sentence, start, end }: Here,
): boolean {
  const { base, class: kind, token } = verb;
  const { setting } = sentence;
  const { preposition, category, sort } = tie;
  if (setting.declared.has(token.key)) return false;
  const own = category === undefined ? setting.row : setting.topics[category].scales[0];
  const isRank =
    own?.dimension === "rank" &&
    (category !== undefined || preposition === "than" || sort.kind === "amount");
  const titled = (names: RegExp): boolean => names.test(setting.topics[category ?? -1]?.name ?? "");
  const isOfOtherDeed =
    (isRank && base === "start") ||
    (base === "play" &&
      preposition === "" &&
      sort.kind === "amount" &&
      titled(/^(?:wins|losses|draws)$/i)) ||
    (preposition === "than" &&
      NOT_PAYING.has(base) &&
      titled(/^(?:price|cost|bill|fare|fee|rent)s?$/i)) ||
    (/^(?:cover|buy)$/.test(base) && sentence.tokens[0].isMarked) ||
    (base === "lift" && titled(/^weights?$/i));
  if (isOfOtherDeed && !setting.verbs.has(token.key)) return true;
  if (isRank && sentence.tokens.slice(start, end).some(({ word }) => word === "start")) return true;
  if (preposition === "than")
    return (
      isAwayFromHome(verb, tie, ties, setting) ||
      (isOfOtherScale(verb, tie, setting) &&
        !(base === "book" && isAfterBe && sentence.isNamed(start - 2)) &&
        !setting.isShown(token) &&
        !/^an?$/.test(sentence.wordAt(start + 1))) ||
      // To be called after somebody may be to have their name.
      /^(?:name|look|model)$/.test(base) ||
      (base === "take" && sentence.wordAt(start + 1) === "after") ||
      (base === "call" && isAfterBe)
    );
  // "Is used to treat" says what it does, and "used to live" what it no longer does.
  if (
    tie === ties[0] &&
    preposition === "to" &&
    base === "use" &&
    (!tie.isFiller || (!isAfterBe && !nounOf(sentence.wordAt(start - 1))))
  )
    return true;
  // In "was going to work in sales", work is no place.
  const next = sentence.wordAt(start + 2);
  const isPlan = /^(?:going|planned|planning) to$/.test(
    `${token.word} ${sentence.wordAt(start + 1)}`,
  );
  if (isPlan && !sentence.isNamed(start + 2) && verbOf(next)?.base === next) return true;
  if (preposition === "with" && base === "finish" && COPULAS.has(sentence.wordAt(start - 1)))
    return true;
  if (category === undefined) return false;
  const { scales, keys, hints } = setting.topics[category];
  if (keys.has(token.key) || hints.has(token.key)) return false;
  const isOfStory = setting.verbs.has(token.key);
  const isDeed = kind === "do" && preposition === "" && !isOfStory;
  if (isDeed && sort.kind === "amount" && !takesAmount(base, scales[0]?.dimension)) return true;
  if (isDeed && isWhatTheyAre(category, setting) && !TAKING_A_PART.has(base)) return true;
  if (kind === "do" && sort.kind !== "amount" && !isOfStory && mayBeIdiom(verb, sentence))
    return true;
  // A shop that closes at 6 is not number 6.
  const isLabel = scales[0]?.mayLabel || scales[0]?.dimension === "place";
  const isTimed =
    preposition === "at" &&
    isQuantity(sentence.tokens[start + 2]) &&
    /^(?:open|close|shut|wake)$/.test(base);
  if (isLabel && isTimed) return true;
  if (base === "turn" && sort.kind === "amount") return true;
  if (base === "pass" && preposition === "on" && sort.kind !== "amount") return true;
  if (preposition === "near" && /^(?:live|reside)$/.test(base) && titled(/^(?:town|city|village)/i))
    return !isOfStory;
  const fillers = ties.filter(
    (other) => other.isFiller && other.sort.isNoun && other.sort.role === undefined,
  );
  const words = sentence.tokens.slice(start, end);
  switch (sort.kind === "amount" ? scales[0]?.dimension : undefined) {
    // Twenty years as a nurse, and a cat that was got at 20, are no age.
    case "age":
      return (
        preposition === "for" ||
        (preposition === "at" &&
          keys.size === 1 &&
          ties.some((other) => other !== tie && !other.isFiller))
      );
    case "money":
      return (
        (preposition === "with" && base === "pay") ||
        (!isOfStory &&
          NOT_PAYING.has(base) &&
          [...keys].some((key) => /^(?:price|cost|fee|bill|fare)$/.test(key)))
      );
    case "rank":
      return (
        !isOfStory &&
        (/^(?:start|begin|lead|qualify)$/.test(base) ||
          (fillers.length > 0 && words.some(({ word }) => STAGES.has(word) && word !== "race")))
      );
  }
  // "Does the welding".
  const isDuty =
    base === "do" && setting.topics[category].spellings.every((one) => one.endsWith("ing"));
  if (sort.kind !== "amount" && isJob(category, setting))
    return (
      (kind === "do" &&
        base !== "become" &&
        !isDuty &&
        !isOfStory &&
        /^(?:|like)$/.test(preposition) &&
        base !== "study") ||
      preposition === "like"
    );
  return (
    setting.isPet(category) &&
    (fillers.some((other) => other.sort.kind === "thing" && other.preposition === "on") ||
      preposition === "about")
  );
}

/** Who works next to Ben need not live next to him. */
function isAwayFromHome(
  { base }: Verb,
  tie: Tie,
  ties: readonly Tie[],
  { scene, topics }: Setting,
): boolean {
  const words = tie.category === undefined ? scene.everyone : topics[tie.category].keys;
  return (
    ELSEWHERE.has(base) &&
    !!words?.has(stem("house")) &&
    ties.every((one) => one === tie || one.isFiller)
  );
}

/** To sign up first is not to finish first, to eat more is not to weigh more, and homes are no seats. */
function isOfOtherScale(
  { base, class: kind }: Verb,
  { category = -1 }: Tie,
  { topics, usage }: Setting,
): boolean {
  const { name = "", scales: [scale] = [] } = topics[category] ?? {};
  const [first] = base.split(" ");
  if (kind === "be" || scale === undefined) return false;
  if (/^weights?$/i.test(name)) return !SIZING.has(first);
  if (/^(?:appointment|booking|reservation)s?$/i.test(name))
    return /^(?:make|book|arrange)$/.test(base);
  if (scale.dimension === "speed" && / per /.test(name))
    return kind !== "have" && usage[category].verbs.size > 0;
  if (/^(?:live|reside)$/.test(base)) return /^(?:seat|chair|desk|lane|table)s?$/i.test(name);
  if (base === "lie")
    return !isSequence(scale) && !/height|depth/.test(scale.dimension) && !/dist|mile/i.test(name);
  return (
    scale.dimension === "rank" &&
    /^(?:places?|finish|ranks?)$/i.test(name) &&
    !PLACING.has(first) &&
    kind !== "have" &&
    kind !== "unknown"
  );
}

/** "Drew the line at Corfu" has a "the" with nothing in the file for it to point to. */
function mayBeIdiom({ token }: Verb, sentence: Sentence): boolean {
  const { tokens, setting } = sentence;
  const verbAt = tokens.indexOf(token);
  const at = verbAt + (sentence.wordAt(verbAt + 1) === "in" ? 3 : 2);
  return (
    sentence.wordAt(at - 1) === "the" &&
    /^(?:at|from|on|to|in)$/.test(sentence.wordAt(at + 1)) &&
    !sentence.isNamed(at) &&
    nounOf(tokens[at].word) === "thing" &&
    ![setting.nouns, setting.keys].some((known) => known.has(tokens[at].key))
  );
}

/** To top $300, or to be pushing 40, is not to have that amount. */
function takesAmount(base: string, dimension: Dimension | undefined): boolean {
  if (dimension === "money") return DEALING.has(base);
  return dimension !== "age" && !PASSING.has(base);
}

/** Who tackles the winger is not the winger, and a dog that chases the poodle is another dog. */
function isWhatTheyAre(category: number, { topics }: Setting): boolean {
  const { name, items } = topics[category];
  const isPerson = (word: string): boolean => nounOf(word) === "role" || isAgent(word);
  return /^(?:breed|species)/i.test(name)
    ? kindNamed(topics[0].name.toLowerCase()) === "pet"
    : /^(?:position|title|rank|class|office|post)/i.test(name) &&
        items.filter((tokens) => isPerson(tokens.at(-1)?.word ?? "")).length > 1;
}

/** What somebody lifts is not their weight, nor the year that they graduate that of their birth. */
export function isOtherAmount(
  base: string,
  words: readonly string[],
  dimension: Dimension | undefined,
): boolean {
  if (words.some((word) => /^(?:birth|born)/.test(word)))
    return !/^(?:birth|have|fall|come|celebrate)$/.test(base);
  if (words.length === 1 && /^(?:weight|height)s?$/.test(words[0]))
    return !SIZING.has(base.split(" ")[0]);
  return base === "need" ? dimension === "score" : base === "end" && dimension === "when";
}
