// How the parts of a noun phrase come to describe one owner.

import { same } from "../../../../puzzle/index.ts";
import { isAddressing } from "../../lexicon/company.ts";
import { stem } from "../../lexicon/stems.ts";
import { isParticiple, LIKING, verbOf } from "../../lexicon/verbs.ts";
import { ARTICLES } from "../../lexicon/words.ts";
import {
  among,
  anchorOf,
  conjuncts,
  denial,
  isTrue,
  SELF,
  TOPIC,
  uses,
} from "../../meaning/logic.ts";
import { type Here, refusal, type Sentence } from "../../meaning/sentence.ts";
import { Refusal } from "../../text/refusal.ts";
import { isQuantity, phraseOf } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { Helpers, List, Owner, Predicate, Tie, Verb } from "../phrases.ts";
import { ANYBODY, FILLER } from "../words.ts";
import { changesItem } from "./compounds.ts";
import { doing, fictionIn } from "./strays.ts";
import {
  categoryIn,
  clashOf,
  coordinated,
  isAnchored,
  isNthBeyond,
  linkTo,
  opensWithAmount,
} from "./ties.ts";

export function oneOfGroup(group: Owner): Outcome<Owner> {
  return group.members && { ...group, isIndefinite: true };
}

export function theirOwn(word: string, owner: Owner, { sentence, start }: Here): Outcome<Owner> {
  const group = sentence.setting.genderOf(word);
  const isOtherPerson =
    owner.sort.kind === "person" &&
    (owner.sort.role === undefined || sentence.wordAt(start - 1) === "and");
  return isOtherPerson ? undefined : { ...owner, given: group ? [among(group)] : [] };
}

/** The one item of the noun's category that the sentence has named. */
export function namedBefore(noun: Owner, { sentence, start }: Here): Outcome<Owner> {
  const { matches, setting } = sentence;
  const items = [...matches]
    .flatMap(([at, { entries }]) => (at < start ? entries.flatMap((entry) => entry.items) : []))
    .filter((item) => setting.categoryOf(item) === noun.sort.role);
  // After "Ada's pet", "that pet" may be hers.
  const isSaid = sentence.tokens
    .slice(0, start)
    .some(({ key }) => key === sentence.tokens[start + 1].key);
  return items.length === 1 && noun.sort.kind === "thing" && !isSaid
    ? { ...noun, about: [same(SELF, items[0])] }
    : undefined;
}

export function theOtherOfTwo(noun: Owner, { sentence, start }: Here): Outcome<Owner> {
  const named = [...sentence.matches].flatMap(([at, { entries }]) =>
    at < start ? entries[0].items : [],
  );
  const others = noun.members?.filter((item) => !named.includes(item));
  return noun.members?.length === 2 && others?.length === 1
    ? { ...noun, about: [among(others)], members: undefined }
    : undefined;
}

/** "(Ada didn't use coffee, but she beat) the one who did": whoever has the item that was denied. */
export function whoDid({ sentence, start, end }: Here): Outcome<Owner> {
  const { tokens, matches } = sentence;
  const pause = tokens.findLastIndex(({ word }, at) => at < start && /^(?:and|but|;)$/.test(word));
  const close = pause - Number(sentence.wordAt(pause - 1) === ",");
  const [at = 0, match] = [...matches].find(([, { next }]) => next === close) ?? [];
  const verb = at - 1 - Number(ARTICLES.has(sentence.wordAt(at - 1)));
  const isDenied = sentence.wordAt(verb - 1) === "not" || sentence.wordAt(0) === "neither";
  return end === sentence.length &&
    match?.entries.length === 1 &&
    verbOf(sentence.wordAt(verb)) &&
    isDenied &&
    !tokens.slice(0, verb).some(({ word }) => /^(?:who|that|which)$/.test(word))
    ? { ...FILLER, sort: ANYBODY, about: [among(match.entries[0].items)] }
    : undefined;
}

export function otherThan(owner: Owner): Outcome<Owner> {
  return owner.about.length === 1
    ? { ...owner, about: [denial(owner.about[0])], isIndefinite: true, members: undefined }
    : undefined;
}

export function homeOf(owner: Owner): Outcome<Owner> {
  return owner.about.length > 0
    ? { ...owner, sort: { kind: "house" as const }, isDescribed: true }
    : undefined;
}

export function loverOfEater(item: Owner, here: Here): Outcome<Predicate> {
  const link = linkTo("", item, here);
  return here.sentence.setting.topics.every(({ hints }) => hints.size > 0) ? link : undefined;
}

export function twoRelatives(one: Predicate, other: Predicate): Outcome<Predicate> {
  return one.isDenied || one.isClosed
    ? undefined
    : {
        ...other,
        claim: { kind: "and" as const, conditions: [one.claim, other.claim].flatMap(conjuncts) },
        given: [...one.given, ...other.given],
        meets: [...one.meets, ...other.meets],
      };
}

export function whose(noun: Owner, said: Predicate): Predicate {
  return noun.about.length > 0 && !noun.members
    ? {
        ...said,
        meets: [],
        claim: { kind: "and" as const, conditions: [...noun.about, said.claim] },
      }
    : { ...said, meets: [] };
}

/** "built by Ada", "wearing red", "named Ada"; but "the Dane ordered tea" is a clause. */
export function participial(act: Predicate): Outcome<Predicate> {
  const word = act.opening ?? "";
  if (act.opening === "be") return act.ties[0]?.preposition === "" ? undefined : act;
  const isNaming =
    /^(?:named|surnamed|called|titled|entitled|nicknamed|dubbed|label+ed|numbered|aged|painted|colou?red|ranked|seeded|rated|priced|given|awarded|assigned|auctioned|dressed)$/;
  const hasObject = act.ties[0]?.preposition === "" && act.ties[0].sort.kind !== "amount";
  const isPassive = isNaming.test(word) || (!hasObject && verbOf(word)?.class !== "stay");
  return isParticiple(word) && (word.endsWith("ing") || isPassive) ? act : undefined;
}

export function infinitival(act: Predicate, { sentence, start }: Here): Outcome<Predicate> {
  const isHabit =
    /^(?:have|own|be|live|like|love|keep)$/.test(sentence.wordAt(start + 2)) ||
    sentence.isNamed(start - 1);
  const isPassive =
    /(?:ed|ing|n|et|ue|aid|ght)$/.test(sentence.wordAt(start)) && act.opening !== "be";
  return isPassive && !(sentence.wordAt(start) === "used" && isHabit) ? act : undefined;
}

export function ofOwner(owner: Owner, here: Here): Predicate | undefined {
  const { setting, tokens } = here.sentence;
  const { word, key } = tokens[here.start - 1];
  // What is not somebody's cup of tea says nothing of their drink.
  if (
    word === "cup" &&
    /^(?:'s|his|her)$/.test(tokens[here.start - 2]?.word) &&
    tokens.some((one) => one.word === "not")
  )
    return undefined;
  // "The owner of the cat" has it, but "the friend of Ada" is somebody else.
  const isOther = /^(?:friend|child|kid|guest|neighbou?r)s?$/.test(word) && !setting.keys.has(key);
  return isOther || changesItem(tokens[here.start - 1], owner, true, setting)
    ? undefined
    : linkTo("of", owner, here);
}

export function ofEither(one: Owner, other: Owner, here: Here): Outcome<Predicate> {
  const members = [one, other].map((owner) => ofOwner(owner, here));
  return coordinated({ members, joiner: "either" }, here);
}

/** Where the puzzle has people, the possessor must be of the story, or it may be a slip for one. */
export function ofOutsider(_: true, owner: Owner, { sentence, start }: Here): Outcome<Owner> {
  const { parties, nouns } = sentence.setting;
  const isOfStory = nouns.has(sentence.tokens[start].key) && sentence.isNamed(start + 2);
  return parties.length === 0 || isOfStory ? owner : undefined;
}

/** "the room that Ada painted", "the day on which Ada did the laundry", "the one Michael dusts on June 4". */
export function withGap(
  owner: Owner,
  helpers: Helpers | undefined,
  verb: Verb,
  here: Here,
): Predicate | undefined {
  const link = linkTo("", owner, here);
  const isKnown =
    verb.class !== "unknown" &&
    (verb.class !== "happen" ||
      owner.sort.kind !== "person" ||
      here.sentence.wordAt(here.end - 1) !== verb.token.word);
  if (LIKING.has(verb.base) && here.sentence.wordAt(here.start - 1) === "one") return undefined;
  const hasTense =
    helpers !== undefined ||
    (verb.base !== verb.token.word && !/(?:en|wn|rn|ne)$/.test(verb.token.word)) ||
    /(?:s|t)$/.test(here.sentence.wordAt(here.end - 2));
  return link && isKnown && hasTense && !helpers?.isDenied && owner.about.length > 0
    ? { ...link, meets: link.meets.map((one) => doing(one, verb)), opening: "gap" }
    : undefined;
}

export function theOneTo(act: Predicate, { sentence, start }: Here): Outcome<Predicate> {
  return act.opening !== "be" &&
    /^(?:the|only) (?:one|person)$/.test(
      `${sentence.wordAt(start - 2)} ${sentence.wordAt(start - 1)}`,
    )
    ? act
    : undefined;
}

export function apposed(name: Owner, trait: Owner): Owner {
  return { ...name, about: [...name.about, ...trait.about] };
}

export function couple(
  one: Owner,
  _: Owner,
  other: Owner | undefined,
  { sentence: { tokens, setting }, start, end }: Here,
): Outcome<Owner> {
  const isOfRow = tokens.slice(start, end).some(({ key }) => setting.declared.has(key));
  return isOfRow && one.about.length > 0
    ? { ...apposed(one, other ?? FILLER), isDescribed: true }
    : undefined;
}

export function nameAndTrait(name: Owner, trait: Owner): Outcome<List<Owner>> {
  return (name.sort.kind === "person" || name.sort.role === 0) && trait.about.length > 0
    ? alone(apposed(name, trait))
    : undefined;
}

export function alone(owner: Outcome<Owner>): Outcome<List<Owner>> {
  return owner === undefined || owner instanceof Refusal
    ? owner
    : { members: [owner as Owner], joiner: "and" };
}

export function pronoun(word: string, owner: Owner, { sentence }: Here): Owner {
  const group = sentence.setting.genderOf(word);
  const about = [same(SELF, TOPIC), ...owner.about, ...(group ? [among(group)] : [])];
  const isPerson = /^s?he$/.test(word) || (word === "they" && !opensWithThings(sentence));
  return { ...owner, about, sort: isPerson ? { kind: "person" } : owner.sort };
}

/** "The lilies are not Ada's, and they weren't grown by Ben." */
function opensWithThings(sentence: Sentence): boolean {
  const { matches, tokens, setting } = sentence;
  const item = matches.has(0) ? undefined : matches.get(1)?.entries[0].items[0];
  return (
    item !== undefined &&
    /^[a-z]+s$/.test(tokens[1].raw) &&
    !setting.isTrait(setting.categoryOf(item)) &&
    /^(?:are|were)$/.test(sentence.wordAt(2))
  );
}

export function determined(article: string, owner: Owner, { sentence, end }: Here): Outcome<Owner> {
  const { setting } = sentence;
  // "The women" are all of them, which is a list.
  if (
    article === "the" &&
    owner.members &&
    /(?:s|men)$/.test(sentence.wordAt(end - 1)) &&
    owner.about.length === 1
  )
    return undefined;
  const { role, isNoun } = owner.sort;
  const isTrait = typeof role === "number" && !isNoun && setting.isTrait(role);
  const sort = isTrait ? { kind: "person" as const } : owner.sort;
  const meets = owner.meets.map((one) =>
    typeof one.role === "number" && !one.isNoun && setting.isTrait(one.role)
      ? { kind: "person" as const }
      : one,
  );
  const carrier = owner.carrier && { ...owner.carrier, isDefinite: article === "the" };
  return { ...owner, sort, meets, carrier, isIndefinite: article !== "the" };
}

export function possessed(owner: Owner, thing: Owner | undefined, here: Here): Outcome<Owner> {
  const { setting } = here.sentence;
  if (owner.about.length === 0) return thing && isPostIn(owner, thing, here) ? thing : undefined;
  if (thing === undefined)
    return { ...owner, sort: FILLER.sort, meets: [owner.sort], isDescribed: true };
  const category = categoryIn(thing, setting);
  const isTrait = category !== undefined && !thing.sort.isNoun && setting.isTrait(category);
  const head = here.sentence.tokens[here.end - 1];
  // "Ada's doctor" is somebody else, unless the puzzle pairs two sets of people.
  const isPaired =
    setting.parties.length > 1 ||
    setting.declared.has(head.key) ||
    (typeof thing.sort.role === "number" && thing.sort.role !== owner.sort.role) ||
    setting.topics.some(({ hints }) => hints.has(head.key));
  const isPerson = isTrait || (thing.sort.kind === "person" && !isPaired);
  const isSomebody =
    owner.sort.kind === "person" ||
    (typeof owner.sort.role === "number" && setting.isTrait(owner.sort.role));
  const isFellow = /^(?:friend|pal|buddy)s?$/.test(head.word) && !setting.isShown(head);
  if ((isPerson && isSomebody) || isFellow)
    return refusal(
      here,
      (words) =>
        `${words} is somebody else; a clue can only say which items belong together, not how two owners are related`,
    );
  if (thing.isRanked) return undefined;
  // "Jude isn't Paula's son" does not say that Paula has one.
  const isDenied =
    thing.members && thing.sort.isNoun && here.sentence.wordAt(here.start - 1) === "not";
  const about = [...owner.about, ...(isDenied ? [] : thing.about)];
  return {
    ...thing,
    about,
    meets: [owner.sort, ...thing.meets],
    carrier: thing.carrier && { ...thing.carrier, link: thing.about.length > 0 ? "" : "'s" },
    isDescribed: true,
    members: undefined,
  };
}

/** "The ship's navigator" is the navigator. */
function isPostIn(body: Owner, post: Owner, { sentence, start, end }: Here): boolean {
  return (
    end === start + 3 &&
    body.sort.role === undefined &&
    post.about.length === 1 &&
    !post.sort.isNoun &&
    /^(?:team|ship|crew|club|band|school|company|firm|village|town)$/.test(sentence.wordAt(start))
  );
}

export function modified(head: Owner, said: Predicate, here: Here): Outcome<Owner> {
  const { sentence, start } = here;
  const isRelative = said.ties.some(({ preposition }) => preposition === "than");
  if (head.isRanked && said.ties[0].preposition === "of" && !said.ties[0].isFiller)
    return undefined;
  // "The oldest child without a cat" is not the oldest of all.
  if (head.isRanked && !head.isIndefinite && !isAnchored(said.claim) && !isTrue(said.claim))
    return undefined;
  if (said.opening !== undefined && isNthBeyond(here)) return undefined;
  if (said.ties.some((tie) => isBeside(head, tie, here))) return undefined;
  if (
    isRelative &&
    (head.isRanked ||
      /^(?:his|her|their)$/.test(sentence.wordAt(start)) ||
      (head.sort.kind === "amount" && said.opening === "be") ||
      opensWithAmount(here))
  )
    return undefined;
  const isBare =
    head.about.length > 0 && !head.sort.isNoun && sentence.isNamed(start) && !head.isDescribed;
  const isSubject =
    start === 0 || /^(?:and|n?or|n?either|of|,|if|then)$/.test(sentence.wordAt(start - 1));
  // "Ada from Ely" is a subject, but "tea in the red house" is two complements.
  if (said.opening === "be" && isBare && !isSubject) return undefined;
  const isThing = head.sort.kind === "thing" && sentence.wordAt(start) === "the";
  if (said.opening === "gap" && head.about.length > 0 && !head.sort.isNoun && !isThing)
    return undefined;
  if (
    said.ties.every(
      (tie) => tie.isFiller && tie.preposition === "in" && typeof tie.sort.role === "number",
    )
  )
    return undefined;
  const isWho = sentence.wordAt(start + 1) === "one" && sentence.wordAt(start + 2) === "who";
  const sort = isWho ? ANYBODY : head.sort;
  const isKin =
    sentence.setting.topics.some(({ hints }) => hints.has(sentence.tokens[start + 1]?.key)) &&
    said.ties[0]?.preposition === "of";
  const clash =
    isKin || (sort.kind === "thing" && /^(?:of|with|on|about|for)$/.test(said.ties[0].preposition))
      ? undefined
      : clashOf(sort, said.meets, here);
  if (clash !== undefined) return clash;
  const [own, given] = [true, false].map((isOwn) =>
    said.given.filter((part) => uses(part, SELF) === isOwn),
  );
  const isPast =
    said.opening !== undefined &&
    /(?:ed|[dt])$/.test(said.opening) &&
    !sentence.tokens.slice(start, here.end).some(({ word }) => /^(?:who|that|which)$/.test(word));
  return {
    ...head,
    sort,
    about: [...head.about, ...conjuncts(said.claim), ...own],
    given: [...head.given, ...given],
    meets:
      sort.kind === "person" ||
      (said.ties[0].preposition === "of" &&
        sort.role !== undefined &&
        sort.role === said.ties[0].category)
        ? []
        : [...head.meets, ...said.meets],
    isDescribed: head.isDescribed || conjuncts(said.claim).length > 0,
    carrier: carrierOf(head, said),
    isClauseLike: head.about.length > 0 && isPast,
    members: undefined,
  };
}

function carrierOf(
  { about, carrier }: Owner,
  { ties: [tie], opening }: Predicate,
): Owner["carrier"] {
  if (about.length > 0 || tie.isFiller) return carrier;
  return carrier && (opening ?? "be") === "be" ? { ...carrier, link: tie.preposition } : undefined;
}

/** A remark between commas holds of an owner that is known without it. */
export function aside(head: Owner, said: Predicate, here: Here): Outcome<Owner> {
  // In "Ben and Cy, who are both older", the remark is of Ben too.
  const isOfSeveral =
    here.sentence.wordAt(here.start - 1) === "and" &&
    /, who (?:are|were|do|have|both|each|all|\w+ (?:both|each|all))\b/.test(
      phraseOf(here.sentence.tokens.slice(here.start, here.end)),
    );
  return isOfSeveral ||
    anchorOf(head.about, SELF) === undefined ||
    conjuncts(said.claim).length === 0
    ? undefined
    : modified({ ...head, isRanked: false }, { ...said, opening: undefined }, here);
}

/** "A cat on her shirt" and "a cat at 20" do not give an owner one item more. */
function isBeside(head: Owner, tie: Tie, { sentence: { setting, tokens } }: Here): boolean {
  const { preposition, category, isFiller, sort } = tie;
  if (fictionIn(tie, head.sort.isNoun ? undefined : categoryIn(head, setting), setting))
    return true;
  if (isFiller) {
    // A judge of character is no judge.
    const isItem =
      head.about.length > 0 &&
      !head.sort.isNoun &&
      !head.isRanked &&
      setting.topics[categoryIn(head, setting) ?? 0].scales.length === 0;
    if (
      isItem &&
      preposition === "of" &&
      tie.carrier &&
      !setting.isShown(tie.carrier.noun) &&
      tie.carrier.noun.word !== "choice"
    )
      return true;
    const isPet = setting.isPet(categoryIn(head, setting) ?? -1);
    return preposition === "on" && sort.kind === "thing" && isPet && !head.sort.isNoun;
  }
  // What is inside a parcel has a weight and a price of its own.
  if (
    preposition === "inside" &&
    head.carrier &&
    head.about.length === 0 &&
    tokens.some(isQuantity)
  )
    return !setting.isShown(head.carrier.noun);
  const isAge = setting.topics[category ?? -1]?.scales[0]?.dimension === "age";
  return isAge && sort.kind === "amount" && preposition === "at" && head.about.length > 0;
}

/** "Bought the one from Ely" is of a thing, but "phoned the one from Ely" may be of somebody. */
export function theOne({ sentence, start }: Here): Outcome<Owner> {
  const isLed = sentence.wordAt(start - 1) === "to";
  const word = sentence.wordAt(start - 1 - Number(isLed));
  const base = verbOf(word)?.base ?? "";
  const isOfPerson = isLed
    ? /^(?:write|talk|speak|wave|complain)$/.test(base)
    : /^(?:call|ring)$/.test(base) || (isAddressing(word) && !/^(?:visit|join|)$/.test(base));
  return isOfPerson &&
    sentence.wordAt(start + 2) !== "who" &&
    !sentence.setting.verbs.has(stem(word))
    ? undefined
    : FILLER;
}
