import { type Condition, LIMITS } from "../../../puzzle/index.ts";
import {
  ARTICLES,
  AUXILIARIES,
  POSSESSIVES,
  PREPOSITIONS,
  PRONOUNS,
  RELATIVES,
} from "../lexicon/words.ts";
import type { Keyword } from "../phrases/keywords.ts";
import type { Key, Mention, Piece, Word } from "../phrases/pieces.ts";
import type { Setting } from "../phrases/setting.ts";
import { across, Refusal, type Stretch } from "../text/refusal.ts";
import { isCapitalised } from "../text/tokens.ts";

const EDGES: readonly Keyword[] = [
  ",",
  ";",
  ":",
  "and",
  "but",
  "or",
  "nor",
  "other",
  "if",
  "consequence",
  "iff",
  "onlyIf",
];
const LONGEST_JOIN = 8;

/** What the words up to the next joiner are: "Ben", "owns the cat" or "Ben owns the cat". */
type Segment = "name" | "predicate" | "clause";

/** A place among a sentence's pieces, and what the sentence has said in passing. */
export class Cursor {
  at = 0;
  readonly pieces: readonly Piece[];
  readonly setting: Setting;
  /** What descriptions take for granted: "the red bike" says that the bike is red. */
  readonly facts: Condition[] = [];
  readonly warnings: Refusal[] = [];

  constructor(pieces: readonly Piece[], setting: Setting) {
    this.pieces = pieces;
    this.setting = setting;
  }

  get next(): Piece | undefined {
    return this.pieces[this.at];
  }

  /** The next piece, or the last if there is none. */
  get here(): Stretch {
    return this.next ?? this.pieces[this.pieces.length - 1];
  }

  sees(...keywords: Keyword[]): boolean {
    return this.next?.kind === "keyword" && keywords.includes(this.next.keyword);
  }

  take(...keywords: Keyword[]): Key | undefined {
    return this.sees(...keywords) ? (this.pieces[this.at++] as Key) : undefined;
  }

  takeWords(): Word[] {
    const words: Word[] = [];
    for (let piece = this.next; piece?.kind === "word"; piece = this.pieces[++this.at])
      words.push(piece);
    return words;
  }

  since(start: number): Stretch {
    const last = this.pieces.length - 1;
    return across(
      this.pieces[Math.min(start, last)],
      this.pieces[Math.min(Math.max(start, this.at - 1), last)],
    );
  }

  /** A list is never longer than a category, and the bound keeps reading linear. */
  requireShort(list: readonly unknown[]): void {
    if (list.length <= LIMITS.positions) return;
    throw new Refusal(this.here, () => `the list is too long; the limit is ${LIMITS.positions}`);
  }

  /** The index of a name that describes the same owner as the one at `index`, as "Ada's bike" has. */
  joinedAfter(index: number): number | undefined {
    const words: string[] = [];
    for (let at = index + 1; at <= index + LONGEST_JOIN; at++) {
      const piece = this.pieces[at];
      if (piece?.kind === "word") words.push(piece.token.word);
      else if (piece?.kind !== "mention") return undefined;
      else return isJoin(words, this.pieces[index] as Mention, piece) ? at : undefined;
    }
    return undefined;
  }

  get segment(): Segment {
    const first = this.next;
    if (first?.kind === "keyword") return first.keyword === "not" ? "predicate" : "clause";
    if (first?.kind === "relation") return first.relation.shape === "gap" ? "clause" : "predicate";
    const word = first?.kind === "word" ? first.token.word : "";
    if (PRONOUNS.has(word) || word === "there") return "clause";
    const isNominal =
      first?.kind !== "word" ||
      ARTICLES.has(word) ||
      POSSESSIVES.has(word) ||
      isCapitalised(first.token) ||
      (this.setting.keys.has(first.token.key) && !/s$|ed$/.test(word)) ||
      word === "someone" ||
      word === "whoever";
    if (!isNominal && !PREPOSITIONS.has(word)) return "predicate";
    let names = 0;
    for (let at = this.at; at < this.pieces.length && names < 2; at++) {
      const piece = this.pieces[at];
      if (piece.kind === "keyword" && (EDGES.includes(piece.keyword) || isTrailer(piece.keyword)))
        break;
      if (piece.kind === "mention" && this.joinedAfter(at) === undefined) names++;
      else if (piece.kind !== "word" && piece.kind !== "mention") names = 2;
    }
    if (names < 2) return "name";
    return isNominal ? "clause" : "predicate";
  }
}

function isTrailer(keyword: Keyword): boolean {
  return ["orBoth", "notBoth", "someOrder", "thatOrder"].includes(keyword);
}

function isJoin(words: readonly string[], first: Mention, second: Mention): boolean {
  if (first.isLoose || second.isLoose) return false;
  if (words.length === 0 || (words.length === 1 && words[0] === "'s")) return true;
  const relative = words.findIndex((word) => RELATIVES.has(word));
  const isNoun = (word: string): boolean =>
    !AUXILIARIES.has(word) && !ARTICLES.has(word) && !/[^s']s$|ed$/.test(word);
  return relative === 0 || (relative === 1 && isNoun(words[0]));
}
