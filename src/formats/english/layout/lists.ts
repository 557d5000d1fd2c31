// Which of the lists in a story are categories.

import { fold, type Named, usualSize } from "../../common/index.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { dimensionNamed } from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { isFunctionWord } from "../lexicon/words.ts";
import { amountListsOf, type StoryList } from "./amount-lists.ts";
import type { CategoryLine } from "./category-lines.ts";
import { headcountIn } from "./headcount.ts";
import { unusedName } from "./naming.ts";
import { isBullet, type Passage, type Piece } from "./passages.ts";

import { sentencesIn, wordListsOf } from "./word-lists.ts";

const LONGEST_STORY = 20_000;
/** What the reader is to mark or choose is no category, unless the clues bear it out. */
const TO_READER =
  /^(?:Mark (?:each|every|the|an?)|Answer|Choose|Select|Circle|Write|Print|Click|Tick) /;

/**
 * The lists in the story that are categories: as long as the others, of new items, and with an
 * item that the text uses again.
 */
export function listsIn(
  passages: readonly Passage[],
  known: readonly CategoryLine[],
): CategoryLine[] {
  const prose = passages
    .filter(
      ({ text, mark }) =>
        (mark === "" || isBullet(mark) || /^Each /.test(text)) &&
        text.length < LONGEST_STORY &&
        /[,;/–]| through | to | - | between /.test(text),
    )
    .slice(0, 100);
  // Beside category lines, a story's numbers are no category, unless they are the only places.
  const isOfPlaces = ({ name, isRange }: StoryList): boolean =>
    !!isRange &&
    dimensionNamed(stem(name)) === "place" &&
    known.every(
      (line) =>
        stem(fold(line.name)) !== stem(name) &&
        !line.items.some((item) => /\d|^.$|^first$/i.test(item.name)),
    );
  const found = prose.flatMap((passage) =>
    sentencesIn(passage.text).flatMap((sentence) =>
      candidatesIn(sentence, passage, (list) => known.length === 0 || isOfPlaces(list)),
    ),
  );
  if (found.length === 0) return [];
  const text = fold(passages.map((passage) => passage.text).join(" "));
  const isUsed = ({ name }: Named): boolean =>
    text.split(
      /^[a-z]{1,3}$/.test(fold(name))
        ? new RegExp(`\\b${fold(name)}s?\\b`)
        : fold(name).replace(/s$/, ""),
      3,
    ).length > 2;
  const count = known.length > 0 ? undefined : headcountIn(passages);
  const used = found.filter((list) => {
    const { items, isMarked, standsAlone, isRange } = list;
    const isAsLong = (other: StoryList): boolean =>
      !other.isRange && other.items.length === items.length;
    if (isRange && items.length !== (count ?? items.length) && !found.some(isAsLong)) return false;
    if (isRange && isUsed(list)) return true;
    return (
      (standsAlone && !(isRange && known.length > 0)) ||
      items.filter(isUsed).length > (isMarked ? 0 : 1)
    );
  });
  const isOfEach = ({ description = "", items }: CategoryLine): boolean =>
    known.length === 0 &&
    (/\bdifferent\b(?! $)|\b(?:are|were) $/.test(description) ||
      items.every(({ name }) => pronounFor(fold(name))) ||
      text.includes(`${fold(items[items.length - 1].name)} each `));
  // The story's own count is one vote more.
  const counted = used.filter(({ items }) => items.length === count).slice(0, 1);
  // "Houses 2 to 10" may be every other one, so a range yields to any list.
  const written = [...used.filter(({ isRange }) => !isRange), ...counted];
  const size = usualSize(known.length > 0 ? known : written.length > 0 ? written : used);
  const areNames = ({ items, name }: CategoryLine): boolean =>
    name === "name" &&
    size > 2 &&
    items.every(
      (item) => /^[A-Z]/.test(item.name) && (isUsed(item) || !!pronounFor(fold(item.name))),
    );
  const taken = new Set(known.flatMap(({ items }) => items.map(({ name }) => fold(name))));
  const names = new Set(known.map(({ name }) => fold(name)));
  return found.flatMap((list) => {
    const words = list.items.map(({ name }) => fold(name));
    const isOld =
      words.filter(
        (word) =>
          names.has(word) || taken.has(word) || word.split(" ").some((part) => taken.has(part)),
      ).length *
        2 >=
      words.length;
    if (
      list.items.length !== size ||
      !(used.includes(list) || isOfEach(list)) ||
      isOld ||
      new Set(words).size < size ||
      (known.length > 0 &&
        !list.isMarked &&
        list.items.filter((item) => !isUsed(item)).length > Number(areNames(list)))
    )
      return [];
    for (const word of words) taken.add(word);
    const name = unusedName([list.name], names);
    names.add(name);
    return {
      ...list,
      name,
      items: withWholeEnds(list.items, text).map((item) => asUsed(item, text)),
      isMarked: false,
    };
  });
}

/** A list of amounts is found with its unit, and so stands for the same list as words. */
function candidatesIn(
  sentence: Piece,
  passage: Passage,
  isWanted: (amounts: StoryList) => boolean,
): StoryList[] {
  const amounts = amountListsOf(sentence, passage).filter(isWanted);
  const isAmounts = ({ items }: CategoryLine): boolean =>
    amounts.some(
      (list) =>
        list.items.length === items.length &&
        list.items[1].span.start === items[1].span.start &&
        list.items[1].span.line === items[1].span.line,
    );
  const lists = [...amounts, ...wordListsOf(sentence, passage).filter((list) => !isAmounts(list))];
  return TO_READER.test(sentence.text)
    ? lists.map((list) => ({ ...list, isMarked: false, description: "" }))
    : lists;
}

/** The first and last items run into the sentence, but the clues may show "ice cream" to be whole. */
function withWholeEnds(items: readonly Named[], text: string): Named[] {
  const countOf = (phrase: string): number => text.split(fold(phrase)).length - 1;
  return items.map((item, at) => {
    const { name, span } = item;
    const [, verb = "", before] =
      /(\w+) ([a-z]+ )$/.exec(span.line.text.slice(Math.max(0, span.start - 40), span.start)) ?? [];
    const after = /^(?: [A-Za-z]+){1,2}(?=[.,]|$)/.exec(
      span.line.text.slice(span.end, span.end + 40),
    )?.[0];
    const whole =
      at === 0 &&
      before &&
      verbOf(verb) &&
      !isFunctionWord(verb) &&
      !isFunctionWord(before.trim()) &&
      !before.endsWith("ing ")
        ? before + name
        : at === items.length - 1 &&
            after &&
            !items.some((one) => countOf(one.name + after) > 0 && one !== item)
          ? name + after
          : name;
    if (whole === name) return item;
    const count = countOf(whole);
    return count > 1 && count === countOf(name) ? { name: whole, span } : item;
  });
}

/** The clues may call "a nest of bees" bees, and "post a parcel" the parcel. */
function asUsed(item: Named, text: string): Named {
  const isUsed = (phrase: string): boolean => text.split(fold(phrase), 3).length > 2;
  const core =
    /^([a-z ]+) in (?:one|another|a third)$/.exec(item.name)?.[1] ??
    /^[a-z]+ (?:of|for|an?|the) ([a-z]+)$/.exec(item.name)?.[1];
  return core && isUsed(core) && !isUsed(item.name) ? { ...item, name: core } : item;
}
