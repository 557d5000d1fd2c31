// Which sentences may name items, and which of their nouns stand for any owner or item.

import { isDayWord } from "../grammar/actions/ties.ts";
import { countsIn } from "../layout/headcount.ts";
import type { Passage } from "../layout/passages.ts";
import { isTitle } from "../layout/titles.ts";
import { comparativeBehind } from "../lexicon/comparatives.ts";
import { isKindName, kindNamed } from "../lexicon/kinds.ts";
import { dimensionNamed } from "../lexicon/measures.ts";
import { nounOf } from "../lexicon/nouns.ts";
import { INSTRUCTION } from "../lexicon/stock.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { isFunctionWord } from "../lexicon/words.ts";
import type { Vocabulary } from "../meaning/vocabulary.ts";
import { withoutAsides } from "../text/asides.ts";
import { isCapitalised, isQuantity, phraseOf, type Token, tokenize } from "../text/tokens.ts";
import { partedByAsides } from "./samples.ts";
import { type Chunk, genericKey } from "./sightings.ts";

const OF_EVERYONE = /^(?:each|every|everyone|unique|clues?|hints|facts)$/;
const NAMES = /(?:\b[A-Z]\w* (?:[A-Z]\w* )?, ){1,12}(?:[A-Z]\w* ){0,2}and [A-Z]\w*(?: [A-Z]\w*)?/;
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
  const hasMarks =
    passages.filter(({ isNumbered }) => isNumbered).length > 2 ||
    passages.some(({ mark }, at) => at > 0 && /\d/.test(mark));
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
  // A name or two are of the story, where a run of them may well be items.
  const words = story.flatMap(({ tokens }) => {
    const run = NAMES.exec(tokens.map(({ raw }) => raw).join(" "))?.[0].split(" ") ?? [];
    return tokens.filter((token) => !(isCapitalised(token) && run.includes(token.raw)));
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
