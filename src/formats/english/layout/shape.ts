// Whether a story stands its owners in a row or in a ring, and whether that can be told at all.

import numbered from "numbered";

const STRAIGHT =
  /\b(?:in (?:a|one) (?:straight |single |long )?(?:row|line|queue)|row of|lined? up(?! in a circle)|left to right)\b/i;
/** The same, or what tells of a row only where nothing tells of a ring. */
export const ROW = new RegExp(
  `${STRAIGHT.source}|\\b(?:in the queue|single file|right to left|west to east|east to west|side by side|(?:three|four|five|six) \\w+s [^.]{0,60}next to (?:each other|one another)|one (?:above|below|on top of) (?:the other|another)|numbered)\\b`,
  "i",
);
export const SUCCESSION = /\b(?:day|night|week|month|year|time)s? in a row/gi;

const RING =
  /\b(?:(?:[Ii]n|forms?|formed) a (?:big |large |small |wide )?(?:circle|ring)(?! of)|(?:circular|round|square|oval) (?:\w{1,20} )?table|(?:[Aa]r|r)ound (?:an?|the|their|his|her|one) (?:(?:(?!from|corner)[\w,-]{1,20} ){0,3}?table|(?:\w{1,20} )?(?:(?:camp|bon)?fire|circle|wheel|ring|carousel)(?! station| road))|(?:[3-9]|1\d) is (?:next|adjacent) to (?:\w+ )?1|numbered (?:anti|counter)?-?clockwise|circular(?:ly| (?:arrangement|pattern|street|road)))\b/;
/** What may well be a ring, or two rows. */
const BENT =
  /\b(?:(?:(?:sits?|sat|sitting|seated|stands?|stood|standing|built|arranged) a?round|surrounds?) (?:an?|the|\w+'s) |circular (?:booth|bench)|on a circle of|makes? a circle|(?:round|card|hexagonal) table|table is round|(?:sits?|sat|sitting|seated) at (?:a|the|one) table(?![^.]{0,20} (?:one side|facing))|play(?:s|ed|ing)? (?:bridge|whist)(?=\.)|sides of (?:a|the) table|two (?:on each side|in the front))/i;

const NUMBER = "\\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten";
const PLACES = "floors|lanes|seats|chairs|houses|rooms|spaces|lockers";
const RANGE = new RegExp(
  `\\b(?:${PLACES})(?: (?:are |were )?numbered)? (${NUMBER})(?: to | through | ?[-–] ?)(${NUMBER})\\b|(?:\\b(?:row|street|line|building) (?:of|with) (?=\\w+ (?:${PLACES}))|\\b(?=\\w+-store?y building))(${NUMBER})\\b`,
  "gi",
);

/** Whether it seats them in a ring, as it does those who sit across a table from each other. */
export function isRound(text: string): boolean {
  return RING.test(text) || (/\bat a table\b/.test(text) && /\bacross from\b/.test(text));
}

/** Whether it speaks of both a ring and a row, or of neither plainly. */
export function isShapeUnsure(text: string): boolean {
  const isStraight =
    STRAIGHT.test(text.replace(SUCCESSION, "")) ||
    /\b(?:along one side|in a \w+ (?:row|line|queue))\b/i.test(text);
  // Neighbors may gather round a table, and still live along a street.
  if (isRound(text)) return isStraight || (/\bhouses\b/.test(text) && /table|fire/.test(text));
  return !isStraight && !text.includes("side by side") && BENT.test(text);
}

/** "Floors 2 to 4", or more seats than owners. */
export function hasOtherNumbers(text: string, size: number): boolean {
  const numberOf = (word: string): number => Number(word) || numbered.parse(word.toLowerCase());
  return (
    /\b(?:second|third|2nd|3rd) (?:to|through) \w+(?:th|rd)\b(?! grade)/.test(text) ||
    [...text.matchAll(RANGE)].some(([, first, last, count]) =>
      count ? numberOf(count) > size : [first, last].map(numberOf).sort().join() !== `1,${size}`,
    )
  );
}
