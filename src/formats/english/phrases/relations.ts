import {
  type Comparative,
  comparativeCalled,
  comparativeFor,
  comparativeOf,
  opposite,
} from "../lexicon/comparatives.ts";
import { adviceOn, isFunctionWord, isStructural, SLOTS } from "../lexicon/words.ts";
import type { Scanner } from "../text/patterns.ts";
import { type Amount, takeAmounts, takeBound } from "./amounts.ts";
import { takeContest } from "./contests.ts";
import { SIDE, takeGap, takeNeighbours, takeSide } from "./row-relations.ts";
import type { Sentence } from "./sentence.ts";

const MOST_NOUNS = 5;

/** Words that relate two owners, such as "2 years older than" or "next to". */
export interface Relation {
  /**
   * "offset" has a direction and "distance" has none. "gap" is a distance whose two ends follow it,
   * as in "one house between". "between" takes two more owners, and "ratio" multiplies.
   */
  readonly shape: "offset" | "distance" | "gap" | "between" | "ratio";
  readonly comparative: Comparative;
  /** Their sum is how far apart the two are; none for "somewhat". For a ratio, the factor. */
  readonly amounts: readonly Amount[];
  /** How the real difference compares with the amounts. */
  readonly bound: "=" | ">=" | ">";
  /** For "directly": no other comes between the two. */
  readonly isDirect: boolean;
  /** The stems of what is compared: "laps" in "more laps than". */
  readonly nouns: readonly string[];
  /** Its owners are the subjects ("apart"), or the one before it ("Ada's neighbor"). */
  readonly object: "follows" | "mutual" | "owner";
  /** For "on the left of", which is taken to mean directly. */
  readonly isAssumed: boolean;
}

export type Head = Pick<Relation, "shape" | "comparative"> & Partial<Relation>;

export function takeRelation(scanner: Scanner, sentence: Sentence): Relation | undefined {
  const head: Head | undefined =
    scanner.try(takeNeighbours) ??
    scanner.try(takeGap) ??
    scanner.try(takeRatio) ??
    scanner.try(takeShortfall) ??
    scanner.try(() => takeContest(scanner, sentence)) ??
    scanner.try(() => takeMeasured(scanner, sentence));
  if (head === undefined) return undefined;
  const isMutual = head.shape !== "offset" && scanner.take("each other", "one another", "them");
  return {
    amounts: [],
    bound: "=",
    isDirect: false,
    nouns: [],
    isAssumed: false,
    ...head,
    ...(isMutual && head.shape === "gap" && { shape: "distance" }),
    object: isMutual ? "mutual" : (head.object ?? "follows"),
  };
}

/** "Twice as old as", "half as many laps as". */
function takeRatio(scanner: Scanner): Head | undefined {
  scanner.take("exactly");
  let factor = scanner.take("twice") ? 2 : scanner.take("half") ? 0.5 : undefined;
  if (factor === undefined) {
    factor = scanner.takeKind("number")?.value;
    if (!Number.isInteger(factor) || !scanner.take("times")) return undefined;
  }
  if (factor === undefined || factor > 20 || factor <= 0 || !scanner.take("as")) return undefined;
  const comparative = comparativeFor(scanner.word);
  scanner.at++;
  const nouns = takeNouns(scanner, "as");
  if (comparative === undefined || nouns === undefined) return undefined;
  return {
    shape: "ratio",
    comparative,
    nouns,
    amounts: [{ value: factor, isMoney: false, keys: [] }],
  };
}

/** "Not as tall as". */
function takeShortfall(scanner: Scanner): Head | undefined {
  const comparative = scanner.take("not as|so") ? comparativeFor(scanner.word) : undefined;
  scanner.at++;
  const nouns = comparative && takeNouns(scanner, "as");
  return comparative && nouns && { shape: "offset", comparative: opposite(comparative), nouns };
}

function takeMeasured(scanner: Scanner, sentence: Sentence): Head | undefined {
  if (scanner.take("somewhere|anywhere|sometime|somewhat", "some time", "far|well|way")) {
    const head = scanner.wordAt(-2) === "the" ? undefined : takeHead(scanner);
    return head && { ...head, isAssumed: false };
  }
  return scanner.try(() => takeWithAmount(scanner, sentence)) ?? takeWithoutAmount(scanner);
}

function takeWithoutAmount(scanner: Scanner): Head | undefined {
  const isStated =
    scanner.take("directly|immediately|just|exactly") ||
    (!scanner.sees(`right ${SIDE}`) && scanner.take("right"));
  const head = takeHead(scanner);
  const isAssumed = !isStated && head?.isAssumed === true;
  return head && { ...head, isDirect: isStated || isAssumed || head.isDirect === true, isAssumed };
}

function takeWithAmount(scanner: Scanner, sentence: Sentence): Head | undefined {
  const measure = takeMeasure(scanner, sentence);
  if (measure === undefined) return undefined;
  const head = takeHead(scanner) ?? takeDistance(scanner, sentence, measure.amounts);
  if (head === undefined || head.shape === "between") return undefined;
  // "One or more" is just a way to say "somewhat".
  if (!measure.isOpen) return { ...head, ...measure, isAssumed: false };
  const nouns = [...measure.amounts[0].keys, ...(head.nouns ?? [])];
  return head.shape === "offset" ? { ...head, nouns, isAssumed: false } : undefined;
}

function takeMeasure(
  scanner: Scanner,
  sentence: Sentence,
): (Pick<Relation, "amounts" | "bound"> & { isOpen?: boolean }) | undefined {
  const bound = takeBound(scanner);
  const number = scanner.try(() => {
    const token = scanner.takeKind("number");
    return scanner.take("or more") ? token : undefined;
  });
  if (number === undefined) {
    const amounts = takeAmounts(scanner, sentence);
    return amounts && { amounts, bound };
  }
  const unit = /s$/.test(scanner.word) ? scanner.takeKind("word") : undefined;
  const amounts = [{ value: number.value, isMoney: number.isMarked, keys: unit ? [unit.key] : [] }];
  return { amounts, bound: ">=", isOpen: number.value === 1 };
}

function takeHead(scanner: Scanner): Head | undefined {
  return scanner.try(takeSide) ?? scanner.try(takePreposition) ?? scanner.try(takeComparative);
}

function takePreposition(scanner: Scanner): Head | undefined {
  let word = scanner.word;
  if (scanner.take("in? between"))
    return { shape: "between", comparative: comparativeCalled("between") };
  if (scanner.take("prior to", "in advance of")) word = "before";
  else if (scanner.take("in front of")) word = "ahead";
  else if (!scanner.take("before|after|behind|above|below|beneath", "ahead|short of"))
    return undefined;
  return { shape: "offset", comparative: comparativeCalled(word) };
}

function takeComparative(scanner: Scanner): Head | undefined {
  const { word } = scanner;
  if (/^(?:left|right|short|between|before|after|above|below|ahead|behind)$/.test(word)) return;
  scanner.at++;
  const ofAdjective =
    word === "more" || word === "less" ? comparativeOf(word, scanner.word) : undefined;
  if (ofAdjective !== undefined) scanner.at++;
  const comparative = ofAdjective ?? comparativeOf(word);
  const nouns = comparative && takeNouns(scanner, "than");
  return comparative && nouns && { shape: "offset", comparative, nouns };
}

function takeDistance(
  scanner: Scanner,
  sentence: Sentence,
  amounts: readonly Amount[],
): Head | undefined {
  const head = { shape: "distance", comparative: comparativeCalled("between") } as const;
  if (scanner.take("away|apart|down|up|over|along from")) {
    // "40 miles away from town" is an item, where no other follows to be away from.
    const isLandmark =
      !isFunctionWord(scanner.word) &&
      scanner.token?.kind === "word" &&
      !sentence.matches.has(scanner.at);
    const isAlone = scanner.wordAt(1) === "" || isFunctionWord(scanner.wordAt(1));
    return isLandmark && isAlone && !scanner.sees("each") ? undefined : head;
  }
  if (scanner.take("apart")) return { ...head, object: "mutual" };
  const isSlots = amounts.length === 1 && SLOTS.has(scanner.wordAt(-1));
  return isSlots && scanner.take("from") ? head : undefined;
}

/** The plain words up to `ending`, which is taken too. */
function takeNouns(scanner: Scanner, ending: string): string[] | undefined {
  const nouns: string[] = [];
  for (let count = 0; count <= MOST_NOUNS; count++) {
    if (scanner.take(ending)) return nouns;
    const token = scanner.takeKind("word");
    if (token === undefined || isStructural(token.word)) return undefined;
    if (adviceOn(token.word) && !/^(?:away|far|distance|friend)$/.test(token.word))
      return undefined;
    // "Per share" is no part of what is counted.
    if (!isFunctionWord(token.word) && scanner.wordAt(-2) !== "per") nouns.push(token.key);
  }
  return undefined;
}
