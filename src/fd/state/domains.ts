import {
  appendRuns,
  bitsBetween,
  bitsFrom,
  countBits,
  highestBit,
  lowestBit,
  wordOf,
} from "./bits.ts";
import {
  ceiling,
  type Intervals,
  includes,
  intersect,
  sizeOf,
  withExactEnds,
} from "./intervals.ts";
import { Trail } from "./trail.ts";

/** A variable's number, from 0 in order of creation. */
export type Var = number;

/**
 * The values that each variable may still take. A domain within `0..largest` is a bitset; any
 * other is a list of intervals. Each change returns false if it leaves no value, after which
 * the domains mean nothing until the trail is restored.
 */
export abstract class Domains<Cause> {
  /** Variable `x` owns the words `bits[x * words..]`. Change them only through `keepBits`. */
  readonly bits: number[] = [];
  readonly words: number;
  readonly trail = new Trail<Cause>(this.bits);
  /** Who is making changes now. */
  cause: Cause | undefined = undefined;
  /** No variable has a value past this many of its words. */
  private usedWords = 1;
  private readonly wide: (Intervals | undefined)[] = [];
  private readonly savedInEra: number[] = [];

  constructor(largest: number) {
    this.words = (largest >> 5) + 1;
  }

  /** `isUrgent` if few values are left, since those are the likeliest to lead to a failure. */
  protected abstract changed(x: Var, isUrgent: boolean): void;

  protected addDomain(min: number, max: number): Var {
    const set = withExactEnds([min + 0, max + 0]);
    for (let w = 0; w < this.words; w++) this.bits.push(0);
    const x = this.savedInEra.push(this.trail.era) - 1;
    this.assign(x, set);
    return x;
  }

  protected dropDomain(): void {
    for (let w = 0; w < this.words; w++) this.bits.pop();
    this.savedInEra.pop();
    this.wide.pop();
  }

  isBitset(x: Var): boolean {
    return this.wide[x] === undefined;
  }

  min(x: Var): number {
    const set = this.wide[x];
    if (set !== undefined) return set[0];
    for (let w = 0; w < this.usedWords; w++) {
      const word = this.bits[x * this.words + w];
      if (word !== 0) return (w << 5) + lowestBit(word);
    }
    return 0;
  }

  max(x: Var): number {
    const set = this.wide[x];
    if (set !== undefined) return set[set.length - 1];
    for (let w = this.usedWords - 1; w >= 0; w--) {
      const word = this.bits[x * this.words + w];
      if (word !== 0) return (w << 5) + highestBit(word);
    }
    return 0;
  }

  size(x: Var): number {
    const set = this.wide[x];
    if (set !== undefined) return sizeOf(set);
    let size = 0;
    for (let w = 0; w < this.usedWords; w++) size += countBits(this.bits[x * this.words + w]);
    return size;
  }

  isFixed(x: Var): boolean {
    const set = this.wide[x];
    if (set !== undefined) return set[0] === set[set.length - 1];
    let isSeen = false;
    for (let w = 0; w < this.usedWords; w++) {
      const word = this.bits[x * this.words + w];
      if (word === 0) continue;
      if (isSeen || (word & (word - 1)) !== 0) return false;
      isSeen = true;
    }
    return isSeen;
  }

  has(x: Var, value: number): boolean {
    const set = this.wide[x];
    if (set !== undefined) return ceiling(set, value) === value;
    if (value < 0 || value >= this.words * 32) return false;
    return (this.bits[x * this.words + (value >> 5)] & (1 << value)) !== 0;
  }

  /** The least value above `value`, or Infinity. */
  next(x: Var, value: number): number {
    const set = this.wide[x];
    if (set !== undefined) return ceiling(set, value + 1);
    for (let w = 0; w < this.usedWords; w++) {
      const word = this.bits[x * this.words + w] & bitsFrom(value + 1, w);
      if (word !== 0) return (w << 5) + lowestBit(word);
    }
    return Infinity;
  }

  /** The domain must be finite. */
  values(x: Var): number[] {
    const values: number[] = [];
    for (let value = this.min(x); value < Infinity; value = this.next(x, value)) values.push(value);
    return values;
  }

  intervals(x: Var): Intervals {
    const wide = this.wide[x];
    if (wide !== undefined) return wide;
    const set: number[] = [];
    for (let w = 0; w < this.usedWords; w++) appendRuns(set, this.bits[x * this.words + w], w);
    return set;
  }

  setMin(x: Var, min: number): boolean {
    return this.setRange(x, min, Infinity);
  }

  setMax(x: Var, max: number): boolean {
    return this.setRange(x, -Infinity, max);
  }

  fix(x: Var, value: number): boolean {
    return this.setRange(x, value, value);
  }

  setRange(x: Var, min: number, max: number): boolean {
    const set = this.wide[x];
    if (set !== undefined) {
      if (min <= set[0] && max >= set[set.length - 1]) return true;
      const isBounded = set[set.length - 1] - set[0] < Infinity;
      // Only an infinite domain can take on an end past 2^53, which `restrict` checks for.
      return isBounded
        ? this.replace(x, set, intersect(set, [min, max]))
        : this.restrict(x, [min, max]);
    }
    // Small integers keep the bit arithmetic out of floating point.
    const end = this.usedWords << 5;
    const from = min <= 0 ? 0 : min > end ? end : min | 0;
    const to = max >= end ? end : max < 0 ? -1 : max | 0;
    for (let w = 0; w < this.usedWords; w++) {
      if (!this.keepBits(x, w, bitsBetween(from, to, w))) return false;
    }
    return true;
  }

  remove(x: Var, value: number): boolean {
    if (this.isBitset(x)) {
      return value < 0 || value >= this.words * 32 || this.keepBits(x, value >> 5, ~(1 << value));
    }
    return !this.has(x, value) || this.restrict(x, [-Infinity, value - 1, value + 1, Infinity]);
  }

  /** Keeps only the values in `allowed`. */
  restrict(x: Var, allowed: Intervals): boolean {
    const old = this.wide[x];
    if (old === undefined) return this.restrictBits(x, allowed);
    if (includes(allowed, old)) return true;
    const set = withExactEnds(intersect(old, allowed));
    return includes(set, old) || this.replace(x, old, set);
  }

  /** Keeps only `mask` in word `w` of a bitset variable. */
  keepBits(x: Var, w: number, mask: number): boolean {
    const cell = x * this.words + w;
    return (this.bits[cell] & ~mask) === 0 || this.changeBits(x, cell, mask);
  }

  private changeBits(x: Var, cell: number, mask: number): boolean {
    const old = this.bits[cell];
    const kept = old & mask;
    this.trail.save(cell, old, this.cause);
    this.bits[cell] = kept;
    this.changed(x, countBits(kept) <= 3);
    return kept !== 0 || (this.words > 1 && this.size(x) > 0);
  }

  /** Gives a wide variable a smaller set, and makes it a bitset if that now fits. */
  private replace(x: Var, old: Intervals, set: Intervals): boolean {
    if (set.length === 0) return false;
    // Saving once an era keeps a billion small steps from filling the memory.
    if (this.savedInEra[x] !== this.trail.era) {
      this.savedInEra[x] = this.trail.era;
      this.trail.onUndo(() => {
        this.wide[x] = old;
      });
    }
    this.assign(x, set);
    this.changed(x, false);
    return true;
  }

  private assign(x: Var, set: Intervals): void {
    const max = set[set.length - 1];
    const isSmall = set[0] >= 0 && max < this.words * 32;
    this.wide[x] = isSmall ? undefined : set;
    if (!isSmall) return;
    this.usedWords = Math.max(this.usedWords, (max >> 5) + 1);
    for (let w = 0; w < this.words; w++) this.bits[x * this.words + w] = wordOf(set, w);
  }

  private restrictBits(x: Var, allowed: Intervals): boolean {
    for (let w = 0; w < this.usedWords; w++) {
      if (!this.keepBits(x, w, wordOf(allowed, w))) return false;
    }
    return true;
  }
}
