import { comparativeCalled } from "../lexicon/comparatives.ts";
import { stem } from "../lexicon/stems.ts";
import { COPULAS, PEOPLE, SLOTS } from "../lexicon/words.ts";
import type { Scanner } from "../text/patterns.ts";
import { type Amount, takeBound } from "./amounts.ts";
import type { Head } from "./relations.ts";

const NEIGHBOUR = "neighbor|neighbour";
const ONE_STEP: readonly Amount[] = [{ value: 1, isMoney: false, keys: [stem("step")] }];
export const SIDE = "hand? side? of";

export function takeNeighbours(scanner: Scanner): Head | undefined {
  const head = {
    shape: "distance",
    comparative: comparativeCalled("right"),
    amounts: ONE_STEP,
  } as const;
  const before = scanner.wordAt(-1);
  if (scanner.take("next to ,? and")) {
    scanner.take("directly|immediately");
    const side = takeSide(scanner);
    scanner.take(",");
    return side && { ...side, isDirect: true, isAssumed: false };
  }
  if (scanner.take("consecutive|successive days|weeks|months|years")) {
    const amounts = [{ value: 1, isMoney: false, keys: [stem(scanner.wordAt(-1))] }];
    return { ...head, comparative: comparativeCalled("between"), amounts, object: "mutual" };
  }
  if (before === "'s" && scanner.take(`next? door? ${NEIGHBOUR}`))
    return { ...head, object: "owner" };
  scanner.take("right|directly|immediately|just");
  const isBinary = scanner.take(
    "next door? to",
    "adjacent|nextdoor to",
    "beside|alongside|adjoins|borders",
    "side by side with",
    `next? door? ${NEIGHBOUR} of|to|who|that|whose`,
    "neighbors|neighbours with|to",
  );
  if (isBinary) return head;
  if (!COPULAS.has(before) && before !== "not" && scanner.take("neighbors|neighbours")) return head;
  const isMutual = scanner.take(
    "side by side",
    "next? door? neighbors|neighbours",
    "next door",
    "adjacent|neighboring|neighbouring|adjoining SLOT?",
  );
  return isMutual ? { ...head, object: "mutual" } : undefined;
}

/** "Two houses between", "separated by one house". */
export function takeGap(scanner: Scanner): Head | undefined {
  const isMutual = scanner.take("separated by");
  const bound = takeBound(scanner);
  let count = scanner.takeKind("number")?.value;
  if (count === undefined && scanner.take("no")) count = 0;
  scanner.take("other");
  const noun = scanner.token;
  if (count === undefined || noun === undefined) return undefined;
  if (!SLOTS.has(noun.word) && !PEOPLE.has(noun.word)) return undefined;
  scanner.at++;
  scanner.take(
    "is|are|stand|stands|lie|lies|live|lives|sit|sits|standing|sitting|living|finished|came",
  );
  if (!isMutual && !scanner.take("in? between", "separate|separates|separating")) return undefined;
  return {
    shape: isMutual ? "distance" : "gap",
    comparative: comparativeCalled("between"),
    amounts: [
      { value: count + 1, isMoney: false, keys: [SLOTS.has(noun.word) ? noun.key : stem("step")] },
    ],
    bound,
    object: isMutual ? "mutual" : "follows",
  };
}

export function takeSide(scanner: Scanner): Head | undefined {
  const isFurther = scanner.take("further|farther|more");
  // "The house to the left of" is one house, and so the nearest.
  const isTheOne = scanner.wordAt(-2) === "the" && SLOTS.has(scanner.wordAt(-1));
  const isAssumed = scanner.take("on|at") || isTheOne;
  scanner.take("to? the?");
  const isDirect = scanner.take("immediate|direct");
  const side = scanner.word;
  if (!scanner.take(`left|right ${SIDE}`) && !(isFurther && scanner.take("left|right than")))
    return;
  return {
    shape: "offset",
    comparative: comparativeCalled(side),
    isDirect,
    isAssumed: isAssumed && !isDirect,
  };
}
