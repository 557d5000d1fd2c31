// Which sentences may name items, and which of their nouns stand for any owner or item.

import { isDayWord } from "../grammar/actions/ties.ts";
import { countsIn, PEERS } from "../layout/headcount.ts";
import type { Passage } from "../layout/passages.ts";
import { isTitle } from "../layout/titles.ts";
import { comparativeBehind } from "../lexicon/comparatives.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { isKindName, kindNamed } from "../lexicon/kinds.ts";
import { dimensionNamed } from "../lexicon/measures.ts";
import { nounOf } from "../lexicon/nouns.ts";
import { INSTRUCTION } from "../lexicon/stock.ts";
import { isPastTense, verbOf } from "../lexicon/verbs.ts";
import { AUXILIARIES, COPULAS, isFunctionWord } from "../lexicon/words.ts";
import type { Vocabulary } from "../meaning/vocabulary.ts";
import { withoutAsides } from "../text/asides.ts";
import { isCapitalised, isQuantity, phraseOf, type Token, tokenize } from "../text/tokens.ts";
import type { Chunk } from "./sightings.ts";
import { genericKey } from "./sightings.ts";

const OF_EVERYONE = /^(?:each|every|everyone|unique|clues?|hints|facts)$/;
const ONE_OF_THEM =
  /^\w+ (?:is|was) one(?: of (?:the )?(?:them|three|four|five|six|\d)\b| [),.]|$)/;
const SAMPLE = /^(?:another|the (?:first|second|third|fourth|last))\b/;
/** An item after its verb: "a zebra", "named Ada". */
const LONGEST_SAMPLE = 3;
const NARROWING = /^(?:who|whose|that|where|with|from|to|about|in|on|\w+ing)$/;

interface Sentence {
  readonly tokens: readonly Token[];
  readonly passage: Passage;
  /** Whether it is a part of the story that names an item in passing. */
  readonly isAside?: boolean;
}

/** A question may name an item too, and so may "(one is the zebra)". A list on line `listed` is story. */
export function partsOf(
  passages: readonly Passage[],
  listed: number,
): { story: Sentence[]; clues: Sentence[] } {
  const sentences = passages.flatMap((passage) =>
    sentencesIn(tokenize(withoutAsides(passage.text))).map((tokens) => ({ tokens, passage })),
  );
  const hasMarks = passages.filter(({ isNumbered }) => isNumbered).length > 2;
  const opening = sentences.findLastIndex((one, at) => isGeneral(one) && at * 2 < sentences.length);
  const top = sentences[opening]?.passage;
  const isApart = top !== sentences.at(-2)?.passage;
  const isOpening = (passage: Passage): boolean =>
    passages.slice(0, 3).includes(passage) &&
    passage.spans[0].line.number < listed &&
    listed < passages[passages.length >> 1].spans[0].line.number + 1;
  const clues = sentences.filter((sentence, at) => {
    const { tokens, passage } = sentence;
    const text = phraseOf(tokens);
    const isAsking = text.endsWith("?") || INSTRUCTION.test(text);
    if (isGeneral(sentence) || (isOpening(passage) && !isAsking)) return false;
    // In "Who Keeps the Tortoise?", a capital is no sign of a name.
    const isCommon = (token: Token, by: number): boolean =>
      isFunctionWord(token.word)
        ? by > 0 && isCapitalised(token)
        : !!(verbOf(token.word) || nounOf(token.word));
    if (
      passage === passages[0] &&
      isTitle(passage, tokens) &&
      tokens.some(isCommon) &&
      /[a-z]/.test(passage.text)
    )
      return false;
    if (isAsking && /^[^,]*\bwho (?!\w+ (?:what|which|where)\b)[^,]*$/.test(text)) return true;
    if (hasMarks && /\d/.test(passage.mark)) return true;
    const isBelow = at > opening && !(isApart && passage === top);
    return (
      isBelow && (isAsking ? /\b(?:wh\w+|how) .*\?$/.test(text) : passage.isNumbered || !hasMarks)
    );
  });
  const first = sentences.findIndex((one) => clues.includes(one) && one.passage !== top);
  const isCaption = ({ passage }: Sentence): boolean =>
    passage === passages[0] && !/[.?!:]/.test(passage.text);
  const story = sentences.filter(
    (one, at) => (at < first || at <= opening) && !clues.includes(one) && !isCaption(one),
  );
  const verbs = new Set(
    clues.flatMap(({ tokens }) => tokens.flatMap(({ word }) => verbOf(word)?.base ?? [])),
  );
  const told = story.flatMap(({ tokens }) => tokens);
  const parted = story.map(({ tokens, passage }) => ({
    ...partedByAsides(tokens, told, verbs),
    passage,
  }));
  const asides = parted.flatMap(({ asides, passage }) =>
    asides.map((tokens) => ({ tokens, passage, isAside: true })),
  );
  const rest = parted.map(({ rest, passage }) => ({ tokens: rest, passage }));
  // A request names an item at most in passing.
  const marked = clues.map((one) => ({
    ...one,
    isAside: /^(?:can|could) you /.test(phraseOf(one.tokens)),
  }));
  return { story: rest, clues: [...marked, ...asides] };
}

function isGeneral({ tokens }: Sentence): boolean {
  // "Takes the train every morning" is of one owner.
  const isWhen = (token?: Token): boolean => !!token && (isDayWord(token) || isCapitalised(token));
  const isOfAll = (token: Token, at: number): boolean =>
    (OF_EVERYONE.test(token.word) ||
      (token.word === "information" &&
        /(?:following|this) information|information (?:below|given|provided)/.test(
          phraseOf(tokens),
        ))) &&
    (at === 0 || (!isCapitalised(token) && !isWhen(tokens[at + 1])));
  const isRollCall = tokens.some(({ word }) => word === "different") || tokens[0].word === "the";
  return tokens.some(isOfAll) || (countsIn(tokens).length > 0 && !isRollCall);
}

/** Takes out what names an item in passing: "including …", "one is …", "Ada and three others". */
function partedByAsides(
  tokens: readonly Token[],
  story: readonly Token[],
  verbs: ReadonlySet<string>,
): { asides: Token[][]; rest: Token[] } {
  const asides: Token[][] = [];
  const rest: Token[] = [];
  let isInside = false;
  tokens.forEach((token, at) => {
    const ahead = phraseOf(tokens.slice(at, at + 8));
    const isHost =
      isCapitalised(token) &&
      (ONE_OF_THEM.test(ahead) ||
        (ahead.search(PEERS) === token.word.length + 1 &&
          countsIn(story.slice(0, story.indexOf(token))).length === 0));
    const isOpening =
      /^(?:|[(;,]|and)$/.test(tokens[at - 1]?.word ?? "") && isSample(tokens, at, story, verbs);
    const isIncluded =
      token.word === "including" && !/\bno(?:t|ne)?\b/.test(phraseOf(tokens.slice(0, at)));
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

/** "One is a zebra" and "one of the pets is Rex", but not "one of the judges is Peter" where the story has no more of them. */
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
  const isItem = isBe
    ? rest.length <= LONGEST_SAMPLE &&
      rest.length > 0 &&
      (/^(?:an?|the|named|called)$/.test(rest[0].word) ||
        isCapitalised(rest[0]) ||
        !!kindNamed(rest[0].word))
    : rest.length < LONGEST_SAMPLE &&
      rest[0]?.word !== "not" &&
      verbs.has(verbOf(clause[verb].word)?.base ?? "");
  return clause.slice(1, verb).every(isTold) && (isItem || tokens[at - 1]?.word === "(");
}

function sentencesIn(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    sentences[sentences.length - 1].push(token);
    if (token.word === "." || token.word === "?") sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}

/** The stems of the story's words, and of "boat" in "the boat to Ely", "Ada's boat" or "the red boat, the tan boat". */
export function genericWords(
  story: readonly Sentence[],
  chunks: readonly Chunk[],
  taken: Vocabulary,
): Set<string> {
  // One name in a sentence is of the story, where several may well be items.
  const words = story.flatMap(({ tokens }) => {
    const isName = (token: Token, at: number): boolean =>
      isCapitalised(token) && (at > 0 || !!pronounFor(token.word));
    const names = tokens.filter(
      (token, at) => isName(token, at) && !(at > 0 && isName(tokens[at - 1], at - 1)),
    );
    const areListed =
      names.length > 1 &&
      // "Tom and Mary have three children" lists no child.
      !(names.length === 2 && names[0] === tokens[0] && countsIn(tokens).length > 0) &&
      tokens.some(
        ({ word }, at) => word === "and" && !!tokens[at + 1] && isCapitalised(tokens[at + 1]),
      );
    return areListed ? tokens.filter((token, at) => !isName(token, at)) : tokens;
  });
  const generic = new Set(
    words.flatMap((token) => (kindNamed(token.word) === "color" ? [] : genericKey(token))),
  );
  const modifiers = new Map<string, Set<string>>();
  for (const chunk of chunks) {
    const { tokens, start, end } = chunk;
    const head = tokens[end - 1];
    if (isCapitalised(head) && (end === start + 1 || !nounOf(head.word))) continue;
    const ways = modifiers.get(head.key) ?? new Set();
    modifiers.set(head.key, ways.add(end > start + 1 ? tokens[start].key : ""));
    const isModified = ways.size > 1 + Number(!!kindNamed(head.word) || ways.has(""));
    if (isModified || (!isCapitalised(head) && isHead(chunk, taken))) generic.add(head.key);
  }
  return generic;
}

/** Whether other words pick out what a chunk's last noun names. */
function isHead({ tokens, start, end }: Chunk, taken: Vocabulary): boolean {
  const { word, key } = tokens[end - 1];
  const [before, after] = [tokens[start - 1], tokens[end]?.word ?? ""];
  if (isKindName(word) || (dimensionNamed(key) && end === start + 1)) return true;
  if (before === undefined || kindNamed(word) || nounOf(word) === "role") return false;
  const isObject = verbOf(tokens[start - 2]?.word ?? "") || tokens[start - 2]?.word === "with";
  return (
    before.word === "'s" ||
    (isQuantity(before) && before.word !== "one") ||
    comparativeBehind(before.word) !== undefined ||
    (end === start + 1 && taken.longestAt(tokens, start - 1)?.next === start) ||
    (end === start + 1 && before.word === "the" && NARROWING.test(after) && !isObject)
  );
}
