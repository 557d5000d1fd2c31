// Clauses, and the sentences that are made of them.

import { comparativeCalled } from "../../lexicon/comparatives.ts";
import { isIdentity, TOPIC, uses } from "../../meaning/logic.ts";
import { Refusal } from "../../text/refusal.ts";
import { moreInOne, single } from "../actions/comparisons.ts";
import {
  both,
  conditional,
  denied,
  eitherClause,
  ifEither,
  implied,
  resolved,
  unless,
} from "../actions/connectives.ts";
import {
  andTheOther,
  andWhoDid,
  bothAgain,
  butOtherDoes,
  butOtherNot,
  doneToIt,
  gapped,
  gappedComparison,
  gappedTwice,
  insteadOf,
  likewise,
  norAgain,
  norOther,
  notBoth,
  ofTheSameTwo,
  orOtherDoes,
  orViceVersa,
  someoneElse,
  unlike,
} from "../actions/echoes.ts";
import { isOfTime } from "../actions/events.ts";
import { isAffirmed } from "../actions/helpers.ts";
import { participial, pronoun } from "../actions/owners.ts";
import { identity, links } from "../actions/predicates.ts";
import {
  afterAside,
  cleft,
  doneByOutsider,
  followedBy,
  fronted,
  fullName,
  inverted,
  listed,
  ofNobody,
  ofSomebody,
  onlyOwner,
  onOneOccasion,
  referentsOf,
  said,
} from "../actions/sentences.ts";
import { categoryIn, contrary, isAnchored } from "../actions/ties.ts";
import { withVerb } from "../actions/verbs.ts";
import { rule, wording } from "../phrases.ts";
import { ANYBODY, FILLER } from "../words.ts";

wording(
  "and",
  ",? and|but|while|whereas|yet / ; and|but|however? ,? / ,|; so|thus|therefore / ,? <although>",
);
wording("although", "although|though|because|since / even though");
wording(
  "opener",
  "also|however|finally|furthermore|moreover|meanwhile|additionally|lastly|and|but ,? / we also? know that / in addition ,? / it is known|true that / note|hint|remember :|that",
);
wording("different", "all? different|distinct|separate");
wording(
  "any-order",
  ",? (? in some|either|any order )? / ,? (? but|though|although? not necessarily in that order )? / ,? (? in no particular order )? / ,? in one order or the? another|other",
);
wording("tense", "<be> / will be / must be");

rule("Clauses", "Clause", (clause) => clause);
// Ada drinks tea, and Ben owns the cat.
rule("Clauses", "Clause <and> Clauses", both);
rule("Clauses", "Clause , Clauses", both);
// Ada went to Ely, where she bought the hat.
rule("Clauses", "Clause , where Clause", (one, other, here) =>
  isAffirmed(here) && isIdentity(one.claim) && uses(other.claim, TOPIC)
    ? both(one, other, here)
    : undefined,
);
// Although Ada drinks tea, Ben owns the cat.
rule("Clauses", "<concession> Clause , Clauses", both);
wording("concession", "<although> / while|whereas");

// "And" is never mixed with "or" or "if", except where "then" shows how far the "if" reaches.
rule("Statement", "<opener>? Clauses", (clause) => clause);
// Of the four, only Ada drinks tea.
rule("Statement", "of Everyone , Clause", (_, clause) => clause);
rule("Statement", "( Clauses )?", (clause) => clause);
rule("Statement", "if Clause and Clause ,? then Clause", (one, two, effect, here) =>
  both(one, two, here).flatMap((cause) => conditional(cause, effect, here)),
);
// If Ada drinks tea or Ben owns the cat, then Cy is the Dane.
rule("Statement", "if Clause or Clause ,? then Clause", ifEither);
rule("Statement", "if Clause ,? then Clause and Clause", (cause, one, two, here) =>
  both(one, two, here).flatMap((effect) => conditional(cause, effect, here)),
);
// Ada drinks tea unless Ben owns the cat.
rule("Statement", "Clause ,? unless Clause", unless);
rule("Statement", "unless Clause , Clause", unless);
// Either Ada drinks tea or Ben owns the cat.
rule("Statement", "[either]? Clause ,? or else? Clause Tail?", eitherClause);
// If Ada drinks tea, then Ben owns the cat.
rule("Statement", "if Clause ,? then? Clause", conditional);
rule("Statement", "Clause ,? if Clause", (effect, cause, here) =>
  resolved(cause, effect.topics, here).map((one) => implied(one, effect)),
);
rule("Statement", "Clause ,? only if Clause", (cause, effect, here) =>
  resolved(effect, cause.topics, here).map((one) => implied(cause, one)),
);
rule("Statement", "Clause ,? if and only if Clause", (one, other, here) =>
  resolved(other, one.topics, here).flatMap((two) =>
    both(implied(one, two), implied(two, one), here),
  ),
);
// (Ada doesn't drink tea.) Nor does she own the cat.
rule("Statement", "nor|neither [is|was|are|were|does|did|do|has|had|will] Subjects Act", norAgain);
// As for Ada, she drinks tea.
rule("Statement", "as for Owner , Clauses", (owner, clause, here) =>
  owner.about.length === 1 ? resolved(clause, referentsOf(owner), here) : undefined,
);
// Compared with Ada, Ben paid $5 less.
rule("Statement", "compared with|to Owner , Clause", (owner, clause, here) =>
  owner.about.length === 1 && uses(clause.claim, TOPIC)
    ? resolved(clause, referentsOf(owner), here)
    : undefined,
);
// It is false that Ada drinks tea.
rule("Statement", "it is <untrue> that Clause", denied);
wording("untrue", "false|untrue / not true / not the case");

// Ada drinks tea.
rule("Clause", "Subjects Predicates", said);
// Either Ada or the Dane drinks tea, but not both.
rule("Clause", "Subjects Predicate Tail", (list, predicate, { joiner }, here) =>
  /^(?:either|or)$/.test(list.joiner) && list.members.length === 2 && isAnchored(predicate.claim)
    ? said({ ...list, joiner }, predicate, here)
    : undefined,
);
// It was Ada who painted the den.
rule("Clause", "it <tense> [not]? Owners ,? <who> Predicates", cleft);
// It was in Ely that Ada bought the hat.
rule("Clause", "it <tense> Links that Subjects Predicate", fronted);
// In the red house lives the Dane.
rule("Clause", "Links <there-is> Owner", inverted);
rule("Clause", "Links <there-is> either Owner or Owner", (place, one, other, here) =>
  isIdentity(place.claim) &&
  /^(?:in|at|on|inside)$/.test(place.ties[0].preposition) &&
  place.ties[0].sort.kind !== "person"
    ? said({ members: [one, other], joiner: "either" }, { ...place, meets: [] }, here)
    : undefined,
);
// There is a cat in the red house.
rule("Clause", "there <be> Owner Links", (owner, place, here) =>
  place.ties.length === 1 && isAnchored(place.claim) ? inverted(place, owner, here) : undefined,
);
// There is no cat in the red house.
rule("Clause", "there <be> no Item Links", (item, place, here) =>
  (place.claim.kind === "or" ? place.claim.conditions : [place.claim]).every((part) =>
    isIdentity(part),
  ) && place.denials.length === 1
    ? inverted(contrary(place), item, here)
    : undefined,
);
// It is Ada's job to do the dishes.
rule(
  "Clause",
  "it <tense> [not]? Owners job|turn|task|chore|duty to Act",
  (not, list, act, here) =>
    /chore|task|dut[yi]|job/i.test(
      here.sentence.setting.topics[act.ties[0]?.category ?? -1]?.name ?? "",
    )
      ? cleft(not, list, act, here)
      : undefined,
);
// It was 5 degrees colder in Ely than in Rye.
rule("Clause", "it <be> Degree? Comparative in|at Owner than in|at? Owner", moreInOne);
// There are 5 more calories in the pie than in the tart.
rule(
  "Clause",
  "there <be> Degree? Comparative Counted in|at|on|of Owner than in|at|on|of? Owner",
  (degree, comparative, { nouns }, one, other, here) =>
    moreInOne(degree, comparative, one, other, here, nouns),
);
// There were more kites than drums.
rule(
  "Clause",
  "there <be> Degree? [more|fewer] Item than Item",
  (degree, word, one, other, here) =>
    one.sort.role === other.sort.role &&
    here.sentence.setting.topics.every(
      ({ name, scales }) =>
        scales.length === 0 || /^(?:number|quantity|count|how many)\b/i.test(name),
    )
      ? moreInOne(degree, comparativeCalled(word), one, other, here)
      : undefined,
);
// More people voted for Ada than for Ben.
rule(
  "Clause",
  "Degree? Comparative people|voters voted for Owner than for? Owner",
  (degree, comparative, one, other, here) =>
    moreInOne(
      degree,
      comparative,
      one,
      other,
      here,
      here.sentence.tokens.filter(({ key }) => key === "vote"),
    ),
);

// More people live in Ely than in Rye.
rule(
  "Clause",
  "Degree? Comparative Counted live|lived in Owner than in? Owner",
  (degree, comparative, { nouns }, one, other, here) =>
    moreInOne(degree, comparative, one, other, here, nouns),
);
// It was 20 degrees in Ely.
rule("Clause", "it <be> [not]? Item in|at Owner", (not, item, owner, here) =>
  item.sort.kind === "amount"
    ? links("", single(item), here).flatMap((link) => listed(cleft(not, single(owner), link, here)))
    : undefined,
);
// Wearing red, Ada drank tea.
rule("Clause", "Act , Owner Predicate", (act, owner, predicate, here) =>
  act.opening !== "be" && participial(act) && !act.isClosed
    ? afterAside(act, owner, predicate, here)
    : undefined,
);
// After visiting Ely, Ada bought the hat.
rule("Clause", "after|while Act , Owner Predicate", (act, owner, predicate, here) =>
  act.opening?.endsWith("ing") &&
  owner.sort.kind === "person" &&
  !act.isClosed &&
  act.ties.every(({ sort }) => sort.kind === "thing") &&
  !here.sentence.setting.topics.some((_, at) => isOfTime(at, here.sentence.setting))
    ? afterAside(act, owner, predicate, here)
    : undefined,
);
// Having visited Ely, Ada bought the hat.
rule("Clause", "having Act , Owner Predicate", (act, owner, predicate, here) =>
  act.opening === "be" ? undefined : afterAside(act, owner, predicate, here),
);
// Besides drinking tea, Ada owns the cat.
rule("Clause", "<besides> Act , Owner also? Predicate", (act, owner, predicate, here) =>
  here.start === 0 && act.opening?.endsWith("ing")
    ? afterAside(act, owner, predicate, here)
    : undefined,
);
// On Monday, Ada drank tea.
rule("Clause", "Complements ,? Subjects Predicate", fronted);
wording(
  "there-is",
  "there? <be> / lives|sits|stands|lived|sat|stood|hangs|hung|lies|lay|comes|came|grows|grew|works|worked",
);

// One predicate, for two subjects.
// Ada doesn't drink tea, and neither does Ben.
rule("Clause", "Subjects Predicate <again> [neither|nor|so|as] <aux-or-be> Owners", likewise);
rule("Clause", "Subjects Predicate [neither|nor|so|as] <aux-or-be> Owners", likewise);
// Ada doesn't drink tea. Ben doesn't either.
rule(
  "Clause",
  "Subjects Predicate <again> Owners <aux-or-be> not ,? either",
  (list, said, others, here) => likewise(list, said, "nor", others, here),
);
wording("again", ",|;|. and? / and");
// Ada doesn't drink tea, and the same goes for Ben.
rule("Clause", "Owner Predicate <again> the same goes for Owner", (one, predicate, other, here) =>
  categoryIn(one, here.sentence.setting) === categoryIn(other, here.sentence.setting)
    ? said({ members: [one, other], joiner: "and" }, { ...predicate, opening: undefined }, here)
    : undefined,
);
// Ada drinks tea, but Ben doesn't.
rule("Clause", "Owner Predicate ,|;? and|but|while|whereas? Owner <aux-or-be> not", butOtherNot);
// Ada doesn't drink tea, but Ben does.
rule(
  "Clause",
  "Owner <aux-or-be> not Act ,|;? and|but|while|whereas? Owners <aux-or-be>",
  butOtherDoes,
);
// Ada didn't go caving, and the one who did is the Dane.
rule(
  "Clause",
  "Owner <aux-or-be> not Act <and> the <someone> who <aux-or-be> Predicates",
  andWhoDid,
);
wording("someone", "one / Common");
// Either Ada drinks tea or Ben does.
rule("Statement", "either Owner Predicate ,? or else? Owner <aux-or-be>", orOtherDoes);
// If Ada doesn't drink tea, then Ben does.
rule(
  "Statement",
  "if Owner <aux-or-be> not Act ,? then? Owner <aux-or-be>",
  (one, act, other, here) =>
    isIdentity(act.claim) ? said({ members: [one, other], joiner: "any" }, act, here) : undefined,
);
// Neither Ada nor Ben drinks tea, but both are older than Cy.
rule("Clause", "Subjects Predicate <and> they? both Predicate", bothAgain);
// Ada drinks either tea or milk, and Ben drinks the other.
rule("Clause", "Owner Verb either? Owner or Owner <and> Owner Verb? the other one?", andTheOther);
// Ada drinks either tea or milk, but Ben drinks neither.
rule("Clause", "Owner Verb Owners <and> Owner Verb [neither]", ofTheSameTwo);
// Ada drinks neither tea nor milk, but Ben drinks one of those two.
rule("Clause", "Owner Verb Owners <and> Owner Verb [one] of those|them|the two?", ofTheSameTwo);
// Like Ada, Ben doesn't drink tea.
rule("Clause", "like Owner , Owner Predicate", (one, other, predicate, here) =>
  said({ members: [one, other], joiner: "and" }, { ...predicate, opening: undefined }, here),
);
// Ada and Ben are not both older than Cy.
rule("Clause", "Owner and Owner <aux-or-be> not both Act", notBoth);
// Ada went to Ely and Ben to Rye, or the other way round.
rule(
  "Clause",
  "either? Owner Predicate ,? and Owner Verb? Links ,|(? or <vice-versa> )?",
  orViceVersa,
);
wording("vice-versa", "vice versa / the other way round|around");
// It isn't Ada who drinks tea, but Ben.
rule("Clause", "it <tense> not Owner <who> Predicate ,? but Owner", (one, said, other, here) =>
  butOtherNot(other, said, one, here),
);
rule("Clause", "it <tense> not Owner but Owner <who> Predicate", (one, other, said, here) =>
  butOtherNot(other, said, one, here),
);
// Ada doesn't drink tea, nor does Ben own the cat.
rule(
  "Clause",
  "Subjects Predicate ,|;? and? nor|neither [is|was|are|were|does|did|do|has|had|will] Owner Act",
  norOther,
);
// Someone went to Ely in May.
rule("Clause", "<somebody> Predicates", ofSomebody);
wording("somebody", "someone|somebody / one Common? Common? / one of them / one of the Common");
// (Ada lives next to Ben.) Neither of them drinks tea.
rule("Clause", "neither of them Predicate", (predicate, here) =>
  predicate.isDenied
    ? undefined
    : cleft("not", single(pronoun("they", FILLER, here)), predicate, here),
);
// Nobody rakes on Sunday.
rule("Clause", "<nobody> Predicate", ofNobody);
// No milk went into the latte.
rule("Clause", "no Compound Predicate", (item, predicate, here) =>
  item.about.length === 1 && isIdentity(item.about[0]) && isIdentity(predicate.claim)
    ? cleft("not", single(item), predicate, here)
    : undefined,
);
// The hat isn't red, and Ben didn't buy it.
rule("Clause", "Owner Predicate <then> Owner Helpers? Verb it|them", doneToIt);
wording("then", "<and> / ,");
// Whatever Ada bought, it is not the lamp.
rule(
  "Clause",
  "whatever|whichever Common? Owner Verb , it <tense> [not]? Owners",
  (_, owner, verb, not, list, here) =>
    links("", list, here).flatMap((link) =>
      withVerb(verb, link, here) instanceof Refusal
        ? []
        : listed(cleft(not, single(owner), identity(link), here)),
    ),
);
// Whoever drinks tea, it is not Ada.
rule("Clause", "whoever Predicate , it <tense> [not]? Owners", (said, not, list, here) =>
  cleft(not, list, said, here),
);
// Whoever the nurse is, it is not Ada.
rule("Clause", "whoever Owner <be> , it <tense> [not]? Owners", (owner, not, list, here) =>
  links("", single(owner), here).flatMap((link) => listed(cleft(not, list, identity(link), here))),
);
// Nobody but Ada drinks tea.
rule("Clause", "<alone> Owner Predicate", onlyOwner);
rule("Clause", "Owner alone Predicate", onlyOwner);
wording("alone", "only / <nobody> but|except / <nobody> other than");
// Rather than tea, Ada drinks milk.
rule("Clause", "<instead> Owner , Owner Verb [in|on|at|to|for|with]? Owner", insteadOf);
wording("instead", "rather than / instead of");
// Ada owns the cat, Ben the dog.
rule("Clause", "Owner <aux-or-be>? Verb Link <gapping> Owner ,? Link", gapped);
// Ada came in May, and Ben two months later.
rule("Clause", "Owner Verb Links <gapping> Owner ,? Relation", gappedComparison);
// Ada owns the cat, Ben the dog and Cy the eel.
rule("Clause", "Owner Verb Link , Owner Link <gapping> Owner Link", gappedTwice);
wording("gapping", ",|; and? / and");
// One child is named Ada Hill.
rule("Clause", "one Noun <be> named|called Compound", fullName);
// Harriet bought the boots in Ely.
rule("Clause", "Outsider Helpers? Verb Owner Complements", doneByOutsider);
// On Monday, Harriet went to Ely. Harriet didn't play with the kite on Monday.
rule("Clause", "Links? ,? Outsider <and-another>? Helpers? Act", onOneOccasion);
wording("and-another", "and Outsider");
// Unlike Ada, the Dane drinks tea.
rule("Clause", "unlike Owner , Owner Predicate", unlike);
rule("Clause", "Owner Predicate , unlike Owner", (one, predicate, other, here) =>
  unlike(other, one, predicate, here),
);
// Ada owns the cat, and someone else drinks tea.
rule("Clause", "Owner Predicate <and> <someone-else> Predicate", someoneElse);
// One child owns the cat, and another drinks tea.
rule("Clause", "one Common Predicate <and> <someone-else> Predicate", (_, one, other, here) =>
  isIdentity(one.claim)
    ? someoneElse(
        { ...FILLER, sort: ANYBODY, about: [one.claim] },
        { ...one, meets: [] },
        other,
        here,
      )
    : undefined,
);
wording(
  "someone-else",
  "someone|somebody else / a different <someone> / another Common? / one of the others / one of the other two|three|four",
);
// Ada crossed the line, followed by Ben.
rule("Clause", "Owner Verb Links? , Act", followedBy);
