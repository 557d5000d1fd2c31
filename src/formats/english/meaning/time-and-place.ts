// "Before" and "first" may tell when or where. An order in time is no order of places.

import { nounOf } from "../lexicon/nouns.ts";
import { basesOf, isPastTense, verbOf } from "../lexicon/verbs.ts";
import { waysOf } from "../lexicon/ways.ts";
import { COPULAS, isFunctionWord, wordsOf } from "../lexicon/words.ts";
import type { Scale } from "../scales/scale.ts";
import type { Token } from "../text/tokens.ts";
import type { Here } from "./sentence.ts";
import type { Setting } from "./setting.ts";

const TURNS = /^(?:posit|place|spot|slot|number|order|stop|turn)$/;
const AT_REST = wordsOf(`live reside sit seat stand lie hang park moor come appear locate situate
  place position shelve list number rank own occupy found goes occur arrange store display file put`);

/** Whether a scale says where its owners are, and nothing of when. A queue or a race says both. */
export function isSpatial(
  { dimension, category }: Scale,
  { scene, topics, words }: Setting,
): boolean {
  if (dimension === "floor") return true;
  if (scene.isQueue || !/row|place/.test(dimension)) return false;
  if (category !== undefined) return ![...topics[category].keys].some((key) => TURNS.test(key));
  const isLineUp =
    (words.has("lined") || words.has("race")) && !words.has("left") && !words.has("right");
  return scene.shape !== undefined && !scene.isOnlyNumbered && !isLineUp;
}

/** When a book was written says nothing of any position that it has. */
export function tellsOfMaking(near: readonly Token[]): boolean {
  return near.some(
    ({ word }, at) =>
      COPULAS.has(near[at + 1]?.word) && waysOf(verbOf(word)?.base ?? "", "").includes("making"),
  );
}

/** Whether the words near "before" or "first" tell when something is done, and not where it stands. */
export function tellsOfDeed(near: readonly Token[], here: Here): boolean {
  if (isFirstToDo(here)) return true;
  if (/^(?:the|an?|'s)$/.test(here.sentence.wordAt(here.start - 1))) return false;
  return near.some(({ word }, at) => {
    const isNoun = nounOf(word) !== undefined && !(at === 0 && word.endsWith("s"));
    const isVerb = isPastTense(word) || (verbOf(word) !== undefined && !isNoun);
    const isAtRest =
      basesOf(word).some((base) => AT_REST.has(base)) &&
      word !== "came" &&
      !/^(?:down|home|here|there)$/.test(near[at - 1]?.word);
    return isVerb && !isFunctionWord(word) && !isAtRest;
  });
}

/** "The first to park", "the last house to be painted". */
export function isFirstToDo({ sentence, start, end }: Here): boolean {
  const to = end + (sentence.wordAt(end) === "one" ? 1 : sentence.after(end).length);
  const verb = sentence.wordAt(to + 1);
  const isPlace = sentence.tokens[start].kind === "ordinal" || sentence.wordAt(end - 1) === "last";
  return isPlace && sentence.wordAt(to) === "to" && (verb === "be" || verbOf(verb)?.base === verb);
}
