// A category line may say more than which items there are, and that must not be lost.

import { fold } from "../../common/index.ts";
import { calendarSpellings } from "../lexicon/calendar.ts";
import { sequenceOf } from "../lexicon/sequences.ts";
import type { CategoryLine } from "./category-lines.ts";

const ORDERING =
  /\b(?:(?:left|right|top|bottom|first|[a-z]{3,12}est) to [a-z]|is the [a-z]{3,12}est\b|(?<!not |necessarily )in order\b|from the (?:left|right)\b)/i;
/** What turns round the usual sense of numbers that rise, and of those that fall. */
const AGAINST_RISING =
  /\b(?:right[ -]to[ -]left|top[ -](?:to[ -]bottom|down)|back to front|from the (?:right|top|back)|low\w+ (?:wins|is be)|clockwise|around the table|(?<!^(?:rank|place)\w* \(|^position \((?=1 ?= ?best))1 ?(?:=|is|on) ?(?:the )?(?:top|right|back|highest|best))/i;
const AGAINST_FALLING = /\b(?:left[ -]to[ -]right|bottom to top|front to back|from the left)/i;

/** "Color (left to right)", "shelf (1 = top)", "Cy (Cy is the oldest)", "Ada has the cat". */
export function holdsClue(line: CategoryLine, all: readonly CategoryLine[]): boolean {
  const { name, description = name, items, isOrdered } = line;
  const words = items.map((item) => fold(item.name));
  const [first, second] = words.map((word) =>
    word.length === 1 ? word.charCodeAt(0) : Number(/\d+/.exec(word)?.[0]),
  );
  const hasOwnOrder =
    isOrdered ||
    sequenceOf(words) !== undefined ||
    words.every(
      (word) => /\d|^.$|left|right|first/.test(word) || calendarSpellings(word).length > 0,
    );
  const against = first < second ? AGAINST_RISING : first > second ? AGAINST_FALLING : undefined;
  return (
    (ORDERING.test(description) && !hasOwnOrder) ||
    !!against?.test(description) ||
    words.some((word) => /\([^()]{1,40} (?:is|was) |\([^()]{0,20}(?:left|right) to /.test(word)) ||
    pairsOthers(words, all)
  );
}

/** Whether each of some items names two of the file's others. */
function pairsOthers(words: readonly string[], all: readonly CategoryLine[]): boolean {
  if (!words.every((word) => word.includes(" ") && !/^\d+ (?:ft|feet|foot)\b/.test(word)))
    return false;
  const known = new Set(all.flatMap(({ items }) => items.map(({ name }) => fold(name))));
  return words.every(
    (item) =>
      item
        .replace(/\.$/, "")
        .split(" ")
        .filter((word) => known.has(word)).length > 1,
  );
}
