// Items that a story names in passing, which no clue may name.

import { countsIn, PEERS } from "../layout/headcount.ts";
import { kindNamed } from "../lexicon/kinds.ts";
import { isPersonNoun } from "../lexicon/nouns.ts";
import { isPastTense, verbOf } from "../lexicon/verbs.ts";
import { AUXILIARIES, COPULAS } from "../lexicon/words.ts";
import { isCapitalised, phraseOf, type Token } from "../text/tokens.ts";

const ONE_OF_THEM =
  /^\w+ (?:is|was) one(?: of (?:the )?(?:them|three|four|five|six|\d)\b| [),.]|$)/;
const SAMPLE = /^(?:another|the (?:first|second|third|fourth|last))\b/;
/** An item after its verb: "a zebra", "named Ada". */
const LONGEST_SAMPLE = 3;

/** Takes out what names an item in passing: "including …", "one is …", "Ada and three others". */
export function partedByAsides(
  tokens: readonly Token[],
  story: readonly Token[],
  verbs: ReadonlySet<string>,
): { asides: Token[][]; rest: Token[] } {
  const asides: Token[][] = [];
  const rest: Token[] = [];
  let isInside = false;
  tokens.forEach((token, at) => {
    const isHost = isCapitalised(token) && countsAsOwner(tokens, at, story);
    const isOpening =
      /^(?:|[(;,]|and)$/.test(tokens[at - 1]?.word ?? "") && isSample(tokens, at, story, verbs);
    const isIncluded =
      token.word === "including" &&
      (tokens[at - 1]?.word === "(" || isGeneralBefore(tokens.slice(0, at)));
    if (isHost || (!isInside && (isOpening || isIncluded))) {
      asides.push([]);
      isInside = true;
    }
    if (/^[).]$/.test(token.word)) isInside = false;
    (isInside ? asides[asides.length - 1] : rest).push(token);
    // The names of "including Ines, left …" end at the comma.
    if (isHost || (token.word === "," && asides.at(-1)?.[0].word === "including")) isInside = false;
  });
  return { asides, rest };
}

/** "Ada is one of them", or "Ada and three others" where that is the story's first count. */
function countsAsOwner(tokens: readonly Token[], at: number, story: readonly Token[]): boolean {
  const ahead = phraseOf(tokens.slice(at, at + 8));
  if (ONE_OF_THEM.test(ahead)) return true;
  if (ahead.search(PEERS) !== tokens[at].word.length + 1) return false;
  const before = story.slice(0, story.indexOf(tokens[at]));
  return countsIn([...before, ...tokens.slice(at + 4)]).length === 0;
}

/** Whether "including" follows a count of the owners, or what each of them has. */
function isGeneralBefore(tokens: readonly Token[]): boolean {
  return countsIn(tokens).length > 0 || tokens.some(({ word }) => word === "different");
}

/** "One is a zebra", but not "one of the judges is Peter" where the story has no more of them. */
function isSample(
  tokens: readonly Token[],
  at: number,
  story: readonly Token[],
  verbs: ReadonlySet<string>,
): boolean {
  const end = tokens.findIndex(({ word }, by) => by > at && /^(?:[,;:.)]|and)$/.test(word));
  const clause = tokens.slice(at, end < 0 ? undefined : end);
  const verb = clause.findIndex(({ word }) => AUXILIARIES.has(word) || isPastTense(word));
  if (verb < 1 || !(clause[0].word === "one" || SAMPLE.test(phraseOf(clause)))) return false;
  const isBe = COPULAS.has(clause[verb].word);
  const isTold = (token: Token): boolean =>
    !isCapitalised(token) &&
    ((isBe && verb === 2 && clause[0].word !== "another") ||
      /^(?:of|the|them|whom|which|these)$/.test(token.word) ||
      story.filter(({ key }) => key === token.key).length > 1);
  const rest = clause.slice(verb + 1);
  // "One of the dogs is named Max" names no owner.
  const isOfThings = clause
    .slice(1, verb)
    .some(({ word }) => /[^s]s$/.test(word) && !isPersonNoun(word) && !/names$/.test(word));
  if (isOfThings && rest.some(isCapitalised)) return false;
  const base = verbOf(clause[verb].word)?.base ?? "";
  const isItem = isBe
    ? rest.length <= LONGEST_SAMPLE &&
      rest.length > 0 &&
      (/^(?:an?|the|named|called)$/.test(rest[0].word) ||
        isCapitalised(rest[0]) ||
        !!kindNamed(rest[0].word))
    : rest.length < LONGEST_SAMPLE &&
      rest[0]?.word !== "not" &&
      // To have a cold is to have no pet.
      (base !== "have" || rest.some(({ word }) => kindNamed(word))) &&
      verbs.has(base);
  return clause.slice(1, verb).every(isTold) && (isItem || tokens[at - 1]?.word === "(");
}
