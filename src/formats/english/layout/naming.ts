// What to call a category that the story lists.

import { fold, type Named } from "../../common/index.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { kindNamed } from "../lexicon/kinds.ts";
import { dimensionNamed } from "../lexicon/measures.ts";
import { isAdjective, nounOf, SLOTS } from "../lexicon/nouns.ts";
import { WHEREABOUTS } from "../lexicon/sequences.ts";
import { stem } from "../lexicon/stems.ts";
import { isParticiple, verbOf } from "../lexicon/verbs.ts";
import { adviceOn, isFunctionWord, RELATIONS, wordsOf } from "../lexicon/words.ts";
import type { CategoryLine } from "./category-lines.ts";

export const VAGUE =
  wordsOf(`different unique distinct certain favorite favourite following each either
  namely named called including among one two three four five six seven eight nine ten kind kinds type types
  also again likewise order some particular necessarily`);

const COUNTED =
  /\b(?:[3-9]|three|four|five|six) (\w+s) (?:on|in|at) (?!.*\b(?:each|different|with|and)\b)[^,:]{0,30}: (?:an? |the )?$/i;

/** The first that is free, or else the last with a number. */
export function unusedName(choices: readonly string[], taken: ReadonlySet<string>): string {
  const numbered = Array.from({ length: taken.size + 1 }, (_, at) => `${choices.at(-1)} ${at + 2}`);
  return [...choices, ...numbered].find((name) => !taken.has(name)) as string;
}

/** The last noun before a list, or else what its items show. */
export function nameFrom(lead: string, items: readonly Named[]): string {
  const lettered = /(\w+)s (?:are |were )?(?:lettered|label+ed) $/.exec(lead)?.[1];
  if (lettered) return lettered;
  const clause =
    lead
      .replace(/\([^)]*\)/g, ",")
      .split(/[;)]|, (?=and )/)
      .at(-1) ?? "";
  const words = (clause.replace(/['’]s\b/g, "").match(/[A-Za-zÀ-ž]+/g) ?? []).flatMap((word, at) =>
    at > 0 && /^[A-ZÀ-Þ]/.test(word) ? [] : word.toLowerCase(),
  );
  const content = words.slice(-8).filter((word) => !isFunctionWord(word) && !VAGUE.has(word));
  const isNoun = (word: string): boolean =>
    nounOf(word) !== undefined ||
    (/[^s]s$/.test(word) && !verbOf(word) && word !== "consists") ||
    !isKnownWord(word);
  // "Five books on the shelf: …" lists books.
  const [, counted] = COUNTED.exec(lead) ?? [];
  const last = counted ?? content.findLast(isNoun) ?? "";
  const sexes = items.map(({ name }) => pronounFor(fold(name)));
  if (content.at(-1) === "married" && sexes.some(Boolean))
    return sexes.includes("she") ? "wife" : "husband";
  const isOfPeople =
    nounOf(last) === "role" || RELATIONS.has(last.replace(/s$/, "")) || /^names?$/.test(last);
  if (sexes.filter(Boolean).length * 2 > items.length && !isOfPeople) return "name";
  if (content.at(-1) === "allergic" || content.at(-2) === "allergic") return "allergy";
  const areNames = items.every(({ name }) => /^[A-ZÀ-Þ]/.test(name));
  const kinds = items.map(({ name }) => {
    const word = fold(name).split(" ").at(-1) as string;
    return nounOf(word) === "role" ? "job" : kindNamed(word);
  });
  const isKnown = last === content.at(-1) && (nounOf(last) !== undefined || /s$/.test(last));
  if (items.every(({ name }) => WHEREABOUTS.has(name))) return "position";
  const isOfOneKind = kinds[0] !== undefined && kinds.every((kind) => kind === kinds[0]);
  if (!isKnown && isOfOneKind && (!areNames || kinds[0] === "location")) return kinds[0] as string;
  if (areNames && /\b(?:c[ao]mes?|hails?|are|were) from $/.test(lead)) return "origin";
  const isOfOther =
    nounOf(last) === "person" ||
    /\bby $/.test(lead) ||
    (SLOTS.has(last) && !/\($/.test(lead)) ||
    (/, *$/.test(lead) && !last.endsWith("s")) ||
    dimensionNamed(stem(last)) === "floor";
  if (last === "" || (areNames && isOfOther)) return areNames ? "name" : "item";
  const before = words[words.lastIndexOf(last) - 1] ?? "";
  const isCompound =
    /^(?:names?|colou?rs?)$/.test(last) &&
    content.includes(before) &&
    nounOf(before) !== "person" &&
    (!verbOf(before) || before === "last");
  return isCompound ? `${before} ${last}` : last;
}

function isKnownWord(word: string): boolean {
  return (
    word.length < 4 ||
    verbOf(word) !== undefined ||
    isAdjective(word) ||
    isParticiple(word) ||
    /(?:ly|thing)$|^known$/.test(word) ||
    (adviceOn(word) !== undefined && !RELATIONS.has(word))
  );
}

/** Whether two lists with the same items are each called by a noun of its own, and so are two categories. */
export function areNamedApart(one: CategoryLine, other: CategoryLine): boolean {
  const keysOf = (text: string): string[] => fold(text).split(/\W+/).map(stem);
  const isApart = (
    { name, items }: CategoryLine,
    { name: own, description = "" }: CategoryLine,
  ): boolean =>
    !/^(?:item|name|number|title|place|position)s?$/i.test(name) &&
    !items.some((item) => pronounFor(fold(item.name))) &&
    stem(kindNamed(fold(items[0].name)) ?? "") !== stem(fold(name).replace("colour", "color")) &&
    !keysOf(name).every((key) => keysOf(`${own} ${description}`).includes(key));
  return isApart(one, other) && isApart(other, one);
}
