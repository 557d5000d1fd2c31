import { unitOf } from "../lexicon/measures.ts";
import { COPULAS, JOINERS } from "../lexicon/words.ts";
import type { Scanner } from "../text/patterns.ts";
import type { Sentence } from "./sentence.ts";

const ROLL_VERBS = "are|were|will|:|include|included|,";
const SAME = "person|people|house|home|one|man|woman|individual|thing|place|position|seat";

/** The phrases that give a clue its shape, the longer before those that they begin with. */
const KEYWORDS = {
  other: [",|;? and|while|but|whereas? the other one?"],
  orBoth: [",|(? or both )?", ",|(? or possibly|maybe|perhaps both )?"],
  notBoth: [",|(? but|and? not both )?"],
  someOrder: [
    ",|(? in some|either order )?",
    ",|(? in no particular order )?",
    ",|(? in one order or the? other|another )?",
    ",|(? though|but? not necessarily in that order )?",
  ],
  thatOrder: [",|(? in that|this order )?", ",|(? respectively )?"],
  iff: [",? if and only if", ",? iff", ",? exactly when"],
  onlyIf: [",? only if"],
  someOf: ["at least one of"],
  oneOf: ["exactly|just|only? one of"],
  neither: ["neither of?", "none of"],
  either: ["either of?"],
  both: ["both of?"],
  not: [
    "never|not ever? met|meet|heard of?",
    "not know",
    "nothing to do with",
    "not have? anything to do with",
    `a? different ${SAME}? from|than|to`,
    "other than",
    "not|never|no",
  ],
  same: [`the same ${SAME} as`],
  together: [`one? and? the same ${SAME}`],
  ",": [","],
  ";": [";"],
  ":": [":"],
  and: ["and"],
  but: ["but|while|whereas|yet"],
  or: ["or else?"],
  nor: ["nor"],
  if: ["if"],
  consequence: ["then"],
} as const;

export type Keyword = keyof typeof KEYWORDS | "different" | "rollCall";

export interface Signal {
  readonly keyword: Keyword;
  /** How many owners the clue says that it lists. */
  readonly count?: number;
}

const ENTRIES = Object.entries(KEYWORDS) as [Keyword, readonly string[]][];

export function takeKeyword(scanner: Scanner, sentence: Sentence): Signal | undefined {
  const keyword = ENTRIES.find(([, phrases]) => scanner.take(...phrases))?.[0];
  if (keyword !== undefined) return { keyword };
  // "Is the same as" makes one of two, but "paid the same as" does not.
  const isAfterCopula = [-1, -2].some((offset) => COPULAS.has(scanner.wordAt(offset)));
  if (isAfterCopula && scanner.take("the same as")) return { keyword: "same" };
  return scanner.try(takeDifferent) ?? scanner.try(() => takeRollCall(scanner, sentence));
}

/** "All different", "three separate". */
function takeDifferent(scanner: Scanner): Signal | undefined {
  scanner.take("all|each");
  const count = scanner.takeKind("number")?.value;
  scanner.take("completely|entirely|totally");
  return scanner.take("different|distinct|separate") ? { keyword: "different", count } : undefined;
}

/** The "the four" of "The four fliers are …", but not of "The 4 day rentals are …". */
function takeRollCall(scanner: Scanner, sentence: Sentence): Signal | undefined {
  if (scanner.at > 0 || !scanner.take("the")) return undefined;
  const number = scanner.takeKind("number");
  if (number === undefined || number.isMarked || number.value < 2) return undefined;
  const { at } = scanner;
  const ahead = sentence.tokens.slice(at, at + 6).map(({ word }) => word);
  const verb = ahead.findIndex((word) => ROLL_VERBS.split("|").includes(word) || JOINERS.has(word));
  const isPlural = ahead
    .slice(0, Math.max(0, verb))
    .some((word) => /s$|men$|^(?:people|children)$/.test(word));
  const isItem = sentence.matches.has(at - 1);
  const isList =
    sentence.tokens.some(({ word }) => word === "and") && !/^(?:,|and|or)$/.test(ahead[verb]);
  const isMeasured = unitOf(sentence.tokens[at]?.key) !== undefined && verb > 1;
  const isRollCall =
    !isItem ||
    (isList &&
      !isMeasured &&
      (isPlural || /^[a-z]/.test(number.word)) &&
      number.value === sentence.setting.size);
  return verb > 0 && isRollCall ? { keyword: "rollCall", count: number.value } : undefined;
}
