// Which sentences of a file need not be clues, by where they stand.

import { verbOf } from "../lexicon/verbs.ts";
import { isFunctionWord, isStructural } from "../lexicon/words.ts";
import type { Sentence } from "../meaning/sentence.ts";
import { isQuestion, type Part } from "../questions.ts";
import { isQuantity, phraseOf } from "../text/tokens.ts";
import { isBullet, type Passage } from "./passages.ts";
import { isConditional, isRestatement, namedIn, type Role, roleOf } from "./story.ts";
import { isTitle } from "./titles.ts";

const SHORTEST_BLOCK = 3;

/** Story stands before the first clue, or after the last. `isAbove` is for above the categories. */
export function rolesIn(
  parts: readonly Part[],
  isAbove: (passage: Passage) => boolean,
): Map<Sentence, Role> {
  const roles = new Map<Sentence, Role>();
  const [first, last] = [parts.findIndex(isMarkedClue), parts.findLastIndex(isMarkedClue)];
  const block = first < 0 ? blockIn(parts) : 0;
  let [hasBegun, isAsked] = [false, false];
  parts.forEach(({ passage, sentences }, at) => {
    const isStory = isAbove(passage) || (at < block && sentences.length > 1);
    const isOutside = first < 0 ? isStory : at < first || at > last;
    for (const sentence of sentences) {
      if (isQuestion(sentence)) {
        isAsked = hasBegun;
        continue;
      }
      const isNameless = first < 0 && namedIn(sentence).length === 0;
      const isHeading = !hasBegun && isTitle(passage, sentence.tokens);
      const isOverStory = isHeading && at === 0 && first < 0 && parts[1]?.sentences.length > 1;
      if (hasBegun && sentences.some(isQuestion) && changesThings(sentence))
        roles.set(sentence, "rule");
      else if (isToFillIn(passage, sentence)) roles.set(sentence, "scenery");
      else if (isOutside || isOverStory || (isNameless && (!hasBegun || isAsked)))
        roles.set(sentence, roleOutside(sentence, isHeading || isMenu(passage)));
      else if (isRestatement(sentence)) roles.set(sentence, "scenery");
      else if (isNameless && mayBeStory(sentence, sentences.length > 1))
        roles.set(sentence, roleOutside(sentence, false) === "rule" ? "rule" : "fact");
      else hasBegun = true;
    }
  });
  return roles;
}

/** Among clues that have no marks: a sentence of a paragraph, or an order to the reader. */
function mayBeStory({ tokens }: Sentence, isInParagraph: boolean): boolean {
  return (
    !tokens.some(isQuantity) && (isInParagraph || verbOf(tokens[0].word)?.base === tokens[0].word)
  );
}

/** Before a question: "They then reverse their order." */
function changesThings(sentence: Sentence): boolean {
  return (
    namedIn(sentence).length === 0 &&
    /^(?:now|then|they|the|an?|each|every\w*|two|three)$/.test(sentence.wordAt(0)) &&
    !sentence.tokens.some(({ word }) => /^your?$/.test(word)) &&
    /\b(?:revers\w+|moves?|swaps?|joins?|pass(?:es)?)\b/.test(phraseOf(sentence.tokens))
  );
}

/** "Ada has the ______." */
function isToFillIn({ text }: Passage, sentence: Sentence): boolean {
  const { tokens, matches } = sentence;
  const { word, end } = tokens[tokens.length - 1];
  const isBlank = isFunctionWord(word) && /^ *_{3}/.test(text.slice(end, end + 10));
  return isBlank && matches.size === 1 && !tokens.some(({ word }) => isStructural(word));
}

/** "Check | Hint | Print", from a page's buttons. */
function isMenu({ text }: Passage): boolean {
  return !/[.:]$/.test(text) && text.split(/ \| | {3,}|\t/).length > 2;
}

function roleOutside(sentence: Sentence, isHeading: boolean): Role {
  return isConditional(sentence) ? "rule" : roleOf(sentence, isHeading);
}

/** A bullet may hold the story too, which names an item at most in passing. */
function isMarkedClue({ passage, sentences }: Part): boolean {
  const least = isBullet(passage.mark) && sentences.length > 1 ? 2 : 1;
  return (
    passage.isNumbered &&
    sentences.some((one) => namedIn(one).length >= least || /\d/.test(passage.mark))
  );
}

/** Where clues that have a line each begin, or 0. */
function blockIn(parts: readonly Part[]): number {
  const isClue = ({ sentences }: Part): boolean =>
    sentences.length === 1 && !isQuestion(sentences[0]) && namedIn(sentences[0]).length > 0;
  const first = parts.findIndex(isClue);
  return parts.slice(first, first + SHORTEST_BLOCK).filter(isClue).length === SHORTEST_BLOCK
    ? first
    : 0;
}
