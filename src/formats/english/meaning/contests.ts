// A file may rank its owners in several contests, and a clue says which: "second in the sprint".

import { dimensionNamed } from "../lexicon/measures.ts";
import { SLOTS } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { wordsOf } from "../lexicon/words.ts";
import type { Topic } from "../scales/topics.ts";
import type { Token } from "../text/tokens.ts";
import type { Here, Sentence } from "./sentence.ts";

const CONTESTS = new Set(
  [
    ...wordsOf(`sprint relay hurdles marathon heat semifinal qualifier slalom downhill backstroke
    butterfly freestyle breaststroke singles doubles quiz`),
  ].map(stem),
);

/** Whether a phrase, or the words that open its sentence, name another contest than a category's. */
export function isOfOtherContest(
  category: number | undefined,
  { sentence, start, end }: Here,
): boolean {
  const { topics } = sentence.setting;
  const own = topics[category ?? -1];
  if (own === undefined || !isRanking(own)) return false;
  const after = end + Number(SLOTS.has(sentence.wordAt(end)));
  const [noun] = [after, Math.max(start, end - 3), 0].flatMap((at) => settingAt(sentence, at));
  if (noun === undefined || own.keys.has(noun.key)) return false;
  return (
    topics.some((topic) => namesContest(noun, topic)) ||
    (CONTESTS.has(noun.key) && [...own.keys].some((key) => CONTESTS.has(key)))
  );
}

/** "Sprint" does, of "sprint place". */
export function namesContest({ key }: Token, topic: Topic): boolean {
  return isRanking(topic) && topic.keys.has(key) && (CONTESTS.has(key) || !dimensionNamed(key));
}

function isRanking({ scales: [scale] }: Topic): boolean {
  return scale?.dimension === "rank" || scale?.dimension === "order";
}

/** "Sprint", of "in the sprint". */
function settingAt(sentence: Sentence, at: number): Token[] {
  const noun = at + 1 + Number(sentence.wordAt(at + 1) === "the");
  return /^(?:in|for|at)$/.test(sentence.wordAt(at)) && !sentence.isNamed(noun)
    ? sentence.tokens.slice(noun, noun + 1)
    : [];
}
