// A sentence's tokens, with the names in them found.

import { comparativeBehind } from "../lexicon/comparatives.ts";
import { unitOf } from "../lexicon/measures.ts";
import { nounOf } from "../lexicon/nouns.ts";
import { isPastTense, verbOf } from "../lexicon/verbs.ts";
import { AUXILIARIES, isFunctionWord, isStructural } from "../lexicon/words.ts";
import type { Topic } from "../scales/topics.ts";
import { across, Refusal } from "../text/refusal.ts";
import { isCapitalised, isQuantity, phraseOf, type Token } from "../text/tokens.ts";
import type { Setting } from "./setting.ts";
import type { Match } from "./vocabulary.ts";

const LOOK_BACK = 8;
const LOOK_AHEAD = 3;
const EDGES = /^(?:between|left|right|next|before|after|above|below|behind|ahead)$/;

/** Some tokens of a sentence. */
export interface Here {
  readonly sentence: Sentence;
  readonly start: number;
  readonly end: number;
}

export class Sentence {
  readonly tokens: readonly Token[];
  readonly setting: Setting;
  readonly length: number;
  /** The longest names, from left to right, by their first token. */
  readonly matches: ReadonlyMap<number, Match>;
  /** Whether words that name no item may be left unread. */
  readonly isSparing: boolean;
  /** For each token of a name, the index of the name's first. */
  private readonly starts: (number | undefined)[] = [];
  private readonly literals: readonly (string | undefined)[];

  constructor(
    tokens: readonly Token[],
    matches: ReadonlyMap<number, Match>,
    setting: Setting,
    isSparing = false,
  ) {
    this.isSparing = isSparing;
    this.tokens = tokens;
    this.matches = matches;
    this.setting = setting;
    this.length = tokens.length;
    for (const [start, { next }] of matches) {
      for (let at = start; at < next; at++) this.starts[at] = start;
    }
    this.literals = tokens.map((_, at) => this.literalOf(at));
  }

  wordAt(at: number): string {
    return this.tokens[at]?.word ?? "";
  }

  /** A name of one word may be a word of the grammar too, unless it has its capital or quotes. */
  literalAt(at: number): string | undefined {
    return this.literals[at];
  }

  private literalOf(at: number): string | undefined {
    const start = this.starts[at];
    if (start === undefined) return this.tokens[at]?.word;
    const isLong = (this.matches.get(start)?.next ?? 0) > start + 1;
    const { word, raw, kind, isQuoted } = this.tokens[at];
    const isProper =
      kind === "word" &&
      raw !== word &&
      (at > 0 || !isFunctionWord(word)) &&
      this.matches.get(start)?.entries[0].tokens[0].raw[0] === raw[0] &&
      !this.matches.get(start)?.isLoose;
    return isLong || isQuoted || isProper ? undefined : word;
  }

  isNamed(at: number): boolean {
    return this.starts[at] !== undefined;
  }

  /** The words that lead up to a token within its phrase, the nearest first. */
  before(at: number): Token[] {
    const words: Token[] = [];
    for (let index = at - 1; index >= Math.max(0, at - LOOK_BACK); index--) {
      const { word } = this.tokens[index];
      if ((this.isNamed(index) && word !== "a") || (comparativeBehind(word) && index < at - 2)) {
        return this.withoutNouns(words, this.tokens[index]);
      }
      if (
        (isStructural(word) && !/^n(?:ot|o|ever)$|either$/.test(word)) ||
        isEdge(word, this.tokens[index - 1])
      )
        break;
      words.push(this.tokens[index]);
    }
    return words;
  }

  /** The nouns after a name belong to that name: "limit" in "the $20 credit limit is higher". */
  private withoutNouns(words: Token[], name: Token): Token[] {
    const { keys } = this.setting;
    for (let last = words.at(-1); last !== undefined; last = words.at(-1)) {
      const { word, key } = last;
      const verb = verbOf(word);
      const isUnit =
        isQuantity(name) && name.end + 1 >= last.start && (unitOf(key) || keys.has(key));
      const hasTense =
        verb !== undefined && !word.endsWith("ing") && (verb.base !== word || words.length === 1);
      if (
        !isUnit &&
        (isFunctionWord(word) ||
          hasTense ||
          isPastTense(word) ||
          (words.length === 1 && !nounOf(word)))
      )
        break;
      words.pop();
    }
    return words;
  }

  /** The nouns that follow, past the rest of a list: "floor" in "the first or second floor". */
  after(next: number): Token[] {
    let at = next;
    while (/^(?:,|or|nor|and)$/.test(this.wordAt(at))) {
      const member = at + (/^(?:the|or|and)$/.test(this.wordAt(at + 1)) ? 2 : 1);
      const isAlike =
        this.tokens[member]?.kind === this.tokens[next - 1].kind && isQuantity(this.tokens[member]);
      if (!isAlike || (this.wordAt(member - 1) === "the" && this.tokens[member].kind !== "ordinal"))
        break;
      at = member + 1;
    }
    const words = this.tokens.slice(at, at + LOOK_AHEAD);
    const end = words.findIndex(
      ({ word, kind }, index) =>
        kind !== "word" || isFunctionWord(word) || this.isNamed(at + index),
    );
    return end < 0 ? words : words.slice(0, end);
  }

  /** The noun before a number, or before the list that it is in: "house" in "house 1, 2 or 4". */
  labelOf(at: number): Token | undefined {
    let index = at - 1;
    while (/^(?:,|or|nor|and)$/.test(this.wordAt(index))) {
      const member = index - (this.wordAt(index - 1) === "," ? 2 : 1);
      if (this.tokens[member]?.kind !== "number") break;
      index = member - 1;
    }
    return this.tokens[this.wordAt(index) === "number" && index > 0 ? index - 1 : index];
  }
}

/** Parts tokens into sentences, without their full stops. One in a name ends no sentence. */
export function sentencesOf(tokens: readonly Token[], setting: Setting): Sentence[] {
  const sentences: Sentence[] = [];
  let [start, matches] = [0, new Map<number, Match>()];
  const close = (end: number, next: number): void => {
    if (end > start) sentences.push(new Sentence(tokens.slice(start, end), matches, setting));
    [start, matches] = [next, new Map()];
  };
  for (let at = 0; at < tokens.length; ) {
    const match = setting.vocabulary.longestAt(tokens, at);
    if (match !== undefined && isName(tokens, at, match, at === start)) {
      matches.set(at - start, { ...match, next: match.next - start });
      at = match.next;
      continue;
    }
    const { word } = tokens[at++];
    if (word === "." && isEcho(tokens, at)) continue;
    if (word === "." || word === "?") close(word === "." ? at - 1 : at, at);
  }
  // In a list, a clue may end in ";" or "; and".
  const tail = tokens.length - 1 - Number(tokens.at(-1)?.word === "and");
  close(tokens[tail]?.word === ";" ? tail : tokens.length, tokens.length);
  return sentences;
}

/** Whether the next sentence has no verb of its own: "Ben doesn't either", "Nor is Ben". */
function isEcho(tokens: readonly Token[], at: number): boolean {
  const ahead = tokens.slice(at, at + LOOK_BACK);
  const end = ahead.findIndex(({ word }) => word === ".");
  const text = phraseOf(end < 0 ? ahead : ahead.slice(0, end));
  return (
    ahead.length > 2 &&
    /(?:is|was|are|does|do|did) not (?:, )?either$|^(?:neither|nor|so) (?:is|was|does|did) \S+$/.test(
      text,
    )
  );
}

/** In "Ada left before Ben", "left" is the verb. */
function isEdge(word: string, previous: Token | undefined): boolean {
  const isVerb =
    word === "left" &&
    previous !== undefined &&
    (isCapitalised(previous) || /^(?:who|that|owner|one|s?he|they)$/.test(previous.word));
  return EDGES.test(word) && !isVerb;
}

/** "A", "Will" and "May" are names only as they are written in the category. */
function isName(tokens: readonly Token[], at: number, match: Match, isFirst: boolean): boolean {
  const { word, raw, isQuoted } = tokens[at];
  if (match.next > at + 1 || isQuoted || !(isFunctionWord(word) || word === "may")) return true;
  const isAsDeclared = match.entries.some((entry) => entry.tokens[0].raw === raw);
  const next = tokens[at + 1]?.word ?? "";
  const isArticle = /^(?:an?|the)$/.test(word) && (isFirst || raw === word) && /^\w/.test(next);
  return (
    (isAsDeclared || (word === "may" && raw !== word)) &&
    (!isArticle ||
      isFunctionWord(next) ||
      (raw !== word &&
        /s$|ed$|^(?:came|sat|won|ran|beat|got)$/.test(next) &&
        (verbOf(next) !== undefined || /^beat/.test(next)) &&
        !isParticipial(tokens, at + 1)))
  );
}

/** "Painted", in "A painted house is", is no verb. */
function isParticipial(tokens: readonly Token[], at: number): boolean {
  return nounOf(tokens[at + 1]?.word ?? "") !== undefined && AUXILIARIES.has(tokens[at + 2]?.word);
}

/** The category of the name that a token is a part of. */
export function topicAt({ matches, setting }: Sentence, at: number): Topic | undefined {
  const [, match] = [...matches].find(([start, { next }]) => start <= at && at < next) ?? [];
  return match && setting.topicOf(match.entries[0].items[0]);
}

/** The category of each name, from left to right. */
export function categoriesNamed({ matches, setting }: Sentence): number[] {
  return [...matches.values()].map(({ entries }) => setting.categoryOf(entries[0].items[0]));
}

export function refusal({ sentence, start, end }: Here, explain: Refusal["explain"]): Refusal {
  return new Refusal(across(sentence.tokens[start], sentence.tokens[end - 1]), explain);
}

/** Those that pass a test best, or all if none passes it. */
export function narrowed<T>(some: readonly T[], test: (one: T) => number | boolean): readonly T[] {
  if (some.length < 2) return some;
  const marks = some.map((one) => Number(test(one)));
  const best = Math.max(...marks);
  return some.filter((_, at) => marks[at] === best);
}
