// The words between a subject and its verb: auxiliaries, "not" and adverbs.

import { isParticiple } from "../../lexicon/verbs.ts";
import { wordsOf } from "../../lexicon/words.ts";
import { isTrue } from "../../meaning/logic.ts";
import type { Here } from "../../meaning/sentence.ts";
import { isDated, isSequence } from "../../scales/scale.ts";
import { phraseOf } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { Helpers, Predicate, Tie } from "../phrases.ts";
import { categoryTied, isJob } from "./ties.ts";

const NOT_DENIED =
  /^(?:both|each|all|always|usually|regularly|obviously|clearly|(?:un)?surprisingly|predictably)$/;

export function auxiliary({ sentence, start }: Here): Outcome<Helpers> {
  // "Cannot be" says that it is not so, but "can be" does not say that it is. "Can hold 5 liters" does.
  return /^(?:would|should|can)$/.test(sentence.wordAt(start)) &&
    !/^(?:not|never)$/.test(sentence.wordAt(start + 1)) &&
    !/^can be (?:found|heard)$/.test(phraseOf(sentence.tokens.slice(start, start + 3))) &&
    !(
      sentence.wordAt(start + 1) !== "be" &&
      // "If Ada had 3 more, she would have 9" tells of what is not so.
      !sentence.tokens.some(({ word }) => word === "if") &&
      sentence.tokens
        .slice(start, start + 7)
        .some(({ kind, word }) => (kind === "number" && word !== "one") || word === "than")
    )
    ? undefined
    : { isDenied: false, isBe: false };
}

export function raising({ sentence, start }: Here): Outcome<Helpers> {
  // "Is used to treat" says what it does, and "used to own" what it no longer does.
  const isHabit =
    sentence.wordAt(start) === "used" &&
    !/^(?:is|are|was|were|be)$/.test(
      sentence.wordAt(start - (sentence.wordAt(start - 1) === "not" ? 2 : 1)),
    );
  const isNeedless = sentence.wordAt(start) === "have" && sentence.wordAt(start - 1) === "not";
  // What somebody was going to do, they may well not have done.
  const isPastPlan =
    /^(?:planned|intended)$/.test(sentence.wordAt(start)) ||
    /^(?:was|were) (?:going|planning)$/.test(
      `${sentence.wordAt(start - 1)} ${sentence.wordAt(start)}`,
    );
  return isHabit || isNeedless || isPastPlan
    ? undefined
    : { isDenied: false, isBe: false, isRaised: true };
}

export function twoHelpers(first: Helpers, rest: Helpers | undefined): Outcome<Helpers> {
  return {
    isDenied: rest?.isDenied ?? false,
    isBe: rest?.isBe || (first.isBe && !rest?.isRaised),
    isRaised: first.isRaised || rest?.isRaised,
  };
}

export function withAdverb(rest: Helpers | undefined, { sentence, start }: Here): Outcome<Helpers> {
  // After "but", "both" is a subject, and who "is all in pink" has several things pink.
  if (
    /^(?:and|but|,|is|was) (?:both|each|all)$/.test(
      `${sentence.wordAt(start - 1)} ${sentence.wordAt(start)}`,
    )
  )
    return undefined;
  // "Not both" and "not always" deny less than "not" does, and "not surprisingly" nothing.
  return sentence.wordAt(start - 1) === "not" && NOT_DENIED.test(sentence.wordAt(start))
    ? undefined
    : (rest ?? { isDenied: false, isBe: false });
}

export function helped(
  helpers: Helpers | undefined,
  act: Predicate,
  { sentence, start }: Here,
): Predicate[] {
  if ((act.opening === "be" && !helpers?.isBe) || isTrue(act.claim)) return [];
  if (helpers?.isBe && act.opening !== "be" && !isParticiple(act.opening ?? "being")) return [];
  if (
    !helpers?.isBe &&
    /ing$/.test(act.opening ?? "") &&
    !/^(?:br|s|sw|r)ing$/.test(act.opening ?? "")
  )
    return [];
  if (isNotYet(act, helpers, { sentence, start })) return [];
  const opening = sentence.wordAt(start);
  if (!helpers?.isDenied) return [{ ...act, opening }];
  // Who can't eat nuts does have that allergy.
  const { category } = act.ties[0] ?? {};
  if (
    opening === "can" &&
    act.opening !== "be" &&
    category !== undefined &&
    sentence.setting.isLacked(category)
  )
    return [];
  // Who never reached 600 m stayed below it.
  const isLimit =
    /^(?:reach|hit|attain)/.test(act.opening ?? "") ||
    (/^(?:get|got)$/.test(act.opening ?? "") && act.ties[0]?.preposition === "to");
  const scale = sentence.setting.topics[act.ties[0]?.category ?? -1]?.scales[0];
  if (isLimit && scale && !isSequence(scale) && !isDated(scale)) return [];
  return act.denials.map((claim) => ({
    ...act,
    claim,
    denials: [],
    parts: undefined,
    isDenied: true,
    opening,
  }));
}

/** What somebody is, keeps or drinks is a matter of fact: "is going to be a pilot" is no pilot. */
function isNotYet(
  { ties }: Predicate,
  helpers: Helpers | undefined,
  { sentence, start }: Pick<Here, "sentence" | "start">,
): boolean {
  const { setting, tokens } = sentence;
  const isHedged =
    helpers?.isRaised && tokens.slice(start, start + 4).some(({ word }) => HEDGES.has(word));
  const isFuture =
    sentence.wordAt(start) === "will" ||
    (helpers?.isRaised && sentence.wordAt(start + 1) === "going");
  const isForetold = tokens
    .slice(start, start + 3)
    .some(({ word }) => /^(?:expected|supposed|planned|originally)$/.test(word));
  const isOfRace = (tie: Tie): boolean => {
    const own = categoryTied(tie);
    const scale = own === undefined ? setting.row : setting.topics[own].scales[0];
    return (
      scale?.dimension === "rank" && (tie.preposition === "than" || tie.sort.kind === "amount")
    );
  };
  if (isForetold && ties.some(isOfRace)) return true;
  return ties.some((tie) => {
    const own = categoryTied(tie);
    if (own === undefined || tie.preposition === "than") return false;
    const isState = isJob(own, setting) || setting.topics[own].scales[0]?.dimension === "age";
    return (
      (isFuture && isState && !setting.isFuture) ||
      (isHedged && (isJob(own, setting) || setting.kindOf(own) !== undefined))
    );
  });
}

const HEDGES = wordsOf(
  "believed said known thought reported supposed expected planning plans plan planned intends intend",
);

/** Who doesn't play golf well may still play it, so a word on how is idle only with no "not" or "if". */
export function isAffirmed({ sentence }: Here): boolean {
  return !sentence.tokens.some(({ word }) =>
    /^(?:not?|never|neither|nor|nobody|none|only|unlike|if|unless|either|or|false|untrue)$/.test(
      word,
    ),
  );
}
