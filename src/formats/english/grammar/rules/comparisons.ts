// How two owners stand in some order: "2 years older than", "directly left of", "between".

import { comparativeCalled, comparativeOf } from "../../lexicon/comparatives.ts";
import { unitOf } from "../../lexicon/measures.ts";
import { SLOTS } from "../../lexicon/nouns.ts";
import { namesContest } from "../../meaning/contests.ts";
import {
  amountOf,
  andAHalf,
  FRACTIONS,
  fractionOfUnit,
  oneUnit,
  twoUnits,
  unitAndAHalf,
} from "../actions/amounts.ts";
import {
  between,
  betweenOwners,
  betweenTwoOf,
  halfway,
  nearOrFarBetween,
  noGap,
  parted,
  someGap,
  withGapBetween,
} from "../actions/between.ts";
import {
  areAlike,
  awayFrom,
  by,
  byDegree,
  comparedBy,
  comparedTwice,
  consecutive,
  contested,
  either,
  eitherAmount,
  eitherWay,
  facing,
  inDirection,
  inSuccession,
  inTheNextSlot,
  neighborOf,
  notAsMuchAs,
  notNext,
  nthToTheSide,
  oneApart,
  onTheNextFloor,
  outdoing,
  perhapsNext,
  related,
  remark,
  roundTheTable,
  seniorTo,
  single,
  thanTheLast,
  times,
  timesAsOld,
  timeTaken,
  together,
  toTheirSide,
  toTheSide,
  twoWays,
  unbound,
  verbal,
  withApposition,
  withDegree,
  withNeighbor,
  withNeighborOn,
  withOnSide,
  withTheSame,
} from "../actions/comparisons.ts";
import { isSameEvent } from "../actions/events.ts";
import { modified, pronoun } from "../actions/owners.ts";
import { towards } from "../actions/places.ts";
import { isTask } from "../actions/predicates.ts";
import { bounded } from "../actions/ranges.ts";
import { listed, said } from "../actions/sentences.ts";
import { coordinated, isDayWord, isItsTime, isStep, linkTo } from "../actions/ties.ts";
import { rule, wording } from "../phrases.ts";
import { ANYBODY, FILLER } from "../words.ts";

wording("directly", "directly|immediately|just|right|exactly|straight");
wording("somewhere", "somewhere|sometime|somewhat|anywhere / some time|amount / at some point");
wording(
  "next-to",
  `next|adjacent to / beside|alongside|neighbouring|neighboring|adjoining
  / next door to / a|an? immediate|direct|next? door? <neighbor> of|to`,
);
wording("neighbor", "neighbor|neighbour");
wording("each-other", "each other / one another");
wording("between", "in? between");

// Amounts.
// gold coins
rule("Counted", "Plain Counted?", (noun, rest) =>
  (rest?.nouns.length ?? 0) < 3 ? { nouns: [noun, ...(rest?.nouns ?? [])] } : undefined,
);
// 2 years; $20
rule("Amount", "Number Counted?", amountOf);
// $2 an hour
rule("Amount", "Number a|an|per hour|day|night|week|month|year", (token) =>
  token.isMarked ? amountOf(token, undefined) : undefined,
);
// a week; the day
rule("Amount", "a|an|the Plain", oneUnit);
rule("Amount", "a|one second", ({ sentence, end }) => ({
  value: 1,
  nouns: [{ ...sentence.tokens[end - 1], kind: "word" as const, key: "second" }],
}));
// half an hour; 3 tenths of a point
rule(
  "Amount",
  "<one>? Number? [half|third|thirds|quarter|quarters|fifth|fifths|tenth|tenths|hundredth|hundredths] of? a|an? Plain",
  fractionOfUnit,
);
// 2 and a half miles
rule("Amount", "Number and a half Counted", andAHalf);
// an hour and a half
rule("Amount", "<one>? Number? Plain and a half", unitAndAHalf);
// 1 hour and 30 minutes
rule("Amount", "Number Plain and? Number Plain", twoUnits);
wording("one", "a|an");

rule("Bound", "at least", () => ({ op: ">=" as const }));
rule("Bound", "at most", () => ({ op: "<=" as const }));
rule("Bound", "no|not [more|less|fewer] than", (word) => ({
  op: word === "more" ? ("<=" as const) : (">=" as const),
}));
rule("Bound", "[more|less|fewer] than", (word) => ({
  op: word === "more" ? (">" as const) : ("<" as const),
}));
rule("Bound", "[over|under]", (word) => ({
  op: word === "over" ? (">" as const) : ("<" as const),
}));
rule("Bound", "up to", () => ({ op: "<=" as const }));

// exactly 2 years
rule("Degree", "exactly|precisely|just|only? Amount", (amount) => ({
  degree: { op: "=" as const, amount },
}));
// at least 2 years
rule("Degree", "Bound Amount", ({ op }, amount) => ({ degree: { op, amount } }));
// one or more days
rule("Degree", "Number or more Counted?", ({ value }, counted) => ({
  degree: { op: ">=" as const, amount: { value, nouns: counted?.nouns ?? [] } },
}));
rule("Degree", "<directly>", () => ({ degree: "next" as const }));
rule("Degree", "<somewhere>", () => ({ degree: "some" as const }));
// a few years
rule("Degree", "<several> Counted", ({ nouns }, { sentence, end }) => ({
  degree: {
    op: ">" as const,
    amount: {
      value: Number(SLOTS.has(nouns[0].word) && /^(?:several|few)$/.test(sentence.wordAt(end - 2))),
      nouns,
    },
  },
}));
wording("several", "a few / several|some / an unknown|unspecified number of / a number of");

// Words that only say where or how it is measured: "per day", "in line", "to finish", "in age".
// in age; on the list
rule("Aside", "per|in|on|at|of|to|from|a|by the|this? Noun Noun?", remark);
rule("Aside", "to|from us|here|earth", () => ({ nouns: [] }));
rule("Aside", "per Plain", (noun) => ({ nouns: unitOf(noun.key) ? [] : [noun] }));
rule("Aside", "to Verb", ({ token }, { sentence, end }) =>
  // Pages to go are not pages read.
  sentence.isNamed(end - 1) || /^(?:go|spare|come)$/.test(token.word)
    ? undefined
    : { nouns: [token] },
);
// (longer) to finish the course (than)
rule("Aside", "to Verb the Common", (verb, noun, here) =>
  here.sentence.wordAt(here.start - 1) === "longer" && isTask(verb, noun, here)
    ? { nouns: [verb.token] }
    : undefined,
);
rule("Aside", "last|this season|year", (here) => (isItsTime(here) ? { nouns: [] } : undefined));

// older than; more wins than; earlier in the week than
rule(
  "Direction",
  "Comparative up|down|back|along|numbered? Counted? <in-it>? Aside? ,? than",
  comparedBy,
);
// (a bigger discount than Ben, but a) smaller one than
rule("Direction", "Comparative one than", (comparative, { sentence, start }) => {
  const than = sentence.tokens.findLastIndex(({ word }, at) => at < start && word === "than");
  const isAfterNoun = comparativeOf(sentence.wordAt(than - 2)) !== undefined;
  return isAfterNoun
    ? comparedBy(comparative, { nouns: [sentence.tokens[than - 1]] }, undefined)
    : undefined;
});
wording("in-it", "in|on it|them");
rule("Direction", "[elder|senior|junior] to", (word) =>
  by(word === "junior" ? "younger" : "older"),
);
rule("Direction", "[before|after|above|below|beneath|behind]", inDirection);
rule("Direction", "[ahead|short] of", inDirection);
rule("Direction", "in front of", (here) => inDirection("ahead", here));
rule("Direction", "in back of", () => by("behind"));
rule("Direction", "prior to", () => by("before"));
rule("Direction", "[following|preceding]", (word) =>
  by(word === "following" ? "after" : "before", "next", "some"),
);
// Who serves under Ada is nowhere below her.
rule("Direction", "under|underneath|downstairs from?", ({ sentence, start }) =>
  /^(?:serv|work|stud|train|play|sail|f(?:i|ou)ght|apprentic|learn)/.test(
    sentence.wordAt(start - 1),
  ) && sentence.wordAt(start) === "under"
    ? undefined
    : by("below"),
);
rule("Direction", "upstairs from", () => by("above"));
rule("Direction", "on top of", (here) => {
  const { scene, row, words } = here.sentence.setting;
  // Walnuts on top of an ice cream are in no stack.
  const isStacked =
    scene.shape ||
    row?.category !== undefined ||
    !row ||
    ["stack", "stacked", "pile"].some((word) => words.has(word));
  return isStacked || areAlike(here) ? by("above", "next", "some") : undefined;
});
// to the left of
rule("Direction", "to? the? [left|right] hand? side? of", toTheSide);
rule("Direction", "on|at the [left|right] hand? side? of", (side) => by(side, "next", "some"));
rule("Direction", "further|farther to? the? [left|right] than", (side) => by(side));
// further back than
rule("Direction", "further|farther [back|forward|ahead|behind] <in-line>? than", (way) =>
  by(/back|behind/.test(way) ? "behind" : "ahead"),
);
// further up the tower than
rule("Direction", "further|farther|higher|lower [up|down] the Plain than", (way, { word }) =>
  /^(?:tower|building|stack|pile|ladder)$/.test(word)
    ? by(way === "up" ? "above" : "below")
    : undefined,
);

// east of
rule("Direction", "to? the? due? [east|west|north|south] of", (side) => by(side));
rule("Direction", "further|farther to? the? [east|west|north|south] than", (side) => by(side));
// closer to the front than
rule(
  "Direction",
  "<nearer> the [front|back|rear|top|bottom|left|right] end? <of-row>? than",
  (end) => ({ ...by("more"), comparative: towards(end) }),
);
wording("nearer", "closer|nearer to?");
// nearer the coast than, where distances are from the coast
rule("Direction", "<nearer> the Plain than", (noun, { sentence }) =>
  sentence.setting.topics.some(
    ({ title }) => title.at(-2)?.word === "from" && title.at(-1)?.key === noun.key,
  )
    ? { ...by("closer"), cues: [noun] }
    : undefined,
);
rule("Direction", "<nearer> the surface than", ({ sentence }) =>
  sentence.setting.measures("depth") ? by("shallower") : undefined,
);
// clockwise from
rule("Direction", "[clockwise|anticlockwise|counterclockwise] from|of", roundTheTable);

rule(
  "Comparison",
  "in the next seat|chair|place [clockwise|anticlockwise|counterclockwise] from",
  (word, here) => listed(roundTheTable(word, here)).map((way) => ({ ...way, degrees: ["next"] })),
);

// 2 years older than; 4 spots in line ahead of
rule("Comparison", "Degree? Aside? Direction", withDegree);
// in deeper water than
rule("Comparison", "in [deeper|shallower] water|waters than", (word) => by(word));
// on a higher floor than
rule("Comparison", "in|on|at|from|to? <one> Degree? Direction", (degree, direction) =>
  direction.nouns.length > 0 ? { ...direction, degrees: degree ? [degree.degree] : [] } : undefined,
);
// in the house before
rule(
  "Comparison",
  "in|on|at the Plain <directly>? [before|after|above|below|beneath|under|preceding|following]",
  inTheNextSlot,
);
// on one of the floors above
rule("Comparison", "in|on|at one of the Plain [before|after|above|below]", (noun, word) => ({
  ...by(word, "some"),
  nouns: [noun],
}));
rule("Comparison", "on Amount [before|after]", (amount, word) => by(word, { op: "=", amount }));
// the season after; (ran) the leg just before
rule("Comparison", "the Plain <directly>? [before|after]", (noun, word, here) =>
  SLOTS.has(noun.word) || isDayWord(noun) ? undefined : inTheNextSlot(noun, word, here),
);
// second to the left of
rule("Comparison", "Ordinal to the [left|right] of", nthToTheSide);
rule("Comparison", "on|to the immediate [left|right] of", (side) => by(side, "next"));
rule("Comparison", "next to ,? and on|to the [left|right] of ,?", (side) => by(side, "next"));
rule("Comparison", "<directly>? <next-to>", ({ sentence, start, end }) =>
  /^finish/.test(sentence.wordAt(start - 1)) &&
  sentence.wordAt(end) !== "last" &&
  sentence.setting.measures("rank")
    ? either("before", "next")
    : either("right", "next"),
);
// (Ada's floor is) adjacent to
rule("Comparison", "adjacent to", ({ sentence, start }) => {
  const noun = start - (sentence.wordAt(start - 1) === "not" ? 3 : 2);
  return sentence.wordAt(noun - 1) === "'s" ? onTheNextFloor(sentence.tokens[noun]) : undefined;
});
// on a floor adjacent to
rule("Comparison", "in|on a|the? Plain <next-to>", onTheNextFloor);
// two doors down from
rule("Comparison", "Degree [away|apart|down|up|along|over]? from", awayFrom);
// directly left or right of; just before or just after
rule("Comparison", "<directly> to? the? left or <directly>? to? the? right of", () =>
  either("right", "next"),
);
rule("Comparison", "either? Degree Direction or Degree? Direction", eitherWay);
rule(
  "Comparison",
  "either? Degree Comparative or Degree Direction",
  (degree, comparative, again, other) =>
    eitherWay(degree, { ...by("more"), comparative }, again, other),
);
rule("Comparison", "within Amount of", (amount) => either("between", { op: "<=", amount }));
// opposite
rule("Comparison", "<directly>? <facing>", facing);
wording("facing", "opposite to|from? / across from / across the table|fire|circle from / facing");

// Verbs that compare.
rule("Contest", "beat|beats|defeated|defeats|outranks|outranked|outran", () => by("to~beat"));
rule("Contest", "<lost-to>", () => by("to~trail"));
rule("Contest", "has|have|had beaten", () => by("to~beat"));
rule("Contest", "outweighs|outweighed|outweigh", () => by("heavier"));
rule("Contest", "predates|predated|antedates", () => by("older"));
rule("Contest", "postdates|postdated", () => by("newer"));
rule("Contest", "exceeds|exceeded|exceed", () => by("more"));
rule("Contest", "outlasted|outlasts", () => by("longer"));
rule("Contest", "followed at once by", () => by("before", "next"));
// outscored
rule(
  "Contest",
  "outscored|outscores|outscore|outspent|outsold|outearned|outearns|outbid|outbids [by]?",
  outdoing,
);
// immediately follows; is preceded by
rule(
  "Contest",
  "<directly>? [precedes|preceded|precede|follows|followed|follow|succeeds|succeeded] <directly>? [by]?",
  inSuccession,
);
// faces Ben across the table
rule("Act", "faces|faced|facing Owner across the table|fire|circle", (owner, here) =>
  listed(facing(here)).flatMap((one) =>
    listed(verbal(related(one, single(owner), [], here), here)),
  ),
);
rule("Contest", "neighbors|neighbours|adjoins|adjoin|adjoined|borders", () =>
  either("right", "next"),
);
wording("lost-to", "lost|loses|lose to / trailed|trails|trail / beaten|defeated|outranked by");

// older than Ben and Cy
rule("Relation", "Comparison <too>? Owners <too>? Aside?", (comparison, list, aside, here) =>
  related(comparison, list, aside?.nouns, here),
);
// next to Ben but not to Cy
rule("Relation", "Comparison Owner <but-not> to|of|than Owner", (comparison, one, other, here) =>
  related(comparison, { members: [one, other], joiner: "but" }, [], here),
);
// older than her
rule("Relation", "Comparison [him|her|hers]", (comparison, word, here) =>
  related(comparison, single(pronoun(word === "him" ? "he" : "she", FILLER, here)), [], here),
);
// older than she is
rule("Relation", "Comparison [he|she] did|does|is|was|has|had", (comparison, word, here) =>
  related(comparison, single(pronoun(word, FILLER, here)), [], here),
);
// (Ada came in May, and Ben) two months later; (and Ben paid) $5 more
rule("Relation", "Degree Comparative Counted?", ({ degree }, comparative, counted, here) =>
  thanTheLast({ ...by("more", degree), comparative, nouns: counted?.nouns ?? [] }, here),
);
rule("Relation", "[more|fewer] Counted", (word, { nouns }, here) =>
  thanTheLast({ ...by(word, "some"), nouns }, here),
);
rule("Relation", "Degree [before|after|ahead|behind|above|below] that?", ({ degree }, word, here) =>
  thanTheLast(by(word, degree), here),
);
// (and Ben came) later than that
rule("Relation", "Comparison that", thanTheLast);
// (and Ben) on a later day
rule("Relation", "in|on|at? a|an Comparative Plain", (comparative, noun, here) =>
  here.sentence.setting.keys.has(noun.key)
    ? thanTheLast({ ...by("more", "some"), comparative, nouns: [noun] }, here)
    : undefined,
);
// (and Ben) the following day
rule(
  "Relation",
  "on|in? the very? [following|next|previous|preceding] Plain",
  (word, noun, here) =>
    unitOf(noun.key)?.dimension === "duration"
      ? thanTheLast(
          by(word[0] === "p" ? "before" : "after", {
            op: "=",
            amount: { value: 1, nouns: [noun] },
          }),
          here,
        )
      : undefined,
);
// older than Ben by 2 years
rule("Relation", "Comparison Owners <but>? (? only? by Degree )?", byDegree);
// older than Ben, the dog owner
rule("Relation", "Comparison Owner , the Compound", withApposition);
// older than Ben, the one who drinks tea
rule("Relation", "Comparison Item , the <someone> Modifier", (comparison, one, said, here) =>
  listed(modified({ ...FILLER, sort: ANYBODY }, said, here)).flatMap((more) =>
    more.given.length === 0 ? listed(withApposition(comparison, one, more, here)) : [],
  ),
);
// older than the dog owner, Ben
rule("Relation", "Comparison Owner , Item", (comparison, one, name, here) =>
  name.sort.kind === "person" && one.sort.isNoun
    ? withApposition(comparison, one, name, here)
    : undefined,
);
// 2 years Ben's senior
rule("Relation", "Degree? Nominal 's [senior|junior]", seniorTo);
rule("Relation", "Nominal 's [senior|junior] by Degree", (owner, word, { degree }, here) =>
  related(by(word === "senior" ? "older" : "younger", degree), single(owner), [], here),
);
// on Ben's left
rule("Relation", "<directly>? [on|to|at] Nominal 's [immediate]? [left|right]", toTheirSide);
// taller and heavier than Ben
rule("Relation", "Comparative [and|or|but|yet] Comparative than Owner", twoWays);
// older than Ben but shorter than him
rule("Relation", "Comparison Item ,? and|but Comparison [him|her]", withTheSame);
// neither directly above nor directly below Ben
rule("Relation", "neither Comparison nor Comparison Owner", (one, other, owner, here) =>
  comparedTwice(one, "neither", other, owner, here),
);
// next in line after
rule("Comparison", "next Aside? [after|behind]", (_, word) => by(word, "next"));
// 2 or 3 years older than Ben
rule("Relation", "either? Number or Amount Direction Owner", eitherAmount);
// left of Ben, but not next to him
rule("Relation", "Comparison Owner <but> not <adjoining> )?", notNext);
// behind Ben, with one runner between them
rule("Relation", "Comparison Owner ,? with Gap <between> them?", withGapBetween);
rule("Relation", "Comparison Owner ,? with <nobody> <between> them?", (comparison, owner, here) =>
  comparison.degrees.includes("next")
    ? related({ ...comparison, degrees: ["next"] }, single(owner), [], here)
    : undefined,
);
// next to the Fiat, with no car between them
rule("Relation", "Comparison Owner <nothing-between>", (comparison, owner, here) =>
  comparison.degrees.join() === "next" ? related(comparison, single(owner), [], here) : undefined,
);
rule("Relation", "<directly> <between> Owner and Owner <nothing-between>", (one, other, here) =>
  between("next", one, other, [], here),
);
wording(
  "nothing-between",
  ",? with no other? Common <between> them? / ,? with no other? Common in the way",
);
// left of Ben (not necessarily next to him)
rule("Relation", "Comparison Owner <but> not necessarily <adjoining> )?", perhapsNext);
// twice Ben's age
rule("Relation", "Factor Nominal 's Plain?", (factor, owner, noun, here) =>
  times(factor, comparativeCalled("more"), noun && { nouns: [noun] }, owner, here),
);
rule("Relation", "Factor the Plain of|at|for Owner", (factor, noun, owner, here) =>
  times(factor, comparativeCalled("more"), { nouns: [noun] }, owner, here),
);
// twice the distance that Ben did
rule("Relation", "Factor the Plain that? Owner <too>", (factor, noun, owner, here) =>
  /^(?:did|does|had|has)$/.test(here.sentence.wordAt(here.end - 1))
    ? times(factor, comparativeCalled("more"), { nouns: [noun] }, owner, here)
    : undefined,
);
// twice as many years old as Ben
rule("Relation", "Factor as many years old as Owner", timesAsOld);
// between two men
rule("Relation", "<between> Number Compound", ({ value }, { members, about }, here) =>
  value === 2 && members && about.length === 1 ? betweenTwoOf(members, here) : undefined,
);
rule("Relation", "flanked by Owner and Owner", (one, other, here) =>
  between("next", one, other, [], here),
);
rule("Act", "has|have|had Owner on one side and Owner on the other side?", (one, other, here) =>
  one.sort.kind === "person" && other.sort.kind === "person"
    ? nearOrFarBetween(one, other, here)
    : undefined,
);
// Ada's neighbors are Ben and Cy.
rule(
  "Clause",
  "Nominal 's two? neighbors|neighbours are|were Owner and Owner",
  (owner, one, other, here) =>
    listed(between("next", one, other, [], here))
      .filter(({ ties }) => ties[0].category === here.sentence.setting.row?.category)
      .flatMap((relation) => listed(said(single(owner), relation, here))),
);
rule("Relation", "sandwiched directly|right between Owner and Owner", (one, other, here) =>
  between("next", one, other, [], here),
);
rule("Relation", "sandwiched between Owner and Owner", nearOrFarBetween);
wording("but", ",|( but|though|although? / but|though|although");
wording(
  "adjoining",
  "adjacent / next door / <directly> to? the? left|right / <directly> before|after|above|below|behind|ahead|so? him|her|it|them? / <directly> in front / <directly>? <next-to> him|her|it|them / on|in? the very? next|following|previous Plain / on|in? the Plain before|after",
);
// (not) as tall as Ben
rule("Relation", "quite? as Adjective Counted? as Owners", notAsMuchAs);
// twice as much as Ben
rule("Relation", "Factor as Adjective Counted? as Owner <too>?", times);
// twice; more than three times; a third
rule("Factor", "exactly|only? Bound? Multiple", (bound, factor) => ({
  ...factor,
  op: bound?.op ?? "=",
}));
rule("Multiple", "twice|double", () => ({ count: 2 }));
rule("Multiple", "Number times", ({ value }) => ({ count: value }));
rule("Multiple", "a|one? [half|third|quarter|fifth|tenth]", (word, { start, end }) =>
  word === "half" || end > start + 1
    ? { count: FRACTIONS.get(word) as number, isPart: true }
    : undefined,
);
// twice what Ben paid
rule("Relation", "Factor what Owner Verb", (factor, owner, verb, here) =>
  isSameEvent(verb, here)
    ? times(factor, comparativeCalled("more"), undefined, owner, here)
    : undefined,
);
// somewhere between Ben and Cy, in that order
rule(
  "Relation",
  "[directly|immediately|right|somewhere|sometime|anywhere]? <between> Owner and Owner <order>? Aside?",
  betweenOwners,
);
// between Ben and Cy, right next to both
rule("Relation", "<between> Owner and Owner <order>? <touching>", (one, other, here) =>
  between("next", one, other, [], here),
);
wording(
  "touching",
  `,? and? <be>? <directly>? <next-to> both <of-the-two>? / ,? touching both <of-the-two>?
  / ,? with <nobody> else <between> them? / ,? with nothing else <between> them?`,
);
wording("of-the-two", "of them");
// halfway between Ben and Cy
rule("Relation", "exactly? halfway|midway <between> Owner and Owner Aside?", halfway);
wording("too", "did|does|is|was|will|has|had|do|are|were / will? Verb his|hers|theirs");
wording(
  "order",
  ",? in that|this|either|some order / ,? respectively / ,? in that|this order ,? from left to right",
);

// It took Ada 2 days longer than Ben.
rule("Clause", "<task> took|takes Owner Relation", timeTaken);
wording("task", "it / the Noun");

// beat Ben
rule("Act", "Contest Owners", contested);
// beat Ben in the sprint
rule("Act", "Contest Owners in|at the Plain", (comparison, list, noun, here) =>
  here.sentence.setting.topics.some((topic) => namesContest(noun, topic))
    ? contested({ ...comparison, cues: [noun] }, list, here)
    : undefined,
);
// followed directly behind Ben
rule("Act", "follows|followed|follow Degree? [behind|after] Owner", (degree, word, owner, here) =>
  verbal(
    related(degree ? by(word, degree.degree) : by(word, "next", "some"), single(owner), [], here),
    here,
  ),
);
rule("Act", "Contest Owners by Degree", (comparison, list, { degree }, here) =>
  verbal(related({ ...comparison, degrees: [degree] }, list, [], here), here),
);
rule("Act", "Contest Owners <somewhere>", (comparison, list, here) =>
  comparison.degrees.includes("some")
    ? verbal(related({ ...comparison, degrees: ["some"] }, list, [], here), here)
    : undefined,
);
// follows Ben, though not necessarily directly
rule("Act", "Contest Owner <but> not necessarily <adjoining> )?", (comparison, owner, here) =>
  verbal([...listed(perhapsNext(comparison, owner, here))], here),
);
// exceeds $60
rule("Act", "exceeds|exceeded|exceed Value Counted?", (value, counted, here) =>
  verbal(
    bounded(comparativeCalled("more"), ">", value, counted?.nouns, here).flatMap(
      (range) => linkTo("", range, here) ?? [],
    ),
    here,
  ),
);
// has Ben as her neighbor on the left
rule(
  "Act",
  "has|have|had Owner as|for his|her|their|its immediate|direct|next? door? <neighbor> on|to the|his|her|their [left|right]",
  withNeighborOn,
);
rule(
  "Act",
  "has|have|had Owner as|for his|her|their|its [left|right] hand? <neighbor>",
  withNeighborOn,
);
// has a neighbor who drinks tea
rule("Act", "has|have a <neighbor> Modifier", withNeighbor);
// has Ben on her left
rule(
  "Act",
  "has|have|had Owner <directly>? [on|to] his|her|their|its [immediate]? [left|right]",
  withOnSide,
);
// has Ben on her left and Cy on her right
rule(
  "Act",
  "has|have|had Owner [on|to] his|her|their|its [immediate]? [left|right] and Owner on|to his|her|their|its [immediate]? [left|right]",
  (one, word, isNext, side, other, isOtherNext, otherSide, here) => {
    if (isNext !== isOtherNext) return undefined;
    const seconds = listed(withOnSide(other, word, isNext, otherSide, here));
    return listed(withOnSide(one, word, isNext, side, here)).flatMap((first, at) =>
      coordinated({ members: [first, seconds[at]], joiner: "and" }, here),
    );
  },
);
rule("Owner", "Nominal 's [left|right] hand? <neighbor>", (owner, side, here) =>
  neighborOf(owner, here, by(side, "next")),
);
// Ada's neighbor
rule("Owner", "Nominal 's next? door? <neighbor>", neighborOf);
rule("Owner", "one of Nominal 's next? door? neighbors|neighbours", neighborOf);
rule("Owner", "the next? door? <neighbor> of Owner", neighborOf);
// the next stop after Ely
rule("Owner", "the next Plain after Owner", (noun, owner, here) =>
  isStep(noun, here.sentence.setting) ? neighborOf(owner, here, by("after", "next")) : undefined,
);

// What is said of two at once: `SELF` and `OTHER`.
// next to each other
rule("Mutual", "Comparison <each-other>", (comparison, here) =>
  comparison.isMutual ? unbound(comparison, undefined, here) : undefined,
);
rule("Mutual", "<side-by-side>", (here) => unbound(either("right", "next"), undefined, here));
// 2 years apart
rule("Mutual", "Degree apart Aside?", ({ degree }, aside, here) =>
  unbound({ ...either("between", degree), cues: aside?.nouns ?? [] }, undefined, here),
);
// on consecutive days
rule(
  "Mutual",
  "in|on|at|from? consecutive|successive|adjacent|adjoining|neighboring|neighbouring|consecutively numbered? Plain",
  consecutive,
);
// (have) consecutive ticket numbers
rule("Mutual", "consecutive Plain numbers", oneApart);
// (sit) together
rule("Mutual", "together", together);
wording("in-a-run", "consecutively|successively / one <directly>? after the other / back to back");
rule("Mutual", "<in-a-run> <any-order>?", (here) =>
  unbound(either("before", "next"), undefined, here),
);
rule("Mutual", "separated by Gap", (gap, here) => parted(gap.degree, here));
// (have) two houses between them
rule("Mutual", "Gap <between> them", (gap, here) => parted(gap.degree, here));
rule("Gap", "Degree standing|sitting|living|seated?", (gap) => gap);
// two other acts
rule("Gap", "exactly|only|just? Number other Counted", ({ value }, { nouns }) => ({
  degree: { op: "=" as const, amount: { value, nouns } },
}));
// nobody
rule("Gap", "<nobody>", noGap);
// someone
rule("Gap", "someone|somebody", someGap);
rule("Gap", "no Counted", ({ nouns }) => ({
  degree: { op: "=" as const, amount: { value: 0, nouns } },
}));
wording("nobody", "nobody / no one");
wording(
  "side-by-side",
  "immediate|direct|next? door? neighbors|neighbours / adjacent / side by side / next door",
);
