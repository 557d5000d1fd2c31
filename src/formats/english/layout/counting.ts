// A story may change how a category is counted, in more ways than any list of phrases has.

import { HOUSES } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { AUXILIARIES } from "../lexicon/words.ts";
import type { Sentence } from "../meaning/sentence.ts";
import { phraseOf, type Token } from "../text/tokens.ts";
import { setsScene } from "./scene.ts";

const DEFINING = /(?:^|the )(\w+) (?:is|are|was|were) (?:those|that|the ones?) /;
const OVERNIGHT = /\b(?:evening|night|dusk) (?:to|until|till) (?:\w+ ){0,2}(?:morning|dawn)\b/;
const TURNING = /\b(?:downwards?|reverse|minus|negative|(?:front|back|top|bottom) ,)/;

const BACKWARDS =
  /\b(?:right to left|(?:counts?|counting) from the (?:right|top|back)|numbers? (?:decrease|fall|go down|increase (?:to|towards) the left)|(?:rightmost|top|topmost) \w+ has the (?:lowest|smallest) number|the (?:higher|lower|larger|bigger) the number)\b/;

/** Whether it may count the places the other way, in words that no bearing has accounted for. */
export function countsBackwards({ tokens, setting }: Sentence): boolean {
  const text = phraseOf(tokens);
  const rankOf = (token?: Token): number =>
    token && /^(?:[A-Z]|\d+)$/.test(token.raw) ? Number.parseInt(token.raw, 36) : Number.NaN;
  const isFalling =
    /\b(?:numbered|lettered|label+ed)\b/.test(text) &&
    text.includes("left to right") &&
    tokens.some(
      ({ word }, at) =>
        /^(?:,|to|and)$/.test(word) && rankOf(tokens[at - 1]) > rankOf(tokens[at + 1]),
    );
  return (isFalling || BACKWARDS.test(text)) && setting.hasComparisons;
}

/**
 * A sentence is no scenery if it defines a category; nor, in a file that compares, if a measured
 * category is its subject or it picks out a number. `text` is without the harmless phrases.
 */
export function roleByMeasure(
  text: string,
  sentence: Sentence,
  isListing: boolean,
): "rule" | "fact" | undefined {
  const { setting } = sentence;
  const words = text.split(" ");
  const isMeasure = (word = ""): boolean =>
    setting.topics.some(({ keys, scales }) => scales.length > 0 && keys.has(stem(word)));
  const [subject, verb = ""] = text.replace(/^(?:all )?(?:the )?/, "").split(" ");
  const isSubject =
    !isListing &&
    isMeasure(subject) &&
    /s$/.test(subject) &&
    !HOUSES.has(subject) &&
    (AUXILIARIES.has(verb) || verbOf(verb) !== undefined) &&
    !/ (?:measured|given|listed|shown|recorded|different|unique|distinct)\b/.test(text) &&
    !setsScene(sentence);
  // "The colors are those of the cars" narrows what a clue may say of them.
  const isDefining = setting.keys.has(stem(DEFINING.exec(text)?.[1] ?? ""));
  if (isDefining) return "fact";
  if (setting.measures("age") && /^(?:the )?ages are \w+ in (?:months|weeks|days)/.test(text))
    return "rule";
  if (
    setting.measures("age") &&
    /\b(?:year old|years apart|(?:under|over) (?:\d+|ten|twenty))\b/.test(text)
  )
    return "fact";
  const isOfSpan = OVERNIGHT.test(text) && setting.measures("when");
  const isTurning = TURNING.test(text) && words.some(isMeasure);
  if (!isSubject && !isOfSpan && !isTurning && !picksNumber(sentence)) return undefined;
  if (!setting.hasComparisons) return undefined;
  return isTurning ? "rule" : "fact";
}

/** "From stop 4" does, and "from house 1 to house 5" does not. */
function picksNumber({ tokens, setting, matches }: Sentence): boolean {
  const labelled = tokens.filter(
    (token, at) =>
      /^\d/.test(token.raw) &&
      (setting.keys.has(tokens[at - 1]?.key) || tokens[at - 1]?.word === "number"),
  );
  const values = labelled.map(({ value }) => value).join();
  const isRange =
    values === `1,${setting.size}` && tokens.some(({ word }) => /^(?:to|through)$/.test(word));
  return matches.size < setting.size && !isRange && values !== "" && values !== "1";
}
