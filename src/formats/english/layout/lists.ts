// Which of the lists in a story are categories.

import { LIMITS } from "../../../puzzle/index.ts";
import { fold, type Named, usualSize } from "../../common/index.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { kindNamed } from "../lexicon/kinds.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { isPersonNoun, nounOf } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { adviceOn, isFunctionWord, TIMES } from "../lexicon/words.ts";
import { amountListsOf } from "./amount-lists.ts";
import type { CategoryLine, StoryList } from "./category-lines.ts";
import { headcountIn } from "./headcount.ts";
import { areNamedApart, unusedName } from "./naming.ts";
import { isBullet, type Passage, type Piece } from "./passages.ts";
import { sentencesIn, wordListsOf } from "./word-lists.ts";

const LONGEST_STORY = 20_000;
const MOST_LISTS = 400;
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
  const found = prose
    .flatMap((passage) =>
      sentencesIn(passage.text).flatMap((sentence) =>
        candidatesIn(sentence, passage, (list) => known.length === 0 || isOfPlaces(list)),
      ),
    )
    .slice(0, MOST_LISTS);
  if (found.length === 0) return [];
  const text = fold(passages.map((passage) => passage.text).join(" "));
  const isUsed = ({ name }: Named): boolean =>
    recurs(
      /^[a-z]{1,3}$/.test(fold(name))
        ? new RegExp(`\\b${fold(name)}s?\\b`)
        : fold(name).replace(/s$/, ""),
      text,
    );
  const count = known.length > 0 ? undefined : headcountIn(passages);
  const used = found.filter((list) => {
    const { items, isMarked, standsAlone, isRange } = list;
    const isAsLong = (other: StoryList): boolean =>
      !other.isRange && other.items.length === items.length;
    if (isRange && items.length !== (count ?? items.length) && !found.some(isAsLong)) return false;
    if (isRange && isUsed(list)) return true;
    return (
      (standsAlone && !(isRange && known.length > 0)) ||
      items.filter(isUsed).length > (isMarked || list.isOfNouns || areCapitalised(list) ? 0 : 1)
    );
  });
  const hasOwners = used.some((list) => list.isSubject || areFirstNames(list));
  const isOfEach = (list: StoryList): boolean =>
    known.length === 0 &&
    (/\bdifferent\b(?! $)|\b(?:are|were) $/.test(list.description ?? "") ||
      areFirstNames(list) ||
      (list.isSubject === true && areCapitalised(list) && !hasOwners) ||
      text.includes(`${foldedItems(list).at(-1)} each `));
  // The story's own count is one vote more.
  const voting = used.filter(({ hasHost }) => !hasHost);
  const counted = voting.filter(({ items }) => items.length === count).slice(0, 1);
  // "Houses 2 to 10" may be every other one, so a range yields to any list.
  const written = [...voting.filter(({ isRange }) => !isRange), ...counted];
  const size = usualSize(
    [
      known,
      written,
      used.filter(({ items }) => items.length === count),
      used,
      found.filter(isOfEach),
    ].find(({ length }) => length > 0) ?? [],
  );
  const areNames = ({ items, name }: CategoryLine): boolean =>
    name === "name" &&
    size > 2 &&
    items.every(
      (item) => /^[A-Z]/.test(item.name) && (isUsed(item) || !!pronounFor(fold(item.name))),
    );
  const isNamedEnough = (list: StoryList): boolean =>
    known.length === 0 ||
    list.isMarked ||
    list.items.filter((item) => !isUsed(item)).length <= Number(areNames(list));
  const chosen = [...known];
  for (const [at, list] of found.entries()) {
    if (chosen.length > LIMITS.categories) break;
    if (
      list.items.length !== size ||
      new Set(foldedItems(list)).size < size ||
      !(used.includes(list) || isOfEach(list)) ||
      !isNamedEnough(list) ||
      isRetold(list, chosen, found.slice(0, at), text)
    )
      continue;
    chosen.push({
      ...list,
      name: unusedName(
        [list.name, ...namedByVerb(list)],
        new Set(chosen.map(({ name }) => fold(name))),
      ),
      items: (/^\W?\d/.test(list.items[0].name) ? list.items : withWholeEnds(list.items, text)).map(
        (item) => asUsed(item, text),
      ),
      isMarked: false,
    });
  }
  return chosen.slice(known.length).map((list: StoryList) => {
    const isSure = list.standsAlone || list.isRange || isGivenOut(list, chosen, text);
    const hasTwin = chosen.some(
      (other) =>
        other !== list && foldedItems(other).some((word) => foldedItems(list).includes(word)),
    );
    return {
      ...list,
      ...(!isSure && { doubt: "unless a clue uses it" as const }),
      ...(list.hasHost && chosen.length === 1 && { doubt: "always" as const }),
      // The verb before the first of two such lists serves both.
      ...(hasTwin && { description: "" }),
    };
  });
}

/** "Born city", beside the city where each lives. */
function namedByVerb({ name, description = "" }: CategoryLine): string[] {
  const verb = /(\w+) (?:in|at|on|to|from) a different \w+ \W*$/.exec(description)?.[1];
  return verb && (verbOf(verb) || verb === "born") ? [`${verb} ${name}`] : [];
}

/** Once is the list itself, so a second time is a use. */
function recurs(phrase: string | RegExp, text: string): boolean {
  return text.split(phrase, 3).length > 2;
}

function foldedItems({ items }: CategoryLine): string[] {
  return items.map(({ name }) => fold(name));
}

/** Whether the story says that these are the owners, or that each has one. "They were tired, …" does not. */
function isGivenOut(list: CategoryLine, all: readonly CategoryLine[], text: string): boolean {
  const { name, description = "" } = list;
  // "Their pets are small, cute and shy" only describes the pets.
  if (
    all
      .slice(0, all.indexOf(list))
      .some((other) => stem(fold(other.name)) === stem(fold(name).replace(/ \d+$/, ""))) &&
    !description.includes("different")
  )
    return false;
  const isAnnounced = text
    .split(/\b(?:different|unique|distinct) /)
    .slice(1)
    .some((rest) =>
      rest
        .slice(0, 100)
        .split(".")[0]
        .includes(stem(fold(name))),
    );
  if (isAnnounced || /\b(?:[Ee]ach|[Ee]very\w+|[Tt]heir|different|one)\b/.test(description))
    return true;
  return areCapitalised(list) && (name === "name" || isPersonNoun(name))
    ? !all.some((other) => other !== list && areFirstNames(other))
    : list === all[0] || (name !== "item" && /\b(?:are|were) $/.test(description));
}

function areCapitalised({ items }: CategoryLine): boolean {
  return items.every(({ name }) => /^\p{Lu}./u.test(name));
}

function areFirstNames(list: CategoryLine): boolean {
  return foldedItems(list).every(pronounFor);
}

/**
 * Whether a list only repeats a category. Hats may have the colors of shirts, where the story
 * itself lists both, `before` this one, and gives each out apart.
 */
function isRetold(
  list: CategoryLine,
  chosen: readonly CategoryLine[],
  before: readonly CategoryLine[],
  text: string,
): boolean {
  const words = foldedItems(list);
  const isMostly = (taken: readonly string[]): boolean =>
    words.filter((word) => [word, ...word.split(" ")].some((one) => taken.includes(one))).length *
      2 >=
    words.length;
  if (!isMostly([...chosen.flatMap(foldedItems), ...chosen.map(({ name }) => fold(name))]))
    return false;
  const [taken, told] = [chosen, before].map((some) =>
    some.filter((one) => isMostly(foldedItems(one))),
  );
  return (
    taken.length === 0 ||
    taken.length > told.length ||
    !told.every(
      (one) => foldedItems(one).some((word) => words.includes(word)) && areApart(one, list, text),
    )
  );
}

/** Each needs a "different" and a name of its own, or else a noun that the text uses again. */
function areApart(one: StoryList, other: StoryList, text: string): boolean {
  const isOwn = ({ description = "" }: StoryList): boolean => /\bdifferent\b/.test(description);
  const isUsedAgain = ({ name }: StoryList): boolean =>
    recurs(stem(fold(name)).replace(/[fvi]$/, ""), text);
  const isOneSentence =
    one.span.line === other.span.line &&
    !/[.?!] /.test(one.span.line.text.slice(one.span.start, other.span.start));
  const [first, second] = [one, other].map((list) => namedByVerb(list)[0]);
  const areTwo =
    stem(one.name) !== stem(other.name) ? !areFirstNames(one) : first && second && first !== second;
  return (
    (isOwn(one) && isOwn(other) && !!areTwo && (isOneSentence || isUsedAgain(other))) ||
    (areNamedApart(one, other) && isUsedAgain(other))
  );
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
    const added = whole.slice(name.length + 1).split(" ");
    const isLikeOthers =
      kindNamed(name) !== undefined &&
      items.some((one) => one !== item && kindNamed(one.name) === kindNamed(name));
    // A name that no clue bears out is safer too long than cut short.
    const isWhole =
      count > 1 || (at > 0 && /^[a-z]/.test(name) && !isLikeOthers && added.every(mayEndName));
    return isWhole && count === countOf(name) ? { name: whole, span } : item;
  });
}

/** "Tennis" and "cream" may, and "home" or "shirts" not. */
function mayEndName(word: string, at: number): boolean {
  const isOther =
    adviceOn(word) || unitOf(stem(word)) || dimensionNamed(stem(word)) || TIMES.has(word);
  const isThing = kindNamed(word) !== undefined || nounOf(word) === "thing";
  return at === 0 && isThing && !isOther && !/[^isu]s$|town$/.test(word);
}

/** The clues may call "a nest of bees" bees, and "post a parcel" the parcel. */
function asUsed(item: Named, text: string): Named {
  const core =
    /^([a-z ]+) in (?:one|another|a third)$/.exec(item.name)?.[1] ??
    /^[a-z]+ (?:of|for|an?|the) ([a-z]+)$/.exec(item.name)?.[1];
  return core && recurs(fold(core), text) && !recurs(fold(item.name), text)
    ? { ...item, name: core }
    : item;
}
