import type { Item } from "../../../puzzle/index.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import { isFunctionWord, SLOTS, wordsOf } from "../lexicon/words.ts";
import type { Scanner } from "../text/patterns.ts";
import { across, Refusal, type Stretch } from "../text/refusal.ts";
import { isQuantity, type Token } from "../text/tokens.ts";
import { takeAmounts } from "./amounts.ts";
import { requireFree } from "./free-words.ts";
import { isHarmless } from "./harmless.ts";
import { type Signal, takeKeyword } from "./keywords.ts";
import { chooseEntry, endOfUnit } from "./mentions.ts";
import { takePlaces } from "./places.ts";
import { type Relation, takeRelation } from "./relations.ts";
import {
  type Selection,
  takeBounded,
  takeExtreme,
  takeLimit,
  takeOpenEnded,
  takeWinner,
} from "./selections.ts";
import type { Sentence } from "./sentence.ts";
import type { Alias } from "./vocabulary.ts";

const MOST_CUES = 12;
const DEGREES = wordsOf(
  "much many few several lot little bit slightly significantly considerably far well way",
);
const MISTAKES = "error mistake miss blunder fault wrong";
const WRONG = wordsOf("wrong wrongly incorrect incorrectly missed misses");
const CORRECT = wordsOf("right correct correctly");

/** Whoever has one of these items, or lives in one of these houses. Mostly there is just one. */
interface Referent {
  readonly kind: "items" | "houses";
  readonly members: readonly number[];
}

export interface Mention extends Stretch {
  readonly kind: "mention";
  readonly referent: Referent;
  /** A loose one might not be meant as a name, so it is trusted only where one is needed. */
  readonly isLoose: boolean;
  readonly alias?: Alias;
}

export interface Link extends Stretch {
  readonly kind: "relation";
  readonly relation: Relation;
  /** The stems of the free words that lead up to it. */
  readonly cues: readonly string[];
  /** Whether a word such as "much" says how far. That adds nothing, unless it is denied. */
  readonly isQualified: boolean;
}

export type Word = Stretch & { readonly kind: "word"; readonly token: Token };
export type Key = Stretch & Signal & { readonly kind: "keyword" };
export type Piece = Mention | Link | Word | Key;

/** Cuts a sentence into names, relations, keywords and free words. Every token ends up in one. */
export function piecesOf(sentence: Sentence): Piece[] {
  return new Cutter(sentence).cut();
}

class Cutter {
  private readonly sentence: Sentence;
  private readonly scanner: Scanner;
  private readonly pieces: Piece[] = [];
  private cues: string[] = [];
  /** Those of the last comparison, which "but less than Cy" goes on with. */
  private earlierCues: readonly string[] = [];
  private start = 0;
  private lastLink = -1;

  constructor(sentence: Sentence) {
    this.sentence = sentence;
    this.scanner = sentence.scanner(0);
  }

  cut(): Piece[] {
    const { scanner, sentence } = this;
    while (scanner.at < sentence.tokens.length) {
      this.start = scanner.at;
      const isCut =
        scanner.token !== undefined &&
        (this.cutPlace() ||
          this.cutRelation() ||
          this.cutMargin() ||
          this.cutSelection() ||
          this.cutKeyword());
      if (!isCut && !this.cutName() && !this.cutVerdict()) this.cutWord();
    }
    return this.pieces;
  }

  private get stretch(): Stretch {
    const { tokens } = this.sentence;
    return across(tokens[this.start], tokens[this.scanner.at - 1]);
  }

  private cutPlace(): boolean {
    const places = this.scanner.try((scanner) => takePlaces(scanner, this.sentence));
    if (places === undefined) return false;
    const scale = this.sentence.setting.requireRow(this.stretch);
    const sorted = scale.values.toSorted((a, b) => a - b);
    const indices = places.map((place) => scale.values.indexOf(sorted[place - 1]));
    return this.addSelection({ scale, indices }, false);
  }

  private cutRelation(): boolean {
    const { scanner, sentence, start } = this;
    const cues = this.currentCues;
    const relation = scanner.try(() => takeRelation(scanner, sentence));
    if (relation === undefined) return false;
    const question = { ...relation, cues, at: this.stretch };
    const limit = scanner.try(() => takeLimit(scanner, sentence, relation, question));
    if (limit !== undefined) return this.addSelection(limit, false);
    if (relation.amounts.length === 0) this.requireNoLoneUnit();
    const isQualified = [-2, -1, 0].some((offset) => DEGREES.has(sentence.wordAt(start + offset)));
    this.lastLink = this.pieces.length;
    return this.add({ kind: "relation", relation, cues, isQualified, ...this.stretch });
  }

  /** "Tow years older" must not pass for "older". */
  private requireNoLoneUnit(): void {
    const [count, unit] = this.pieces.slice(-2);
    if (count?.kind !== "word" || unit?.kind !== "word") return;
    const { word, key } = unit.token;
    const isUnit = /s$|^feet$/.test(word) && (unitOf(key) !== undefined || SLOTS.has(word));
    const isVague =
      DEGREES.has(count.token.word) ||
      count.token.word === "some" ||
      isFunctionWord(count.token.word);
    // Nor must "a dime more".
    const isOneOf =
      /^an?$/.test(count.token.word) &&
      /^(?:more|less|fewer) than$/.test(
        `${this.sentence.wordAt(this.start)} ${this.sentence.wordAt(this.start + 1)}`,
      ) &&
      !DEGREES.has(word) &&
      dimensionNamed(key) === undefined;
    if ((isUnit && !isVague) || isOneOf)
      throw new Refusal(across(count, unit), (words) => `${words} is no amount; give a number`);
  }

  private get currentCues(): readonly string[] {
    const isElliptic = this.cues.length === 0 && this.pieces.at(-1)?.kind === "keyword";
    return isElliptic ? this.earlierCues : this.cues;
  }

  /** The end of "older than Ben by 2 years". */
  private cutMargin(): boolean {
    const { scanner, pieces, lastLink } = this;
    const link = pieces[lastLink];
    if (link?.kind !== "relation" || link.relation.shape !== "offset") return false;
    if (link.relation.amounts.length > 0 || link.relation.isDirect) return false;
    const amounts = scanner.try(() =>
      scanner.take("by exactly?") ? takeAmounts(scanner, this.sentence) : undefined,
    );
    if (amounts !== undefined)
      pieces[lastLink] = { ...link, relation: { ...link.relation, amounts } };
    return amounts !== undefined;
  }

  private cutSelection(): boolean {
    const { scanner, sentence, currentCues: cues } = this;
    const bounded =
      scanner.try(() => takeBounded(scanner, sentence, cues)) ??
      scanner.try(() => takeOpenEnded(scanner, sentence, cues));
    if (bounded !== undefined) return this.addSelection(bounded, false);
    const extreme =
      scanner.try(() =>
        /^(?:first|last)$/.test(scanner.word) && isHarmless(sentence, scanner.at)
          ? undefined
          : takeExtreme(scanner, sentence, cues),
      ) ?? scanner.try(() => takeWinner(scanner, sentence));
    return extreme !== undefined && this.addSelection(extreme, true);
  }

  private cutKeyword(): boolean {
    const signal = takeKeyword(this.scanner, this.sentence);
    if (signal === undefined) return false;
    const piece: Key = { kind: "keyword", ...signal, ...this.stretch };
    // A negation stands amid the verb, so the words on both sides of it are cues.
    if (["not", "either", "neither"].includes(signal.keyword)) this.pieces.push(piece);
    else this.add(piece);
    if (signal.keyword !== "not") this.lastLink = -1;
    return true;
  }

  private cutName(): boolean {
    const { scanner, sentence, start } = this;
    const match = sentence.matches.get(start);
    if (match === undefined) return false;
    const entry = chooseEntry(sentence, start, match);
    scanner.at = isQuantity(sentence.tokens[match.next - 1])
      ? endOfUnit(sentence, match.next, entry)
      : match.next;
    if (sentence.tokens[start].kind === "ordinal" && scanner.sees("from", "to the? left|right")) {
      throw new Refusal(
        this.stretch,
        (words) => `${words} counts from somewhere; give the place itself, or say "2 places after"`,
      );
    }
    const referent: Referent = { kind: "items", members: entry.items };
    const measure = this.measureBefore(entry.items[0]);
    this.add({
      kind: "mention",
      referent,
      isLoose: match.isLoose,
      alias: entry.alias,
      ...this.stretch,
    });
    if (measure !== undefined) this.cues.push(measure);
    return true;
  }

  /** The "price" of "The price of the kite is higher", which says what will be compared. */
  private measureBefore(item: Item): string | undefined {
    const { tokens, setting } = this.sentence;
    const isOpening = tokens[0].word === "the" && tokens[2]?.word === "of" && this.start > 2;
    if (!isOpening || this.pieces.length !== this.start) return undefined;
    return setting.topicOf(item).keys.has(tokens[1].key) ? undefined : tokens[1].key;
  }

  /** Where a category lists mistakes, to get one right is not to have it. */
  private cutVerdict(): boolean {
    const { scanner, sentence, pieces } = this;
    const { setting } = sentence;
    const { word } = scanner;
    if (!WRONG.has(word) && !CORRECT.has(word)) return false;
    const mistakes = MISTAKES.split(" ").map(stem);
    const isMistake = (item: Item): boolean =>
      mistakes.some((key) => setting.topicOf(item).keys.has(key));
    const last = pieces.at(-1);
    const isAfter =
      last?.kind === "mention" &&
      last.referent.kind === "items" &&
      isMistake(last.referent.members[0]);
    const next = [1, 2, 3, 4, 5]
      .map((offset) => sentence.matches.get(scanner.at + offset))
      .find(Boolean);
    const isAbout = isAfter || (next !== undefined && isMistake(next.entries[0].items[0]));
    if (!isAbout && CORRECT.has(word)) return false;
    scanner.at++;
    if (!isAbout) {
      throw new Refusal(
        this.stretch,
        (words) => `cannot account for ${words}; if it denies something, say so with "not"`,
      );
    }
    if (CORRECT.has(word))
      pieces.splice(isAfter ? -1 : pieces.length, 0, {
        kind: "keyword",
        keyword: "not",
        ...this.stretch,
      });
    return true;
  }

  private cutWord(): void {
    const { sentence, start } = this;
    const token = sentence.tokens[start];
    requireFree(sentence, start);
    this.scanner.at++;
    this.pieces.push({ kind: "word", token, ...this.stretch });
    const isIdiom =
      token.word === "place" && /^(?:took|takes?|taken)$/.test(sentence.wordAt(start - 1));
    if (isFunctionWord(token.word) || isIdiom) return;
    if (this.cues.push(token.key) > MOST_CUES) this.cues.shift();
  }

  private addSelection({ scale, indices }: Selection, isLoose: boolean): true {
    const { category } = scale;
    if (indices.length === 0) {
      throw new Refusal(
        this.stretch,
        (words) => `no item is ${words}; check the amount against the categories`,
      );
    }
    const referent: Referent =
      category === undefined
        ? { kind: "houses", members: indices.map((index) => index + 1) }
        : {
            kind: "items",
            members: indices.map((index) => category * this.sentence.setting.size + index),
          };
    return this.add({ kind: "mention", referent, isLoose, ...this.stretch });
  }

  private add(piece: Piece): true {
    if (this.cues.length > 0 && piece.kind !== "keyword") this.earlierCues = this.cues;
    this.pieces.push(piece);
    this.cues = [];
    return true;
  }
}
