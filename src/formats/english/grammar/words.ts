// The phrases that are looked up: items, nouns, verbs and numbers. A word that is none of these,
// and that no rule has, cannot be a part of any clue.

import type { Item } from "../../../puzzle/index.ts";
import {
  comparativeBehind,
  comparativeCalled,
  comparativeFor,
  comparativeOf,
  opposite,
} from "../lexicon/comparatives.ts";
import { kindNamed } from "../lexicon/kinds.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { isAdjective, isAgent, isHonorific, nounOf, SLOTS, SURNAME } from "../lexicon/nouns.ts";
import { phrasalVerbsOf, verbOf } from "../lexicon/verbs.ts";
import {
  AUXILIARIES,
  adviceOn,
  COPULAS,
  isFunctionWord,
  RELATIONS,
  TIMES,
  TITLES,
} from "../lexicon/words.ts";
import { among } from "../meaning/logic.ts";
import { isBound, mentionsAt } from "../meaning/mentions.ts";
import { type Sentence, topicAt } from "../meaning/sentence.ts";
import type { Setting } from "../meaning/setting.ts";
import { isOutsider, isPlain } from "../meaning/survey.ts";
import type { Topic } from "../scales/topics.ts";
import { isCapitalised, isQuantity, type Token } from "../text/tokens.ts";
import type { Edge } from "./chart.ts";
import { grammar, leaf, type Owner, type Sort, type Verb } from "./phrases.ts";

export const FILLER: Owner = { about: [], given: [], meets: [], sort: { kind: "thing" } };

leaf("Item", (sentence, at) =>
  mentionsAt(sentence, at).map(({ entry: { items, alias }, end }) => {
    const { setting } = sentence;
    const isLoose = sentence.matches.get(at)?.isLoose;
    const isOld = sentence.wordAt(end - 1) === "old" && sentence.wordAt(at - 1) === "the";
    // "The golfer's surprise" is somebody's.
    const isDoer =
      isLoose &&
      isAgent(sentence.wordAt(at)) &&
      sentence.wordAt(end) === "'s" &&
      sentence.wordAt(at - 2) === "to";
    const sort = isOld || isDoer ? ANYBODY : sortOf(setting.categoryOf(items[0]), setting);
    const group = alias && items.length > 1 && { members: items };
    return { end, value: { ...FILLER, about: [among(items)], sort, ...group } };
  }),
);

export const ANYBODY: Sort = { kind: "person", isNoun: true };

export function sortOf(category: number, { topics, parties, row }: Setting): Sort {
  const { name, scales, numerals, isCalendar } = topics[category];
  if (category === row?.category) return { kind: "house" };
  if (parties.includes(category))
    return { kind: "person", role: /names?$/i.test(name) ? undefined : category };
  const isAmount = numerals || isCalendar || scales[0]?.dimension === "when";
  return { kind: isAmount ? "amount" : "thing", role: category };
}

leaf("Noun", (sentence, at) => {
  const { setting, tokens } = sentence;
  const token = tokens[at];
  // A category's own name is a noun, whatever its words: "second scoop".
  const called = setting.topics.findIndex(
    ({ title }) => title.length > 1 && title.every(({ key }, by) => tokens[at + by]?.key === key),
  );
  if (called >= 0 && !setting.topics[called].title.every(isPlain)) {
    const sort: Sort = { kind: "thing", role: called, isNoun: true };
    return [{ end: at + setting.topics[called].title.length, value: { ...FILLER, sort } }];
  }
  // A code that is no item, as in "the K-9 unit".
  if (token.raw.length === 1 && tokens[at + 1]?.isJoined && tokens[at + 1].kind === "number")
    return sentence.isNamed(at) ? [] : [{ end: at + 2, value: FILLER }];
  const isInitial =
    token.raw.length === 1 &&
    isCapitalised(token) &&
    !sentence.isNamed(at) &&
    (token.isJoined || tokens[at + 1]?.isJoined);
  if (isParticleNoun(sentence, at))
    return [{ end: at + 2, value: { ...FILLER, carrier: { noun: token, link: "" } } }];
  if (isInitial) return [{ end: at + 1, value: FILLER }];
  const kindred = itemsHeadedBy(sentence, at);
  if (kindred) {
    const sort = sortOf(setting.categoryOf(kindred[0]), setting);
    return [{ end: at + 1, value: { ...FILLER, about: [among(kindred)], sort } }];
  }
  if (!isNoun(sentence, at)) return [];
  const noun = nounOf(token.word);
  const category = setting.topics.findIndex(({ keys }) => keys.has(token.key));
  // What a number counts is a part of the amount, even "friends".
  const counted = setting.usage.findIndex(({ units }) => units.has(token.key));
  if (counted >= 0 && sentence.tokens.slice(Math.max(0, at - 2), at).some(isQuantity))
    return [{ end: at + 1, value: { ...FILLER, sort: { kind: "amount", role: counted } } }];
  const isPerson =
    noun === "person" ||
    noun === "role" ||
    (RELATIONS.has(token.word) && !!setting.scene.everyone?.has(token.key) && category < 0) ||
    (!noun &&
      setting.parties.includes(category) &&
      isAgent(token.word) &&
      setting.topics[category].title.at(-1)?.key === token.key);
  const kind = isPerson ? "person" : noun === "house" ? "house" : "thing";
  const own = category < 0 ? undefined : sortOf(category, setting).role;
  const role = own ?? (noun === "role" && category < 0 ? token.key : undefined);
  // Mrs. Hill may be a teacher, whose pupil is the owner.
  const titled = TITLES.has(token.word) && sentence.matches.get(at + 1)?.entries[0].items[0];
  const isOthers =
    typeof titled === "number" &&
    setting.categoryOf(titled) !== setting.parties[0] &&
    !SURNAME.test(setting.topicOf(titled).name);
  const group = setting.genderOf(token.word);
  // A son's sex is not his parent's.
  const isParents =
    /^(?:son|daughter)$/.test(token.word) &&
    !/bab|child|kid/i.test(group ? setting.topicOf(group[0]).name : "");
  const members = isOthers || isParents ? undefined : group;
  const about = members ? [among(members)] : [];
  const sort = { kind, role, isNoun: true } as const;
  const carrier = kind === "thing" && category < 0 ? { noun: token, link: "" } : undefined;
  return [{ end: at + 1, value: { ...FILLER, about, members, sort, carrier } }];
});

/** "A van" is the red van or the blue one, where each item is a color and a noun, and some no van. */
function itemsHeadedBy(sentence: Sentence, at: number): Item[] | undefined {
  const { setting, tokens } = sentence;
  const isAlone =
    /^an?$/.test(sentence.wordAt(at - 1)) &&
    !sentence.isNamed(at) &&
    sentence.after(at + 1).length === 0;
  if (
    !isAlone ||
    setting.keys.has(tokens[at].key) ||
    setting.terms.has(`different ${tokens[at].key}`)
  )
    return undefined;
  const some = setting.topics.flatMap(({ items }, category) =>
    items.every((name) => name.length === 2 && kindNamed(name[0].word) === "color")
      ? items.flatMap(([, noun], by) =>
          noun.word === tokens[at].word ? category * setting.size + by : [],
        )
      : [],
  );
  return some.length > 1 && some.length < setting.size ? some : undefined;
}

/** "Her check-up", "the warm-up". */
function isParticleNoun(sentence: Sentence, at: number): boolean {
  const next = sentence.tokens[at + 1];
  return (
    /^(?:up|in|out|off)$/.test(next?.word) &&
    next.isJoined &&
    /^(?:the|'s|his|her|their|an?)$/.test(sentence.wordAt(at - 1)) &&
    !sentence.isNamed(at) &&
    /^(?:check|follow|pick|drop|sign|warm|tune|touch|send|take|kick|line|set|work|clean)$/.test(
      sentence.wordAt(at),
    )
  );
}

/** "The pie" may be the apple pie, if no other item is one and the file has no "pies". */
function mayStandForItem(sentence: Sentence, at: number): boolean {
  const { setting, tokens } = sentence;
  const { key, word } = tokens[at];
  const isAlone =
    sentence.wordAt(at - 1) === "the" &&
    !sentence.isNamed(at + 1) &&
    !nounOf(sentence.wordAt(at + 1)) &&
    nounOf(word) === "thing";
  const isItsHead = (name: readonly Token[]): boolean =>
    name.at(-1)?.key === key && !isCapitalised(name[name.length - 1]) && !isQuantity(name[0]);
  return (
    isAlone &&
    !setting.words.has(`${word}s`) &&
    setting.topics.flatMap(({ items }) => items.filter(isItsHead)).length === 1
  );
}

/** Everyone is a winner where one is "the winner from Peru" or "the 1990 winner". */
export function isTitle(sentence: Sentence, start: number, end: number): boolean {
  const isRanked = sentence.setting.topics.some(({ scales }) =>
    /rank|order|score/.test(scales[0]?.dimension ?? ""),
  );
  const isOfItem =
    sentence.wordAt(end) === "of" && (sentence.isNamed(end + 1) || sentence.isNamed(end + 2));
  const isNarrowed =
    isOfItem ||
    sentence.isNamed(start - 1) ||
    /^(?:who|from|in|with|prize)$/.test(sentence.wordAt(end)) ||
    sentence.wordAt(start - 1) === "prize";
  return isNarrowed && (!isRanked || isOfItem || sentence.isNamed(start - 1));
}

/** A word is a mere noun if the lexicon has it, or the file shows it to be one. */
export function isNoun(sentence: Sentence, at: number): boolean {
  const { setting, tokens, matches } = sentence;
  const token: Token | undefined = tokens[at];
  if (token?.kind !== "word" || isFunctionWord(token.word) || !sentence.literalAt(at)) return false;
  const { word, key } = token;
  // What two have in total is not what each has.
  if (
    word === "total" &&
    sentence.wordAt(at - 1) === "in" &&
    tokens.some((one) => one.word === "and")
  )
    return false;
  const match = matches.get(at);
  // "The romance reader" may read romance, whoever has reading for a hobby.
  const isAfterThing = (): boolean =>
    [...matches.values()].some(
      ({ next, entries: [{ items }] }) =>
        next === at &&
        !setting.isTrait(setting.categoryOf(items[0])) &&
        setting.topicOf(items[0]).scales.length === 0,
    );
  if (match && !setting.keys.has(key) && !(match.isLoose && isAfterThing())) return false;
  if (setting.declared.has(key) || namesCategory(sentence, at)) return true;
  if (mayStandForItem(sentence, at)) return false;
  // The attic is one of the floors.
  if (/^(?:attic|basement|cellar|loft|penthouse|roof|rooftop)$/.test(word))
    return !setting.measures("floor");
  // Who has family in Ely is not from there, and a guest at the chalet has no chalet.
  const isBystander =
    /^(?:ha(?:s|ve|d) family|(?:an?|are|were) (?:guest|visitor|customer|client|patron|spectator|tourist|stranger)s?)$/;
  const lead = sentence.wordAt(at - 1 - Number(isAdjective(sentence.wordAt(at - 1))));
  if (isBystander.test(`${lead} ${word}`)) return setting.nouns.has(key);
  if (word.startsWith("look") && sentence.wordAt(at + 1) === "after") return false;
  if (word === "friends" && sentence.wordAt(at + 1) === "with") return false;
  // Where the sports are listed, "cricket" is one that the list lacks.
  const kind = kindNamed(word);
  if (
    kind !== undefined &&
    kind !== "color" &&
    setting.topics.some(
      ({ name }) => name.toLowerCase().replace(/s$/, "").replace("animal", "pet") === kind,
    )
  )
    return false;
  // Of four cousins, "the oldest cousin" is one; "her cousin" is another.
  if (RELATIONS.has(word))
    return (
      !!setting.scene.everyone?.has(key) &&
      !/^(?:'s|his|her|their|an?)$/.test(sentence.wordAt(at - 1)) &&
      !/^(?:of|to)$/.test(sentence.wordAt(at + 1))
    );
  if (TITLES.has(word) || isHonorific(word)) return word !== "miss" || isCapitalised(token);
  // "Ada's throw", "the red top".
  const verb = verbOf(word);
  if (
    sentence.wordAt(at - 1) === "'s" &&
    verb?.class === "do" &&
    verb.base === word &&
    isPlain(token)
  )
    return true;
  // A color cannot be news of an item, where no item has one.
  if (kindNamed(word) === "color" && sentence.isNamed(at + 1) && sentence.wordAt(at - 1) === "the")
    return setting.topics.every(({ items }) =>
      items.flat().every((one) => kindNamed(one.word) !== "color"),
    );
  if (word === "round" && sentence.wordAt(at + 1) === "trip") return setting.keys.has(key);
  if (word === "couple") return sentence.wordAt(at + 1) !== "of" && sentence.wordAt(at - 1) !== "a";
  if (word === "top" && kindNamed(sentence.wordAt(at - 1)) === "color") return true;
  if (TIMES.has(word))
    return !setting.measures("when") && !/^(?:last|next)$/.test(sentence.wordAt(at - 1));
  // With a capital, it may be somebody whom the categories lack.
  const isName =
    at > 0 &&
    isCapitalised(token) &&
    token.raw !== token.raw.toUpperCase() &&
    !sentence.isNamed(at - 1);
  if (isName && !sentence.isNamed(at + 1) && !isQuantity(tokens[at + 1]) && !setting.nouns.has(key))
    return false;
  return (
    isPlain(token) &&
    (!!nounOf(word) ||
      isAdjective(word) ||
      (setting.nouns.has(key) && !(grammar.hasWord(word) && adviceOn(sentence.wordAt(at + 1)))) ||
      (!!dimensionNamed(key) &&
        (verbOf(word)?.base ?? word) === word.replace(/(?:s|ings?)$/, "")) ||
      (!!dimensionNamed(key) && !verbOf(word)))
  );
}

/** Whether a word has the stem of one of a category's own words, and is no other word with that stem. */
function namesCategory(sentence: Sentence, at: number): boolean {
  const { setting, tokens } = sentence;
  const { word, key } = tokens[at];
  if (!setting.keys.has(key)) return false;
  const isAfterName =
    at === sentence.length - 1 &&
    setting.parties.some((party) => setting.topics[party] === topicAt(sentence, at - 1));
  const isInflected =
    /ed$/.test(word) &&
    verbOf(word) !== undefined &&
    (!sentence.isNamed(at - 1) || isAfterName) &&
    !sentence.isNamed(at + 1);
  // "Out" and "top" only share their stems with outings and toppings.
  const isLookalike =
    adviceOn(word) !== undefined &&
    setting.topics.some(({ title }) =>
      title.some((one) => one.key === key && /ings?$/.test(one.word) && !word.includes("ing")),
    );
  return !isInflected && !isLookalike;
}

leaf("Verb", (sentence, at) => {
  const { setting, tokens } = sentence;
  const token = tokens[at];
  const { word, key } = token;
  const isName = sentence.isNamed(at) && token.raw !== word && token.raw !== word.toUpperCase();
  if (token.kind !== "word" || isName || !sentence.literalAt(at)) return [];
  if (
    tokens[at - 1]?.kind === "number" &&
    (SLOTS.has(word) || unitOf(key)) &&
    (tokens[at - 1].word !== "one" || !word.endsWith("s"))
  )
    return [];
  // "Ada's plot" is a noun, where "Ada's cost $5" has a verb.
  const isOwned =
    sentence.wordAt(at - 1) === "'s" &&
    verbOf(word)?.base === word &&
    !/^(?:cost|set|put|cut|read|beat)$/.test(word);
  if (isOwned && !/s$/.test(sentence.wordAt(at - 2)) && !AUXILIARIES.has(word)) return [];
  // In "had mint", mint is the item.
  if (
    sentence.isNamed(at) &&
    /^ha(?:s|ve|d)$/.test(sentence.wordAt(at - 1)) &&
    verbOf(word)?.base === word
  )
    return [];
  // Where cooking is a chore, to cook is to have it.
  const known = verbOf(word);
  const isItem = ({ spellings }: Topic, category: number): boolean =>
    setting.isActivity(category) && spellings.includes(known?.base ?? "");
  if (setting.topics.some(isItem)) return [];
  const edges: Edge<Verb>[] = phrasalVerbsOf(word)
    .filter((phrase) => phrase.every((one, by) => by === 0 || sentence.literalAt(at + by) === one))
    .map((phrase) => {
      const isHaving =
        phrase.at(-1) === "with" || /^(?:pick|bring|take|look|care)$/.test(phrase[0]);
      const base = phrase.join(" ");
      // Who is taken off a ship, or gets off it, does not have it.
      const isParting =
        /^(?:take|get|go|head|drive|move) (?:off|out|away)$/.test(base) && base !== "take out";
      const value: Verb = { token, base, class: isParting ? "stay" : isHaving ? "have" : "do" };
      return { end: at + phrase.length, value };
    });
  // To look after the cat is not to look later.
  if (edges.some(({ value }) => value.base.endsWith(" after"))) return edges;
  const isTold = setting.keys.has(key) || setting.usage.some(({ told }) => told.has(key));
  const add = (kind: Verb["class"], base = known?.base ?? word): Edge<Verb>[] => [
    ...edges,
    { end: at + 1, value: { token, base, class: kind } },
  ];
  if (isFunctionWord(word)) return known ? add(known.class) : edges;
  if (setting.declared.has(key)) return add("have");
  if (setting.isWishful && /^(?:want|hope)$/.test(key)) return add("have", "want");
  const isGiven = /^(?:given|handed|sent|sold|dealt)$/.test(word);
  if (isGiven && COPULAS.has(sentence.wordAt(sentence.wordAt(at - 1) === "not" ? at - 2 : at - 1)))
    return add("have");
  // A club that meets on Monday meets nobody.
  const isDated =
    /^(?:meets?|passed)$/.test(word) &&
    (/^(?:on|at|in|before|after|the (?:day|week|month))\b/.test(
      `${sentence.wordAt(at + 1)} ${sentence.wordAt(at + 2)}`,
    ) ||
      isQuantity(tokens[at + 1]));
  if (!isPlain(token) && !isDated && !/^(?:left|lies?|ends?|lasts?)$/.test(word))
    return isTold ? add("unknown") : edges;
  if (setting.verbs.has(key) && known?.class !== "have" && known?.class !== "stay")
    return add("do");
  // Who sells tacos has them, where who sold a car no longer does.
  const isTrade =
    /^sells?$/.test(word) && !tokens.some((one) => /^(?:did|will|to)$/.test(one.word));
  if (known) return add(isTrade ? "do" : known.class);
  return isTold || /(?:ed|[^s]s|ing)$/.test(word) ? add("unknown") : edges;
});

leaf("Locative", (sentence, at) => {
  const word = sentence.literalAt(at) ?? "";
  const isTold =
    /^(?:outside|under|through)$/.test(word) && sentence.setting.terms.has(`${word} a`);
  return isTold ? [{ end: at + 1, value: { word } }] : [];
});

leaf("Outsider", (sentence, at) =>
  isOutsider(sentence, at) ? [{ end: at + 1, value: true }] : [],
);

const single =
  (test: (token: Token, sentence: Sentence, at: number) => boolean) =>
  (sentence: Sentence, at: number): Edge<Token>[] => {
    const token = sentence.tokens[at];
    return sentence.literalAt(at) && test(token, sentence, at)
      ? [{ end: at + 1, value: token }]
      : [];
  };

leaf(
  "Number",
  single(({ kind }) => kind === "number"),
);
leaf(
  "Ordinal",
  single(({ kind }) => kind === "ordinal"),
);
leaf(
  "Decade",
  single(({ kind }) => kind === "decade"),
);
leaf("Value", (sentence, at) => {
  const value = sentence.tokens[at];
  const isValue =
    value.kind === "decade"
      ? false
      : isQuantity(value)
        ? sentence.literalAt(at) && !isBound(sentence, at)
        : sentence.matches.get(at)?.next === at + 1;
  return isValue ? [{ end: at + 1, value }] : [];
});

/** Any word that a comparison may count. The order that is chosen must then account for it. */
leaf(
  "Plain",
  single((token, sentence, at) => {
    const { key, word } = token;
    const isMeasure =
      unitOf(key) !== undefined || SLOTS.has(word) || sentence.setting.keys.has(key);
    const isFree = isPlain(token) && !sentence.isNamed(at);
    return token.kind === "word" && !isFunctionWord(word) && (isMeasure || isFree);
  }),
);

/** "older", "more expensive", "less tall". */
leaf("Comparative", (sentence, at) => {
  const word = sentence.literalAt(at) ?? "";
  const isPlace =
    /^(?:before|after|above|below|beneath|ahead|behind|left|right|east|west|north|south|between|short)$/;
  const one = isPlace.test(word) ? undefined : comparativeOf(word);
  const two = /^(?:more|less)$/.test(word) && comparativeOf(word, sentence.wordAt(at + 1));
  return two ? [{ end: at + 2, value: two }] : one ? [{ end: at + 1, value: one }] : [];
});

/** "oldest", "most expensive", "fewest". */
leaf("Superlative", (sentence, at) => {
  const word = sentence.literalAt(at) ?? "";
  const two = /^(?:most|least)$/.test(word) && comparativeOf("more", sentence.wordAt(at + 1));
  if (two) return [{ end: at + 2, value: word === "most" ? two : opposite(two) }];
  if (/^(?:best|worst)$/.test(word) && sentence.wordAt(at + 1) === "paid")
    return [{ end: at + 2, value: comparativeCalled(word === "best" ? "richer" : "poorer") }];
  const one = comparativeBehind(word);
  return one ? [{ end: at + 1, value: comparativeCalled(one) }] : [];
});

/** "old", "much" and "far", as in "twice as old as". */
leaf("Adjective", (sentence, at) => {
  const value = comparativeFor(sentence.literalAt(at) ?? "");
  return value ? [{ end: at + 1, value }] : [];
});
