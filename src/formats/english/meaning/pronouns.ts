// Whom a "she" or an "it" may mean, of those that the clause before it spoke of.

import type { Item } from "../../../puzzle/index.ts";
import { comparativeOf } from "../lexicon/comparatives.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { isPersonNoun, MEN } from "../lexicon/nouns.ts";
import { ARTICLES } from "../lexicon/words.ts";
import { isCapitalised, phraseOf } from "../text/tokens.ts";
import type { Sentence } from "./sentence.ts";
import type { Setting } from "./setting.ts";
import type { Match } from "./vocabulary.ts";

export interface Referent {
  readonly item: Item;
  /** A "quality" is a bare word such as "red", which no pronoun is likely to mean. */
  readonly sort: "person" | "thing" | "quality";
  /** Whether the subject is said not to go with it. */
  readonly isDenied?: boolean;
}

/** An item that is not the subject, as the words round its name show it. */
export function referentOf(item: Item, { matches, tokens, setting }: Sentence): Referent {
  const category = setting.categoryOf(item);
  const [at = 0, match] =
    [...matches].find(([, { entries }]) => entries[0].items.includes(item)) ?? [];
  const isPerson =
    setting.parties.includes(category) ||
    setting.isTrait(category) ||
    isPersonNoun(tokens[match?.next ?? 0]?.word ?? "");
  const isThing = ARTICLES.has(tokens[at - 1]?.word) || isCapitalised(tokens[at]);
  return { item, sort: isPerson ? "person" : isThing ? "thing" : "quality" };
}

/** The first referent is the subject. */
export function antecedents(referents: readonly Referent[], sentence: Sentence): readonly Item[] {
  const words = sentence.tokens.map(({ word }) => word);
  const side = words.find((word) => word === "former" || word === "latter");
  if (side) return referents.length === 2 ? [referents[Number(side === "latter")].item] : [];
  const pronouns = new Set(
    words.flatMap((word) =>
      /^(?:s?he|his|him|hers?)$/.test(word) ? (MEN.has(word) || word === "him" ? "he" : "she") : [],
    ),
  );
  const isOfThing = words.some((word) => /^its?$/.test(word));
  const meant =
    pronouns.size === 1 && !isOfThing
      ? people(referents, [...pronouns][0], sentence)
      : isOfThing && pronouns.size === 0
        ? things(referents)
        : referents.filter(({ isDenied }) => !isDenied || !words.includes("they"));
  return [...new Set(meant.map(({ item }) => item))];
}

/** "Ada doesn't own the cat. It is Ben's." */
function things(referents: readonly Referent[]): readonly Referent[] {
  const denied = referents.filter(({ isDenied, sort }) => isDenied && sort !== "person");
  if (referents[0]?.sort !== "person" || denied.length === 0)
    return referents.filter(({ isDenied }) => !isDenied);
  return denied.every(({ sort }) => sort === "thing") ? denied : [referents[0], ...denied];
}

/** A named subject goes on being meant, unless another name fits too. */
function people(
  referents: readonly Referent[],
  pronoun: string,
  { setting }: Sentence,
): Referent[] {
  const isName = ({ item }: Referent): boolean =>
    setting.parties.includes(setting.categoryOf(item));
  const fits = ({ item }: Referent): boolean | undefined => canBe(pronoun, item, setting);
  const isOtherSex = referents.length > 1 && fits(referents[0]) === false;
  const spoken = referents.filter(
    ({ isDenied, sort }) => !isDenied || (isOtherSex && sort !== "quality"),
  );
  const possible = spoken.length > 1 ? spoken.filter((one) => fits(one) !== false) : spoken;
  const [subject, ...others] = possible;
  const isRival = (one: Referent): boolean => isName(one) && (fits(one) ?? !fits(subject));
  return subject && subject === referents[0] && isName(subject) && !others.some(isRival)
    ? [subject]
    : possible;
}

/** Whether "he" or "she" suits an item; undefined where nothing tells. */
export function canBe(pronoun: string, item: Item, setting: Setting): boolean | undefined {
  // The clause before may itself have a pronoun, which is yet to be resolved.
  if (item < 0) return undefined;
  const category = setting.categoryOf(item);
  const group = setting.genderOf(pronoun);
  if (group && setting.categoryOf(group[0]) === category) return group.includes(item);
  const { items, name } = setting.topics[category];
  const usual = setting.parties.includes(category)
    ? (SPOUSES.get(name.toLowerCase()) ?? pronounFor(items[item % setting.size][0].word))
    : undefined;
  return usual === undefined ? undefined : usual === pronoun;
}

const SPOUSES = new Map(
  Object.entries({ husband: "he", husbands: "he", wife: "she", wives: "she" }),
);

/** "Rex finished ahead of her" means the one person whom the clue before it speaks of. */
export function lastSpokenOf(
  previous: Sentence | undefined,
  next: Sentence | undefined,
): readonly Referent[] {
  const at = next?.tokens.findIndex(({ word }) => word === "him" || word === "her") ?? -1;
  if (!previous || !next || at !== next.length - 1 || next.matches.size !== 1) return [];
  const { setting } = previous;
  const [[start, first] = [], ...others] = previous.matches;
  const item = first?.entries[0].items[0] ?? 0;
  // "Ada isn't next to the winner" speaks of two.
  const isAlone =
    start === 0 &&
    others.every(([, { entries }]) => setting.topicOf(entries[0].items[0]).scales.length > 0) &&
    !previous.tokens.some(
      ({ word }, by) =>
        by > 0 &&
        (comparativeOf(word) ||
          isPersonNoun(word) ||
          /^(?:who|one|next|beside|beat|winner|'s)$/.test(word)),
    );
  const isMeant =
    isAlone &&
    setting.parties.includes(setting.categoryOf(item)) &&
    canBe(next.wordAt(at) === "him" ? "he" : "she", item, setting) !== false;
  return isMeant ? [{ item, sort: "person" }] : [];
}

/** Whoever sits next to the dog's owner is not that owner, though they may sit next to their dog. */
export function setsPeopleApart(sentence: Sentence): boolean {
  const text = phraseOf(sentence.tokens);
  const isPerson = ([at, { entries }]: [number, Match]): boolean =>
    referentOf(entries[0].items[0], sentence).sort === "person" ||
    sentence.before(at).some(({ word }) => /^(?:who|whose|with)$/.test(word));
  return (
    /\bneighbou?rs?\b/.test(text) ||
    (/\b(?:next to|beside|between|(?:sits?|sat|stands?|stood) behind)\b/.test(text) &&
      [...sentence.matches].every(isPerson))
  );
}
