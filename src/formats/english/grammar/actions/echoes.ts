// Clauses in which one verb serves two subjects: "Ada doesn't drink tea, but Ben does".

import { itemsIn, not, same } from "../../../../puzzle/index.ts";
import { COPULAS } from "../../lexicon/words.ts";
import {
  all,
  conjuncts,
  denial,
  isIdentity,
  isTrue,
  SELF,
  TOPIC,
  uses,
} from "../../meaning/logic.ts";
import type { Here } from "../../meaning/sentence.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Outcome } from "../chart.ts";
import type { Clause, Helpers, List, Owner, Predicate, Verb } from "../phrases.ts";
import { ANYBODY, FILLER } from "../words.ts";
import { single } from "./comparisons.ts";
import { alongside } from "./connectives.ts";
import { helped } from "./helpers.ts";
import { links } from "./predicates.ts";
import { about, clauseOf, listed, paired, said } from "./sentences.ts";
import { categoryIn, isAnchored, linkTo } from "./ties.ts";
import { withVerb } from "./verbs.ts";

export function likewise(
  list: List<Owner>,
  predicate: Predicate,
  word: string,
  others: List<Owner>,
  here: Here,
): Outcome<Clause> {
  if (others.members.length > 1 && !(others.joiner === "or" && word[0] === "n")) return undefined;
  if (list.joiner === "neither" && word === "nor")
    return said({ ...list, members: [...list.members, ...others.members] }, predicate, here);
  const isDenied =
    predicate.isDenied || conjuncts(predicate.claim).every((part) => isIdentity(part, "!="));
  if (list.members.length > 1 || (word === "so" || word === "as") === isDenied) return undefined;
  return said(
    { members: [...list.members, ...others.members], joiner: "and", isOfTwo: true },
    predicate,
    here,
  );
}

export function butOtherNot(
  one: Owner,
  predicate: Predicate,
  other: Owner,
  here: Here,
): Outcome<Clause> {
  return predicate.isDenied || conjuncts(predicate.claim).length > 1
    ? undefined
    : said({ members: [one, other], joiner: "but" }, predicate, here);
}

export function butOtherDoes(
  one: Owner,
  act: Predicate,
  others: List<Owner>,
  here: Here,
): Outcome<Clause> {
  return alongside(
    notSaid(one, act, here),
    said(others, { ...act, opening: undefined }, here),
    here,
  );
}

export function orOtherDoes(
  one: Owner,
  predicate: Predicate,
  other: Owner,
  here: Here,
): Outcome<Clause> {
  return predicate.isDenied
    ? undefined
    : said({ members: [one, other], joiner: "either" }, predicate, here);
}

export function bothAgain(
  list: List<Owner>,
  one: Predicate,
  other: Predicate,
  here: Here,
): Clause[] {
  const isOfTwo = list.members.length === 2 && /^(?:and|neither)$/.test(list.joiner);
  // After a comparison, "both" may take in whom they are compared with.
  return isOfTwo && !one.isClosed
    ? alongside(said(list, one, here), said({ ...list, joiner: "and" }, other, here), here)
    : [];
}

export function andTheOther(
  a: Owner,
  verb: Verb,
  one: Owner,
  other: Owner,
  b: Owner,
  again: Verb | undefined,
  here: Here,
): Outcome<Clause> {
  const acts = [one, other]
    .flatMap((item) => linkTo("", item, here) ?? [])
    .flatMap((link) => listed(withVerb(verb, link, here)));
  return acts.length === 2 && (again ?? verb).base === verb.base
    ? paired([a, b], acts, here)
    : undefined;
}

export function ofTheSameTwo(
  a: Owner,
  verb: Verb,
  list: List<Owner>,
  b: Owner,
  again: Verb,
  word: string,
  here: Here,
): Outcome<Clause> {
  if (list.members.length !== 2 || again.base !== verb.base) return undefined;
  const echo = { ...list, joiner: word === "one" ? ("one" as const) : ("neither" as const) };
  return alongside(withObjects(a, verb, list, here), withObjects(b, verb, echo, here), here);
}

export function andWhoDid(
  one: Owner,
  act: Predicate,
  predicate: Predicate,
  here: Here,
): Outcome<Clause> {
  const doer = { ...FILLER, sort: ANYBODY, about: conjuncts(act.claim) };
  return alongside(notSaid(one, act, here), said(single(doer), predicate, here), here);
}

export function norOther(
  list: List<Owner>,
  one: Predicate,
  helper: string,
  owner: Owner,
  act: Predicate,
  here: Here,
): Outcome<Clause> {
  return one.isDenied
    ? alongside(said(list, one, here), norAgain(helper, single(owner), act, here), here)
    : undefined;
}

export function norAgain(helper: string, list: List<Owner>, act: Predicate, here: Here): Clause[] {
  return helped({ isDenied: true, isBe: COPULAS.has(helper) }, act, here).flatMap((predicate) =>
    listed(said(list, predicate, here)),
  );
}

/** "It" is the first subject if that is a thing, or else the one thing that is said of them. */
export function doneToIt(
  one: Owner,
  predicate: Predicate,
  other: Owner,
  helpers: Helpers | undefined,
  verb: Verb,
  here: Here,
): Outcome<Clause> {
  const { claim, ties } = predicate;
  const isOfThing = ties.length === 1 && ties[0].sort.kind === "thing";
  const object =
    isIdentity(claim) || isIdentity(claim, "!=") ? itemsIn(claim).filter((item) => item >= 0) : [];
  const it =
    one.sort.kind !== "person"
      ? one
      : isOfThing && object.length === 1
        ? { ...FILLER, sort: ties[0].sort, about: [same(SELF, object[0])] }
        : undefined;
  const link = it && other.sort.kind === "person" && linkTo("", it, here);
  const acts = link ? listed(withVerb(verb, link, here)) : [];
  return alongside(
    said(single(one), predicate, here),
    acts
      .flatMap((act) => helped(helpers, act, here))
      .flatMap((done) => listed(said(single(other), done, here))),
    here,
  );
}

function notSaid(owner: Owner, act: Predicate, here: Here): Outcome<Clause> {
  return conjuncts(act.claim).length === 1
    ? said(single(owner), { ...act, claim: denial(act.claim) }, here)
    : undefined;
}

export function notBoth(a: Owner, b: Owner, act: Predicate, here: Here): Outcome<Clause> {
  return isTrue(act.claim)
    ? undefined
    : clauseOf(
        [a, b].map((owner) => about(owner, act, here)),
        (claims) => not(all(claims)),
      );
}

export function orViceVersa(
  a: Owner,
  one: Predicate,
  b: Owner,
  verb: Verb | undefined,
  links: Predicate,
  here: Here,
): Outcome<Clause> {
  const isAlike =
    one.ties[0].category === links.ties[0].category &&
    one.ties[0].preposition === links.ties[0].preposition;
  const other = verb ? withVerb(verb, links, here) : links;
  return isAlike && !one.isDenied && isIdentity(one.claim) && !(other instanceof Refusal)
    ? paired([a, b], [one, other], here)
    : undefined;
}

export function insteadOf(
  passed: Owner,
  owner: Owner,
  verb: Verb,
  preposition: string | undefined,
  taken: Owner,
  here: Here,
): Outcome<Clause> {
  return withObjects(owner, verb, { members: [taken, passed], joiner: "but" }, here, preposition);
}

function withObjects(
  owner: Owner,
  verb: Verb,
  objects: List<Owner>,
  here: Here,
  preposition = "",
): Clause[] {
  return links(preposition, objects, here)
    .flatMap((link) => listed(withVerb(verb, link, here)))
    .flatMap((act) => listed(said(single(owner), act, here)));
}

export function unlike(
  one: Owner,
  other: Owner,
  predicate: Predicate,
  here: Here,
): Outcome<Clause> {
  return conjuncts(predicate.claim).length === 1
    ? said({ members: [other, one], joiner: "but" }, predicate, here)
    : undefined;
}

export function someoneElse(
  owner: Owner,
  one: Predicate,
  other: Predicate,
  here: Here,
): Outcome<Clause> {
  return isAnchored(other.claim)
    ? said(
        single(owner),
        {
          ...one,
          claim: all([one.claim, ...other.denials.slice(0, 1)]),
          given: [...one.given, ...other.given],
        },
        here,
      )
    : undefined;
}

/** "Ada owns the cat, Ben the dog": the second pair must be worded like the first. */
export function gapped(
  a: Owner,
  verb: Verb,
  one: Predicate,
  b: Owner,
  other: Predicate,
  here: Here,
): Outcome<Clause> {
  const { setting } = here.sentence;
  const [{ category, preposition }] = one.ties;
  const isAlike =
    category !== undefined &&
    (category === other.ties[0].category ||
      (preposition === "" &&
        other.ties[0].sort.kind === "thing" &&
        here.sentence.wordAt(here.end - 2) === "the")) &&
    preposition === other.ties[0].preposition &&
    preposition !== "than";
  if (!isAlike || categoryIn(a, setting) !== categoryIn(b, setting)) return undefined;
  const acts = [one, other].map((link) => withVerb(verb, link, here));
  return clauseOf(
    [a, b].map((owner, at) => {
      const act = acts[at];
      return act instanceof Refusal ? act : about(owner, act, here);
    }),
    all,
  );
}

export function gappedComparison(
  a: Owner,
  verb: Verb,
  one: Predicate,
  b: Owner,
  relation: Predicate,
  here: Here,
): Clause[] {
  const [first, second] = [one, relation].map((link, at) =>
    listed(withVerb(verb, link, here)).flatMap((act) =>
      listed(said(single([a, b][at]), act, here)),
    ),
  );
  const isAlike =
    one.ties[0].preposition === "than" && one.ties[0].category === relation.ties[0].category;
  return uses(relation.claim, TOPIC) || isAlike ? alongside(first, second, here) : [];
}

export function gappedTwice(
  a: Owner,
  verb: Verb,
  one: Predicate,
  b: Owner,
  two: Predicate,
  c: Owner,
  three: Predicate,
  here: Here,
): Clause[] {
  return alongside(gapped(a, verb, one, b, two, here), gapped(a, verb, one, c, three, here), here);
}
