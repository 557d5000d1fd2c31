// The turns of phrase of puzzle magazines.

import { single } from "../actions/comparisons.ts";
import { isAffirmed } from "../actions/helpers.ts";
import {
  atAnEnd,
  atNoEnd,
  behindTheDoor,
  boundFor,
  earning,
  inWhatWasNamed,
  markedBy,
  spentTime,
  underCover,
  withTheirItem,
} from "../actions/idioms.ts";
import { links, shunning } from "../actions/predicates.ts";
import { linkTo } from "../actions/ties.ts";
import { rule, wording } from "../phrases.ts";
import { FILLER } from "../words.ts";

// wouldn't be seen dead in Ely
rule("Predicate", "<never-at> Owners", shunning);
wording(
  "never-at",
  `would not|never be seen|caught dead in|on|at|with|wearing|driving
  / has|have|had never set foot in|on / will|would not|never go near
  / never touches|touched / will|would not touch / has|have|had no interest in`,
);
// wanted the hat, but someone else got it
rule(
  "Predicate",
  "wanted Owner ,? but someone|somebody else got|took|had|chose to? it|them first?",
  (owner, here) => (here.sentence.setting.isWishful ? undefined : shunning(single(owner), here)),
);
// Ada is allergic to nuts, so she didn't have any.
rule("Predicate", "<dislikes> the? Item ,? so he|she|they <goes-without>", (item, here) =>
  shunning(single(item), here),
);
wording("dislikes", "<hates> / <be> <averse> / do|does|did not like");
wording(
  "goes-without",
  "did not have|get|choose|pick|order|take it|them|any|that|those / had|got|chose|picked|ordered something else",
);
// (has never been to Ely) in her life
rule("Link", "in his|her|their life", (here) =>
  here.sentence.tokens.some(({ word }) => word === "never")
    ? linkTo("at", FILLER, here)
    : undefined,
);

// (is) off to Ely
rule("Act", "<bound> Complements", boundFor);
wording("bound", "off / on his|her|its|their|the way / en route");
// (came) all the way (from Ely)
rule("Link", "all the way", (here) =>
  here.sentence.wordAt(here.end) === "from" ? linkTo("at", FILLER, here) : undefined,
);
// (lives) behind the red door
rule("Link", "behind|under|beneath the Item door|roof", behindTheDoor);
// (sells) under the striped awning; behind the fox mask
rule("Link", "behind|under|beneath the Item Plain", underCover);
// earned its maker the red ribbon
rule("Act", "earned|earns|won|wins him|her|them Links", earning);
rule("Act", "earned|earns|won|wins its|their Common Links", (noun, said, here) =>
  noun.sort.kind === "person" ? earning(said, here) : undefined,
);
// followed her curry with the sorbet
rule("Act", "followed his|her|their Item with Nominal", (one, other, here) =>
  one.sort.kind === "thing" && other.sort.kind === "thing" && isAffirmed(here)
    ? links("", { members: [one, other], joiner: "and" }, here).map((link) => ({
        ...link,
        opening: "followed",
      }))
    : undefined,
);
// stopped at 20 m
rule("Act", "stop|stops|stopped Links", (said, here) =>
  said.ties.every(
    ({ category = -1, preposition }) =>
      /^(?:at|than)$/.test(preposition) &&
      /depth|height/.test(here.sentence.setting.topics[category]?.scales[0]?.dimension),
  )
    ? { ...said, opening: here.sentence.wordAt(here.start) }
    : undefined,
);
// spent her afternoons sketching
rule("Act", "[spend|spends|spent] the|his|her|their whole|entire? <while> Act", spentTime);
wording("while", "day|days|morning|mornings|afternoon|afternoons|evening|evenings|time");
// (is) full of grain; (is) famous for his leeks
rule("Act", "<marked-by> Owners", markedBy);
wording("marked-by", "full of / famous|famed|noted|renowned for");

// (Whoever had the pie) washed it down with tea
rule("Act", "Verb it|them down|off? Complements", withTheirItem);
// (The Ely train left last, and Ada wasn't) on it
rule("Link", "in|on|inside|aboard it", inWhatWasNamed);
rule("Link", "on board", inWhatWasNamed);

// has only one neighbor
rule("Act", "[has|have|had] only|just one <neighbors>", atAnEnd);
// has neighbors on both sides
rule("Act", "[has|have|had] a? <neighbors> on both|each side|sides", atNoEnd);
wording("neighbors", "next? door? neighbor|neighbors|neighbour|neighbours");
