// How verbs and complements add up to a predicate.

import { type Condition, itemsIn, position } from "../../../../puzzle/index.ts";
import { comparativeFor, comparativeOf } from "../../lexicon/comparatives.ts";
import { kindredOf, unitOf } from "../../lexicon/measures.ts";
import { nounOf } from "../../lexicon/nouns.ts";
import { isPastTense, verbOf } from "../../lexicon/verbs.ts";
import {
  ARTICLES,
  AUXILIARIES,
  adviceOn,
  COPULAS,
  DENIALS,
  isStructural,
  wordsOf,
} from "../../lexicon/words.ts";
import { all, denial, isIdentity, put, TOPIC, TRUE, uses } from "../../meaning/logic.ts";
import { type Here, topicAt } from "../../meaning/sentence.ts";
import { Refusal } from "../../text/refusal.ts";
import { isCapitalised, isQuantity, type Token } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { Helpers, List, Owner, Phrases, Predicate, Sort, Verb } from "../phrases.ts";
import { FILLER, isNoun } from "../words.ts";
import { isOfTime } from "./events.ts";
import { helped } from "./helpers.ts";
import { lastOf, opened } from "./lists.ts";
import {
  categoryIn,
  categoryTied,
  contrary,
  coordinated,
  followed,
  isJob,
  isNthBeyond,
  isSomebody,
  linkTo,
  opensWithAmount,
} from "./ties.ts";
import { withVerb } from "./verbs.ts";

const OCCASIONS = wordsOf("party wedding birthday dinner picnic meeting concert dance");

export function prepositional(word: string, list: List<Owner>, here: Here): Outcome<Predicate> {
  // "As light as" compares.
  if (word === "as" && comparativeFor(here.sentence.wordAt(here.start + 1))) return undefined;
  if (
    followsOccasion(here) &&
    isOfTime(categoryIn(list.members[0], here.sentence.setting), here.sentence.setting)
  )
    return undefined;
  if (word === "by" && leadsMeasure(here)) return undefined;
  return /^(?:about|inside|like)$/.test(word) && list.members[0].sort.kind === "amount"
    ? undefined
    : word === "near" && !isCapitalised(here.sentence.tokens[here.start + 1])
      ? undefined
      : links(word, list, here);
}

/** "By 2 pm" is a range, and "by an hour" a difference. */
function leadsMeasure({ sentence, start, end }: Here): boolean {
  const [first, second] = sentence.tokens.slice(start + 1, end);
  return first.kind === "time" || (/^an?$/.test(first.word) && unitOf(second?.key) !== undefined);
}

/** In "bought the hat for a party on Friday", the day is the party's. */
function followsOccasion({ sentence, start }: Here): boolean {
  return (
    /^for an?$/.test(`${sentence.wordAt(start - 3)} ${sentence.wordAt(start - 2)}`) &&
    sentence.isNamed(start - 4) &&
    OCCASIONS.has(sentence.wordAt(start - 1)) &&
    !sentence.setting.isShown(sentence.tokens[start - 1])
  );
}

export function eitherWithPreposition(
  word: string,
  one: Owner,
  other: Owner,
  here: Here,
): Outcome<Predicate> {
  return one.about.length > 0 && other.about.length > 0
    ? links(word, { members: [one, other], joiner: "either" }, here)
    : undefined;
}

export function outOf(list: List<Owner>, here: Here): Outcome<Predicate> {
  const isMade = here.sentence.tokens
    .slice(Math.max(0, here.start - 4), here.start)
    .some(({ word }) =>
      /^(?:make|build|knit|carve|sew|craft|sculpt)$/.test(verbOf(word)?.base ?? ""),
    );
  if (isMade) return links("from", list, here);
  return /^(?:come|fly|leave|depart|base|sail|operate|ship|work|launch|broadcast)$/.test(
    verbOf(here.sentence.wordAt(here.start - 1))?.base ?? "",
  )
    ? links("from", list, here)
    : undefined;
}

export function sameOwner(noun: string | undefined, owner: Owner, here: Here): Outcome<Predicate> {
  // "Her table is the same as her room number" compares two items.
  const isOfItem = owner.sort.isNoun && owner.sort.kind !== "person";
  return noun || (/^(?:is|was|not)$/.test(here.sentence.wordAt(here.start - 1)) && !isOfItem)
    ? identity(linkTo("", owner, here))
    : undefined;
}

export function sameAs(
  { category }: Phrases["Asking"],
  owner: Owner,
  verb: Verb | undefined,
  here: Here,
): Outcome<Predicate> {
  const { topics } = here.sentence.setting;
  // Two times may be of one day, and two names of one family.
  const isItsName = topics[category ?? -1]?.title.every(({ key }) =>
    here.sentence.tokens.slice(here.start, here.end).some((token) => token.key === key),
  );
  const link = isItsName && verb?.class !== "unknown" ? linkTo("", owner, here) : undefined;
  const ties = [{ preposition: "than", sort: FILLER.sort, category }];
  return link && owner.about.length > 0 ? { ...link, ties, meets: [], isClosed: true } : undefined;
}

export function dueBack(here: Here): Outcome<Predicate> {
  return here.sentence.tokens.slice(here.start - 1, here.end).some(({ word }) => word === "due")
    ? linkTo("at", FILLER, here)
    : undefined;
}

export function inIt(here: Here): Outcome<Predicate> {
  return here.sentence.isNamed(here.start - 1) || isNoun(here.sentence, here.start - 1)
    ? linkTo("in", FILLER, here)
    : undefined;
}

export function trailingEither(here: Here): Outcome<Predicate> {
  return here.end === here.sentence.length &&
    here.sentence.tokens.some(({ word }) => word === "not")
    ? linkTo("at", FILLER, here)
    : undefined;
}

export function purpose(verb: Verb, here: Here): Outcome<Predicate> {
  // Who has $5 to spend may spend less.
  const isMeans = here.sentence.tokens
    .slice(Math.max(0, here.start - 4), here.start)
    .some(({ word }) => /^ha(?:s|ve|d)$/.test(word));
  return verb.class !== "unknown" &&
    !(isMeans && /^(?:spend|pay|bid|give|donate|invest|use|bet|go|spare)$/.test(verb.base)) &&
    !here.sentence.isNamed(here.start + 1) &&
    here.sentence.wordAt(here.start - 1) !== "have" &&
    verb.base.split(" ")[0] === verb.token.word
    ? linkTo("to", FILLER, here)
    : undefined;
}

export function idleAdverb(here: Here): Outcome<Predicate> {
  const isAbsence =
    here.sentence.wordAt(here.end) === "for" &&
    isQuantity(here.sentence.tokens[here.end + 1]) &&
    here.sentence.setting.topics.some(({ name }) =>
      /^(?:duration|length|days|nights|weeks)\b/i.test(name),
    );
  return here.sentence.wordAt(here.start) === "away" &&
    !isAbsence &&
    !/^(?:mile|km|kilomet|f[eo][eo]t|met|light|year|block|yard)/.test(
      here.sentence.wordAt(here.start - 1),
    )
    ? undefined
    : linkTo("at", FILLER, here);
}

export function twoLinks(one: Predicate, other: Predicate, here: Here): Outcome<Predicate> {
  if (isNthBeyond(here)) return undefined;
  return other.ties[0].preposition === "than" &&
    (opensWithAmount(here) || (one.ties[0].sort.kind === "house" && one.ties[0].isFiller))
    ? undefined
    : followed(one, other);
}

export function coordinatedLinks(
  opener: string | undefined,
  one: Predicate,
  word: string,
  other: Predicate,
  tail: Phrases["Tail"] | undefined,
  here: Here,
): Outcome<Predicate> {
  // In "next to Ben and the Dane", the Dane is next to the subject too.
  if (
    other.ties[0].preposition === "" &&
    !isRange(other) &&
    (one.ties.at(-1)?.preposition !== "" || other.ties.length === 1)
  )
    return undefined;
  // "Not on Monday but on Friday" denies only the first.
  const isCorrected = word === "but" && here.sentence.wordAt(here.start - 1) === "not";
  // "More than 2 but less than 6 years older" is one amount.
  const isOneAmount =
    other.ties[0].preposition === "than" &&
    here.sentence.tokens
      .slice(here.start, here.end)
      .some(
        ({ kind }, at, some) =>
          kind === "number" &&
          some[at + 1]?.word === word &&
          /^(?:more|less|fewer|at|no)$/.test(some[at + 2]?.word) &&
          some.slice(at + 3, at + 6).some(isQuantity),
      );
  if (isOfEarlier(one, other, here) || isCorrected || isOneAmount) return undefined;
  const rest = lastOf(word === "but" ? "and" : word, other, tail);
  const list = rest && opened(opener, one, rest);
  return list && (word !== "or" || other.parts === undefined) ? coordinated(list, here) : undefined;
}

/** In "after the one who has the cat but before Ben", the two comparisons belong together. */
function isOfEarlier(one: Predicate, other: Predicate, { sentence, start }: Here): boolean {
  return (
    other.ties.find(({ isFiller }) => !isFiller)?.preposition === "than" &&
    one.ties.every(({ preposition }) => preposition !== "than") &&
    sentence.tokens.slice(0, start).some((token) => comparativeOf(token.word))
  );
}

export function corrected(denied: Predicate, one: Predicate, here: Here): Outcome<Predicate> {
  return isOfEarlier(denied, one, here)
    ? undefined
    : coordinated({ members: [one, denied], joiner: "but" }, here);
}

export function linksButNot(one: Predicate, other: Predicate, here: Here): Outcome<Predicate> {
  const { sentence, start } = here;
  const [{ preposition, category }] = other.ties;
  // "Is older than Ben but not the Dane" may say who the subject is not.
  const isOfSubject =
    one.ties[0].preposition === "than" &&
    COPULAS.has(sentence.wordAt(start - 1)) &&
    sentence.setting.topics[category ?? -1] !== topicAt(sentence, [...sentence.matches.keys()][0]);
  if (preposition === "" && !isOfSubject) return undefined;
  const denied = preposition === "" ? identity(other) : other;
  return coordinated({ members: [one, denied], joiner: "but" }, here);
}

/** "Opened the show, but not with the harp". */
export function actButNot(act: Predicate, other: Predicate, here: Here): Outcome<Predicate> {
  const isPlacing = /^(?:open|clos|w[io]n|led|lead)/.test(act.opening ?? "") && act.isRanked;
  const isRole = here.sentence.wordAt(here.start + 1) === "as" && isIdentity(act.claim);
  const isTie =
    /^(?:with|in|at|on)$/.test(other.ties[0].preposition) &&
    !(withVerb(be(here), other, here) instanceof Refusal);
  return (isPlacing || isRole) && isTie
    ? coordinated({ members: [act, other], joiner: "but" }, here)
    : undefined;
}

export function being(said: Predicate, here: Here): Outcome<Predicate> {
  const act = withVerb(be(here), said, here);
  if (act instanceof Refusal) return undefined;
  const { preposition, isFiller, sort } = said.ties[0];
  // A person is not somebody's thing: "Eve is the pilot's age" compares two people.
  const isOwned =
    sort.isNoun &&
    sort.kind === "thing" &&
    here.sentence.tokens.slice(here.start, here.end).some(({ word }) => word === "'s");
  const { topics } = here.sentence.setting;
  const isMeasure = typeof sort.role === "number" && topics[sort.role].scales.length > 0;
  const isOfOther = here.sentence.tokens.slice(0, here.start).some(({ word }) => word === "'s");
  if (isOwned && isMeasure && isOfOther && said.ties.length === 1) return undefined;
  const meets = isOwned ? act.meets.filter(({ kind }) => kind === "person") : [];
  if (preposition === "" && !isFiller) return { ...identity(act), meets, opening: "be" };
  const isOther = (one: Sort): boolean =>
    one.kind === "house"
      ? one.isNoun || !said.isRanked
      : one.kind !== "thing" ||
        !/^(?:from|to|on|about)$/.test(preposition) ||
        isSomebody(one, here.sentence.setting);
  return { ...act, meets: act.meets.filter(isOther), opening: "be" };
}

export function forTheirOwn(
  verb: Verb,
  noun: Token,
  said: Predicate,
  here: Here,
): Outcome<Predicate> {
  const { nouns, verbs, keys } = here.sentence.setting;
  const isHanded = verb.base === "give" || said.ties[0].preposition === "to";
  // "Had his haircut on Monday" only names what the day is of.
  const isDated = said.ties.every((tie) => isOfTime(categoryTied(tie), here.sentence.setting));
  const isOfStory =
    isHanded && nouns.has(noun.key) && (verbs.has(verb.token.key) || verb.class === "have");
  return isOfStory ||
    (isDated && (!nounOf(noun.word) || keys.has(noun.key)) && said.ties[0].sort.kind !== "person")
    ? withVerb(verb, said, here)
    : undefined;
}

export function hadDone(
  object: Predicate,
  { token }: Verb,
  rest: Predicate | undefined,
  here: Here,
): Outcome<Predicate> {
  const { sentence, start } = here;
  const isOfStory = token.word.endsWith("ed") && sentence.setting.verbs.has(token.key);
  const said = rest ? followed(object, rest) : object;
  return isOfStory && said && object.ties[0].preposition === ""
    ? withVerb({ token: sentence.tokens[start], base: "have", class: "have" }, said, here)
    : undefined;
}

export function inTheRoleOf(verb: Verb, list: List<Owner>, here: Here): Outcome<Predicate> {
  return /^(?:dress|come|go|act|cast|play|pose|disguise)/.test(verb.base) &&
    isJob(categoryIn(list.members[0], here.sentence.setting), here.sentence.setting)
    ? undefined
    : !/^(?:work|serve|dress|dress up|come|go|act|employ|cast|perform|list|hire|appear|compete|play|graduate|qualify|pose|disguise)$/.test(
          verb.base,
        )
      ? undefined
      : links("", list, here).map((link) => ({ ...identity(link), opening: verb.token.word }));
}

export function naming(list: List<Owner>, here: Here): Outcome<Predicate> {
  return here.sentence.wordAt(here.start) === "called" &&
    !AUXILIARIES.has(here.sentence.wordAt(here.start - 1)) &&
    here.sentence.isNamed(here.start - 1)
    ? undefined
    : links("", list, here).map((link) => ({
        ...identity(link),
        opening: here.sentence.wordAt(here.start),
      }));
}

export function fondOf(list: List<Owner>, here: Here): Outcome<Predicate> {
  const { sentence, start } = here;
  // Only somebody is into something; "his car into the Ford" is a crash.
  if (sentence.wordAt(start) === "into" && nounOf(sentence.wordAt(start - 1)) === "thing")
    return undefined;
  return links("", list, here).map((link) => ({
    ...link,
    ties: [{ ...link.ties[0], preposition: "of" }],
    opening: "be",
  }));
}

export function averseTo(list: List<Owner>, here: Here): Outcome<Predicate> {
  const { setting, tokens } = here.sentence;
  const isAllergic = tokens.slice(here.start, here.end).some(({ word }) => word === "allergic");
  const name = isAllergic ? /allerg/i : /fear|phobia/i;
  return list.members.every((owner) =>
    name.test(setting.topics[categoryIn(owner, setting) ?? -1]?.name ?? ""),
  )
    ? fondOf(list, here)
    : undefined;
}

/** Only where the file shows that an item is its owner's favorite does to hate it deny it. */
export function hating(list: List<Owner>, here: Here): Outcome<Predicate> {
  const { setting, tokens } = here.sentence;
  const isFavorite = (owner: Owner): boolean => {
    const category = categoryIn(owner, setting);
    if (category === undefined || owner.sort.isNoun || owner.isDescribed) return false;
    const { keys, hints } = setting.topics[category];
    const { told, isLiked } = setting.usage[category];
    const said = [...keys, ...hints, ...told];
    return (
      !said.some(
        (key) => key === tokens[here.start].key || /^(?:least|worst|dislik|hate)$/.test(key),
      ) &&
      (isLiked || said.some((key) => /^(?:favorit|like|love|prefer)$/.test(key)))
    );
  };
  const isOfAll = list.members.length === 1 || list.joiner === "and";
  return isOfAll && list.members.every(isFavorite)
    ? links("", { ...list, joiner: "neither" }, here).map((link) => ({
        ...(list.members.length === 1 ? contrary(link) : link),
        denials: [],
        opening: here.sentence.wordAt(here.start),
      }))
    : undefined;
}

/** Not where the file itself is about what each one skips, avoids or lacks. */
export function shunning(list: List<Owner>, here: Here): Outcome<Predicate> {
  const { setting } = here.sentence;
  const isShunned = (owner: Owner): boolean => {
    const category = categoryIn(owner, setting);
    const isItem = category !== undefined && owner.sort.kind === "thing" && !owner.isDescribed;
    return isItem && !setting.isLacked(category) && !setting.isShunned(category);
  };
  return list.members.every(isShunned) && (list.members.length === 1 || list.joiner === "or")
    ? links("", list, here).flatMap((link) => helped({ isDenied: true, isBe: false }, link, here))
    : undefined;
}

export function worth(said: Predicate, { sentence: { setting } }: Here): Outcome<Predicate> {
  const [{ category = -1, preposition }] = said.ties;
  return /^(?:|than)$/.test(preposition) &&
    /^(?:value|worth|price|appraisal|valuation|prize|voucher|gift)s?$/i.test(
      setting.topics[category]?.name ?? "",
    )
    ? { ...said, opening: "be" }
    : undefined;
}

export function arriving(act: Predicate): Outcome<Predicate> {
  return /^(?:dressed|wearing|carrying)$/.test(act.opening ?? "")
    ? { ...act, opening: "came" }
    : undefined;
}

/** To marry in May is a date, where to marry Ben is a relation. */
export function wedded(said: Predicate, here: Here): Outcome<Predicate> {
  const { sentence, start } = here;
  return said.ties.every(({ preposition }) => /^(?:in|on|at|than)$/.test(preposition))
    ? withVerb({ token: sentence.tokens[start], base: "marry", class: "stay" }, said, here)
    : new Refusal(
        sentence.tokens[start],
        (words) => `cannot account for ${words}; ${adviceOn("married")}`,
      );
}

export function onlyDoing(verb: Verb, owner: Owner, here: Here): Outcome<Predicate> {
  const link = linkTo("", owner, here);
  // "Only drinks tea if" is "only if".
  const isOfIf = here.sentence.tokens.slice(here.end).some(({ word }) => word === "if");
  return link && !isOfIf && here.sentence.wordAt(here.start - 1) !== "not"
    ? withVerb(verb, link, here)
    : undefined;
}

/** "Eli paints", where painting is a hobby. */
export function itemAsVerb(
  item: Owner,
  rest: Predicate | undefined,
  here: Here,
): Outcome<Predicate> {
  const { sentence, start } = here;
  const token = sentence.tokens[start];
  const link = linkTo("", item, here);
  // An item may be a deed itself: "who tripped", "dropped the mic".
  const isDeed = sentence.setting.topics[categoryIn(item, sentence.setting) ?? 0].items.every(
    ([{ word }]) => isPastTense(word),
  );
  const isChore =
    sentence.setting.isActivity(categoryIn(item, sentence.setting)) &&
    (sentence.isNamed(start - 1) || /^(?:will|not|who|s?he)$/.test(sentence.wordAt(start - 1)));
  const isVerb =
    (sentence.matches.get(start)?.isLoose ||
      (isChore && verbOf(token.word) !== undefined) ||
      (isDeed &&
        !AUXILIARIES.has(sentence.wordAt(start - 1)) &&
        !ARTICLES.has(sentence.wordAt(start - 1)))) &&
    !isCapitalised(token) &&
    !/(?:er|ist)s?$/.test(token.word);
  const said = isVerb && link ? (rest ? followed(link, rest) : link) : undefined;
  return said && { ...said, opening: token.word };
}

export function eitherAct(
  helpers: Helpers | undefined,
  opener: string | undefined,
  one: Predicate,
  word: string,
  other: Predicate,
  tail: Phrases["Tail"] | undefined,
  here: Here,
): Outcome<Predicate> {
  const rest = lastOf(word, other, tail);
  // In "doesn't drink tea or owns the cat", the second verb has its own tense.
  if (/[^s]s$/.test(other.opening ?? "")) return undefined;
  const isNor = helpers?.isDenied && opener === undefined;
  const list = rest && opened(opener, one, isNor ? { ...rest, joiner: "or" } : rest);
  if (!list || other.opening === "be" || (one.opening === "be" && !helpers?.isBe) || !helpers)
    return undefined;
  return coordinated(list, here).flatMap((act) => helped(helpers, act, here));
}

export function havingNo(
  helpers: Helpers | undefined,
  verb: Verb,
  owner: Owner,
  here: Here,
): Outcome<Predicate> {
  const link = linkTo("", owner, here);
  const act = link && withVerb(verb, link, here);
  return act instanceof Refusal || !act || helpers?.isDenied
    ? undefined
    : helped({ isDenied: true, isBe: false }, act, here);
}

export function noMoreThan(
  helpers: Helpers | undefined,
  verb: Verb | undefined,
  relation: Predicate,
  here: Here,
): Outcome<Predicate> {
  const act = withVerb(verb ?? be(here), relation, here);
  const isComparative = here.sentence.tokens
    .slice(here.start, here.end)
    .some(({ word }) => word === "than");
  return act instanceof Refusal || helpers?.isDenied || !isComparative
    ? undefined
    : helped(
        { isBe: false, ...helpers, isDenied: true },
        verb ? act : { ...act, opening: "be" },
        here,
      );
}

export function gaveWrongAnswer(
  helpers: Helpers | undefined,
  word: string,
  owner: Owner,
  here: Here,
): Outcome<Predicate> {
  return marked(helpers, owner, word, here);
}

export function coordinatedPredicates(
  opener: string | undefined,
  first: Predicate,
  rest: List<Predicate>,
  here: Here,
): Outcome<Predicate> {
  const list = opened(opener, first, rest);
  if (list === undefined) return undefined;
  // After "doesn't drink tea", "and own the cat" is still under the "not".
  const isUnderNot = list.members.some(
    ({ opening = "" }, at) =>
      list.members[at - 1]?.isDenied &&
      !AUXILIARIES.has(opening) &&
      (verbOf(opening)?.base === opening || (list.joiner !== "and" && opener === undefined)),
  );
  return isUnderNot ? undefined : coordinated(withRivalNamed(list, here), here);
}

/** In "Ada came before Ben but paid less", Ben is the only other that it can be. */
function withRivalNamed(list: List<Predicate>, { sentence, start, end }: Here): List<Predicate> {
  const [first, second, third] = list.members;
  const rivals = itemsIn(first.claim).filter((item) => item >= 0);
  const isOpening =
    sentence.tokens[0].start === 0 &&
    sentence.tokens.slice(0, start).every(({ word }) => !isStructural(word));
  const isOfTwo =
    !third &&
    list.joiner === "and" &&
    new Set(rivals).size === 1 &&
    [first, second].every(({ ties, isDenied }) => ties.at(-1)?.preposition === "than" && !isDenied);
  const hasPronoun = /^(?:him|hers?|that)$/.test(sentence.wordAt(end - 1));
  if ((hasPronoun && !isOpening) || !isOfTwo || uses(first.claim, TOPIC)) return list;
  const named = (part: Condition): Condition => put(part, TOPIC, position(rivals[0]));
  const rest = { claim: named(second.claim), given: second.given.map(named), denials: [] };
  return uses(second.claim, TOPIC) ? { ...list, members: [first, { ...second, ...rest }] } : list;
}

export function norDoes(
  one: Predicate,
  helper: string,
  act: Predicate,
  here: Here,
): Outcome<Predicate> {
  return one.isDenied
    ? helped({ isDenied: true, isBe: COPULAS.has(helper) }, act, here).flatMap((other) =>
        coordinated({ members: [one, other], joiner: "and" }, here),
      )
    : undefined;
}

export function andOr(said: Predicate): Outcome<List<Predicate>> {
  return {
    members: [said],
    joiner: "any" as const,
  };
}

export function oneMorePredicate(said: Predicate, rest: List<Predicate>): Outcome<List<Predicate>> {
  return {
    ...rest,
    members: [said, ...rest.members],
  };
}

export function isRange({ ties, claim }: Predicate): boolean {
  return ties[0].sort.kind === "amount" && claim.kind === "or";
}

export function links(
  preposition: string,
  { members, joiner }: List<Owner>,
  here: Here,
): Predicate[] {
  return coordinated(
    { members: members.map((owner) => linkTo(preposition, owner, here)), joiner },
    here,
  );
}

export function be({ sentence, start }: Here): Verb {
  return { token: sentence.tokens[start], base: "be", class: "be" };
}

/** "Is" may join two of a sort. */
export function identity<T extends Predicate | undefined>(link: T): T {
  return (
    link && {
      ...link,
      meets: [],
      ties: link.ties.map((tie) => ({
        ...tie,
        sort: { ...FILLER.sort, role: tie.sort.isNoun ? undefined : tie.category },
        category: undefined,
      })),
    }
  );
}

/** Where a category lists each one's mistake, to get it right is not to go with it. */
export function marked(
  helpers: Helpers | undefined,
  owner: Owner,
  word: string,
  here: Here,
): Outcome<Predicate> {
  const link = linkTo("", owner, here);
  const category = link?.ties[0].category;
  const name = category === undefined ? "" : here.sentence.setting.topics[category].name;
  if (
    !link ||
    !name
      .toLowerCase()
      .split(" ")
      .some((one) => DENIALS.has(one))
  )
    return undefined;
  const claim = /^(?:wrong|in)/.test(word) ? link.claim : denial(link.claim);
  return helped(helpers, { ...link, claim: all([TRUE, claim]), denials: [denial(claim)] }, here);
}

/** What took so long, or was done first, where its words name nothing that a category lists. */
export function isTask(
  { token, base, class: kind }: Verb,
  { sort }: Owner,
  { sentence, start }: Here,
): boolean {
  const { tokens, setting } = sentence;
  const lead = tokens.slice(0, start);
  const isTimed =
    lead.some(({ word, key }) => word === "longer" || unitOf(key)?.dimension === "duration") &&
    lead.some(({ word }) => /^(?:t(?:ook|akes?)|need\w*)$/.test(word)) &&
    (/^(?:finish|complete|solve)$/.test(base) || setting.isShown(token));
  const isCounted = lead.slice(-2).some(({ kind, word }) => kind === "ordinal" || word === "last");
  // Who was the first to book the venue need not have the first wedding.
  const isOfTurns = setting.topics.some(
    ({ keys }, category) =>
      isOfTime(category, setting) &&
      (setting.verbs.has(token.key) ||
        [token.key, ...kindredOf(token.key)].some((key) => keys.has(key))),
  );
  return (
    sort.kind === "thing" &&
    kind !== "unknown" &&
    base === token.word &&
    (isTimed || (isCounted && isOfTurns))
  );
}
