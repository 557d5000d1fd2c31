// What a question asks for, and the condition for each answer.

import { type Condition, compare, number, position, same } from "../../../../puzzle/index.ts";
import { comparativeBehind } from "../../lexicon/comparatives.ts";
import { kindNamed } from "../../lexicon/kinds.ts";
import { dimensionsHinted, isOfOtherEvent, unitOf } from "../../lexicon/measures.ts";
import { HOUSES, isPersonNoun, MEN, SLOTS, WOMEN } from "../../lexicon/nouns.ts";
import { verbOf, verbsOfKind } from "../../lexicon/verbs.ts";
import { COPULAS, wordsOf } from "../../lexicon/words.ts";
import { isLabel } from "../../meaning/directions.ts";
import { all, bind, conjuncts, SELF, TRUE } from "../../meaning/logic.ts";
import { type Here, type Sentence, topicAt } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isDated } from "../../scales/scale.ts";
import { hasItemOfKind, type Topic } from "../../scales/topics.ts";
import { Refusal } from "../../text/refusal.ts";
import { isCapitalised, type Token } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { Asked, Owner, Phrases, Predicate, Sort, Verb } from "../phrases.ts";
import { ANYBODY, FILLER, sortOf } from "../words.ts";
import { gapBetween } from "./pairs.ts";
import { listed } from "./sentences.ts";
import { categoryIn, clashOf, isJob } from "./ties.ts";
import { withVerb } from "./verbs.ts";

const TOWNS = /city|town|countr|state|street|locat|room/i;
const PLACING = wordsOf("do finish move consume");

/** The verb must be one that a clue could tie the answer by: the house that Ada visits is not hers. */
export function whichOfOwner(
  asking: Asking,
  owner: Owner,
  verb: Verb | undefined,
  here: Here,
  preposition = "",
): Outcome<Asked> {
  const { setting, tokens } = here.sentence;
  const { category } = asking;
  const sort = category === undefined ? { kind: "house" as const } : sortOf(category, setting);
  const tie = { preposition, sort, category };
  const link = { claim: TRUE, given: [], denials: [], ties: [tie], meets: [] };
  // With no verb after "does", it has been taken for a noun of the owner's.
  const isOther = verb
    ? verb.class !== "have" &&
      !PLACING.has(verb.base) &&
      withVerb(verb, link, here) instanceof Refusal
    : tokens.some(({ word }) => /^(?:do|does|did)$/.test(word));
  return isOther ? undefined : ask(asking, owner, here);
}

export function whenOfOwner(owner: Owner, _: Verb | undefined, here: Here): Outcome<Asked> {
  const said = here.sentence.tokens.map(({ key }) => key);
  const fits = here.sentence.setting.topics.map(
    ({ scales, keys }) => isDated(scales[0]) && !isOfOtherEvent(said, keys),
  );
  const { keys, shown } = here.sentence.setting;
  if (said.includes("birth") && !keys.has("birth") && !shown.has("birth")) return undefined;
  return ask(only(fits), owner, here);
}

export function howMuch(owner: Owner, { token: { key } }: Verb, here: Here): Outcome<Asked> {
  const { topics, usage } = here.sentence.setting;
  const asking = measuring(dimensionsHinted(key).slice(0, 1), here);
  const category = asking?.category ?? -1;
  const isItsVerb =
    /^(?:pai|spend|cost|weigh)$/.test(key) ||
    topics[category]?.keys.has(key) ||
    usage[category]?.verbs.has(key);
  return isItsVerb ? ask(asking, owner, here) : undefined;
}

/** Where a row holds a couple, "who is married to Al" asks for the other of the two. */
export function whoIs(said: Predicate, here: Here): Outcome<Asked> {
  const { setting, tokens } = here.sentence;
  const named = categoryIn({ ...FILLER, about: conjuncts(said.claim) }, setting);
  const others = setting.parties.filter((party) => party !== named);
  const role = setting.topics.findIndex(({ keys }) => keys.has(tokens[here.end - 1].key));
  const own =
    COPULAS.has(said.opening ?? "") && said.ties[0].preposition === "" && role >= 0
      ? bearerOf(role, setting)
      : undefined;
  return subjectOf(
    own ?? (others.length === 1 ? { category: others[0] } : who(setting)),
    said,
    here,
  );
}

/** The oldest dog has a name of its own, where the dogs are listed by name. */
function bearerOf(role: Sort["role"], { topics }: Setting): Asking | undefined {
  const isListed =
    typeof role === "number" && topics[role].items.every(([one]) => one && isCapitalised(one));
  return isListed ? { category: role } : undefined;
}

/** The cat's name is not its owner's, and neither is the name of the owner's friend. */
export function traitOf(asking: Asking, owner: Owner, here: Here): Outcome<Asked> {
  const { setting, tokens } = here.sentence;
  const { name = "" } = setting.topics[asking.category ?? -1] ?? {};
  const isOfPeople = setting.parties.length === 1 && asking.category === setting.parties[0];
  const isCalled = tokens.some(({ word }) => word === "name");
  const own =
    isCalled &&
    asking.category === who(setting)?.category &&
    owner.sort.isNoun &&
    bearerOf(owner.sort.role, setting);
  if (own) return ask(own, owner, here);
  const isOther = isCalled ? owner.sort.kind !== "person" : owner.sort.kind === "person";
  return isOfPeople && isOther && /^(?:first )?names?$/i.test(name)
    ? undefined
    : ask(asking, owner, here);
}

export function whatOfVerb(owner: Owner, { token, base }: Verb, here: Here): Outcome<Asked> {
  const { topics } = here.sentence.setting;
  const fits = topics.map(
    ({ name, keys, hints }) =>
      keys.has(token.key) ||
      (/^(?:own|keep)$/.test(base) && /^(?:pet|animal)s?$/i.test(name)) ||
      hints.has(token.key) ||
      (/^(?:eat|drink|smoke)$/.test(base) &&
        !!verbsOfKind(name.toLowerCase().split(" "))?.has(base)),
  );
  return ask(only(fits), owner, here);
}

export function whereOfOwner(owner: Owner, here: Here): Outcome<Asked> {
  const { topics, scene, words } = here.sentence.setting;
  const hasTowns = topics.some(({ name }) => TOWNS.test(name));
  return hasTowns && !(scene.shape && !words.has("from"))
    ? undefined
    : ask(placeIn(here.sentence), owner, here);
}

/** With a row as well, "where" could ask for either. */
export function inWhatTown(owner: Owner, verb: Verb, here: Here): Outcome<Asked> {
  const { topics, scene, row } = here.sentence.setting;
  const town = only(topics.map(({ name }) => TOWNS.test(name)));
  const isHome = /^(?:home ?)?(?:town|city|village)s?$/i.test(topics[town?.category ?? -1]?.name);
  return town && isHome && verb.base === "live" && !scene.shape && row?.category === undefined
    ? whichOfOwner(town, owner, verb, here, "in")
    : undefined;
}

/** The oldest of some options need not be the oldest of all. */
export function whoOfThese(said: Predicate, here: Here): Outcome<Asked> {
  const isOfMost = ({ word }: Token): boolean =>
    comparativeBehind(word) !== undefined || /^(?:first|last)$/.test(word);
  return here.sentence.tokens.some(isOfMost) ? undefined : whoIs(said, here);
}

export function whoseThing(noun: Owner, said: Predicate, here: Here): Outcome<Asked> {
  const { parties } = here.sentence.setting;
  return parties.length === 1 && noun.sort.kind !== "person" && noun.sort.role !== parties[0]
    ? subjectOf({ category: parties[0] }, { ...said, meets: [] }, here)
    : undefined;
}

export function whatJob(owner: Owner, here: Here): Outcome<Asked> {
  return ask(
    only(here.sentence.setting.topics.map((_, at) => isJob(at, here.sentence.setting))),
    owner,
    here,
  );
}

export function howManyBetween(noun: Token, a: Owner, b: Owner, here: Here): Outcome<Asked> {
  const answers = Array.from({ length: here.sentence.setting.size - 1 }, (_, value) => {
    const degree = { op: "=" as const, amount: { value, nouns: [noun] } };
    const [reading, other] = listed(gapBetween({ degree }, a, b, here));
    const isPlain = reading?.given.length === 0 && other === undefined && !unitOf(noun.key);
    return isPlain ? { answer: String(value), condition: reading.claim } : undefined;
  });
  return answers.every((one) => one !== undefined) ? { answers } : undefined;
}

export type Asking = Phrases["Asking"];

export const PLACE: Asking = {};

export function only(fits: readonly boolean[]): Asking | undefined {
  const category = fits.indexOf(true);
  return category >= 0 && fits.lastIndexOf(true) === category ? { category } : undefined;
}

export function measuring(dimensions: readonly string[], { sentence }: Here): Asking | undefined {
  return only(
    sentence.setting.topics.map(({ scales }) => dimensions.includes(scales[0]?.dimension)),
  );
}

/** People are known by their names, or else by where they are from or what they do. */
export function who(setting: Setting): Asking | undefined {
  const { parties, topics } = setting;
  if (parties.length > 0 || topics.length === 1) return { category: parties[0] ?? 0 };
  return (
    only(topics.map(({ name }) => /nation/i.test(name))) ??
    only(topics.map((_, at) => setting.isTrait(at))) ?? { category: 0 }
  );
}

/** Where somebody finished is not their lane. */
export function placeIn({ setting: { row, topics, scene }, tokens }: Sentence): Asking | undefined {
  const isOfRace =
    row?.category !== undefined &&
    isLabel(topics[row.category]) &&
    tokens.some(
      ({ key }, at) =>
        /^(?:finish|rank|c[ao]me)$/.test(key) || (key === "place" && at === tokens.length - 1),
    );
  // Neither an order by height nor the seats of a bare ring have numbers.
  const isUnnumbered =
    row?.category === undefined &&
    (!/^(?:row|floor|rank|order)$/.test(row?.dimension ?? "row") ||
      (scene.shape === "circle" && !scene.isNumbered));
  if (isUnnumbered) return undefined;
  if (row !== undefined && !isOfRace)
    return row.category === undefined ? PLACE : { category: row.category };
  return only(topics.map(({ scales }) => ["rank", "order"].includes(scales[0]?.dimension)));
}

export function named(nouns: readonly Token[], sentence: Sentence): Asking | undefined {
  const { setting } = sentence;
  const { topics } = setting;
  const last = nouns[nouns.length - 1];
  const marks = topics.map(
    ({ keys }) => nouns.filter(({ key }) => keys.has(key)).length + Number(keys.has(last.key)),
  );
  const best = Math.max(...marks);
  const isPlace =
    nouns.length === 1 && (HOUSES.has(last.word) || SLOTS.has(last.word) || last.word === "floor");
  const own = only(marks.map((mark) => mark === best && best > 0));
  // "Which house" asks for a number, even beside a category "house color".
  if (isPlace && (own?.category === undefined || topics[own.category].keys.size > 1))
    return placeIn(sentence);
  // A shirt's number or size is not its color.
  const isOfMeasure = nouns.some(
    ({ key }) => /^(?:number|size|price|cost|ag)$/.test(key) && !setting.keys.has(key),
  );
  if (best > 0)
    return isOfMeasure && topics[own?.category ?? 0].scales.length === 0 ? undefined : own;
  if (setting.parties.length > 1 && !setting.isCommon(last)) {
    const spouse = WOMEN.has(last.word) ? "wife" : "husband";
    return only(topics.map(({ keys }) => keys.has(spouse)));
  }
  return nouns.length === 1 &&
    ((last.word === "name" && setting.parties.length < 2) || isPersonNoun(last.word))
    ? who(setting)
    : undefined;
}

export function subjectOf(
  asking: Asking | undefined,
  said: Predicate,
  here: Here,
): Asked | undefined {
  const { parties, topics } = here.sentence.setting;
  const isPerson =
    asking?.category !== undefined &&
    asking.category === who(here.sentence.setting)?.category &&
    parties.length < 2;
  // In "Which house does Ada visit?", nothing does "Ada visit".
  const verb = here.sentence.tokens.findIndex(({ word }) => word === said.opening);
  const isInverted =
    /^(?:do|does|did)$/.test(said.opening ?? "") &&
    parties.some((party) => topics[party] === topicAt(here.sentence, verb + 1));
  if (isInverted) return undefined;
  if (isPerson && clashOf(ANYBODY, said.meets, here)) return undefined;
  return ask(asking, { ...FILLER, about: conjuncts(said.claim), given: said.given }, here, true);
}

/** Where the dogs have names too, the poodle is not Ada. */
function mayAskForPet({ setting, tokens }: Sentence): boolean {
  const isOfPets = (topic: Topic): boolean =>
    topic.title.some(({ key }) => key === "pet" || kindNamed(key) === "pet") &&
    topic.items.every(([one]) => one && isCapitalised(one)) &&
    !hasItemOfKind(topic, "pet");
  const isOfOwner = ({ word, key }: Token): boolean =>
    isPersonNoun(word) ||
    word === "whose" ||
    (!COPULAS.has(word) && verbOf(word) !== undefined && key !== "name");
  return setting.topics.some(isOfPets) && !tokens.some(isOfOwner);
}

/** Where the clues give the dogs' ages, nothing tells how old an owner is. */
function isOfAnother(category: number, { sort }: Owner, { topics, usage }: Setting): boolean {
  const { isOfPeople, isOfPets } = usage[category];
  const isBodily = /age|height|weight/.test(topics[category].scales[0]?.dimension);
  return isBodily && isOfPets && !isOfPeople && sort.kind === "person";
}

export function ask(
  asking: Asking | undefined,
  owner: Owner,
  { sentence }: Here,
  isPredicate = false,
): Asked | undefined {
  const { size, topics } = sentence.setting;
  if (asking === undefined || owner.about.length === 0) return undefined;
  const { category } = asking;
  if (category === sentence.setting.parties[0] && mayAskForPet(sentence)) return undefined;
  if (category !== undefined && isOfAnother(category, owner, sentence.setting)) return undefined;
  // The oldest woman need not be the oldest.
  const isOfSome =
    (MEN.has(sentence.wordAt(1)) || WOMEN.has(sentence.wordAt(1))) &&
    !sentence.setting.isCommon(sentence.tokens[1]);
  if (isOfSome && sentence.tokens.some(({ word }) => comparativeBehind(word))) return undefined;
  // "Who is Ada's friend?" is not answered by "Ada".
  if (
    !isPredicate &&
    category !== undefined &&
    category === categoryIn(owner, sentence.setting) &&
    !owner.isIndefinite &&
    owner.about[0].kind !== "or"
  )
    return undefined;
  const answers = Array.from({ length: size }, (_, at) => {
    const claim: Condition =
      category === undefined
        ? compare(position(SELF), "=", number(at + 1))
        : same(SELF, category * size + at);
    const said = isPredicate
      ? bind(
          { about: [claim], given: owner.given },
          SELF,
          { claim: all(owner.about), given: [] },
          size,
        )
      : bind(owner, SELF, { claim, given: [] }, size);
    // What a question takes for granted would be a clue.
    if (said === undefined || said.given.length > 0) return undefined;
    return {
      answer: category === undefined ? String(at + 1) : topics[category].spellings[at],
      condition: said.claim,
    };
  });
  return answers.every((one) => one !== undefined) ? { answers } : undefined;
}
