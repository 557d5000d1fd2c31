import { unitOf } from "../lexicon/measures.ts";
import { HOUSES, isFunctionWord, SLOTS } from "../lexicon/words.ts";
import type { Scanner } from "../text/patterns.ts";
import { across, Refusal } from "../text/refusal.ts";
import type { Sentence } from "./sentence.ts";

const ROW = "of the row|street|line|road|block|houses|shelf|bench";
const MIDDLE = "middle|center|centre|central";

/** The positions that a phrase such as "the second house" or "at an end" allows, from 1. */
export function takePlaces(scanner: Scanner, sentence: Sentence): number[] | undefined {
  const { at } = scanner;
  const { size } = sentence.setting;
  const places =
    scanner.try(() => takeSeveral(scanner, sentence)) ??
    scanner.try(() => takeCounted(scanner, sentence)) ??
    scanner.try(() => takeNumbered(scanner, sentence)) ??
    scanner.try(() => takeLandmark(scanner, size));
  if (places === undefined) return undefined;
  scanner.take(ROW, "in|on the row|street|line");
  // "The second house to the left of Ada" counts from Ada.
  if (scanner.sees("of|from|after|before", "to|on? the? left|right")) return undefined;
  const phrase = across(sentence.tokens[at], sentence.tokens[scanner.at - 1]);
  if (places.every((place) => Number.isInteger(place) && place >= 1 && place <= size))
    return places;
  throw new Refusal(
    phrase,
    (words) => `${words} is no single place in a row of ${size}; give its number`,
  );
}

/** "An odd-numbered house", "one of the first two houses", "one of the middle houses". */
function takeSeveral(scanner: Scanner, { setting }: Sentence): number[] | undefined {
  const { size, row } = setting;
  const all = Array.from({ length: size }, (_, at) => at + 1);
  // The numbers of a listed row need not be its positions.
  if (row?.values.every((value) => all.includes(value))) {
    if (scanner.take("odd -? numbered? SLOT")) return all.filter((place) => place % 2 === 1);
    if (scanner.take("even -? numbered? SLOT")) return all.filter((place) => place % 2 === 0);
  }
  if (size % 2 === 0 && scanner.take(`one of the two? ${MIDDLE} two? SLOT`))
    return [size / 2, size / 2 + 1];
  if (!scanner.take("one of the first|last")) return undefined;
  const isFirst = scanner.wordAt(-1) === "first";
  const count = scanner.takeKind("number")?.value;
  if (count === undefined || !scanner.take("houses|homes|positions|seats|chairs")) return undefined;
  return all.filter((place) => (isFirst ? place <= count : place > size - count));
}

/** "First house", "second or last seat", "third from the right". */
function takeCounted(scanner: Scanner, sentence: Sentence): number[] | undefined {
  const { size, shape, row } = sentence.setting;
  const isItem = sentence.matches.has(scanner.at);
  const places: number[] = [];
  for (let place = takeOrdinal(scanner, size); place !== undefined; ) {
    if (places.push(place) > size) return undefined;
    place = scanner.try(() => {
      const isJoined = scanner.take(",? or|nor", ",");
      scanner.take("in? the?");
      return isJoined ? takeOrdinal(scanner, size) : undefined;
    });
  }
  if (places.length === 0) return undefined;
  const noun = scanner.word;
  const hasNoun = scanner.take("SLOT");
  if (scanner.take("from|on the right end|side?") && scanner.word !== "of")
    return places.map((place) => size + 1 - place);
  if (scanner.take("from|on the left end|side?") && scanner.word !== "of") return places;
  if (["left", "right"].includes(scanner.wordAt(-1))) return undefined;
  const isOwnRow = row !== undefined && row.category === undefined;
  if (HOUSES.has(noun)) return isItem && !isOwnRow ? undefined : places;
  if (isItem || !isOwnRow) return undefined;
  const isAlone =
    scanner.token === undefined
      ? scanner.wordAt(0) === ""
      : scanner.sees(",|and|but|or|;", "in line", "in the row|line");
  const isSeat = hasNoun && !/^(?:place|spot)/.test(noun);
  return isSeat || (shape === "row" && (hasNoun || isAlone)) ? places : undefined;
}

function takeOrdinal(scanner: Scanner, size: number): number | undefined {
  if (scanner.take("last|final")) return size;
  if (scanner.take("penultimate", "next to last", "last but one")) return size - 1;
  const ordinal = scanner.takeKind("ordinal")?.value;
  return ordinal !== undefined && scanner.take("to|from? last") ? size + 1 - ordinal : ordinal;
}

/** "House 3", "position number 1 or 2". */
function takeNumbered(scanner: Scanner, sentence: Sentence): number[] | undefined {
  const { row, shape } = sentence.setting;
  const noun = scanner.word;
  if (!SLOTS.has(noun) || (row !== undefined && row.category !== undefined)) return undefined;
  // "Took place 2 days later" has no place in it.
  if (
    /^(?:place|spot|space|slot)/.test(noun) &&
    (shape !== "row" || !isFunctionWord(scanner.wordAt(-1)))
  )
    return;
  scanner.take("SLOT number|no? .?");
  const isLabel = sentence.matches
    .get(scanner.at)
    ?.entries.some((entry) => sentence.isLabelled(scanner.at, entry));
  const places: number[] = [];
  let number = isLabel ? undefined : scanner.takeKind("number");
  // In "lives in a house 2 doors from Ada", the number is an amount.
  while (
    number !== undefined &&
    !number.isMarked &&
    !SLOTS.has(scanner.word) &&
    !unitOf(scanner.token?.key ?? "")
  ) {
    if (places.push(number.value) > sentence.setting.size) return undefined;
    const isList =
      scanner.sees("or|nor") || (scanner.word === "," && /^(?:,|or)$/.test(scanner.wordAt(2)));
    number = scanner.try(() =>
      isList && scanner.take(",? or|nor", ",") ? scanner.takeKind("number") : undefined,
    );
  }
  return places.length > 0 ? places : undefined;
}

function takeLandmark(scanner: Scanner, size: number): number[] | undefined {
  if (scanner.take(`${MIDDLE} SLOT|one`, `right|exactly? in the very|exact? ${MIDDLE} SLOT|one?`)) {
    return [(size + 1) / 2];
  }
  for (const [side, place] of [
    ["left", 1],
    ["right", size],
  ] as const) {
    const isEnd = scanner.take(
      `${side}most SLOT?`,
      `${side} most SLOT?`,
      `far|extreme|very ${side} end|side? SLOT?`,
      `furthest|farthest to|on? the? ${side}`,
      `${side} hand? end`,
    );
    const isOneOfTwo =
      size === 2 &&
      scanner.try(
        () =>
          (scanner.take(`on the ${side}`, `${side} SLOT`) && scanner.word !== "of") || undefined,
      );
    if (isEnd || isOneOfTwo) return [place];
  }
  const isAnEnd = scanner.take(
    "one of the two? ends",
    "one of the two? end SLOT",
    "an|one|either end SLOT?",
    "at|on the ends",
  );
  return isAnEnd ? [...new Set([1, size])] : undefined;
}
