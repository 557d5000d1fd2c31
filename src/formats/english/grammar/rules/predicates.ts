// Verb phrases: "drinks tea", "wasn't found in Ely", "is either the Dane or the cat owner".

import { comparativeCalled } from "../../lexicon/comparatives.ts";
import { nounOf } from "../../lexicon/nouns.ts";
import { isParticiple, LIKING, verbOf } from "../../lexicon/verbs.ts";
import { AUXILIARIES } from "../../lexicon/words.ts";
import { any } from "../../meaning/logic.ts";
import {
  auxiliary,
  helped,
  isAffirmed,
  raising,
  twoHelpers,
  withAdverb,
} from "../actions/helpers.ts";
import { atOwnPlace } from "../actions/idioms.ts";
import { lastOf } from "../actions/lists.ts";
import { otherThan } from "../actions/owners.ts";
import { isTopping } from "../actions/places.ts";
import {
  actButNot,
  andOr,
  arriving,
  averseTo,
  be,
  being,
  coordinatedLinks,
  coordinatedPredicates,
  corrected,
  dueBack,
  eitherAct,
  eitherWithPreposition,
  fondOf,
  forTheirOwn,
  gaveWrongAnswer,
  hadDone,
  hating,
  havingNo,
  identity,
  idleAdverb,
  inIt,
  inTheRoleOf,
  isTask,
  itemAsVerb,
  links,
  linksButNot,
  marked,
  naming,
  noMoreThan,
  norDoes,
  oneMorePredicate,
  onlyDoing,
  outOf,
  prepositional,
  purpose,
  sameAs,
  sameOwner,
  shunning,
  trailingEither,
  twoLinks,
  wedded,
  worth,
} from "../actions/predicates.ts";
import { bounded } from "../actions/ranges.ts";
import { listed } from "../actions/sentences.ts";
import { ALIAS } from "../actions/strays.ts";
import {
  categoryIn,
  contrary,
  coordinated,
  followed,
  isAnchored,
  isItsTime,
  linkTo,
} from "../actions/ties.ts";
import { withVerb } from "../actions/verbs.ts";
import { rule, wording } from "../phrases.ts";
import { FILLER } from "../words.ts";

wording("be", "is|are|was|were|be|been|being|am|'s");
wording("aux", "do|does|did|has|have|had|will|would|shall|should|must|can");
wording(
  "adverb",
  `also|really|always|currently|now|still|actually|definitely|certainly|usually
  / recently|originally|finally|eventually|happily|proudly|regularly|simply|clearly|obviously|indeed
  / surprisingly|unsurprisingly|predictably
  / both|each|all / in fact|turn / of course`,
);
wording(
  "raised",
  `scheduled|set|slated|going|due|expected|supposed|planning|plans|plan|planned|intends|intend|booked|assigned|chosen|used|designed to
  / believed|said|known|thought|estimated|found|reported|shown|happens|happened|happen to
  / had|has|have|chose|decided|opted|got|get|gets|likes|loves|prefers|enjoys|like|love|prefer to
  / turned|turns out to / go|goes|went on to / managed|manages|manage to`,
);
wording("as-well", "as well / at all / after all / <by-trade> / himself|herself");
wording(
  "manner",
  `ably|beautifully|boldly|bravely|brilliantly|busily|calmly|carefully|cheerfully|cleverly|comfortably
  / confidently|contentedly|diligently|dutifully|eagerly|elegantly|enthusiastically|excitedly
  / expertly|faithfully|generously|gladly|gleefully|gracefully|gratefully|greedily|hungrily|lovingly|loudly
  / merrily|neatly|nervously|noisily|painstakingly|patiently|peacefully|politely|promptly|quietly
  / skilfully|skillfully|smartly|successfully|thoroughly|wisely`,
);
wording("fond", "fond of / partial to / keen on / into / home to / responsible for / in charge of");

// Before a bare noun, "'s" is no "is".
rule("Helper", "<be>", ({ sentence, start, end }) =>
  sentence.wordAt(start) === "'s" &&
  nounOf(sentence.wordAt(end)) &&
  !isParticiple(sentence.wordAt(end))
    ? undefined
    : { isDenied: false, isBe: true },
);
rule("Helper", "got|gets|get", ({ sentence, end }) =>
  /ed$/.test(sentence.wordAt(end)) ? { isDenied: false, isBe: true } : undefined,
);
// does; will; must
rule("Helper", "<aux>", auxiliary);
// (is) scheduled to; (is) believed to
rule("Helper", "<raised>", raising);
// will have been
rule("Helpers", "Helper Helpers?", twoHelpers);
rule("Helpers", "turned|turns out not to be", () => ({ isDenied: true, isBe: true }));
// is (not) to be
rule("Helpers", "<be> [not]? to be", (not) => ({
  isDenied: not !== undefined,
  isBe: true,
  isRaised: true,
}));
// wants to, where the puzzle is about what each one wants
rule("Helper", "want|wants|wanted|hope|hopes|hoping to", ({ sentence }) =>
  sentence.setting.isWishful ? { isDenied: false, isBe: false, isRaised: true } : undefined,
);
// also; always
rule("Helpers", "<adverb> Helpers?", withAdverb);
// (Before Ben came, Ada had) already (come)
rule("Helpers", "already", ({ sentence, start }) =>
  sentence.wordAt(0) === "before" && sentence.wordAt(start - 1) === "had"
    ? { isDenied: false, isBe: false }
    : undefined,
);
// neatly; gladly
rule("Helpers", "<manner> Helpers?", (rest, here) =>
  isAffirmed(here) ? withAdverb(rest, here) : undefined,
);
// not; never
rule("Helpers", "not|never even? Helpers?", (rest) =>
  rest?.isDenied ? undefined : { ...rest, isDenied: true, isBe: rest?.isBe ?? false },
);

// A link ties the subject to an item, or is filler, such as "per night".
// the cat; tea or milk
rule("Link", "Owners", (list, here) => {
  // A semicolon parts the members of an outer list.
  const isParted = here.sentence.tokens
    .slice(here.start, here.end)
    .some(({ word }) => word === ";");
  return isParted && list.members.length === 2 ? undefined : links("", list, here);
});
// in the red house
rule(
  "Link",
  "[in|on|at|from|to|for|with|by|into|onto|during|about|near|like|as|aboard|inside] Owners",
  prepositional,
);
// without the torch
rule("Link", ",? without Owner", (owner, here) => {
  const link = owner.sort.kind === "person" ? undefined : linkTo("with", owner, here);
  const category = link?.ties[0].category;
  const { setting } = here.sentence;
  if (category === undefined || setting.isLacked(category)) return undefined;
  // Where each forgot something, to be without it is to go with it.
  const isOfLoss = [...setting.words].some((word) =>
    /^(?:forg[eo]t|lo(?:st|se)|mislaid|behind)/.test(word),
  );
  return !isOfLoss && link?.denials.length === 1 ? contrary(link) : undefined;
});
// exactly $20
rule("Link", "[in|on|at|for]? exactly|precisely|only|just Compound", (word, item, here) =>
  item.sort.kind === "amount" && here.sentence.wordAt(here.end) !== "if"
    ? linkTo(word ?? "", item, here)
    : undefined,
);
// either from Ely or Rye
rule("Link", "either [in|on|at|from|to|for|with|by] Owner or Owner", eitherWithPreposition);
rule("Link", "off the coast of Item", (item, here) => linkTo("near", item, here));
// outside the gym, where the story has each outside a different one
rule("Link", "Locative Owners", atOwnPlace);
// (had a pear) along with the milk
rule("Link", "along|together with Owner", (owner, here) =>
  owner.sort.kind === "thing" && here.sentence.isNamed(here.start - 1) && isAffirmed(here)
    ? linkTo("with", owner, here)
    : undefined,
);
// (keeps goats) up at Hilltop
rule("Link", "up|down|over [at|in] Nominal", (word, place, here) =>
  place.sort.kind === "thing" &&
  place.about.length > 0 &&
  here.sentence.isNamed(here.start - 1) &&
  !AUXILIARIES.has(here.sentence.wordAt(here.start - 2))
    ? linkTo(word, place, here)
    : undefined,
);
// (had fudge) on top
rule("Link", "on top", (here) => (isTopping(here) ? linkTo("at", FILLER, here) : undefined));
// (was in the hall) at the time
rule("Link", "<back-then>", (here) =>
  here.sentence.setting.measures("when") ? undefined : linkTo("at", FILLER, here),
);
wording("back-then", "at the time / that day|morning|afternoon|evening|night");
rule("Link", "once? every Item", (item, here) =>
  item.sort.kind === "amount" ? linkTo("at", item, here) : undefined,
);
// (flies) out of Ely
rule("Link", "out of Owners", outOf);
// (is) on at 8 pm
rule("Link", "on at Item", (item, here) =>
  item.sort.kind === "amount" ? linkTo("at", item, here) : undefined,
);
// due back
rule("Link", "due? back|out", dueBack);
// older than Ben
rule("Link", "Relation", (relation) => relation);
rule("Link", "for|at|with|on Relation", (relation) =>
  relation.ties[0].category === undefined ? undefined : relation,
);
// (came) to $5 more than Ben's
rule("Link", "to Relation", (relation, { sentence, start }) =>
  /^(?:c[ao]mes?|amount\w*)$/.test(sentence.wordAt(start - 1)) &&
  sentence.tokens[start + 1].isMarked
    ? relation
    : undefined,
);
rule("Link", "in|at|on the same house|home|position|place|seat|spot as Owner", (owner, here) =>
  identity(linkTo("in", owner, here)),
);
rule("Link", "right|exactly|directly [in|at] the Compound", (word, place, here) =>
  place.isRanked ? linkTo(word, place, here) : undefined,
);
rule("Link", "the same [person|one]? as Owner", sameOwner);
// on the same day as Ben, where no two have the same
rule("Link", "in|on|at? the same Asking as Owner Verb?", sameAs);
// somewhere other than Ely
rule("Link", "somewhere|anywhere <but-for> in|on|at? Nominal", (owner, here) =>
  listed(otherThan(owner)).flatMap((other) => linkTo("in", other, here) ?? []),
);
wording("but-for", "other than / but|except");
// (has nuts) in it
rule("Link", "in|on|inside|with it|them", inIt);
rule("Link", "every|each day|morning|afternoon|evening|night|week", (here) =>
  linkTo("at", FILLER, here),
);
// (plays golf) beautifully; (was at Ely) all summer
rule("Link", "<manner>", (here) => (isAffirmed(here) ? linkTo("at", FILLER, here) : undefined));
rule(
  "Link",
  "all day|morning|afternoon|evening|night|week|weekend|summer|winter|year long?",
  (here) =>
    isAffirmed(here) && !here.sentence.setting.measures("when")
      ? linkTo("at", FILLER, here)
      : undefined,
);
// in aid of the hospice; with the help of a tutor
rule("Link", "in aid|support of Owners", (list, here) => links("for", list, here));
rule("Link", "<by-means-of> Owners", (list, here) => links("with", list, here));
wording("by-means-of", "with the help|aid of / with help from / by means of");
rule("Link", "<as-well>", (here) => linkTo("at", FILLER, here));
// (doesn't drink tea) either
rule("Link", ",? either", trailingEither);
rule("Link", "per|each Noun", (noun, here) => linkTo("per", noun, here));
rule("Link", "a day|night|week|month|year|piece", (here) =>
  /^(?:before|after|ahead|behind|earlier|later)$/.test(here.sentence.wordAt(here.end))
    ? undefined
    : linkTo("per", FILLER, here),
);
// (paid $5) to enter
rule("Link", "to Verb", purpose);
// (took 8 minutes) to finish the course; (the last) to ring the bell
rule("Link", "to Verb the Common", (verb, noun, here) =>
  isTask(verb, noun, here) ? linkTo("to", FILLER, here) : undefined,
);
// (the last) to be delivered
rule("Link", "to be Verb", ({ token, class: kind }, here) =>
  kind !== "unknown" &&
  isParticiple(token.word) &&
  /^(?:first|last)$/.test(here.sentence.wordAt(here.start - 1))
    ? linkTo("to", FILLER, here)
    : undefined,
);
// (likes the lion) best
rule("Link", "the? best|most", (here) =>
  here.sentence.isNamed(here.start - 1) &&
  here.sentence.tokens.slice(0, here.start).some(({ word }) => LIKING.has(verbOf(word)?.base ?? ""))
    ? linkTo("at", FILLER, here)
    : undefined,
);
// (will be) ready (on Monday)
rule("Link", "ready", (here) =>
  /^(?:for|to)$/.test(here.sentence.wordAt(here.end)) ? undefined : linkTo("at", FILLER, here),
);
rule("Link", "around|round|across the world|globe", (here) => linkTo("at", FILLER, here));
// today
rule("Link", "today|tonight|here|there|underground|underwater|too|overall|away", idleAdverb);
rule("Link", "last|this season|year|month|week|night|summer", (here) =>
  isItsTime(here) ? linkTo("at", FILLER, here) : undefined,
);

rule("Links", "Link", (link) => link);
// tea in the red house
rule("Links", "Link Links", twoLinks);

rule("Complements", "Links", (links) => links);
// left of Ben and right of Cy
rule(
  "Complements",
  "[both|either|neither]? Links ,? [and|or|nor|but] else? Complements Tail?",
  coordinatedLinks,
);
// at one end, next to Ben; Debussy, just after Ben
rule("Complements", "Links , Complements", (one, other) => {
  const isCompared = other.ties.every(({ preposition }) => preposition === "than");
  const both =
    isCompared && (one.isRanked || isAnchored(one.claim))
      ? followed({ ...one, isRanked: false }, other)
      : undefined;
  return both && (one.isRanked ? both : { ...both, denials: [] });
});
// not by Ada but by Ben
rule("Complements", "not Links ,? but Links", corrected);
// in May but not in Ely
rule("Complements", "Links <but-not> Links", linksButNot);

// drinks tea
rule("Act", "Verb Complements", withVerb);
// (is) the Dane; (is) from Ely
rule("Act", "Complements", being);
// opened the show, but not with the harp
rule("Predicate", "Act <but-not> Links", actButNot);
// gave his wife the ring, where the story has each give his wife something
rule("Act", "Verb his|her|their Plain Complements", forTheirOwn);
// works as a nurse
rule("Act", "Verb as Owners", inTheRoleOf);
// earns her living as a nurse
rule("Act", "earns|earn|earned|makes|make|made his|her|their|a living as Owners", naming);
// (is) named Ada
rule("Act", "became|becomes|become|named|called|surnamed Owners", naming);
rule("Act", "answers|answered|go|goes|went to|by the name of? Owners", naming);
// goes by Falcon
rule("Act", "go|goes|went by Owners", (list, here) =>
  ALIAS.test(
    here.sentence.setting.topics[categoryIn(list.members[0], here.sentence.setting) ?? 0].name,
  )
    ? naming(list, here)
    : undefined,
);
rule("Act", "made|built|composed|consists of Owners", (list, here) =>
  links("of", list, here).map((link) => ({
    ...link,
    meets: link.meets.filter(({ kind }) => kind !== "thing"),
    opening: "made",
  })),
);
// (is) allergic to nuts, where allergies are a category
rule("Act", "<averse> Owners", averseTo);
rule("Act", "neither <averse> Owner nor to|of? Owner", (one, other, here) =>
  averseTo({ members: [one, other], joiner: "neither" }, here),
);
wording("averse", "allergic to / afraid|scared|frightened of");
// hates tea, where each likes a drink
rule("Predicate", "<hates> Owners", hating);
wording(
  "hates",
  "hates|hate|hated|dislikes|dislike|disliked|detests|detest|detested|loathes|loathe|loathed / can|could not stand|abide|bear",
);
// skipped the soup
rule("Predicate", "<shuns> Owners", shunning);
wording("shuns", "skipped|avoided / stayed|kept away from / steered clear of");
// (is) worth $5 more than the vase
rule("Act", "worth Complements", worth);
// had the porch painted, where the story has each have something painted
rule("Act", "has|have|had|got Link Verb Links?", hadDone);
// (is) fond of tea
rule("Act", "<fond> Owners", fondOf);
wording("recipient", "me|us / Outsider");
rule("Act", "gave|gives|give|bought|brought|sent|got <recipient> Links", (said, here) =>
  withVerb({ ...be(here), base: "give", class: "have" }, said, here),
);
rule("Act", "began|begins|begin|started|starts|start|enjoys|likes|loves Act", (act) =>
  act.opening?.endsWith("ing") ? { ...act, opening: "began" } : undefined,
);
// got married in May
rule("Act", "got|gets|get|getting? married|wed|marries|marry Complements", wedded);
// came dressed as a witch
rule("Act", "came|comes|come|went|goes|arrived Act", arriving);
rule("Act", "ever Act", (act) => act);
rule("Act", "first Act", (act) =>
  isParticiple(act.opening ?? "") && !act.opening?.endsWith("ing") ? act : undefined,
);
// went fishing
rule("Act", "[go|goes|went|gone] Complements", (opening, said, { sentence, start }) =>
  sentence.isNamed(start + 1) && sentence.wordAt(start + 1).endsWith("ing")
    ? { ...said, opening }
    : undefined,
);
// only drinks water
rule("Act", "only Verb Owner", onlyDoing);
rule("Act", "Verb only Item", (verb, item, here) =>
  item.sort.kind === "thing" ? onlyDoing(verb, item, here) : undefined,
);
// paints, where painting is a hobby
rule("Act", "Item Links?", itemAsVerb);

// doesn't drink tea
rule("Predicate", "Helpers? Act", helped);
// doesn't drink tea or own the cat
rule("Predicate", "Helpers? [either|neither]? Act ,? [or|nor] Act Tail?", eitherAct);
// has no dog
rule("Predicate", "Helpers? Verb no Nominal", havingNo);
rule(
  "Predicate",
  "Helpers? Verb no Compound and|or no? Compound",
  (helpers, verb, one, other, here) =>
    [one, other].every(({ about }) => about.length === 1)
      ? havingNo(helpers, verb, { ...one, about: [any([...one.about, ...other.about])] }, here)
      : undefined,
);
// has no moons, where one owner has 0
rule("Predicate", "Verb no Plain <lately>?", (verb, noun, here) =>
  listed(
    bounded(comparativeCalled("more"), "=", { ...noun, kind: "number", value: 0 }, [noun], here),
  )
    .flatMap((none) => linkTo("", none, here) ?? [])
    .flatMap((link) => listed(withVerb(verb, link, here))),
);
wording("lately", "at all / today / this week|month|year|season|morning");
// is no older than Ben
rule("Predicate", "Helpers? Verb? no Relation", noMoreThan);
// has nothing to do with the fox
rule("Predicate", "<apart-from> Owner either?", (owner, here) => {
  const link = linkTo("", owner, here);
  return link && helped({ isDenied: true, isBe: true }, identity(link), here);
});
wording(
  "apart-from",
  `will? has|have|had nothing to do with / has|have|had never met / <be> someone|somebody other than
  / <be> a different person from|than / <be> different|distinct from`,
);
// got question 2 wrong
rule(
  "Predicate",
  "Helpers? got|gets|get|answered|spelled Nominal [wrong|incorrectly|right|correctly]",
  marked,
);
// gave the wrong answer to question 2
rule(
  "Predicate",
  "Helpers? got|gets|get|gave|give|had the [wrong|incorrect|right|correct] answer for|to|on Nominal",
  gaveWrongAnswer,
);
// incorrectly answered question 2
rule("Predicate", "Helpers? [incorrectly|correctly] answered|spelled Nominal", gaveWrongAnswer);

rule("Predicates", "Predicate", (said) => said);
// drinks tea and owns the cat
rule("Predicates", "[both|either|neither]? Predicate MorePredicates", coordinatedPredicates);
// not only drinks tea but also owns the cat
rule("Predicates", "not only Predicate ,? but also Predicate", (one, other, here) =>
  coordinated({ members: [one, other], joiner: "and" }, here),
);
// drinks tea as well as owning the cat
rule("Predicates", "Predicate ,? <besides> Act", (one, other, here) =>
  isAffirmed(here) &&
  other.opening?.endsWith("ing") &&
  !here.sentence.tokens
    .slice(here.start, here.end)
    .some(({ word }) => /^(?:who|that|which|with)$/.test(word))
    ? coordinated({ members: [one, other], joiner: "and" }, here)
    : undefined,
);
wording("besides", "besides / as well as / in addition to");
// isn't the Dane, nor does she drink tea
rule(
  "Predicates",
  "Predicate ,? and? nor [is|are|was|were|do|does|did|has|had|will] he|she|it|they Act",
  norDoes,
);
// isn't first, and not last either
rule("Predicates", "Predicate ,? and not Complements", (one, other, here) =>
  /^(?:is|was|are|were)$/.test(one.opening ?? "") && here.sentence.wordAt(here.end - 1) === "either"
    ? listed(being(other, here)).flatMap((act) => listed(norDoes(one, "is", act, here)))
    : undefined,
);
rule("MorePredicates", ",? [and|or|nor|but|yet] Predicate Tail?", (word, said, tail) =>
  lastOf(/but|yet/.test(word) ? "and" : word, said, tail),
);
// and/or owns the cat
rule("MorePredicates", "and / or Predicate", andOr);
// , owns the cat and plays chess
rule("MorePredicates", ", Predicate MorePredicates", oneMorePredicate);
wording("aux-or-be", "<aux> / <be>");
