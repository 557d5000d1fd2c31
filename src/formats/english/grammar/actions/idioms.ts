// What the turns of phrase of puzzle magazines come to.

import { same } from "../../../../puzzle/index.ts";
import { verbOf } from "../../lexicon/verbs.ts";
import { SELF, TOPIC } from "../../meaning/logic.ts";
import { categoriesNamed, type Here, topicAt } from "../../meaning/sentence.ts";
import { phraseOf, type Token } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { List, Owner, Phrases, Predicate, Verb } from "../phrases.ts";
import { FILLER } from "../words.ts";
import { isAffirmed } from "./helpers.ts";
import { ends, outside } from "./places.ts";
import { be, fondOf, links } from "./predicates.ts";
import { listed } from "./sentences.ts";
import { categoryIn, linkTo } from "./ties.ts";
import { withVerb } from "./verbs.ts";

export function boundFor(said: Predicate, here: Here): Outcome<Predicate> {
  if (said.ties[0].preposition !== "to") return undefined;
  const going = withVerb({ ...be(here), base: "go", class: "stay" }, said, here);
  return listed(going).map((one) => ({ ...one, opening: "be" }));
}

export function behindTheDoor(item: Owner, here: Here): Outcome<Predicate> {
  return /^(?:live|reside|dwell)/.test(here.sentence.wordAt(here.start - 1))
    ? linkTo("in", item, here)
    : undefined;
}

/** Only where no category is of times, and nothing is denied: an afternoon is not all of one's time. */
export function spentTime(opening: string, act: Predicate, here: Here): Outcome<Predicate> {
  const isDoing = /^be$|ing$/.test(act.opening ?? "") && act.ties[0].sort.kind !== "person";
  return isDoing && isAffirmed(here) && !here.sentence.setting.measures("when")
    ? { ...act, opening }
    : undefined;
}

export function markedBy(list: List<Owner>, here: Here): Outcome<Predicate> {
  return list.members.every(({ sort, about }) => sort.kind === "thing" && about.length > 0)
    ? fondOf(list, here)
    : undefined;
}

/** "It" is the item that picks out the subject, so the rest is said of the subject. */
export function withTheirItem(verb: Verb, said: Predicate, here: Here): Outcome<Predicate> {
  const { tokens, matches } = here.sentence;
  const first = [...matches.keys()].find((at) => at < here.start) ?? 0;
  const lead = phraseOf(tokens.slice(0, first));
  const isOwn = /^(?:whoever|the \w+ who) \w+(?: the| an?)?$/.test(lead);
  const [{ preposition, sort }] = said.ties;
  // "Ada sails the yawl. She keeps it at Ely."
  const isKept =
    /^(?:s?he|they)$/.test(here.sentence.wordAt(0)) &&
    here.start === 1 &&
    /^(?:keep|put|store|moor|park)$/.test(verb.base);
  if (isKept && /^(?:in|on|at)$/.test(preposition) && sort.kind === "thing")
    return withVerb(verb, said, here);
  if (!isOwn || verb.class === "unknown") return undefined;
  return preposition === "with" &&
    sort.kind === "thing" &&
    /^(?:wash|top|follow|pair|serve|have|eat|season|flavou?r|garnish|fill|stuff|decorate|spice)$/.test(
      verb.base,
    )
    ? { ...said, opening: verb.token.word }
    : undefined;
}

export function inWhatWasNamed(here: Here): Outcome<Predicate> {
  const { sentence, start, end } = here;
  return /^(?:is|are|was|were|not)$/.test(sentence.wordAt(start - 1)) &&
    /^[,;]?$/.test(sentence.wordAt(end))
    ? linkTo("in", { ...FILLER, about: [same(SELF, TOPIC)] }, here)
    : undefined;
}

export function atAnEnd(opening: string, here: Here): Outcome<Predicate> {
  return listed(ends(here))
    .flatMap((end) => linkTo("at", end, here) ?? [])
    .map((link) => ({ ...link, denials: [], opening }));
}

export function atNoEnd(opening: string, here: Here): Outcome<Predicate> {
  return listed(outside(ends(here), here)).map((link) => ({ ...link, opening }));
}

/** Only where the category is of such covers, and no row has one behind another. */
export function underCover(item: Owner, { word, key }: Token, here: Here): Outcome<Predicate> {
  const { setting } = here.sentence;
  const category = categoryIn(item, setting) ?? 0;
  const isBehind = here.sentence.wordAt(here.start) === "behind";
  const cover = isBehind ? /^mask$/ : /^(?:awning|canopy|umbrella|parasol|mask|flag|banner)$/;
  const isCover = category > 0 && cover.test(word) && setting.topics[category].keys.has(key);
  const isOrdered = isBehind
    ? setting.scene.shape || !setting.row || setting.row.category !== undefined
    : setting.row?.dimension === "floor" || setting.measures("floor");
  return isCover &&
    !isOrdered &&
    categoriesNamed(here.sentence).filter((one) => one === category).length === 1
    ? linkTo("at", item, here)
    : undefined;
}

export function earning(said: Predicate, here: Here): Outcome<Predicate> {
  const token = here.sentence.tokens[here.start];
  const verb = { token, base: verbOf(token.word)?.base ?? "", class: "have" as const };
  // In "Ada won him the cup", he is somebody else.
  const { topics, parties } = here.sentence.setting;
  const isOfPerson = parties.some(
    (party) => topics[party] === topicAt(here.sentence, here.start - 1),
  );
  return said.ties[0].preposition === "" && !isOfPerson ? withVerb(verb, said, here) : undefined;
}

/** "Outside the gym" tells where, if the story has each outside a different one of its category. */
export function atOwnPlace(
  { word }: Phrases["Locative"],
  list: Phrases["Owners"],
  here: Here,
): Outcome<Predicate> {
  const { setting } = here.sentence;
  const isTold = (owner: Owner): boolean => {
    const category = categoryIn(owner, setting) ?? -1;
    const topic = setting.topics[category];
    return (
      topic?.scales.length === 0 &&
      !setting.parties.includes(category) &&
      [...topic.keys].some((key) => setting.terms.has(`${word} a ${key}`))
    );
  };
  return list.members.every(isTold) ? links("at", list, here) : undefined;
}
