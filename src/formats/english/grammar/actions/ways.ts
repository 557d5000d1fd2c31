// Whether the words that lead to an item say no more than that it is the owner's.

import { isKindName } from "../../lexicon/kinds.ts";
import { dimensionNamed, unitOf } from "../../lexicon/measures.ts";
import { nounOf } from "../../lexicon/nouns.ts";
import { basesOf, LIKING } from "../../lexicon/verbs.ts";
import { FICTIONS, waysOf } from "../../lexicon/ways.ts";
import type { Here } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { waysTo } from "../../meaning/ways.ts";
import { isSequence } from "../../scales/scale.ts";
import type { Token } from "../../text/tokens.ts";
import type { Carrier, Owner, Sort, Tie, Verb } from "../phrases.ts";

/** These say what a thing is aimed at or taken from, so only some words may stand before them. */
const POINTING = /^(?:to|into|onto|for|about|from|as)$/;
/** So many words are looked at, which keeps a long sentence quick. */
const NEAR = 30;
const ALIAS =
  /^(?:(?:code|nick|pen|stage|user|screen) ?name|alias(?:es)?|pseudonym|call ?sign)s?$/i;

/** The verb or the noun that leaves one of a predicate's items merely related to its subject. */
export function strayWord(
  verb: Verb,
  ties: readonly Tie[],
  isPassive: boolean,
  here: Here,
): Token | undefined {
  const { setting } = here.sentence;
  if (setting.declared.has(verb.token.key)) return undefined;
  const [, second] = strangersIn(here);
  if (second) return second;
  // Who is on the fence about something has no fence.
  const topic = ties.find((tie) => tie.isFiller && tie.preposition === "about")?.carrier?.noun;
  if (topic && verb.class === "be") return topic;
  const isOfSomething = isOfThing(here);
  for (const [at, tie] of ties.entries()) {
    const { preposition, category, sort } = tie;
    const other =
      strayOfAmount(verb, tie, ties[at - 1], setting) ?? strayBeside(tie, ties, setting);
    if (other) return other;
    if (!isOfList(category, setting) || preposition === "than" || sort.kind === "house") continue;
    const [previous, next] = [ties[at - 1], ties[at + 1]];
    // In "keeps a cat in Ely" and "the cat was born in Ely", the verb is the cat's.
    const isAside =
      (previous?.isFiller === false ||
        (preposition !== "" && !POINTING.test(preposition) && isOfSomething)) &&
      !/^(?:to|from)$/.test(preposition);
    if (!isAside && !verbSuits(verb, preposition, category, setting, isPassive || at > 0))
      return verb.token;
    // Falcon is somebody, even as a code name.
    const isAlias = ALIAS.test(setting.topics[category].name) && verb.class !== "be";
    if (isAlias && /^(?:to|from|for|about)$/.test(tie.carrier?.link || preposition))
      return verb.token;
    const fiction = next && fictionIn(next, category, setting);
    if (fiction) return fiction;
    const carrier = tie.carrier ?? carrierBefore(tie, previous);
    const isSaid = verb.class === "be" ? preposition === "" && carrier?.isDefinite : false;
    // Who lives on a farm in Ely lives there.
    const isThere = verb.class !== "be" && isOwnWay(verb.base, preposition, category, setting);
    if (!carrier || isSaid || sort.kind === "person") continue;
    if (!(isThere && preposition !== "") && !carrierSuits(carrier, category, setting))
      return carrier.noun;
  }
  return undefined;
}

/** Who spends $200 does not earn it, and who leaves at nine does not arrive then. */
function strayOfAmount(
  verb: Verb,
  { category, preposition, carrier }: Tie,
  previous: Tie | undefined,
  setting: Setting,
): Token | undefined {
  if (category === undefined || isOfList(category, setting)) return undefined;
  if (carrier && isOtherMeasure(carrier.noun, category, setting)) return carrier.noun;
  const topic = setting.topics[category as number];
  // A pen for the first in the queue is no place in it.
  const handed =
    (previous?.isFiller && preposition === "to" && previous.carrier) ||
    (carrier?.link === "to" && carrier);
  if (handed && isSequence(topic.scales[0]) && waysOf(handed.noun.word, "to").length === 0)
    return handed.noun;
  const { ways: usual, told } = setting.usage[category as number];
  const { own, isTold } = usual;
  const ways = waysTo(topic, verb.base, preposition);
  const isGiven = [topic.keys, topic.hints, told].some((some) => some.has(verb.token.key));
  // In "bought the lamp at nine", the verb is the lamp's.
  const isAside = previous?.isFiller === false && !isTold;
  if (own.length === 0 || isGiven || isAside || verb.class === "be") return undefined;
  const isStray =
    ways.length > 0
      ? !ways.some((way) => way === "any" || own.includes(way))
      : isTold &&
        topic.scales[0].dimension !== "count" &&
        !setting.isShown(verb.token) &&
        previous?.isFiller !== false;
  return isStray ? verb.token : undefined;
}

/** Miles from the sea are none from the office. */
function strayBeside(
  { category = -1 }: Tie,
  ties: readonly Tie[],
  setting: Setting,
): Token | undefined {
  if (!setting.topics[category]?.title.some(({ word }) => word === "from")) return undefined;
  const noun = ties.find(({ isFiller, preposition }) => isFiller && preposition === "from")?.carrier
    ?.noun;
  return noun && !setting.isShown(noun) ? noun : undefined;
}

/** A salary or a birthday is its owner's own, and not that of their watch or their party. */
function isOtherMeasure(noun: Token, category: number, setting: Setting): boolean {
  const {
    ways: { own, isTold },
    isOfPeople,
  } = setting.usage[category];
  const {
    scales: [scale],
  } = setting.topics[category];
  const ways = basesOf(noun.word).flatMap((base) => waysTo(setting.topics[category], base, ""));
  const isPersonal =
    isOfPeople && /age|height|weight/.test(scale.dimension) && !dimensionNamed(noun.key);
  return (
    (isPersonal || (isTold && own.some((way) => /earning|saving|birth/.test(way)))) &&
    !setting.isShown(noun) &&
    !unitOf(noun.key) &&
    !ways.some((way) => way === "any" || own.includes(way))
  );
}

/** "Garage", in "Ada's garage has a Ford". */
export function strayPossession(
  { carrier }: Owner,
  [tie]: readonly Tie[],
  setting: Setting,
): Token | undefined {
  if (carrier?.link !== "'s" || tie === undefined) return undefined;
  const category = tie.category ?? (typeof tie.sort.role === "number" ? tie.sort.role : undefined);
  if (category !== undefined && !tie.isFiller && !isOfList(category, setting))
    return isOtherMeasure(carrier.noun, category, setting) ? carrier.noun : undefined;
  // An age that is a mystery is no genre.
  if (
    /age|height|weight|money/.test(dimensionNamed(carrier.noun.key) ?? "") &&
    isOfList(category, setting) &&
    tie.preposition === ""
  )
    return carrier.noun;
  const isAsked = isOfList(category, setting) && !tie.isFiller && tie.preposition !== "with";
  return isAsked && !carrierSuits(carrier, category, setting) ? carrier.noun : undefined;
}

/** "Eaten", in "the pie was eaten by Ada", where each baked one. */
export function strayDeed(
  { kind, role }: Sort,
  meets: readonly Sort[],
  setting: Setting,
): Token | undefined {
  if (kind !== "thing" || typeof role !== "number" || !isOfList(role, setting)) return undefined;
  return meets.find(({ deed }) => deed && !verbSuits(deed, "", role, setting))?.deed?.token;
}

export function doing(sort: Sort, deed: Verb): Sort {
  return sort.kind === "person" ? { ...sort, deed } : sort;
}

/** Nouns that the file has nowhere else, after a preposition. One sets a scene, and two tell a tale. */
function strangersIn({ sentence, start, end }: Here): Token[] {
  const { tokens, setting } = sentence;
  return tokens.slice(start, Math.min(end, start + NEAR)).filter((token, by) => {
    const at = start + by;
    const lead = at - 1 - Number(/^(?:the|an?|his|her|their)$/.test(sentence.wordAt(at - 1)));
    return (
      /^(?:on|from|to|for|with|during)$/.test(sentence.wordAt(lead)) &&
      /thing|house/.test(nounOf(token.word) ?? "") &&
      ![at, at + 1].some((one) => sentence.isNamed(one)) &&
      !setting.isShown(token)
    );
  });
}

/** An amount says by itself how it is had. */
function isOfList(category: number | undefined, { topics }: Setting): category is number {
  return category !== undefined && topics[category].scales.length === 0;
}

function isOwnWay(word: string, preposition: string, category: number, setting: Setting): boolean {
  const { own } = setting.usage[category].ways;
  return waysOf(word, preposition).some((way) => own.includes(way));
}

/** Whether something is named before a verb, and nobody. */
function isOfThing({ sentence, start }: Here): boolean {
  if (start > NEAR) return false;
  const { tokens, matches, setting } = sentence;
  const sorts = tokens.slice(0, start).map(({ word }, at) => {
    const item = matches.get(at)?.entries[0].items[0];
    if (item === undefined)
      return !sentence.isNamed(at) && /person|role/.test(nounOf(word) ?? "") ? "person" : undefined;
    const category = setting.categoryOf(item);
    return setting.parties.includes(category) || setting.isTrait(category) ? "person" : "thing";
  });
  return sorts.includes("thing") && !sorts.includes("person");
}

/** "Play", in "a nurse in the play". */
export function fictionIn(
  { isFiller, preposition, carrier }: Tie,
  category: number | undefined,
  setting: Setting,
): Token | undefined {
  const isSetting = isFiller && /^[io]n$/.test(preposition) && category !== undefined;
  const noun = isSetting && setting.isConcrete(category) ? carrier?.noun : undefined;
  return noun && FICTIONS.has(noun.word) && !setting.isShown(noun) ? noun : undefined;
}

function carrierBefore({ preposition }: Tie, previous: Tie | undefined): Carrier | undefined {
  const isJoined = previous?.preposition === "" || POINTING.test(preposition);
  return previous?.isFiller && previous.carrier && isJoined
    ? { noun: previous.carrier.noun, link: preposition }
    : undefined;
}

/** `hasObject` is for "bought the lamp for Ben" and "was bought for Ben". */
export function verbSuits(
  { token, base, class: kind }: Verb,
  preposition: string,
  category: number,
  setting: Setting,
  hasObject = false,
): boolean {
  const { topics, usage, declared, verbs } = setting;
  if (setting.dealings.has(base) && !declared.has(token.key)) return false;
  const { own, isTold, isOfPlace } = usage[category].ways;
  const ways = waysOf(base, preposition);
  const { keys, hints } = topics[category];
  const isGiven = [declared, keys, hints, usage[category].told].some((some) => some.has(token.key));
  if (ways.includes("any") || ways.some((way) => own.includes(way))) return true;
  if (isGiven && kind !== "have") return true;
  // Whatever is sent to a place goes there, and a home is also owned or come from.
  if (own.includes("going") && preposition === "to" && ways.length > 0) return true;
  if (
    own.includes("living") &&
    (preposition === ""
      ? ways.includes("having") && !LIKING.has(base)
      : preposition === "from" && waysOf(base, "to").includes("going") && base !== "move")
  )
    return true;
  if (ways.length > 0) return own.length === 0 || (ways.includes("some") && !isTold);
  if (kind === "be" || (verbs.has(token.key) && preposition !== "")) return true;
  if (preposition === "") return kind === "have" || !isTold || verbs.has(token.key);
  if (!POINTING.test(preposition)) return kind === "have" || hasObject || !isOfPlace;
  const isGotten = kind === "have" || waysOf(base, "").some((way) => /having|making/.test(way));
  return preposition === "from" ? isGotten : hasObject && (preposition === "for" || isGotten);
}

/** A map of Ely is no home there, and a place in the queue for yoga is none in the class. */
function carrierSuits(
  { noun, link, isDefinite }: Carrier,
  category: number,
  setting: Setting,
): boolean {
  if (setting.isShown(noun) || (isKindName(noun.word) && !POINTING.test(link))) return true;
  const { own, isOfPlace } = setting.usage[category].ways;
  if (own.includes("going") && link === "to") return true;
  const isBare = link === "" || link === "'s";
  const ways = basesOf(noun.word).flatMap((base) =>
    (isBare ? ["of", "in", "to", "for"] : [link]).flatMap((one) => waysOf(base, one)),
  );
  if (ways.includes("any") || ways.some((way) => own.includes(way))) return true;
  const isConcrete =
    setting.isConcrete(category) && !(setting.isTrait(category) && /^(?:with|as)$/.test(link));
  if (isOfPlace || (isConcrete && !(isBare && isDefinite))) return false;
  if (isBare) return true;
  if (ways.length > 0) return own.length === 0 || ways.includes("some");
  return link === "from" || !POINTING.test(link);
}
