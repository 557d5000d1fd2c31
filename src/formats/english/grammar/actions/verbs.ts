// When a verb means no more than "goes with".

import { kindNamed } from "../../lexicon/kinds.ts";
import type { Dimension } from "../../lexicon/measures.ts";
import { isAgent, nounOf, STAGES } from "../../lexicon/nouns.ts";
import { stem } from "../../lexicon/stems.ts";
import { LIKING, verbOf, verbsOfKind } from "../../lexicon/verbs.ts";
import { waysOf } from "../../lexicon/ways.ts";
import { adviceOn, COPULAS, DENIALS, wordsOf } from "../../lexicon/words.ts";
import type { Here, Sentence } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isSequence } from "../../scales/scale.ts";
import { doubtOf, Refusal } from "../../text/refusal.ts";
import { isCapitalised } from "../../text/tokens.ts";
import type { Predicate, Tie, Verb } from "../phrases.ts";
import { isOfTime } from "./events.ts";
import { isJob } from "./ties.ts";
import { doing, strayWord } from "./ways.ts";

const DWELLING = wordsOf("have own keep occupy inhabit buy purchase rent paint choose pick get");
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
const PREPARING = new Set([...wordsOf("use build design book"), "set up", "sign up", "try out"]);
const PLACING = wordsOf(
  "finish come cross arrive place rank end reach complete run race swim ride row sail score do make stand sit wait rate seed list perform roll trot glide go drive fly crawl serve",
);
const LODGING = wordsOf("be live reside dwell stay lodge sit stand lie");

/** Complements as those of a verb, if it can mean "goes with" for each. */
export function withVerb(verb: Verb, said: Predicate, here: Here): Predicate | Refusal {
  const { setting } = here.sentence;
  const isTold = ({ category }: Tie): boolean => {
    if (setting.declared.has(verb.token.key)) return true;
    if (verb.base === "want" && setting.isWishful) return true;
    if (category === undefined || verb.class === "have") return false;
    const { keys, hints } = setting.topics[category];
    if (
      /^(?:play|portray|dance|sing|perform)$/.test(verb.base) &&
      /role|part|character/i.test(setting.topics[category].name)
    )
      return true;
    return [keys, hints, setting.usage[category].told].some((some) => some.has(verb.token.key));
  };
  const isPassive =
    here.sentence
      .before(here.start)
      .slice(0, 2)
      .some(({ word }) => COPULAS.has(word)) && !/ing$|^born$/.test(verb.token.word);
  const hasItem = said.ties.some(({ isFiller }) => !isFiller);
  const isOpen = (tie: Tie): boolean =>
    tie.isFiller
      ? !isStray(verb, tie, setting) &&
        (verb.class !== "unknown" || (hasItem && said.ties.some(isTold)))
      : isTold(tie) || allows(verb, tie, setting, isPassive || tie !== said.ties[0]);
  const shut = said.ties.find((tie) => !isOpen(tie) || isBarred(verb, tie, said.ties, here));
  if (shut !== undefined) {
    const word = here.sentence.tokens
      .slice(here.start, here.end)
      .find((one) => one.word === shut.preposition);
    const isVague =
      word &&
      /^(?:near|by)$/.test(word.word) &&
      verb.class !== "unknown" &&
      shut.sort.kind !== "amount";
    return isVague
      ? new Refusal(word, (words) => `cannot account for ${words}; ${adviceOn("near")}`)
      : doubtOf(verb.token);
  }
  const stray = strayWord(verb, said.ties, isPassive, here);
  if (stray) return doubtOf(stray);
  // In "sees the dentist on Monday", the words only say what the day is of.
  const isTime = ({ category, preposition, sort }: Tie): boolean =>
    isOfTime(category, setting) && (preposition === "than" || sort.kind === "amount");
  const isFree =
    verb.base === "contain" ||
    said.ties.every((tie) =>
      tie.isFiller
        ? tie.sort.kind !== "person" ||
          (tie.sort.role !== undefined && !/^an?$/.test(here.sentence.wordAt(here.start + 1)))
        : isTime(tie),
    ) ||
    said.ties.every(
      (tie) =>
        tie.isFiller || (isTold(tie) && (!tie.sort.isNoun || setting.declared.has(verb.token.key))),
    );
  const isByAgent = said.ties.some(({ preposition }) => preposition === "by");
  const meets = isByAgent ? said.meets.map((one) => doing(one, verb)) : said.meets;
  return { ...said, meets: isFree ? [] : meets, opening: verb.token.word };
}

/** Ways to reach an item that say something else of it, however the file uses the verb. */
function isBarred(
  verb: Verb,
  tie: Tie,
  ties: readonly Tie[],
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
    (preposition === "than" && NOT_PAYING.has(base) && titled(/^(?:price|cost|bill|fare)s?$/i)) ||
    (base === "cover" && sentence.tokens[0].isMarked) ||
    (base === "lift" && titled(/^weights?$/i));
  if (isOfOtherDeed && !setting.verbs.has(token.key)) return true;
  if (isRank && sentence.tokens.slice(start, end).some(({ word }) => word === "start")) return true;
  const isPassive = sentence
    .before(start)
    .slice(0, 2)
    .some(({ word }) => COPULAS.has(word));
  // Who works next to Ben need not live next to him.
  const isOfHouses = (
    category === undefined ? setting.scene.everyone : setting.topics[category].keys
  )?.has(stem("house"));
  if (
    preposition === "than" &&
    isOfHouses &&
    ties.every((one) => one === tie || one.isFiller) &&
    ELSEWHERE.has(base)
  )
    return true;
  if (preposition === "than" && isOfOtherScale(verb, tie, setting) && !setting.isShown(token))
    return true;
  // To be called after somebody may be to have their name.
  if (preposition === "than")
    return (
      /^(?:name|look|model)$/.test(base) ||
      (base === "take" && sentence.wordAt(start + 1) === "after") ||
      (base === "call" && isPassive)
    );
  // "Is used to treat" says what it does, and "used to live" what it no longer does.
  if (
    tie === ties[0] &&
    preposition === "to" &&
    base === "use" &&
    (!tie.isFiller || (!isPassive && !nounOf(sentence.wordAt(start - 1))))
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
  if (sort.kind !== "amount" && isJob(category, setting))
    return (
      (kind === "do" &&
        base !== "become" &&
        !isOfStory &&
        /^(?:|like)$/.test(preposition) &&
        base !== "study") ||
      preposition === "like"
    );
  return (
    !!setting.kindOf(category)?.has("adopt") &&
    (fillers.some((other) => other.sort.kind === "thing" && other.preposition === "on") ||
      preposition === "about")
  );
}

/** To sign up first is not to finish first, to eat more is not to weigh more, and homes are no seats. */
function isOfOtherScale(
  { base, class: kind }: Verb,
  { category = -1 }: Tie,
  { topics }: Setting,
): boolean {
  const { name = "", scales: [scale] = [] } = topics[category] ?? {};
  const [first] = base.split(" ");
  if (kind === "be" || scale === undefined) return false;
  if (/^weights?$/i.test(name)) return !SIZING.has(first);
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
        items.some((tokens) => isPerson(tokens.at(-1)?.word ?? ""));
}

/** In "drinks coffee", where drinks are a category, coffee is an item that it lacks. */
function isStray({ base }: Verb, { preposition, sort }: Tie, { topics }: Setting): boolean {
  return (
    preposition === "" &&
    sort.role === undefined &&
    /^(?:eat|drink|smoke)$/.test(base) &&
    topics.some(({ name }) => verbsOfKind(name.toLowerCase().split(" "))?.has(base))
  );
}

/** `isAside` is for a place where something is done to an item: "tea is drunk in the red house". */
function allows(
  { base, class: kind }: Verb,
  tie: Tie,
  setting: Setting,
  isAside: boolean,
): boolean {
  const { preposition, sort, category } = tie;
  const topic = category === undefined ? undefined : setting.topics[category];
  const dimension = topic?.scales[0]?.dimension;
  const isDate = dimension === "when" || dimension === "year";
  // Before "2 days after Ben", any verb only names the event.
  if (preposition === "than") return kind !== "unknown" || isDate;
  if (kind === "unknown") return false;
  const words = topic?.name.toLowerCase().split(" ") ?? [];
  const isNegative = [
    ...words,
    ...(category === undefined ? [] : setting.usage[category].told),
    ...(topic?.hints ?? []),
  ].some((word) => DENIALS.has(word));
  if (isNegative) return kind === "be" || base === "have" || base === "make";
  if (sort.kind === "person" && LIKING.has(base)) return false;
  if (dimension === "age" && preposition === "for" && !isAside) return false;
  if (
    isDate &&
    kind !== "be" &&
    ((preposition === "from" && base !== "date") || (preposition === "for" && kind === "stay"))
  )
    return false;
  if (kind !== "be" && sort.kind === "amount" && isOtherAmount(base, words, dimension))
    return false;
  if (base === "do" && preposition === "with") return false;
  // A flight may leave from gate 1, though the gates are the row.
  const isDwelling = sort.isNoun || (topic?.keys.has(stem("house")) ?? true);
  if (sort.kind === "house" && !isDwelling && /^(?:from|to|)$/.test(preposition)) return true;
  if (sort.kind === "house")
    return (
      (/^(?:in|at|on|into)$/.test(preposition) && (!sort.isNoun || LODGING.has(base) || isAside)) ||
      (preposition === "" &&
        (kind === "be" ||
          (!sort.isNoun && (kind === "stay" || setting.verbs.has(stem(base)))) ||
          DWELLING.has(base))) ||
      (preposition === "with" && kind === "be" && !sort.isNoun) ||
      (preposition === "to" && base === "belong")
    );
  // "Comes by bus".
  const isMeans =
    preposition === "by" && topic?.spellings.some((item) => kindNamed(item) === "vehicle");
  if (isMeans && !sort.isNoun && kind !== "be") return true;
  if (preposition === "by")
    return (
      sort.kind !== "amount" &&
      kind !== "stay" &&
      (kind !== "be" ||
        sort.kind === "person" ||
        (!setting.scene.shape &&
          !sort.isNoun &&
          !!topic?.items.every(([first]) => isCapitalised(first))))
    );
  if (preposition === "near") return sort.kind === "thing" && !sort.isNoun;
  if (preposition === "like") return base === "shape" || base === "dress";
  if (kind === "be" || sort.kind === "amount") return true;
  const own = category === undefined ? undefined : setting.kindOf(category);
  if (preposition === "") return kind === "have" || (kind === "do" && (own?.has(base) ?? true));
  return (
    own === undefined ||
    (kind === "have" && preposition !== "for") ||
    own.has(base) ||
    preposition === "with" ||
    (/^(?:to|for)$/.test(preposition) &&
      waysOf(base, preposition).some((way) => /any|having/.test(way))) ||
    (preposition === "for" && !own.has("adopt") && PREPARING.has(base))
  );
}

/** What somebody lifts is not their weight, nor the year that they graduate that of their birth. */
function isOtherAmount(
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
