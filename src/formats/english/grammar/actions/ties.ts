// How a phrase is tied to its subject, and how the parts of a predicate add up.

import { type Condition, not, same } from "../../../../puzzle/index.ts";
import { comparativeOf } from "../../lexicon/comparatives.ts";
import { unitOf } from "../../lexicon/measures.ts";
import { HOUSES, SLOTS, SURNAME } from "../../lexicon/nouns.ts";
import { verbOf } from "../../lexicon/verbs.ts";
import { isTradeOf } from "../../lexicon/ways.ts";
import { wordsOf } from "../../lexicon/words.ts";
import {
  all,
  anchorOf,
  any,
  bind,
  contains,
  denial,
  isIdentity,
  isTrue,
  joined,
  OTHER,
  SELF,
} from "../../meaning/logic.ts";
import { type Here, refusal, topicAt } from "../../meaning/sentence.ts";
import type { Setting } from "../../meaning/setting.ts";
import { isPlain, OPENING } from "../../meaning/survey.ts";
import { doubtOf, type Refusal } from "../../text/refusal.ts";
import { phraseOf, type Token } from "../../text/tokens.ts";
import type { List, Owner, Predicate, Sort, Tie } from "../phrases.ts";
import { strayDeed } from "./strays.ts";

const FAMILY = wordsOf(
  "child children kid baby pupil mother mothers father fathers parent parents",
);

/** The category of the first item that a phrase names. */
export function categoryIn({ about }: Owner, setting: Setting): number | undefined {
  const [first] = about[0]?.kind === "or" ? about[0].conditions : about;
  const anchor = first && anchorOf([first], SELF);
  return anchor?.kind === "position" && anchor.item >= 0
    ? setting.categoryOf(anchor.item)
    : undefined;
}

/** The category of a tie's item, or else the one that its noun names. */
export function categoryTied({ category, sort }: Tie): number | undefined {
  return category ?? (typeof sort.role === "number" ? sort.role : undefined);
}

/** That the subject goes with an owner, through a preposition or none. */
export function linkTo(
  preposition: string,
  owner: Owner,
  { sentence }: Here,
): Predicate | undefined {
  const { setting } = sentence;
  const { about, sort, isDescribed, isRanked, carrier } = owner;
  const isFiller = about.length === 0;
  if (isFiller && sort.kind === "person" && preposition !== "") return undefined;
  const ties = [{ preposition, sort, category: categoryIn(owner, setting), isFiller, carrier }];
  const meets = [sort, ...owner.meets];
  const link = (
    claim: Condition,
    given: readonly Condition[],
    denials: Condition[],
  ): Predicate => ({ claim, given, denials, ties, meets, isClosed: isDescribed, isRanked });
  const isBound = !isFiller && (isDescribed || about.length > 1);
  const bound = isBound
    ? bind(owner, OTHER, { claim: same(SELF, OTHER), given: [] }, setting.size)
    : undefined;
  if (isDescribed && bound !== undefined) {
    const isNegative = contains(bound.claim, (part) => "op" in part && part.op === "!=");
    return link(bound.claim, bound.given, isNegative ? [] : [denial(bound.claim)]);
  }
  const claim = all(about);
  // "Doesn't own the red bike" may or may not say that the bike is red.
  const granting = bound ? [all([...bound.given, denial(bound.claim)])] : [];
  return link(claim, owner.given, [denial(claim), ...granting]);
}

/** Says the opposite, so that "not" before it says the same again. */
export function contrary(said: Predicate): Predicate {
  return { ...said, claim: denial(said.claim), denials: [said.claim] };
}

/** "$20", "the day" and "on the floor" belong to the comparison that follows them. */
export function opensWithAmount({ sentence, start }: Here): boolean {
  const at = start + Number(/^(?:for|at|in|on|exactly|only|just)$/.test(sentence.wordAt(start)));
  const noun = /^(?:the|an?)$/.test(sentence.wordAt(at)) ? sentence.tokens[at + 1] : undefined;
  const isOfStep =
    noun &&
    !sentence.isNamed(at + 1) &&
    (unitOf(noun.key) ||
      isDayWord(noun) ||
      (!HOUSES.has(noun.word) && isStep(noun, sentence.setting)));
  // "A grand more" and "a head taller" are amounts too, though of no known size.
  const isOfSome =
    /^an?$/.test(sentence.wordAt(at)) &&
    !sentence.isNamed(at + 1) &&
    !sentence.setting.nouns.has(sentence.tokens[at + 1]?.key) &&
    /^(?:more|less|\w+er)$/.test(sentence.wordAt(at + 2)) &&
    comparativeOf(sentence.wordAt(at + 2));
  const isVague =
    sentence.wordAt(at) === "some" && /^(?:point|time)$/.test(sentence.wordAt(at + 1));
  return sentence.tokens[at].kind === "number" || isVague || !!isOfStep || !!isOfSome;
}

/** "The first to finish after Ben" is not the first of all. */
export function isNthBeyond({ sentence: { tokens }, start, end }: Here): boolean {
  return (
    tokens[start].word === "the" &&
    tokens[start + 1]?.kind === "ordinal" &&
    tokens.slice(start, end).some(({ word }) => /^(?:before|after|behind|ahead)$/.test(word))
  );
}

/** "The floor above" and "the stop before" are the next ones. */
export function isStep({ word, key }: Token, { topics }: Setting): boolean {
  return (
    SLOTS.has(word) ||
    /^(?:floor|shelf|level|season)$/.test(word) ||
    topics.some(
      ({ keys, scales: [scale] }) => keys.has(key) && /order|declared/.test(scale?.dimension),
    )
  );
}

/** "The evening after" is one day later. */
export function isDayWord({ word }: Token): boolean {
  return /^(?:day|night|morning|afternoon|evening)$/.test(word);
}

/** One complement after another: "tea" and "in the red house". */
export function followed(one: Predicate, other: Predicate): Predicate | undefined {
  const [first, second] = [one.claim, other.claim];
  const [{ preposition, sort, isFiller }] = other.ties;
  // In "to reach the top", the top is what is reached.
  const isAfterPurpose =
    one.ties.at(-1)?.preposition === "to" && one.ties.at(-1)?.isFiller && other.isRanked;
  const isObject =
    preposition === "" &&
    (isAfterPurpose ||
      sort.kind !== "amount" ||
      isFiller ||
      one.ties.at(-1)?.sort.role === sort.role);
  // "The last one before noon" is not the last of all.
  const isNarrowing =
    other.ties.some((tie) => tie.preposition === "than") ||
    (sort.kind === "amount" && !isAnchored(second));
  if (isObject || (!isTrue(second) && (one.isClosed || (one.isRanked && isNarrowing))))
    return undefined;
  if (
    preposition === "than" &&
    other.ties[0].category !== undefined &&
    one.ties.at(-1)?.category === other.ties[0].category
  )
    return undefined;
  // "In age" says what the comparison before it is about.
  if (isFiller && typeof sort.role === "number" && one.ties.at(-1)?.preposition === "than")
    return undefined;
  const both = all([first, second]);
  const denials = isTrue(first)
    ? other.denials
    : isTrue(second)
      ? one.denials
      : [not(both), all([first, denial(second)]), all([denial(first), second])];
  return {
    ...merged([one, other]),
    claim: both,
    denials,
    isClosed: one.isClosed || other.isClosed,
    isRanked: one.isRanked || other.isRanked,
    parts: isTrue(first) ? other.parts : isTrue(second) ? one.parts : undefined,
  };
}

function merged(parts: readonly Predicate[]): Pick<Predicate, "given" | "ties" | "meets"> {
  return {
    given: parts.flatMap(({ given }) => given),
    ties: parts.flatMap(({ ties }) => ties),
    meets: parts.flatMap(({ meets }) => meets),
  };
}

/** Each reading of a list of predicates. */
export function coordinated(
  { members, joiner }: List<Predicate | undefined>,
  { sentence }: Here,
): Predicate[] {
  if (!members.every((member) => member !== undefined)) return [];
  const isSupposed = joiner === "either" && sentence.tokens.some(({ word }) => word === "if");
  if (members.length === 1) return [members[0]];
  const claims = members.map(({ claim }) => claim);
  if (claims.some(isTrue)) return [];
  const none = all(claims.map(denial));
  const isDeniable = members.every(({ denials }) => denials.length === 1);
  if (!isDeniable && (joiner === "neither" || joiner === "but")) return [];
  const denials: Condition[] = !isDeniable
    ? []
    : joiner === "and"
      ? [none, any(claims.map(denial))]
      : joiner === "or" || joiner === "either"
        ? [none]
        : [];
  return joined(isSupposed ? "or" : joiner, claims, sentence.setting.size).map((claim) => ({
    ...merged(members),
    // What a remark says of the item that is passed over does not concern the subject.
    ...(joiner === "but" && members[1].isClosed && { meets: members[0].meets }),
    claim,
    denials,
    isClosed: members.at(-1)?.isClosed,
    isRanked: members.at(-1)?.isRanked,
    isDenied: members.at(-1)?.isDenied,
    parts: joiner === "and" ? claims : undefined,
    opening: members[0].opening,
  }));
}

/** Whether a category's items are what people do for a living. */
export function isJob(category: number | undefined, setting: Setting): boolean {
  return (
    category !== undefined &&
    setting.isTrait(category) &&
    !/nation|costume|disguise|role/i.test(setting.topics[category].name)
  );
}

/** A surname stands for its bearer, unless a row may hold a parent and a child. */
export function isSomebody({ kind, role, isNoun }: Sort, { topics, words }: Setting): boolean {
  const isSurname = !isNoun && SURNAME.test(topics[Number(role)]?.name ?? "");
  const hasFamilies = (): boolean =>
    [...FAMILY].some((word) => words.has(word) || topics.some(({ keys }) => keys.has(word)));
  return kind === "person" || (isSurname && !hasFamilies());
}

/** "Ada hired the baker" is about two people, and does not say that they are one. */
export function clashOf(subject: Sort, meets: readonly Sort[], here: Here): Refusal | undefined {
  const { setting } = here.sentence;
  const { parties, declared } = setting;
  // To work or dance with somebody is not to be married to them.
  const isOtherTie = declared.has("wife") && !speaksOfCouple(here);
  const clashes = (object: Sort): boolean => {
    // A surname stands for its bearer, in "Hill visited Ada".
    if (subject.kind !== object.kind && [subject, object].every((one) => isSomebody(one, setting)))
      return (parties.length < 2 || isOtherTie) && !speaksOfName(here);
    if (subject.kind !== object.kind || subject.kind === "amount") return false;
    if (subject.kind === "house") return true;
    if (subject.kind === "thing")
      return (
        subject.role !== undefined &&
        subject.role === object.role &&
        !object.isNoun !== !subject.isNoun
      );
    const roles = [subject.role, object.role];
    if (isDoneByRole(roles, here)) return false;
    const arePaired =
      parties.length > 1
        ? roles.some((role) => typeof role === "number")
        : !roles.includes(undefined) && !(subject.isNoun && object.role === 0);
    return object.isNoun || subject.role === object.role || !arePaired || isOtherTie;
  };
  if (meets.some(({ isFellow }) => isFellow) && !isSomebody(subject, setting))
    return refusal(here, (words) => `cannot tell what ${words} means`);
  const stray = strayDeed(subject, meets, setting);
  if (stray) return doubtOf(stray);
  if (!meets.some(clashes)) return undefined;
  const { sentence, start, end } = here;
  const verb = sentence.tokens
    .slice(start, end)
    .findLast(
      (token, at) =>
        isPlain(token) &&
        !sentence.isNamed(start + at) &&
        verbOf(token.word) &&
        !/^(?:the|an?)$/.test(sentence.wordAt(start + at - 1)),
    );
  const advice =
    verb && !sentence.setting.declared.has(verb.key)
      ? `; if both are of one row, add the line "${verb.word} = goes with" under the categories`
      : "";
  return refusal(
    here,
    (words) =>
      `${words} relates two owners; a clue can only say that they are one ("is"), that they are not, or how they compare${advice}`,
  );
}

/** A mentor mentors somebody of their own row, and a part is played by them. */
function isDoneByRole(roles: readonly Sort["role"][], { sentence, start, end }: Here): boolean {
  const { topics } = sentence.setting;
  const verbs = sentence.tokens
    .slice(start, end)
    .flatMap(({ word }, at) =>
      OPENING.has(sentence.wordAt(start + at - 1)) ? [] : (verbOf(word)?.base ?? []),
    );
  const isTrade = (role: Sort["role"]): boolean => {
    const { name = "" } = topics[Number(role)] ?? {};
    return verbs.length === 1 && (isTradeOf(name, verbs[0]) || name.toLowerCase() === verbs[0]);
  };
  const isPlayed =
    /^played by/.test(
      phraseOf(sentence.tokens.slice(sentence.tokens.findIndex(({ word }) => word === "played"))),
    ) && /^(?:role|part|character)s?$/i.test(topicAt(sentence, start + 1)?.name ?? "");
  return isPlayed || (roles[0] !== roles[1] && isTrade(roles[0]));
}

/** A wife in a remark, or in "Al and his wife", is not what the clause says. */
function speaksOfCouple({ sentence: { tokens, setting }, start, end }: Here): boolean {
  const words = tokens.slice(start, end);
  const remark = words.findIndex(({ word }) => word.startsWith("who"));
  const close =
    remark < 0 ? -1 : words.findLastIndex(({ word }, at) => word === "," && at > remark);
  return words.some(
    ({ key }, at) => at > close && setting.declared.has(key) && words[at - 2]?.word !== "and",
  );
}

/** "Has the surname Hill", "goes with Hill", "lives with the Hills". */
function speaksOfName({ sentence }: Here): boolean {
  return sentence.tokens.some(({ word }) =>
    /name|^(?:family|go(?:es)?|belongs?|answers?|lives?)$/.test(word),
  );
}

/** Whether a claim ties its subject to one item. */
export function isAnchored(claim: Condition): boolean {
  return (
    contains(claim, (part) => part === claim && "op" in part && isIdentity(part)) ||
    (claim.kind === "and" && anchorOf(claim.conditions, SELF) !== undefined)
  );
}

/** "This year" is when the puzzle is set. "Last year" is so only if the file says it more than once. */
export function isItsTime({ sentence, start }: Here): boolean {
  const { setting } = sentence;
  const isTally = setting.topics.every(
    ({ scales: [scale] }) => !/age|rank|money/.test(scale?.dimension ?? ""),
  );
  const hasAmount = sentence.tokens.some(({ kind, word }) => kind === "number" || word === "than");
  return (
    sentence.wordAt(start) === "this" ||
    setting.times.has(`last ${sentence.wordAt(start + 1)}`) ||
    (isTally && hasAmount)
  );
}
