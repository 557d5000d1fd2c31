import type { Category } from "../../puzzle/index.ts";
import { isSpace } from "../lines.ts";
import { fold } from "../names.ts";
import { pieceEnd, wordEnd } from "./cursor.ts";

/** A longer name must be quoted in a clue; the bound keeps reading linear. */
const LONGEST_PHRASE = 100;

/** The declared names that are more than one word, such as `pall mall`, `t-rex` and `$5`. */
export class Phrases {
  /** Each phrase and each of its beginnings, folded; true for a whole one. */
  private readonly beginnings = new Map<string, boolean>();

  constructor(categories: readonly Category[]) {
    for (const { name, items } of categories) {
      this.add(name);
      for (const item of items) this.add(item);
    }
  }

  /** Where the longest phrase at `start` ends; `start` if there is none. */
  endOfLongest(text: string, start: number): number {
    if (this.beginnings.size === 0) return start;
    let longest = start;
    for (const end of pieceEnds(text, start)) {
      const isWhole = this.beginnings.get(fold(text.slice(start, end)));
      if (isWhole === undefined) break;
      if (isWhole) longest = end;
    }
    return longest;
  }

  private add(name: string): void {
    if (wordEnd(name, 0) === name.length || name.length > LONGEST_PHRASE) return;
    // These stay arithmetic, as a bare integer is always a number.
    if (/^(?:[-+]\s*\d*|[(|])$/.test(name)) return;
    for (const end of pieceEnds(name, 0)) {
      const beginning = fold(name.slice(0, end));
      if (!this.beginnings.get(beginning)) this.beginnings.set(beginning, end === name.length);
    }
  }
}

function* pieceEnds(text: string, start: number): Generator<number> {
  for (let at = start; at < text.length; ) {
    if (isSpace(text.charCodeAt(at))) at++;
    else {
      at = pieceEnd(text, at);
      yield at;
    }
  }
}
