// Clauses that only name an event, so that its time can be compared: "after Ben arrived".

import { isAkinTo } from "../../lexicon/comparatives.ts";
import { isOfOtherEvent, kindredOf, unitOf } from "../../lexicon/measures.ts";
import { isParticiple, verbOf } from "../../lexicon/verbs.ts";
import { all, conjuncts } from "../../meaning/logic.ts";
import type { Here } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isOutsider } from "../../meaning/survey.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Outcome } from "../chart.ts";
import type { Clause, Comparison, Helpers, Owner, Phrases, Predicate, Verb } from "../phrases.ts";
import { FILLER, isNoun } from "../words.ts";
import { by, related, single } from "./comparisons.ts";
import { isPutOff } from "./ranges.ts";
import { inverted, listed, said } from "./sentences.ts";
import { contrary, isAnchored, isDayWord, linkTo } from "./ties.ts";
import { withVerb } from "./verbs.ts";

export function isOfTime(category: number | undefined, { topics }: Setting): boolean {
  return category !== undefined && /when|year|order/.test(topics[category].scales[0]?.dimension);
}

/** "Ravi spoke about comets" stands for Ravi, and grants the comets. */
export function event(
  owner: Owner,
  helpers: Helpers | undefined,
  verb: Verb,
  links: Predicate | undefined,
  here: Here,
): Outcome<Phrases["Event"]> {
  const act = links && withVerb(verb, links, here);
  const isPlain =
    !act ||
    (!(act instanceof Refusal) && act.ties.every(({ preposition }) => preposition !== "than"));
  if (helpers?.isDenied || verb.class === "unknown" || owner.about.length === 0 || !isPlain)
    return undefined;
  const about = [...owner.about, ...(links ? conjuncts(links.claim) : [])];
  return {
    verb,
    owner: { ...owner, about, given: [...owner.given, ...(links?.given ?? [])], isDescribed: true },
  };
}

/** "When" needs a time to describe: to be on the road when Ben came is not to be Ben. */
export function atWhich({ owner }: Phrases["Event"], here: Here): Outcome<Predicate> {
  const { sentence, start } = here;
  const { word, key } = sentence.tokens[start - 1];
  const isTime =
    unitOf(key)?.dimension === "duration" ||
    isDayWord(sentence.tokens[start - 1]) ||
    word === "time";
  const link = linkTo("", owner, here);
  return link && (isTime || sentence.wordAt(start) !== "when") ? { ...link, meets: [] } : undefined;
}

/** In "Ada arrived before Ben left", the two times are not of one category. */
export function isSameEvent(
  { token, base }: Verb,
  { sentence: { tokens, setting } }: Here,
): boolean {
  const keys = [token.key, ...kindredOf(token.key)];
  const times = setting.topics.flatMap((topic, category) =>
    isOfTime(category, setting) ? { ...topic, ...setting.usage[category] } : [],
  );
  const isRepeated = tokens.some(
    ({ word, key, start }) =>
      start !== token.start && (verbOf(word)?.base === base || keys.includes(key)),
  );
  const isElided = /^(?:did|does|was|is)$/.test(tokens[tokens.length - 1].word);
  return (
    isRepeated ||
    isElided ||
    (times.length === 1 &&
      times[0].verbs.has(token.key) &&
      tokens.some(({ key, start }) => start !== token.start && times[0].verbs.has(key)))
  );
}

export function beforeEvent(
  comparison: Comparison,
  { owner, verb, noun }: Phrases["Event"],
  here: Here,
): Outcome<Predicate> {
  const { setting } = here.sentence;
  const [time, other] = setting.topics.filter((_, category) => isOfTime(category, setting));
  // "Took his trip" is what the one time is of, where the story has each take one.
  const isTheirs =
    noun &&
    /^(?:take|make|do|have|give)$/.test(verb.base) &&
    setting.isShown(noun) &&
    time &&
    !other &&
    !isOfOtherEvent([noun.key], time.keys) &&
    time.title.every(({ key }) => kindredOf(key).length === 0);
  return isAkinTo(comparison.comparative, "after") && (isTheirs || isSameEvent(verb, here))
    ? related({ ...comparison, cues: [...comparison.cues, verb.token] }, single(owner), [], here)
    : undefined;
}

/** The deed's items stand for its time, where the sentence has no owner for "she" to mean. */
export function beforeDeed(
  comparison: Comparison,
  verb: Verb,
  links: Predicate,
  here: Here,
): Outcome<Predicate> {
  const { tokens, setting } = here.sentence;
  const subject = tokens.findIndex(({ word }, at) => at >= here.end && word === ",") + 1;
  const isOfOutsider =
    setting.parties.length === 0 ||
    [0, subject].some((at) => at < tokens.length && isOutsider(here.sentence, at));
  const times = setting.topics.filter((_, category) => isOfTime(category, setting));
  const isSound =
    isOfOutsider &&
    !/^(?:arrive|reach|enter|get|come)$/.test(verb.base) &&
    times.length < 2 &&
    isAkinTo(comparison.comparative, "after") &&
    isAnchored(links.claim);
  if (!isSound || withVerb(verb, links, here) instanceof Refusal) return undefined;
  const deed = { ...FILLER, about: conjuncts(links.claim), given: links.given, isDescribed: true };
  return related(comparison, single(deed), [], here);
}

export function doneThere(place: Predicate, owner: Owner, verb: Verb, here: Here): Outcome<Clause> {
  const link = linkTo("", owner, here);
  const isPassive = isParticiple(verb.token.word) && !verb.token.word.endsWith("ing");
  const isHad = link && isPassive && !(withVerb(verb, link, here) instanceof Refusal);
  return isHad && owner.sort.kind === "thing" ? inverted(place, owner, here) : undefined;
}

/** "Two days before Ben, Ada visited the dentist." */
export function eventAfterTime(
  when: Predicate,
  { owner }: Phrases["Event"],
  here: Here,
): Outcome<Clause> {
  return when.ties.every(
    (tie) => tie.preposition === "than" && isOfTime(tie.category, here.sentence.setting),
  )
    ? said(single(owner), when, here)
    : undefined;
}

/** "Didn't come until after Ben" is after Ben. */
export function notUntilAfter(relation: Predicate, here: Here): Outcome<Predicate> {
  return isPutOff(here) && here.sentence.wordAt(here.start + 1) === "after"
    ? contrary(relation)
    : undefined;
}

/** "At 11:00, an hour after Ben's" says both, and "not" would deny only the first. */
export function restated(one: Predicate, other: Predicate): Outcome<Predicate> {
  const { category, sort } = one.ties[one.ties.length - 1];
  const isSameOrder =
    sort.kind === "amount" && category !== undefined && category === other.ties[0].category;
  return isSameOrder
    ? {
        ...one,
        claim: all([one.claim, other.claim]),
        given: [...one.given, ...other.given],
        denials: [],
        isClosed: true,
      }
    : undefined;
}

export function alreadyThere(
  { owner, verb }: Phrases["Event"],
  earlier: Owner,
  here: Here,
): Outcome<Clause> {
  if (!/^(?:arrive|come|show up|turn up|get there)$/.test(verb.base)) return undefined;
  const before = { ...by("before"), cues: [verb.token] };
  return listed(related(before, single(owner), [], here)).flatMap((relation) =>
    listed(said(single(earlier), relation, here)),
  );
}

/** Where no category is of people, "she" is the one person of the story. */
export function doneByThem(verb: Verb, rest: Predicate, here: Here): Outcome<Predicate> {
  const { setting } = here.sentence;
  const isOfThing = !here.sentence.isNamed(here.start - 1) && isNoun(here.sentence, here.start - 1);
  return setting.parties.length === 0 && isOfThing && rest.ties[0].preposition !== ""
    ? withVerb(verb, rest, here)
    : undefined;
}
