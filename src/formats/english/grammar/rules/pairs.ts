import { isAkinTo } from "../../lexicon/comparatives.ts";
import { acquainted } from "../actions/company.ts";
import { facing, oneApart, single, unbound } from "../actions/comparisons.ts";
import { isOfTime } from "../actions/events.ts";
import { wholeGroup } from "../actions/lists.ts";
import {
  allDifferent,
  allWithin,
  didMostOf,
  differBy,
  differenceBetween,
  eitherOfEach,
  foremostOf,
  fromEndToEnd,
  gapBetween,
  inSequence,
  inSomeOrderWithin,
  mutually,
  oneAndOther,
  oneAndOtherShort,
  oneAndTheSame,
  oneOfThree,
  oneOrNeither,
  respectively,
  rollCall,
  sharedOwner,
  someOfAll,
} from "../actions/pairs.ts";
import { moreOfTwo } from "../actions/places.ts";
import {
  atBothEnds,
  couple,
  differing,
  inSomeOrder,
  inThatOrder,
  isCouple,
  isPair,
  listed,
  miscounted,
  said,
} from "../actions/sentences.ts";
import { isAnchored } from "../actions/ties.ts";
import { rule, wording } from "../phrases.ts";
import { FILLER } from "../words.ts";

// Pairs.
// Of Ada and Ben, one owns the cat and the other drinks tea.
rule(
  "Clause",
  "<of> Owner <comma>? and Owner <pause>? <the-one> Predicate <comma>? <and-the-other> Predicate",
  oneAndOther,
);
// Of Ada and Ben, one owns the cat, the other the dog.
rule(
  "Clause",
  "<of> Owner <comma>? and Owner <comma>? one Predicate <comma>? <and-the-other> Links",
  oneAndOtherShort,
);
// Of the two women, one owns the cat and the other drinks tea.
rule(
  "Clause",
  "<of> Owners <pause> one Predicate <comma>? <and-the-other> Predicate",
  (list, one, other, here) =>
    isPair(list) ? oneAndOther(list.members[0], list.members[1], one, other, here) : undefined,
);
// Either Ada or Ben owns the cat; the other drinks tea.
rule("Clause", "either Owner or Owner Predicate <comma>? <and-the-other> Predicate", oneAndOther);
// Ada or Ben are either the Dane or the cat owner.
rule("Clause", "Owner or Owner are|were either Link or Link", eitherOfEach);
// Ada and Ben drink tea and milk, respectively.
rule("Clause", "Owners Predicate ,? respectively", respectively);
// Ada and Ben drink tea and milk, in some order.
rule("Clause", "Owners Predicate <any-order>", inSomeOrder);
rule("Clause", "<any-order> , Owners Predicate", inSomeOrder);
rule("Clause", "between them ,? Owners Predicate", inSomeOrder);
rule("Clause", "Owners Predicate between them", inSomeOrder);
// The boys baked the pie and the tart.
rule("Clause", "<all-the> Number? Compound Predicate", (count, group, predicate, here) =>
  listed(wholeGroup(count, group, { ...here, end: here.start + 2 + Number(!!count) })).flatMap(
    (list) =>
      predicate.isDenied || /^(?:are|were)$/.test(predicate.opening ?? "")
        ? []
        : listed(inSomeOrder(list, predicate, here)),
  ),
);
// Ada and Ben are, in some order, the Dane and the cat owner.
rule("Clause", "Owners Helpers? Verb? <any-order> ,? Complements", inSomeOrderWithin);
// One of Ada and Ben is the Dane, and the other owns the cat.
rule("Clause", "one of Owner and Owner Predicate <comma>? <and-the-other> Predicate", oneAndOther);
// Of Ada, Ben and Cy, one is the Dane, one owns the cat and one drinks tea.
rule(
  "Clause",
  "<of> Owners <pause> one Predicate <comma> one|another Predicate <comma>? and <the-third> Predicate",
  oneOfThree,
);
// Of Ada and Ben, neither is the Dane.
rule("Clause", "<of> Owners <pause> exactly|only? [one|neither|none] Predicate", oneOrNeither);
// Of Ada and Ben, Ada is the older.
rule(
  "Clause",
  "<of> Owners <pause> the? Item <be> the? Comparative one?",
  (list, more, comparative, here) =>
    isPair(list) ? foremostOf(list, more, comparative, here) : undefined,
);
// Of Ada and Ben, the older one drinks tea.
rule(
  "Clause",
  "<of> Owners <pause> the Comparative <someone>? Predicate",
  (list, comparative, predicate, here) =>
    listed(moreOfTwo(comparative, list, here)).flatMap((owner) =>
      listed(said(single(owner), predicate, here)),
    ),
);
// Of Ada, Ben and Cy, Ben is the youngest.
rule("Clause", "<of> Owners <pause> Item <be> the Superlative one?", foremostOf);
// Of Ada, Ben and Cy, Ben has the highest score.
rule("Clause", "<of> Owners <pause> Item Verb the Superlative Common?", didMostOf);
// Of Ada and Ben, Ada read more.
rule("Clause", "<of> Owners <pause> Item Verb the? Comparative Common?", (list, ...rest) =>
  isPair(list) ? didMostOf(list, ...rest) : undefined,
);
wording("the-one", "one / one of them");
wording("the-third", "one|another / the third|other|last");
wording("pause", ",|;|:");
wording("of", "of|between|among / out of / as for");
wording("and-the-other", "and|while|but|whereas? the other one?");

// Lists of different owners.
// Ada, the Dane and the cat owner are three different people.
rule(
  "Clause",
  "Owners ,? Helpers? Verb? all? in|on|at|from|by|for|to? Number? <different> Plain? of? Plain?",
  allDifferent,
);
// The three guests are Ada, the Dane and the cat owner.
rule(
  "Clause",
  "the Number Compound? Plain? <make-up> :|,? <any-order>? :|,? Owners <any-order>?",
  rollCall,
);

wording("make-up", "<tense> / <tense> represented by / <tense> as follows");

// Two at once.
// Ada and Ben live at opposite ends.
rule("Clause", "Owners Helpers? Verb? at|on <both-ends> <of-row>?", atBothEnds);
rule("Clause", "the two? Common at|on <both-ends> <of-row>? <be> Owners", (_, list, here) =>
  atBothEnds(list, { isDenied: false, isBe: true }, undefined, here),
);
// Ada is at one end, and Ben at the other.
rule(
  "Clause",
  "Owner Helpers? Verb? at|on one end <of-row>? <gapping> Owner <stays>? at|on the other end?",
  (one, helpers, verb, other, here) =>
    atBothEnds({ members: [one, other], joiner: "and" }, helpers, verb, here),
);
wording("stays", "<be> / lives|sits|stands|lived|sat|stood");
rule("Clause", "Owners occupy|occupied|have|had|own|rent <both-ends> <of-row>?", (list, here) =>
  atBothEnds(list, { isDenied: false, isBe: true }, undefined, here),
);
// Ada and Ben danced the tango together, where a row holds a couple.
rule("Clause", "Owners Predicate together", (list, predicate, here) =>
  list.joiner === "and" && isCouple(list.members, here) && isAnchored(predicate.claim)
    ? said(list, predicate, here)
    : undefined,
);
// Ada, Ben and Cy finished in that order.
rule("Clause", "Owners Verb [consecutively]? ,? in that|this order <loosely>?", inThatOrder);
wording(
  "loosely",
  "<but> not necessarily consecutively )? / <but> not necessarily one <directly>? after another )?",
);
// From oldest to youngest, they are Ada, the Dane and Cy.
rule("Clause", "<listing>? ,? Sequence ,|:? <listing>? <tense>? ,|:? Owners", inSequence);
rule("Sequence", "<in-order>? from the? Superlative to the? Superlative", (one, other) =>
  one.family === other.family && one.polarity !== other.polarity ? one : undefined,
);
rule(
  "Sequence",
  "<in-order>? from [first|last|left|right|top|bottom|front|back] to [first|last|left|right|top|bottom|front|back]",
  fromEndToEnd,
);
// Three consecutive trips, from earliest to latest, were Ada's, the one to Ely and Cy's.
rule(
  "Clause",
  "Number consecutive|successive Plain , Sequence , <tense> Owners",
  (count, _, comparative, list, here) =>
    isAkinTo(comparative, "after", "right")
      ? (miscounted(count, list.members, here) ?? inSequence(comparative, list, here, "next"))
      : undefined,
);
wording("in-order", "in order ,?");
wording("listing", "they / the Number? Common Common?");
// The first three were Ada, Ben and Cy, in some order.
rule("Clause", "Range <tense> Owners <any-order>", allWithin);
// Ada and the nurse are friends.
rule("Clause", "Owners <be> <acquainted>", acquainted);
rule("Clause", "Owners <socialise> together", acquainted);
rule(
  "Clause",
  "Owners all? share|shared a|an cabin|room|tent|flat|apartment|office|taxi|table",
  (list, here) =>
    here.sentence.setting.keys.has(here.sentence.tokens[here.end - 1].key)
      ? undefined
      : acquainted(list, here),
);
rule("Clause", "Owner <socialise> with Owners", (one, list, here) =>
  acquainted({ ...list, members: [one, ...list.members] }, here),
);
// Ada and the Dane are two of the guests.
rule("Clause", "Owners <be> Number of the Compound", someOfAll);
rule("Clause", "Number of the Compound <be> :? Owners", (count, group, list, here) =>
  someOfAll(list, count, group, here),
);
rule("Clause", "Number of Everyone <be> :? Owners", (count, _, list, here) =>
  someOfAll(list, count, FILLER, here),
);
wording("both-ends", "the two? ends / the? opposite ends / the two end Common");
wording("acquainted", "good|best|old? friends / colleagues|classmates|teammates|roommates|cousins");
wording(
  "socialise",
  `works|work|worked|carpools|carpool|chats|chatted|talked|danced / <be> good|best|old? friends
  / had|has|have|ate|eats|eat lunch|dinner|breakfast / went|goes|go to school|college|work / went|goes|go fishing|shopping|out`,
);
// Ada and Ben live next to each other.
rule("Clause", "Owners Helpers? Verb? Mutual <any-order>?", mutually);
rule("Clause", "Owners got|were? married|wed Mutual", (list, mutual, here) =>
  isOfTime(mutual.ties[0].category, here.sentence.setting)
    ? mutually(list, { isDenied: false, isBe: true }, undefined, mutual, here)
    : undefined,
);
// The ranks of Ada and Ben are consecutive.
rule("Clause", "the Plain of Owners are|were consecutive", (noun, list, here) =>
  listed(oneApart(noun, here)).flatMap((mutual) =>
    listed(mutually(list, { isDenied: false, isBe: true }, undefined, mutual, here)),
  ),
);
// Ada and Ben had their lessons on consecutive days.
rule(
  "Clause",
  "Owners Helpers? Verb their? Common Mutual <any-order>?",
  (list, helpers, verb, noun, mutual, here) =>
    noun.sort.kind === "thing" && mutual.ties[0].category !== undefined && verb.class === "have"
      ? mutually(list, helpers, verb, mutual, here)
      : undefined,
);
// Ada and the Dane are the same person.
rule("Clause", "Owner and Owner Helpers? Verb? <the-same>", oneAndTheSame);
// The tea and the pie were ordered by the same customer.
rule("Clause", "Owner and Owner Helpers? Verb by|to the same Common", sharedOwner);
// There are two houses between Ada and Ben.
rule("Clause", "there? <tense>? <a-gap-of>? Gap <gap-lies> Owner and|from Owner", gapBetween);
// There is a 2-year gap between Ada and Ben.
rule("Clause", "there <be> a|an Gap gap|difference between Owner and Owner", gapBetween);
// There is a gap of $5 between Ada and Ben.
rule("Clause", "there <be> <a-gap-of> Degree between Owner and Owner", ({ degree }, a, b, here) =>
  typeof degree !== "string" && degree.amount.isMoney
    ? differing(a, b, degree, [], here)
    : undefined,
);
// Ada and Ben face each other.
rule("Clause", "Owner and Owner face|faced <each-other>", (a, b, here) =>
  listed(facing(here))
    .flatMap((comparison) => listed(unbound(comparison, undefined, here)))
    .flatMap((reading) => listed(couple(a, b, reading, here))),
);
// Ada and Ben differ in age by 2 years.
rule("Clause", "Owner and Owner differ|differed Aside? by Degree", differBy);
// The age gap between Ada and Ben is 2 years.
rule(
  "Clause",
  "the Counted? difference|gap Aside? between Owner and Owner is|was Degree",
  differenceBetween,
);
wording("a-gap-of", "a gap|difference of");
wording(
  "the-same",
  "the same person|one|individual? / one and the same person? / in the same house|home",
);
wording(
  "gap-lies",
  "<be>? <between> / <be> held|played|scheduled|parked|placed|seated|located|standing|sitting|shelved|kept|stacked|moored <between> / stand|stands|sit|sits|lie|lies|live|lives|finished|came|sat|stood <between> / separate|separates|separated",
);
