import { comparativeBehind, comparativeOf } from "../lexicon/comparatives.ts";
import { dimensionsHinted, unitOf } from "../lexicon/measures.ts";
import {
  ARTICLES,
  AUXILIARIES,
  adviceOn,
  FULL_TITLES,
  isFunctionWord,
  JOINERS,
  PREPOSITIONS,
  TITLES,
} from "../lexicon/words.ts";
import { isSequence } from "../scales/scale.ts";
import { Scanner } from "../text/patterns.ts";
import { isCapitalised, isQuantity, type Token } from "../text/tokens.ts";
import type { Setting } from "./setting.ts";
import type { Entry, Match } from "./vocabulary.ts";

/** A sentence's tokens, with the places where it may name an item. */
export class Sentence {
  readonly tokens: readonly Token[];
  readonly setting: Setting;
  /** By the index of their first token. */
  readonly matches = new Map<number, Match>();
  /** Whether capitals tell names from ordinary words, as they do not in a shouted sentence. */
  readonly hasCase: boolean;
  private readonly claimed = new Set<number>();

  constructor(tokens: readonly Token[], setting: Setting) {
    this.tokens = tokens;
    this.setting = setting;
    this.hasCase = tokens.some((token) => token.kind === "word" && /^\p{Ll}/u.test(token.raw));
    for (let at = 0; at < tokens.length; at++) {
      const match = this.matchAt(at);
      if (match === undefined) continue;
      this.matches.set(at, match);
      if (this.isFirm(at, match)) for (let i = at; i < match.next; i++) this.claimed.add(i);
      at = match.next - 1;
    }
  }

  scanner(at: number): Scanner {
    return new Scanner(this.tokens, at, (index) => this.claimed.has(index));
  }

  wordAt(at: number): string {
    return this.tokens[at]?.word ?? "";
  }

  /** Whether the word before a number is its label, as in "lane 3". */
  isLabelled(at: number, { items }: Pick<Entry, "items">): boolean {
    const before = this.tokens[at - (this.wordAt(at - 1) === "number" ? 2 : 1)];
    if (before === undefined || /[^s]s$|ed$/.test(before.word)) return false;
    const { keys, scales } = this.setting.topicOf(items[0]);
    const isName = ["place", "floor", "order", "rank", "when"].includes(scales[0]?.dimension);
    return keys.has(before.key) && (isName || !ARTICLES.has(this.wordAt(at - 2)));
  }

  private matchAt(at: number): Match | undefined {
    const match = this.setting.vocabulary.longestAt(this.tokens, at);
    if (match === undefined) return undefined;
    const token = this.tokens[at];
    const isPhrase = match.next > at + 1 || token.isQuoted;
    const entries = match.entries.filter((entry) => {
      if (entry.form === "part" && this.isInLongerName(at, match.next)) return false;
      if (isPhrase) return true;
      return isQuantity(token) ? this.canBeNumeral(at, entry) : this.canBeName(at, entry);
    });
    if (entries.length === 0) return undefined;
    const isLowered = !isPhrase && entries.every((entry) => this.isLowered(at, entry));
    return { ...match, entries, isLoose: match.isLoose || isLowered };
  }

  /** A name that is also a number or a word of the grammar gives way to a phrase that uses it. */
  private isFirm(at: number, { next, isLoose }: Match): boolean {
    const token = this.tokens[at];
    if (next > at + 1 || token.isQuoted) return true;
    const { word } = token;
    const isGrammar = adviceOn(word) ?? comparativeOf(word) ?? comparativeBehind(word);
    return !isLoose && !isQuantity(token) && isGrammar === undefined;
  }

  private canBeNumeral(at: number, entry: Entry): boolean {
    const token = this.tokens[at];
    const { keys, scales, numerals } = this.setting.topicOf(entry.items[0]);
    if (entry.alias !== undefined) return true;
    if (token.kind === "time") return entry.form !== "kin" || !token.isMarked;
    if (numerals === undefined || this.isLabelled(at, entry)) return true;
    const isBesideOwn = [-1, 1].some((offset) => keys.has(this.tokens[at + offset]?.key));
    // "Third" is the item 3 only in "the third floor".
    if (token.kind !== numerals[0].number.kind) return isBesideOwn;
    if (!isBesideOwn && this.belongsElsewhere(at, entry)) return false;
    if (token.kind !== "number") return true;
    const after = this.tokens[at + 1];
    const unit = after && unitOf(after.key);
    const isOwnUnit = after !== undefined && keys.has(after.key);
    if (token.isJoined && this.tokens[at - 1]?.kind === "word") return false;
    if (token.word === "one" && !isOwnUnit && unit === undefined) return false;
    const scale = scales[0];
    if (scale === undefined || isOwnUnit) return true;
    // "Two children" counts children.
    const isCounting =
      /^[a-z]/.test(token.word) && /^(?:people|men|women|children|of)$/.test(after?.word);
    if (isCounting && scale.dimension !== "count") return false;
    if (token.isMarked) return scale.dimension === "money" || scale.dimension === "count";
    if (unit === undefined || after.word === "second") return true;
    if (scale.unit === undefined) return !["place", "rank", "floor"].includes(scale.dimension);
    return unit === scale.unit || unit.name === "pound" || unit.dimension === "score";
  }

  /** In "5 losses" and "lane 5", the number is not the 5 of some other category. */
  private belongsElsewhere(at: number, { items }: Entry): boolean {
    const { topics, size } = this.setting;
    const after = this.tokens[at + 1];
    const isMeasured =
      this.tokens[at].isMarked || (after !== undefined && unitOf(after.key) !== undefined);
    const isYear = this.setting.topicOf(items[0]).scales[0]?.dimension === "year";
    return (
      !isMeasured &&
      !isYear &&
      topics.some(({ numerals, keys, scales }, category) => {
        if (numerals === undefined || category === this.setting.categoryOf(items[0])) return false;
        const [scale] = scales;
        const isNumber = this.tokens[at].kind === "number";
        if (scale === undefined) return false;
        if (isNumber && isSequence(scale) && this.isLabelled(at, { items: [category * size] }))
          return true;
        const isNoun = after !== undefined && keys.has(after.key) && !after.word.endsWith("ed");
        return isNoun && (isNumber ? scale.dimension === "count" : isSequence(scale));
      })
    );
  }

  private canBeName(at: number, entry: Entry): boolean {
    const token = this.tokens[at];
    const { word, key } = token;
    if (token.kind === "mark") return !JOINERS.has(word);
    if (isFunctionWord(word) || word === "may") return this.isUsedAsName(at);
    const isEveryday =
      this.setting.keys.has(key) || unitOf(key) || dimensionsHinted(key).length > 0;
    const isExact = entry.tokens[0].word === word && !this.isLowered(at, entry);
    return isExact || !isEveryday;
  }

  /** The grade "A", the month "may", a person called Will. */
  private isUsedAsName(at: number): boolean {
    const token = this.tokens[at];
    const [before, after] = [this.wordAt(at - 1), this.wordAt(at + 1)];
    if (at > 0 && this.hasCase && isCapitalised(token)) return true;
    if (token.word === "may") return at === 0 || !after || isFunctionWord(before);
    if (token.word !== "a") return at === 0 && AUXILIARIES.has(token.word);
    if (!after || (isFunctionWord(after) && !PREPOSITIONS.has(after))) return true;
    const isVerb =
      /[^siu]s$|ed$/.test(after) && !this.setting.vocabulary.longestAt(this.tokens, at + 1);
    return at === 0 && isVerb;
  }

  private isLowered(at: number, { tokens }: Entry): boolean {
    const token = this.tokens[at];
    const isLowered = token.kind === "word" && !isCapitalised(token) && isCapitalised(tokens[0]);
    return isLowered && isCapitalised(this.tokens[0]);
  }

  /** "Jack" is short for "Jack Jensen", but not in "Jack Smith". */
  private isInLongerName(start: number, next: number): boolean {
    return [this.tokens[start - 1], this.tokens[next]].some(
      (token) =>
        token?.kind === "word" &&
        isCapitalised(token) &&
        !isFunctionWord(token.word) &&
        !TITLES.has(token.word) &&
        !FULL_TITLES.has(token.word) &&
        this.hasCase,
    );
  }
}

/** Keeps those that pass, unless none does. */
export function narrowed<T>(
  options: readonly T[],
  score: (option: T) => number | boolean,
): readonly T[] {
  if (options.length < 2) return options;
  const scores = options.map((option) => Number(score(option)));
  const best = Math.max(...scores);
  return options.filter((_, at) => scores[at] === best);
}
