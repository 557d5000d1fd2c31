// A file may rank its owners in several contests, and a clue says which: "second in the sprint".

import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { SLOTS } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { wordsOf } from "../lexicon/words.ts";
import type { Topic } from "../scales/topics.ts";
import { isQuantity, type Token } from "../text/tokens.ts";
import type { Here, Sentence } from "./sentence.ts";

const CONTESTS = new Set(
  [
    ...wordsOf(`sprint relay hurdles marathon heat semifinal qualifier slalom downhill backstroke
    butterfly freestyle breaststroke singles doubles quiz`),
  ].map(stem),
);

/** Whether a phrase, or the words that open its sentence, name another contest than a category's. */
export function isOfOtherContest(category: number | undefined, here: Here): boolean {
  const { topics } = here.sentence.setting;
  const own = topics[category ?? -1];
  if (own === undefined || !isRanking(own)) return false;
  const noun = contestOf(here);
  if (noun === undefined || own.keys.has(noun.key)) return false;
  // A bare "place" may well be that in the quiz, where a "race place" is not.
  const isOfOne = own.title.some((token) => isNamedAfter(token, own));
  return (
    topics.some((topic) => isNamedAfter(noun, topic) && (isOfOne || isRanking(topic))) ||
    (CONTESTS.has(noun.key) && [...own.keys].some((key) => CONTESTS.has(key)))
  );
}

/** "The sprint winner", "second in the sprint", "ahead of Ben in the sprint", "In the sprint, …". */
function contestOf({ sentence, start, end }: Here): Token | undefined {
  const { tokens, setting } = sentence;
  const isContest = (token: Token): boolean =>
    setting.topics.some((one) => isNamedAfter(token, one));
  const own = tokens.slice(Math.max(0, start - 1), end);
  if (own.length < 4 && /^(?:winner|champion)$/.test(tokens[end - 1].word) && own.some(isContest))
    return own.find(isContest);
  const after = end + Number(SLOTS.has(sentence.wordAt(end)));
  const isAfterName = end - 4 > start && sentence.isNamed(end - 4) && !isQuantity(tokens[end - 4]);
  const isOnly = tokens.filter(isContest).length < 2;
  return [after, ...(isAfterName ? [end - 3] : []), ...(isOnly ? [0] : [])].flatMap((at) =>
    settingAt(sentence, at),
  )[0];
}

function isNamedAfter({ key }: Token, { keys, scales: [scale] }: Topic): boolean {
  return (
    /rank|order|score|length|height|weight/.test(scale?.dimension) &&
    keys.has(key) &&
    (CONTESTS.has(key) || !(dimensionNamed(key) || unitOf(key)))
  );
}

/** "Sprint" does, of "sprint place". */
export function namesContest(noun: Token, topic: Topic): boolean {
  return isRanking(topic) && !topic.keys.has("order") && isNamedAfter(noun, topic);
}

function isRanking({ scales: [scale] }: Topic): boolean {
  return scale?.dimension === "rank" || scale?.dimension === "order";
}

/** "Sprint", of "in the sprint". */
function settingAt(sentence: Sentence, at: number): Token[] {
  const noun = at + 1 + Number(sentence.wordAt(at + 1) === "the");
  return /^(?:in|for|at|of)$/.test(sentence.wordAt(at)) && !sentence.isNamed(noun)
    ? sentence.tokens.slice(noun, noun + 1)
    : [];
}
