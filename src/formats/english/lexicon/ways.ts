// The ways in which an item may go with its owner. A category has one of them: who baked a pie need
// not have eaten it, and who went to Ely need not live there.

import { basesOf } from "./verbs.ts";
import { remembered, wordsOf } from "./words.ts";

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
  ...wordsOf("learning knowing teaching"),
  ...wordsOf("paying earning saving donating winning owing serving"),
  ...wordsOf("arriving leaving starting ending wedding waking sleeping"),
];

const MOVING = `go come travel fly drive ride sail cruise walk hike trek cycle bike row paddle swim run
  race ski skate glide journey head hurry rush march wander venture voyage jet drift migrate make~it
  set~off set~out set~sail head~off head~out take~off go~away fly~out drive~off ship~out`;
const JOURNEYS = `trip holiday vacation honeymoon flight ticket visit tour cruise journey voyage outing
  excursion expedition pilgrimage getaway safari break stay route train bus coach ferry plane boat`;

/**
 * Each row has its ways, its prepositions, and the verbs and nouns that lead to an item by them.
 * "-" is for a direct object, and a measure for any way to reach such an amount. "any" suits every
 * category. "some" suits one whose way is not told, and shows no way by itself.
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
  ["seeing", "-", "read watch see spot sight observe photograph film review examine inspect test"],
  ["seeing learning", "-", "study"],
  ["learning", "-", "learn"],
  ["knowing", "-", "speak"],
  ["teaching", "-", "teach tutor"],
  ["seeing going", "-", "see visit tour explore"],
  ["seeing", "to", "listen"],
  ["seeing going", "to for", "ticket pass seat booking reservation"],
  [
    "tending",
    "-",
    "repair fix mend replace restore clean wash polish service renovate groom decorate wrap",
  ],
  ["giving", "-", "sell give donate send deliver lend"],
  ["wanting", "-", "want need recommend suggest mention discuss describe"],
  [
    "living",
    "in at on",
    "live reside dwell settle base house bungalow villa cabin farm mansion condo place home flat apartment cottage address residence",
  ],
  ["some living birth", "-", "represent"],
  ["some living", "-", "occupy inhabit"],
  ["some working", "-", "manage run join head lead handle"],
  ["some working", "in at", "base sit serve practise practice desk shop"],
  ["some living", "in at on", "stand sit lie locate situate lodge stay"],
  ["some going", "-", "reach book board"],
  ["living going working", "to into", "move relocate emigrate transfer"],
  ["birth", "in at", "birth"],
  ["living birth", "from", "come hail originate"],
  ["living birth working", "from", "be"],
  ["living birth", "in", "grow~up raise"],
  ["working", "in at for", "work teach employ intern volunteer job office post position career"],
  ["working", "to", "commute"],
  ["going", "to into", MOVING],
  ["going", "to of", JOURNEYS],
  ["some going", "to", "book get"],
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
    date translate serve show offer pass perform letter postcard parcel package gift donation subscription call`,
  ],
  [
    "some",
    "for",
    `work play race ride drive run swim row bat pitch compete write sing speak cook collect raise
    money campaign volunteer vote root cheer sign~up register enrol enroll audition try~out use build
    design make sew knit bake intend mean name set~up book gift present prize award medal trophy ribbon
    appointment class lesson order talent flair`,
  ],
  [
    "some",
    "about",
    `talk speak write read sing lecture learn teach complain ask ring call phone book story novel poem essay
    article report paper talk speech lecture film movie documentary show play song project
    presentation lesson question podcast`,
  ],
  [
    "any",
    "money time duration",
    "be have get take come go fall set schedule book total amount list put",
  ],
  ["paying", "money", "cost spend buy purchase charge price bid shell~out fork~out rent"],
  ["paying earning donating", "money", "pay"],
  ["paying earning", "money", "sell fetch"],
  ["earning winning donating", "money", "make receive collect take~home bring~home bring~in"],
  ["earning winning", "money", "earn win job post position"],
  ["saving", "money", "save put~away put~aside set~aside tuck~away bank account jar"],
  ["donating", "money", "give donate contribute pledge raise chip~in gift cheque check"],
  ["wanting", "money", "need want"],
  ["owing", "money", "owe borrow loan"],
  [
    "arriving",
    "time",
    `arrive reach land dock pull deliver receive appear enter join show~up turn~up check~in pull~in get~in get~there come~in
    clock~in sign~in walk~in make~it get~home come~home get~back come~back return`,
  ],
  [
    "leaving starting",
    "time",
    `leave depart sail fly board catch launch travel set~off set~out set~sail take~off check~out pull~out head~off
    head~out head~home fly~out drive~off lift~off blast~off`,
  ],
  ["arriving leaving", "time", "flight train bus ferry coach plane boat ship"],
  ["starting leaving arriving", "time", "start begin"],
  ["starting", "time", "open kick~off commence"],
  ["ending arriving", "time", "finish"],
  ["ending", "time", "end close conclude expire die"],
  ["birth", "time", "birth celebrate arrive hatch"],
  ["wedding", "time", "marry tie~the~knot wedding"],
  ["serving", "duration", "work serve teach employ spend complete join start"],
  ["waking", "time", "wake wake~up get~up rise alarm go~off ring"],
  ["sleeping", "time", "sleep turn~in bed"],
  ["some", "as", "serve work"],
  ["some", "into onto", "translate book check move get put load step climb"],
  [
    "some",
    "from",
    `${MOVING} leave depart arrive return start begin originate hail suffer graduate import derive
    extract source send ship mail post call phone telephone ring write work date broadcast flow blow hang spot launch
    come~home come~back take~over do~so learn collect catch score serve`,
  ],
];

/** A nurse in a play, or in training, is no nurse. */
export const FICTIONS = wordsOf(`play film movie story novel book game pantomime musical show sketch
  photo photograph picture painting drawing poster video training name paper theory spirit disguise`);

const NAMES: readonly (readonly [ways: string, names: RegExp])[] = [
  ["earning", /^(?:salary|salaries|wages?|income|earnings|pay)$/i],
  ["paying", /^(?:(?:amount |money )?spent|spending|rents?)$/i],
  ["saving", /^savings$/i],
  ["donating", /^(?:donation|pledge|contribution)s?$/i],
  ["owing", /^debts?$/i],
  ["arriving", /^arrivals?(?: (?:time|day|date)s?)?$/i],
  ["leaving", /^departures?(?: (?:time|day|date)s?)?$/i],
  ["birth", /^(?:birth ?(?:day|date|month|year)s?|(?:date|month|year) of birth|born)$/i],
  ["arriving", /^delivery(?: (?:time|day|date)s?)?$/i],
  ["serving", /^(?:years? (?:of )?)?(?:service|experience|tenure)$/i],
  ["waking", /^(?:wake-?up|waking|alarm)(?: time)?$/i],
  ["sleeping", /^bed ?times?$/i],
  ["living birth", /^(?:home ?(?:town|city|state|country|village)|homeland)s?$/i],
  ["living", /^(?:residence|address)(?:e?s)?$/i],
  ["birth", /^birth ?(?:place|town|city|country)s?$/i],
  ["going", /^destinations?$/i],
  ["working", /^(?:employer|workplace)s?$/i],
];

/** Verbs that say "has" only of one kind of item. */
const SPECIAL_VERBS = new Map(
  Object.entries({ knot: "tie", exam: "sit", puppet: "work", word: "say", phrase: "say" }),
);

export function specialVerbOf(category: string): string | undefined {
  return SPECIAL_VERBS.get(category.toLowerCase().replace(/s$/, ""));
}

const MAKERS = new Map(Object.entries({ author: "write", artist: "paint", poet: "write" }));

/** Whether a verb is what a category's people are named for: "keep", of keepers. */
export function isTradeOf(category: string, verb: string): boolean {
  const noun = category.toLowerCase().replace(/^.* |s$/g, "");
  return (
    MAKERS.get(noun) === verb ||
    basesOf(noun.replace(/[eo]r$/, "ed"))
      .slice(1)
      .includes(verb)
  );
}

const ROWS = FRAMES.map(([ways, prepositions, words]) => ({
  ways: ways.split(" "),
  prepositions: prepositions.split(" "),
  words: wordsOf(words),
}));

/** The ways of a verb or a noun with a preposition; none if the lexicon lacks the two together. */
export function waysOf(word: string, preposition: string): readonly string[] {
  return rowsWith(word).flatMap(({ ways, prepositions }) =>
    prepositions.includes(preposition || "-") ? ways : [],
  );
}

const rowsWith = remembered((word) => {
  const joined = word.replaceAll(" ", "~");
  return ROWS.filter(({ words }) => words.has(joined));
});

/** Whether a verb leaves its object with its subject, as to buy and to bake do. */
export function isGaining(verb: string): boolean {
  return waysOf(verb, "").some((way) => way === "having" || way === "making");
}

/** Those that a category's name tells. */
export function waysNamed(name: string): string[] {
  return NAMES.find(([, names]) => names.test(name))?.[0].split(" ") ?? [];
}
