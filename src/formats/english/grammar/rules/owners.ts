// Noun phrases: "Ada", "the cat owner", "Ada's boat", "the one who paid $5", and lists of them.

import { differ } from "../../../../puzzle/index.ts";
import { isParticiple } from "../../lexicon/verbs.ts";
import {
  among,
  conjuncts,
  denial,
  isIdentity,
  isUnique,
  SELF,
  TOPIC,
} from "../../meaning/logic.ts";
import { isQuantity } from "../../text/tokens.ts";
import {
  basedThere,
  compound,
  itemWord,
  nounWord,
  onceSo,
  termOfStory,
  withGerund,
} from "../actions/compounds.ts";
import { isAffirmed } from "../actions/helpers.ts";
import {
  atLeastOneOf,
  beforeComma,
  exactlyOneOfList,
  lastAfterColon,
  lastOf,
  listOf,
  moreAlternatives,
  neitherOfGroup,
  noneOf,
  noneOfGroup,
  oneMoreOwner,
  twoWho,
  wholeGroup,
} from "../actions/lists.ts";
import {
  alone,
  apposed,
  aside,
  couple,
  determined,
  homeOf,
  infinitival,
  loverOfEater,
  modified,
  nameAndTrait,
  namedBefore,
  ofEither,
  ofOutsider,
  ofOwner,
  oneOfGroup,
  otherThan,
  participial,
  possessed,
  pronoun,
  theirOwn,
  theOne,
  theOneTo,
  theOtherOfTwo,
  twoRelatives,
  whoDid,
  whose,
  withGap,
} from "../actions/owners.ts";
import { identity } from "../actions/predicates.ts";
import { isPair } from "../actions/sentences.ts";
import { categoryIn, contrary, linkTo } from "../actions/ties.ts";
import { rule, wording } from "../phrases.ts";
import { ANYBODY, FILLER, isNoun, isTitle } from "../words.ts";

wording("who", "who|that|which");
wording("at-which", "where|when / in|on|at|for|to|with|from|during which|whom");
wording("comma", ",|;");

// A run of items and nouns speaks of one owner: "red house", "Danish tea drinker", "room 12".
// Ada; cat; $20
rule("Word", "Item", itemWord);
// owner; favorite
rule("Word", "Noun", nounWord);
rule("Common", "Noun", (noun, { sentence, start }) =>
  noun.about.length === 0 && sentence.setting.isCommon(sentence.tokens[start]) ? noun : undefined,
);
// second; oldest
rule("Word", "Place", (place) => place);
rule("Word", "many unique|different", () => FILLER);
rule("Word", "top speed|speeds", () => FILLER);
// (Ada's) front door
rule("Word", "front|back Noun", (noun, { sentence, end }) =>
  /^(?:door|garden|yard|lawn|porch|gate)s?$/.test(sentence.wordAt(end - 1)) &&
  !sentence.isNamed(end - 2) &&
  !sentence.setting.words.has(sentence.wordAt(end - 2) === "front" ? "back" : "front")
    ? noun
    : undefined,
);
rule("Word", "modern|present day", () => FILLER);
// (Turin-)based
rule("Word", "based", basedThere);
// (350 pages) long
rule("Word", "long|tall|high|wide|deep", ({ sentence, start }) =>
  sentence.isNamed(start - 2) &&
  sentence.setting.keys.has(sentence.tokens[start - 1].key) &&
  isQuantity(sentence.tokens[start - 2])
    ? FILLER
    : undefined,
);
// (a) running time
rule("Word", "Verb Noun", withGerund);
rule("Word", "winner|winners", ({ sentence, start, end }) =>
  isTitle(sentence, start, end) ? { ...FILLER, sort: ANYBODY } : undefined,
);
// imaginary friend, where the story gives each one
rule("Word", "imaginary|dream|fake|pretend|former|spare Plain", termOfStory);
// ex-(teacher), where the jobs are former ones
rule("Word", "ex|erstwhile", onceSo);
rule("Word", "first|last|family name", () => FILLER);
rule("Compound", "Word", (word) => word);
// Danish tea drinker
rule("Compound", "Word Compound", compound);

rule("Nominal", "Possessed", (owner) => owner);
// the cat owner
rule("Nominal", "[the|a|an|some] Possessed", (article, owner, here) =>
  determined(article, owner, here),
);
// (never does) any sweeping
rule("Nominal", "any Compound", (owner, { sentence, start }) =>
  sentence.tokens
    .slice(Math.max(0, start - 3), start)
    .some(({ word }) => /^(?:not|never|nobody|no)$/.test(word))
    ? owner
    : undefined,
);
// plenty of paprika
rule("Nominal", "<some-of> Item", (item, here) =>
  isAffirmed(here) && item.sort.kind === "thing" ? item : undefined,
);
wording("some-of", "plenty|lots of / a lot|bit|little|pinch|dash|splash|dollop of");
// one of the women
rule("Nominal", "one of the Compound", oneOfGroup);
rule("Nominal", "one Noun", oneOfGroup);
// (Ada is older than) the other girl, where there are two
rule("Nominal", "the other Word", theOtherOfTwo);
rule("Nominal", "the one", theOne);
// the red one
rule("Nominal", "the|a|an Compound one", (owner) => ({ ...owner, sort: FILLER.sort }));
rule("Nominal", "someone|somebody", () => ({ ...FILLER, sort: ANYBODY, isIndefinite: true }));
// (wasn't bought by) anyone (from Ely)
rule("Nominal", "anyone|anybody", ({ sentence, start, end }) =>
  sentence.before(start).some(({ word }) => word === "not") &&
  /^(?:from|who|with)$/.test(sentence.wordAt(end))
    ? { ...FILLER, sort: ANYBODY, isIndefinite: true }
    : undefined,
);
rule("Nominal", "that of Owner", (owner) => ({ ...owner, sort: FILLER.sort }));
// (Boxing is taught by Cy, and Ada isn't in) that class
rule("Nominal", "that|this Noun", namedBefore);
// his or her cat
rule("Nominal", "<his-or-her> Compound", (owner, here) => theirOwn("their", owner, here));
wording("his-or-her", "his /|or her");
// her cat
rule("Nominal", "[his|her|their|its] Compound", theirOwn);

rule("Possessed", "Compound", (owner) => owner);
// Harriet's boots, where Harriet has them all
rule("Possessed", "Outsider 's Possessed", ofOutsider);
// Ada's boat
rule("Possessed", "Compound 's Possessed?", possessed);

rule("Owner", "Nominal", (owner) => owner);
rule("Owner", "Range", (owner) => owner);
// anything but tea
rule("Owner", "<other-than> Nominal", (owner, { sentence, end }) =>
  sentence.wordAt(end) === "or" ? undefined : otherThan(owner),
);
wording("none-but", "none other than / nothing but");
wording(
  "other-than",
  "something|someone|somebody|somewhere other than / anything|anyone|anybody but|except / a|an|some Common other than",
);
// any color but teal
rule("Owner", "any Noun but|except Nominal", (noun, owner) =>
  noun.about.length === 0 ? otherThan(owner) : undefined,
);
rule("Owner", "someone|somebody else", () => ({
  ...FILLER,
  sort: ANYBODY,
  about: [differ(SELF, TOPIC)],
  isIndefinite: true,
}));
// the only one who drinks tea
rule("Owner", "the only <someone> Modifier", (said, here) =>
  isIdentity(said.claim) && here.sentence.wordAt(here.start - 1) !== "not"
    ? modified({ ...FILLER, sort: ANYBODY }, said, here)
    : undefined,
);
rule("Owner", "<none-but> Nominal", (owner) => owner);
// what Ada sells
rule("Owner", "what|whatever Owner Helpers? Verb", (owner, helpers, verb, here) => {
  const said = withGap(owner, helpers, verb, here);
  return said && modified(FILLER, said, here);
});
// (Ada didn't use coffee, but she beat) the one who did
rule("Owner", "the <someone> who did|does", whoDid);
// the man who drinks tea
rule("Owner", "Nominal Modifier", modified);
// Ada, who drinks tea,
rule("Owner", "Nominal , <who> Predicates ,?", (owner, said, here) => aside(owner, said, here));
rule("Owner", "Nominal ( <who>? Predicates )", (owner, said, here) => aside(owner, said, here));
// (directed) the shortest film, Undertow
rule("Owner", "the Compound , Item", (one, name, here) =>
  here.end === here.sentence.length &&
  isAffirmed(here) &&
  one.isRanked &&
  one.sort.isNoun &&
  one.sort.role === name.sort.role
    ? { ...apposed(name, one), isDescribed: true }
    : undefined,
);
// the hat, which Ada bought
rule("Owner", "Nominal ,|( which Owner Verb ,|)?", (owner, other, verb, here) => {
  const link = withGap(other, undefined, verb, here);
  return link &&
    (here.end === here.sentence.length || /[,)]/.test(here.sentence.wordAt(here.end - 1)))
    ? aside(owner, link, here)
    : undefined;
});
// the hat (which Ada didn't buy)
rule("Owner", "Nominal ,|( which|whom Owner <aux> not Verb ,|)?", (owner, other, verb, here) => {
  const link = withGap(other, { isDenied: false, isBe: false }, verb, here);
  return link?.denials.length === 1 ? aside(owner, contrary(link), here) : undefined;
});
// the camp, which Ada was not with,
rule(
  "Owner",
  "Nominal ,|( which Owner <be> not [with|in|at|on|from] ,|)?",
  (owner, other, word, here) => {
    const link = linkTo(word, other, here);
    return link?.denials.length === 1 ? aside(owner, contrary(link), here) : undefined;
  },
);
// the Dane (not Ada)
rule("Owner", "Nominal ( not Owner )", (owner, other, here) => {
  const link = identity(linkTo("", other, here));
  return link && aside(owner, { ...link, claim: denial(link.claim) }, here);
});
// Ada (whose pet is the cat)
rule("Owner", "Nominal ,|( whose Compound Predicate ,|)?", (owner, noun, said, here) =>
  aside(owner, whose(noun, said), here),
);
rule("Owner", "Nominal ( Act )", (owner, said, here) => aside(owner, said, here));
// whoever drinks tea; (left of) who drinks tea
rule("Owner", "[whoever|whichever|who] Predicate", (word, said, here) =>
  // "Whoever is older than Ada" may be several, and speaks of them all.
  conjuncts(said.claim).some(isUnique) &&
  (word !== "who" ||
    /^(?:left of|right of|next to)$/.test(
      `${here.sentence.wordAt(here.start - 2)} ${here.sentence.wordAt(here.start - 1)}`,
    ))
    ? modified({ ...FILLER, sort: ANYBODY }, said, here)
    : undefined,
);
// Ada and her husband (Ben), where a row holds both
rule("Nominal", "Compound and his|her Noun ,? Item? ,?", couple);
// Mr and Mrs Hill
rule("Owner", "mr and mrs Item", (name, { sentence }) =>
  sentence.setting.declared.has("wife") || sentence.setting.declared.has("husband")
    ? { ...name, sort: ANYBODY }
    : undefined,
);
// (next to) her best friend, Ben
rule("Owner", "[his|her|their] Plain? best? <fellow> ,? Item", (word, _, name, here) => {
  const group = here.sentence.setting.genderOf(word);
  return name.sort.kind === "person" && /^[,;]?$/.test(here.sentence.wordAt(here.end))
    ? { ...name, given: group ? [among(group)] : [] }
    : undefined;
});
wording(
  "fellow",
  "friend|boyfriend|girlfriend|teacher|teammate|classmate|colleague|cousin|brother|sister|neighbor|neighbour|boss|rival",
);
// where Ada lives
rule("Owner", "where Owner Helpers? Verb", homeOf);
// As the generator of the ZebraLogic benchmark words it: "the person's child is named Cy".
rule("Owner", "the person 's Noun is named Item", (_, item) => ({ ...item, sort: ANYBODY }));

// who loves the stew eater (as the ZebraLogic benchmark words it)
rule("Modifier", "who loves the Item eater", loverOfEater);

// who drinks tea
rule("Modifier", "<who> Predicate", (said) => said);
// who drinks tea and owns the cat
rule("Modifier", "<who> Predicate and|but Predicate", twoRelatives);
// whose mother's name is Di
rule("Modifier", "whose Noun 's Noun Predicate", ({ sort }, _, said) =>
  typeof sort.role === "number" ? { ...said, meets: [] } : undefined,
);
// whose pet is the cat
rule("Modifier", "whose Compound Predicate", whose);
// built by Ada; wearing red; from Ely
rule("Modifier", "Act", participial);
rule("Modifier", "originally|recently|currently Act", (act, { sentence, start }) =>
  isParticiple(sentence.wordAt(start + 1)) ? act : undefined,
);
// (the one) knitting
rule("Modifier", "Item", (item, here) =>
  here.sentence.wordAt(here.start - 1) === "one" && here.sentence.wordAt(here.start).endsWith("ing")
    ? linkTo("", item, here)
    : undefined,
);
// scheduled to leave in May
rule("Modifier", "<raised> Act", infinitival);
rule("Modifier", "believed|said|known|thought|estimated|reported to be Act", (act) => act);
// (the owner) of the cat
rule("Modifier", "of exactly|precisely? Owner", ofOwner);
// (the site) of either the fair or the race
rule("Modifier", "of either Owner or Owner", ofEither);
rule("Modifier", "of Item or Item", (one, other, here) =>
  categoryIn(one, here.sentence.setting) === categoryIn(other, here.sentence.setting)
    ? ofEither(one, other, here)
    : undefined,
);
// that Ada painted
rule("Modifier", "<gap>? Owner Helpers? Verb in|on|at|for|to|with|from?", withGap);
// who gave Harriet the lamp
rule("Modifier", "<who>? Outsider Helpers? Act", (_, helpers, act) =>
  helpers?.isDenied || act.opening === "be" ? undefined : act,
);
rule("Modifier", "due Act", (act) =>
  act.opening === "be" && act.ties[0].preposition !== "" ? act : undefined,
);
// (the van) to be picked up in Ely
rule("Modifier", "to be Act", (act, { sentence, start }) =>
  isParticiple(act.opening ?? "") && isNoun(sentence, start - 1) ? act : undefined,
);
// (the spy) known as Jackal
rule("Modifier", "known as Owner", (owner, here) => identity(linkTo("", owner, here)));
// (the one) to buy the lamp
rule("Modifier", "to Act", theOneTo);
rule("Modifier", "where they Predicate", (said) => said);
wording("gap", "<who> / whom");

rule("Owners", "Owner", (owner) => ({ members: [owner], joiner: "and" as const }));
// Ada, Ben and the Dane; either Ada or Ben
rule("Owners", "[both|either|neither]? Owner MoreOwners", listOf);
// the two who drink tea and milk
rule("Owners", "the two Common? <who> Predicate", twoWho);
// Ada but not Ben
rule("Owners", "Owner <but-not> Owner", (one, other) =>
  listOf(undefined, one, { members: [other], joiner: "but" }),
);
// Ada, unlike Ben,
rule("Subjects", "Owner , unlike Owner ,", (one, other) =>
  listOf(undefined, one, { members: [other], joiner: "but" }),
);
// neither woman
rule("Owners", "neither Compound", neitherOfGroup);
// none of Ada, Ben and Cy
rule("Owners", "<none> of Owners", noneOf);
wording("none", "none|neither / not one");
// (older than) either of the women
rule("Owners", "either of Owners", (list, { sentence, start }) =>
  isPair(list) && sentence.wordAt(start - 1) === "than"
    ? { ...list, joiner: "either" as const }
    : undefined,
);
// a lodge other than Pine or Elm
rule("Owners", "<other-than> Owners", (list) =>
  list.joiner === "or" ? { ...list, joiner: "neither" as const } : undefined,
);
// exactly one of Ada and Ben
rule("Owners", "<only-one> of Owners", exactlyOneOfList);
// at least one of Ada and Ben
rule("Owners", "at least one of Owners", atLeastOneOf);
// one of these three: tea, milk or cola
rule("Owners", "one of <these> Number? Common? :|, Owners", (count, _, list) =>
  list.joiner === "or" && (count?.value ?? list.members.length) === list.members.length
    ? { ...list, joiner: "one" as const }
    : undefined,
);
// none of the following: tea, milk, cola
rule("Owners", "none|neither of <these> Number? Common? :|, Owners", (count, _, list) =>
  /^(?:and|or)$/.test(list.joiner) && (count?.value ?? list.members.length) === list.members.length
    ? { ...list, joiner: "neither" as const }
    : undefined,
);
// A list after a colon needs no "and".
rule("MoreOwners", ", Owner", lastAfterColon);
wording("these", "these|the following?");
// the two women; every man
rule("Owners", "<all-the> Number? Compound", wholeGroup);
rule("MoreOwners", "<comma>? [and|or|nor] else? Owner Tail?", (word, owner, tail) =>
  lastOf(word, owner, tail),
);
// , nor Ben, nor Cy
rule("MoreOwners", "<comma>? [or|nor] Owner MoreOwners", moreAlternatives);
rule("MoreOwners", "and / or Owner", (owner) => ({ members: [owner], joiner: "any" as const }));
// , Ben and Cy
rule("MoreOwners", "<comma> Owner MoreOwners", oneMoreOwner);
rule("Tail", ",? (? or both )?", () => ({ joiner: "any" as const }));
rule("Tail", ",? (? but not both )?", () => ({ joiner: "one" as const }));
wording("but-not", ",? but|and|though|although not|never / , not / ,? instead of / ,? rather than");
wording("only-one", "exactly|only|just? one");
wording("all-the", "the / all|both of? the / both|each|every|all");

// A subject may also be a pronoun, or have a remark after it.
rule("Subjects", "Owners", (list) => list);
// Ada, not Ben,
rule("Subjects", "Owners ,", beforeComma);
// Ada, the Dane,
rule("Subjects", "Nominal , Act ,", (owner, said, here) =>
  said.opening === "be" ? alone(aside(owner, said, here)) : undefined,
);
// neither Ada, the baker, nor Ben, the Dane,
rule("Subjects", "neither Item , the Compound , nor Item , the Compound ,", (a, one, b, other) =>
  listOf("neither", apposed(a, one), { members: [apposed(b, other)], joiner: "neither" }),
);
// Ada the baker
rule("Subjects", "Item the Compound", nameAndTrait);
// The one who drinks tea, Ada,
rule("Subjects", "Owner , Item ,", (one, name) =>
  one.sort.isNoun && one.isDescribed && name.sort.kind === "person" && !name.members
    ? alone(apposed(one, name))
    : undefined,
);
// Ada, alias Falcon,
rule("Subjects", "Item , alias|aka Item ,", (name, alias) => alone(apposed(name, alias)));
rule("Subjects", "Owner , Modifier ,", (owner, said, here) => alone(aside(owner, said, here)));
// A baker by trade, Ada
rule("Subjects", "a|an Compound <by-trade>? , Item", (trait, name) => nameAndTrait(name, trait));
wording("by-trade", "by trade|profession|birth");
rule("Subjects", "<that-one>", (here) => alone(pronoun("they", FILLER, here)));
wording("that-one", "the former|latter / that|this same? person|one / this|that");
rule("Subjects", "[his|hers|theirs]", (word, here) =>
  alone({ ...pronoun(word === "hers" ? "her" : word, FILLER, here), sort: FILLER.sort }),
);
rule("Subjects", "[he|she|they|it]", (word, here) => alone(pronoun(word, FILLER, here)));
rule("Subjects", "[his|her|their|its] Compound", (word, owner, here) =>
  owner.sort.kind === "person" && !(word === "its" && typeof owner.sort.role === "number")
    ? undefined
    : alone(pronoun(word, owner, here)),
);
rule("Subjects", "he /|or she", (here) => alone(pronoun("they", FILLER, here)));
rule("Subjects", "<his-or-her> Compound", (owner, here) =>
  owner.sort.kind === "person" ? undefined : alone(pronoun("their", owner, here)),
);
// no woman
rule("Subjects", "no Compound", noneOfGroup);
