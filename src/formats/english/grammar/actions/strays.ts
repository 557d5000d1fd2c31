// The word, if any, that leaves an item merely related to somebody, and not theirs.

import { dimensionNamed } from "../../lexicon/measures.ts";
import { isPersonNoun, nounOf } from "../../lexicon/nouns.ts";
import { stem } from "../../lexicon/stems.ts";
import { verbOf } from "../../lexicon/verbs.ts";
import { FICTIONS, waysOf } from "../../lexicon/ways.ts";
import type { Here } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isSequence } from "../../scales/scale.ts";
import type { Token } from "../../text/tokens.ts";
import type { Carrier, Owner, Predicate, Sort, Tie, Verb } from "../phrases.ts";
import { carrierSuits, nounSuitsAmount, POINTING, verbSuits, verbSuitsAmount } from "./ways.ts";

/** So many words are looked at, which keeps a long sentence quick. */
const NEAR = 30;
export const ALIAS =
  /^(?:(?:code|nick|pen|stage|user|screen) ?name|alias(?:es)?|pseudonym|call ?sign)s?$/i;

/** One item's tie, with all else that its predicate has. */
interface Path {
  readonly verb: Verb;
  readonly ties: readonly Tie[];
  readonly at: number;
  readonly category: number;
}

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
  const concern = fillerAfter("about", ties);
  if (concern && verb.class === "be") return concern;
  for (const [at, { category }] of ties.entries()) {
    if (category === undefined) continue;
    const path = { verb, ties, at, category };
    const stray = isOfList(category, setting)
      ? strayToItem(path, isPassive, here)
      : strayToAmount(path, setting);
    if (stray) return stray;
  }
  return undefined;
}

function strayToItem(
  { verb, ties, at, category }: Path,
  isPassive: boolean,
  here: Here,
): Token | undefined {
  const { setting } = here.sentence;
  const [previous, tie, next] = [ties[at - 1], ties[at], ties[at + 1]];
  const { preposition, sort } = tie;
  if (preposition === "than" || sort.kind === "house") return undefined;
  // In "keeps a cat in Ely" and "the cat was born in Ely", the verb is the cat's.
  const isAside =
    previous?.isFiller === false
      ? !/^(?:to|from)$/.test(preposition)
      : preposition !== "" && !POINTING.test(preposition) && isOfThing(here);
  if (!isAside && !verbSuits(verb, preposition, category, setting, isPassive || at > 0))
    return verb.token;
  // Falcon is somebody, even as a code name.
  const isAlias = ALIAS.test(setting.topics[category].name) && verb.class !== "be";
  if (isAlias && /^(?:to|from|for|about)$/.test(tie.carrier?.link || preposition))
    return verb.token;
  const fiction = next && fictionIn(next, category, setting);
  const carrier = tie.carrier ?? carrierBefore(tie, previous);
  if (fiction || !carrier || sort.kind === "person") return fiction || undefined;
  // "Is the key to the case" says what it is, and who lives on a farm in Ely lives there.
  const { own } = setting.usage[category].ways;
  const isSettled =
    verb.class === "be"
      ? preposition === "" && carrier.isDefinite
      : preposition !== "" && waysOf(verb.base, preposition).some((way) => own.includes(way));
  return isSettled || carrierSuits(carrier, category, setting) ? undefined : carrier.noun;
}

function strayToAmount({ verb, ties, at, category }: Path, setting: Setting): Token | undefined {
  const [previous, tie] = [ties[at - 1], ties[at]];
  const { scales, title } = setting.topics[category];
  // "Shows a hero who died in 1820" tells of somebody whom the file does not have.
  const { kind, role } = tie.sort;
  const isStranger = kind === "person" && typeof role === "string" && !setting.shown.has(role);
  if (isStranger && verb.class === "do" && tie.preposition === "") return verb.token;
  if (tie.carrier && !nounSuitsAmount(tie.carrier.noun, category, setting)) return tie.carrier.noun;
  // A pen that is lent to the first in the queue is no place in it.
  const handed = [carrierBefore(tie, previous), tie.carrier].find((one) => one?.link === "to");
  if (handed && isSequence(scales[0]) && waysOf(handed.noun.word, "to").length === 0)
    return handed.noun;
  if (!verbSuitsAmount(verb, tie.preposition, category, setting, previous?.isFiller === false))
    return verb.token;
  // Miles from the sea are none from the office.
  const origin = title.some(({ word }) => word === "from") ? fillerAfter("from", ties) : undefined;
  return origin && !setting.isShown(origin) ? origin : undefined;
}

/** "Garage", in "Ada's garage has a Ford". */
export function strayPossession(
  { carrier }: Owner,
  { ties: [tie], opening = "" }: Predicate,
  setting: Setting,
): Token | undefined {
  const category = tie?.category ?? tie?.sort.role;
  if (carrier?.link !== "'s" || typeof category !== "number") return undefined;
  const { noun } = carrier;
  if (!isOfList(category, setting))
    return tie.isFiller || nounSuitsAmount(noun, category, setting) ? undefined : noun;
  // An age that is a mystery is no genre.
  if (tie.preposition === "" && /age|height|weight|money/.test(dimensionNamed(noun.key) ?? ""))
    return noun;
  if (tie.preposition === "" && !setting.isShown(noun) && isActOn(opening, setting)) return noun;
  const isIdle = tie.isFiller || tie.preposition === "with";
  return isIdle || carrierSuits(carrier, category, setting) ? undefined : noun;
}

/** A lance that strikes a shield is not its bearer's, as a painting that shows a barn is its painter's. */
function isActOn(word: string, { shown }: Setting): boolean {
  const verb = verbOf(word);
  return (
    verb?.class === "do" &&
    waysOf(verb.base, "").length === 0 &&
    !shown.has(stem(word)) &&
    !/^(?:feature|contain|include|show|depict|carry|cost)$/.test(verb.base)
  );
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

/** Whether something is named before a verb, and nobody. */
function isOfThing({ sentence, start }: Here): boolean {
  if (start > NEAR) return false;
  const { tokens, matches, setting } = sentence;
  const sorts = tokens.slice(0, start).map(({ word }, at) => {
    const item = matches.get(at)?.entries[0].items[0];
    if (item === undefined)
      return !sentence.isNamed(at) && isPersonNoun(word) ? "person" : undefined;
    const category = setting.categoryOf(item);
    return setting.parties.includes(category) || setting.isTrait(category) ? "person" : "thing";
  });
  return sorts.includes("thing") && !sorts.includes("person");
}

function carrierBefore({ preposition }: Tie, previous: Tie | undefined): Carrier | undefined {
  const isJoined = previous?.preposition === "" || POINTING.test(preposition);
  return previous?.isFiller && previous.carrier && isJoined
    ? { noun: previous.carrier.noun, link: preposition }
    : undefined;
}

function fillerAfter(word: string, ties: readonly Tie[]): Token | undefined {
  return ties.find(({ isFiller, preposition }) => isFiller && preposition === word)?.carrier?.noun;
}

function isOfList(category: number, { topics }: Setting): boolean {
  return topics[category].scales.length === 0;
}
