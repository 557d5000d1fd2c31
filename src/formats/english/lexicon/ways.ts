// The ways in which an item may go with its owner. A category has one of them: who baked a pie need
// not have eaten it, and who went to Ely need not live there.

import { wordsOf } from "./words.ts";

/** In a tie between clues, the earlier is taken for the category's way. */
export const WAYS = [
  "having",
  "living",
  "birth",
  "working",
  "making",
  "going",
  "seeing",
  "tending",
  "giving",
  "wanting",
];

const MOVING = `go come travel fly drive ride sail cruise walk hike trek cycle bike row paddle swim run
  race ski skate glide journey head hurry rush march wander venture voyage jet drift migrate make~it
  set~off set~out set~sail head~off head~out take~off go~away fly~out drive~off ship~out`;
const JOURNEYS = `trip holiday vacation honeymoon flight ticket visit tour cruise journey voyage outing
  excursion expedition pilgrimage getaway safari break stay route train bus coach ferry plane boat`;

/**
 * Each row has its ways, its prepositions ("-" for a direct object), and the verbs and nouns that
 * lead to an item by them. "any" suits every category, and "some" one whose way nothing tells.
 */
const FRAMES: readonly (readonly [ways: string, prepositions: string, words: string])[] = [
  ["any", "-", "be have hold choose pick select take bring use assign name call surname title"],
  ["any", "for", "be opt go settle plump choice"],
  ["any", "to", "belong assign allot allocate"],
  [
    "any",
    "of",
    `choice kind type sort variety brand breed job post role part profession trade name glass cup mug
    bottle can pint pot jug bowl plate dish slice piece serving helping portion scoop order box bag
    basket bunch bouquet pair pack packet tin jar loaf batch set shade game`,
  ],
  [
    "having",
    "-",
    `own keep possess buy purchase adopt order eat drink sip smoke wear drive ride receive win earn
    inherit rent lease hire carry sport don rear breed award`,
  ],
  ["having going seeing tending giving wanting", "-", "get"],
  ["having seeing going", "-", "like love enjoy prefer adore favor favour"],
  ["having seeing", "-", "taste try sample"],
  ["having making", "-", "raise"],
  ["having wanting", "-", "request"],
  ["seeing wanting", "-", "borrow"],
  ["having", "for", "pay passion taste love liking fondness preference weakness appetite"],
  ["having wanting", "for", "ask call order"],
  ["having", "into", "tuck dig bite slip change"],
  [
    "making",
    "-",
    `make bake cook brew roast grill build create design write pen author compose paint draw sketch
    sculpt carve knit sew craft invent direct grow plant prepare produce`,
  ],
  ["making", "for", "recipe"],
  [
    "seeing",
    "-",
    "read watch see spot sight observe photograph film review study examine inspect test",
  ],
  ["seeing going", "-", "visit tour explore"],
  ["seeing", "to", "listen"],
  ["seeing going", "to for", "ticket pass seat booking reservation"],
  [
    "tending",
    "-",
    "repair fix mend restore clean wash polish service renovate groom decorate wrap",
  ],
  ["giving", "-", "sell give donate send deliver lend"],
  ["wanting", "-", "want need recommend suggest mention discuss describe"],
  [
    "living",
    "in at on",
    "live reside dwell settle base house home flat apartment cottage address residence",
  ],
  ["living going", "to", "move relocate emigrate"],
  ["birth", "in at", "birth"],
  ["living birth", "from", "come hail originate"],
  ["living birth working", "from", "be"],
  ["living birth", "in", "grow~up raise"],
  ["working", "in at for", "work teach employ intern volunteer job office post position career"],
  ["working", "to", "commute"],
  ["going", "to into", MOVING],
  ["going", "to of", JOURNEYS],
  // As in "needs to go to".
  ["going", "to", "need"],
  ["going", "in at", "holiday vacation honeymoon stay camp spend week weekend hotel"],
  ["going", "for", "bind destine head leave depart sail set~off set~out set~sail"],
  [
    "some",
    "to",
    `give send sell donate deliver lend present award gift post mail ship address dedicate hand
    bequeath leave dispatch deploy transfer transport export add attach subscribe contribute devote
    report relate return dance sing speak talk write wave answer apply admit appoint elect promote
    date translate perform letter postcard parcel package gift donation subscription call`,
  ],
  [
    "some",
    "for",
    `work play race ride drive run swim row bat pitch compete write sing speak cook collect raise
    campaign volunteer vote root cheer sign~up register enrol enroll audition try~out use build
    design make intend mean name set~up book gift present prize award medal trophy ribbon
    appointment class lesson order talent flair`,
  ],
  [
    "some",
    "about",
    `talk speak write read sing lecture learn teach complain ask book story novel poem essay
    article report paper talk speech lecture film movie documentary show play song project
    presentation lesson question podcast`,
  ],
  ["some", "into onto", "translate book check move get put load step climb"],
  [
    "some",
    "from",
    `${MOVING} leave depart arrive return start begin originate hail suffer graduate import derive
    extract source send ship mail post call write work date broadcast flow blow hang spot launch
    come~home come~back take~over do~so learn collect catch score serve`,
  ],
];

/** A nurse in a play, or in training, is no nurse. */
export const FICTIONS = wordsOf(`play film movie story novel book game pantomime musical show sketch
  photo photograph picture painting drawing poster video training name paper theory spirit disguise`);

const NAMES: readonly (readonly [ways: string, names: RegExp])[] = [
  ["living birth", /^(?:home ?(?:town|city|state|country|village)|homeland)s?$/i],
  ["living", /^(?:residence|address)(?:e?s)?$/i],
  ["birth", /^birth ?(?:place|town|city|country)s?$/i],
  ["going", /^destinations?$/i],
  ["working", /^(?:employer|workplace|department)s?$/i],
];

/** Verbs that say "has" only of one kind of item. */
const SPECIAL_VERBS = new Map(
  Object.entries({ knot: "tie", exam: "sit", puppet: "work", word: "say", phrase: "say" }),
);

export function specialVerbOf(category: string): string | undefined {
  return SPECIAL_VERBS.get(category.toLowerCase().replace(/s$/, ""));
}

const ROWS = FRAMES.map(([ways, prepositions, words]) => ({
  ways: ways.split(" "),
  prepositions: prepositions.split(" "),
  words: wordsOf(words),
}));

/** The ways of a verb or a noun with a preposition; none if the lexicon lacks the two together. */
export function waysOf(word: string, preposition: string): string[] {
  const joined = word.replace(" ", "~");
  return ROWS.flatMap(({ ways, prepositions, words }) =>
    words.has(joined) && prepositions.includes(preposition || "-") ? ways : [],
  );
}

/** Those that a category's name tells. */
export function waysNamed(name: string): string[] {
  return NAMES.find(([, names]) => names.test(name))?.[0].split(" ") ?? [];
}
