// When a verb means no more than "goes with".

import { kindNamed } from "../../lexicon/kinds.ts";
import { stem } from "../../lexicon/stems.ts";
import { LIKING, verbsOfKind } from "../../lexicon/verbs.ts";
import { waysOf } from "../../lexicon/ways.ts";
import { adviceOn, COPULAS, wordsOf } from "../../lexicon/words.ts";
import type { Here } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isDated } from "../../scales/scale.ts";
import { doubtOf, Refusal } from "../../text/refusal.ts";
import { isCapitalised } from "../../text/tokens.ts";
import type { Predicate, Tie, Verb } from "../phrases.ts";
import { isBarred, isOtherAmount } from "./bars.ts";
import { isOfTime } from "./events.ts";
import { doing, strayWord } from "./strays.ts";

const DWELLING = wordsOf(
  "have own keep use occupy inhabit buy purchase rent paint choose pick get",
);
const PREPARING = new Set([...wordsOf("use build design book"), "set up", "sign up", "try out"]);
const LODGING = wordsOf("be live reside dwell stay lodge sit stand lie");

/** Complements as those of a verb, if it can mean "goes with" for each. */
export function withVerb(verb: Verb, said: Predicate, here: Here): Predicate | Refusal {
  const { setting } = here.sentence;
  const isTold = ({ category }: Tie): boolean => {
    if (setting.declared.has(verb.token.key)) return true;
    if (verb.base === "want" && setting.isWishful) return true;
    if (category === undefined || verb.class === "have") return false;
    if (
      /^(?:play|portray|dance|sing|perform)$/.test(verb.base) &&
      /role|part|character/i.test(setting.topics[category].name)
    )
      return true;
    return setting.isWordOf(category, verb.token);
  };
  const isAfterBe = here.sentence
    .before(here.start)
    .slice(0, 2)
    .some(({ word }) => COPULAS.has(word));
  const isPassive = isAfterBe && !/ing$|^born$/.test(verb.token.word);
  const hasItem = said.ties.some(({ isFiller }) => !isFiller);
  const isOpen = (tie: Tie): boolean =>
    tie.isFiller
      ? !isStray(verb, tie, setting) &&
        (verb.class !== "unknown" || (hasItem && said.ties.some(isTold)))
      : isTold(tie) || allows(verb, tie, setting, isPassive || tie !== said.ties[0]);
  const shut = said.ties.find(
    (tie) => !isOpen(tie) || isBarred(verb, tie, said.ties, isAfterBe, here),
  );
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
  const isDate = isDated(topic?.scales[0]);
  // Before "2 days after Ben", any verb only names the event.
  if (preposition === "than") return kind !== "unknown" || isDate;
  if (kind === "unknown") return false;
  const words = topic?.name.toLowerCase().split(" ") ?? [];
  if (category !== undefined && setting.isLacked(category))
    return kind === "be" || base === "have" || base === "make";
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
      (/^(?:with|for)$/.test(preposition) && kind === "be" && !sort.isNoun) ||
      (preposition === "to" &&
        (base === "belong" || (!sort.isNoun && /^(?:serve|deliver)$/.test(base))))
    );
  // "Comes by bus".
  const isMeans =
    preposition === "by" && topic?.spellings.some((item) => kindNamed(item) === "vehicle");
  if (isMeans && !sort.isNoun && kind !== "be") return true;
  // "Camped by the lake", where the lake is one of the sites.
  const isSite =
    /^(?:camp ?)?(?:site|spot|pitch)$/i.test(topic?.name ?? "") &&
    topic?.scales.length === 0 &&
    !setting.scene.shape;
  if (preposition === "by" && isSite && !sort.isNoun && (kind === "stay" || kind === "be"))
    return true;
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
