/** A set of integers as `[min, max, min, max, …]`: ascending, apart, perhaps infinite at the ends. */
export type Intervals = readonly number[];

const LARGEST = Number.MAX_SAFE_INTEGER;

/** A variable would have to take a value that a double cannot hold exactly. */
export class OverflowError extends RangeError {
  constructor() {
    super("a constrained integer must lie strictly between -2^53 and 2^53");
  }
}

export function intersect(a: Intervals, b: Intervals): Intervals {
  const common: number[] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const min = Math.max(a[i], b[j]);
    const max = Math.min(a[i + 1], b[j + 1]);
    // Adding zero turns -0 into 0.
    if (min <= max) common.push(min + 0, max + 0);
    if (a[i + 1] < b[j + 1]) i += 2;
    else j += 2;
  }
  return common;
}

export function includes(set: Intervals, subset: Intervals): boolean {
  for (let i = 0, j = 0; j < subset.length; j += 2) {
    while (i < set.length && set[i + 1] < subset[j + 1]) i += 2;
    if (i === set.length || set[i] > subset[j]) return false;
  }
  return true;
}

export function complement(set: Intervals): Intervals {
  const gaps: number[] = [];
  let from = -Infinity;
  for (let i = 0; i < set.length; i += 2) {
    if (set[i] > from) gaps.push(from, set[i] - 1);
    from = set[i + 1] + 1;
  }
  if (from < Infinity) gaps.push(from, Infinity);
  return gaps;
}

/** `value` must be a member. */
export function without(set: Intervals, value: number): Intervals {
  let at = 0;
  while (set[at + 1] < value) at += 2;
  const [isFirst, isLast] = [set[at] === value, set[at + 1] === value];
  if (isFirst && isLast) return set.toSpliced(at, 2);
  if (isFirst || isLast) return isFirst ? set.with(at, value + 1) : set.with(at + 1, value - 1);
  return set.toSpliced(at + 1, 0, value - 1, value + 1);
}

export const unite = (a: Intervals, b: Intervals): Intervals =>
  complement(intersect(complement(a), complement(b)));

export const shift = (set: Intervals, by: number): Intervals => set.map((end) => end + by);

export const negate = (set: Intervals): Intervals => set.map((end) => 0 - end).reverse();

/** The set of these values, given in any order. */
export function intervalsOf(values: readonly number[]): Intervals {
  const set: number[] = [];
  for (const value of values.toSorted((a, b) => a - b)) {
    if (set.length > 0 && value <= set[set.length - 1] + 1) set[set.length - 1] = value;
    else set.push(value, value);
  }
  return set;
}

export function sizeOf(set: Intervals): number {
  let size = 0;
  for (let i = 0; i < set.length; i += 2) size += set[i + 1] - set[i] + 1;
  return size;
}

/** The least member that is at least `value`, or Infinity. */
export function ceiling(set: Intervals, value: number): number {
  for (let i = 0; i < set.length; i += 2) if (value <= set[i + 1]) return Math.max(value, set[i]);
  return Infinity;
}

/** Whether an end cannot have been rounded. */
const isExact = (end: number): boolean => Math.abs(end) <= LARGEST || !Number.isFinite(end);

/** Widens ends past 2^53, which may have been rounded, so that no value is lost. */
export function withExactEnds(set: Intervals): Intervals {
  if (set.every(isExact)) return set;
  let exact = intersect(set, [-LARGEST, LARGEST]);
  if (exact.length === 0) throw new OverflowError();
  if (set[0] < -LARGEST) exact = unite(exact, [-Infinity, -LARGEST]);
  if (set[set.length - 1] > LARGEST) exact = unite(exact, [LARGEST, Infinity]);
  return exact;
}
