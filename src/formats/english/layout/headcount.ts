// How many owners a story says there are.

import { pronounFor } from "../lexicon/first-names.ts";
import { unitOf } from "../lexicon/measures.ts";
import { phraseOf, type Token, tokenize } from "../text/tokens.ts";
import type { Passage } from "./passages.ts";

const LARGEST = 12;
export const FELLOWS =
  "friends|pals|colleagues|co ?workers|classmates|teammates|roommates|neighbou?rs|siblings|sisters|brothers|cousins|fellow";
/** "Ada and three of her friends" are four owners, where a coach and three of his players may be three. */
export const PEERS = new RegExp(
  `\\band (?:the |his |her )?\\w+ (?:others?|(?:of (?:his|her) )?(?:\\w+ )?(?:${FELLOWS}))\\b`,
);
const GROUPS = new Map(Object.entries({ trio: 3, quartet: 4, foursome: 4, quintet: 5 }));

/** "Five houses", "a trio of friends": the count that the text gives most often, or else first. */
export function headcountIn(passages: readonly Passage[]): number | undefined {
  const counts = passages
    .slice(0, 100)
    .flatMap(({ text }) => countsIn(tokenize(text.slice(0, 5000))));
  const votes = (count: number): number => counts.filter((one) => one === count).length;
  return counts.toSorted((a, b) => votes(b) - votes(a))[0];
}

export function countsIn(tokens: readonly Token[]): number[] {
  return tokens.flatMap(({ kind, word, value, isMarked }, at) => {
    const next = tokens.slice(at + 1, at + 5);
    const noun = next.findIndex((one) => one.kind !== "word" || isPlural(one));
    const isCount =
      kind === "number" &&
      !isMarked &&
      value > 2 &&
      value <= LARGEST &&
      next[noun]?.kind === "word" &&
      !next.slice(0, noun + 1).some(({ key, word }) => unitOf(key) || COMPARING.test(word)) &&
      !COMPARING.test(tokens[at + noun + 2]?.word ?? "") &&
      !/^(?:no|number|lives?|is|or|,|first|last|top)$/.test(tokens[at - 1]?.word ?? "");
    const isWithOne =
      kind === "number" &&
      value < LARGEST &&
      PEERS.test(phraseOf(tokens.slice(Math.max(0, at - 2), at + 5))) &&
      followsName(tokens, at);
    if (isWithOne) return value + 1;
    return isCount ? value : (GROUPS.get(word) ?? []);
  });
}

const COMPARING =
  /^(?:more|fewer|less|times|between|away|apart|ahead|behind|before|after|above|below|left|right|and|is|has)$/;

function isPlural({ word }: Token): boolean {
  return /[^'su]s$|men$|^people$|children$/.test(word);
}

/** "Ada and three friends" opens a sentence, where "It was June and three friends" does not. */
function followsName(tokens: readonly Token[], at: number): boolean {
  const isHers = /^(?:his|her)$/.test(tokens[at - 1]?.word);
  const name = at - 2 - Number(isHers);
  return (
    /^(?:others?|of)$/.test(tokens[at + 1]?.word) ||
    (/^[.?!]?$/.test(tokens[name - 1]?.word ?? "") &&
      name >= 0 &&
      (isHers || pronounFor(tokens[name].word) !== undefined) &&
      !isCountedAgain(tokens, at))
  );
}

/** After "Tom and his three sisters", "the three girls" are without Tom. */
function isCountedAgain(tokens: readonly Token[], at: number): boolean {
  return tokens.some(
    ({ value }, by) => by > at && value === tokens[at].value && tokens[by - 1].word === "the",
  );
}
