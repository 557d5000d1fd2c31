import { SLOTS } from "../lexicon/words.ts";
import type { Token } from "./tokens.ts";

interface Step {
  readonly words: ReadonlySet<string>;
  readonly isOptional: boolean;
}

const compiled = new Map<string, Step[]>();

/**
 * A place in a sentence, from which phrases are tried. A phrase is written like "to|on? the left of":
 * each step lists its words, "?" makes it optional, and SLOT is any word for a position in a row.
 * Steps never backtrack, so a try takes time in proportion to the phrase alone.
 */
export class Scanner {
  at: number;
  private readonly tokens: readonly Token[];
  private readonly isClaimed: (at: number) => boolean;

  /** No phrase takes in a token that `isClaimed`, which is one within an item's name. */
  constructor(tokens: readonly Token[], at: number, isClaimed: (at: number) => boolean) {
    this.tokens = tokens;
    this.at = at;
    this.isClaimed = isClaimed;
  }

  get token(): Token | undefined {
    return this.isClaimed(this.at) ? undefined : this.tokens[this.at];
  }

  get word(): string {
    return this.token?.word ?? "";
  }

  /** The word this many tokens ahead, or behind if negative, even if it is claimed. */
  wordAt(offset: number): string {
    return this.tokens[this.at + offset]?.word ?? "";
  }

  /** Moves past the first of the phrases that is here, if any is. */
  take(...phrases: string[]): boolean {
    const start = this.at;
    for (const phrase of phrases) {
      if (stepsOf(phrase).every((step) => this.takeStep(step))) return true;
      this.at = start;
    }
    return false;
  }

  sees(...phrases: string[]): boolean {
    const start = this.at;
    const isHere = this.take(...phrases);
    this.at = start;
    return isHere;
  }

  takeKind(kind: Token["kind"]): Token | undefined {
    return this.token?.kind === kind ? this.tokens[this.at++] : undefined;
  }

  /** What `read` finds here; if that is nothing, the scanner stays where it was. */
  try<T>(read: (scanner: Scanner) => T | undefined): T | undefined {
    const start = this.at;
    const found = read(this);
    if (found === undefined) this.at = start;
    return found;
  }

  private takeStep({ words, isOptional }: Step): boolean {
    if (!words.has(this.word)) return isOptional;
    this.at++;
    return true;
  }
}

function stepsOf(phrase: string): Step[] {
  let steps = compiled.get(phrase);
  if (steps === undefined) {
    steps = phrase.split(" ").map((step) => {
      const words = step.replace(/\?$/, "").split("|");
      return {
        words: new Set(words.flatMap((word) => (word === "SLOT" ? [...SLOTS] : [word]))),
        isOptional: step.endsWith("?"),
      };
    });
    compiled.set(phrase, steps);
  }
  return steps;
}
