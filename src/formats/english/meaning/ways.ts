// The way in which a file ties one category's items to their owners.

import { WAYS, waysOf } from "../lexicon/ways.ts";
import { isDated } from "../scales/scale.ts";
import type { Topic } from "../scales/topics.ts";

/** The ways that a verb or a noun has with an item of a category; none if they cannot be told. */
export function waysTo(
  { scales: [scale] }: Topic,
  word: string,
  preposition: string,
): readonly string[] {
  if (scale === undefined) return waysOf(word, preposition);
  if (/money|duration/.test(scale.dimension)) return waysOf(word, scale.dimension);
  if (isDated(scale)) return waysOf(word, "time");
  return scale.dimension === "count" && /^(?:|than)$/.test(preposition) ? waysOf(word, "") : [];
}

export class Ways {
  /** By the story or the category's name, which outrank the clues. */
  private readonly told = new Set<string>();
  /** How many clues lead to an item by a verb with these ways. */
  private readonly shown = new Map<string, number>();
  private likeliest: readonly string[] | undefined;

  tell(ways: readonly string[]): void {
    for (const way of telling(ways)) this.told.add(way);
    this.likeliest = undefined;
  }

  show(ways: readonly string[]): void {
    const shown = telling(ways);
    const key = WAYS.filter((way) => shown.includes(way)).join();
    if (key !== "") this.shown.set(key, (this.shown.get(key) ?? 0) + 1);
    this.likeliest = undefined;
  }

  /** Whether a word with these ways suits. */
  allow(ways: readonly string[]): boolean {
    return ways.some((way) => way === "any" || this.own.includes(way));
  }

  get isTold(): boolean {
    return this.told.size > 0;
  }

  /** Whether the items are where their owners live, were born or work. */
  get isOfPlace(): boolean {
    return this.own.some((way) => /living|birth|working/.test(way));
  }

  /** None where the file does not show any. */
  get own(): readonly string[] {
    this.likeliest ??= this.isTold ? [...this.told] : this.mostAgreed();
    return this.likeliest;
  }

  private mostAgreed(): readonly string[] {
    const all = [...this.shown].map(([key, count]) => ({ ways: key.split(","), count }));
    const backing = (ways: readonly string[]): number =>
      all.reduce(
        (sum, one) => sum + (one.ways.some((way) => ways.includes(way)) ? one.count : 0),
        0,
      );
    const [best = []] = all
      .map(({ ways }) => ways)
      .sort(
        (a, b) =>
          backing(b) - backing(a) || WAYS.indexOf(a[0]) - WAYS.indexOf(b[0]) || b.length - a.length,
      );
    return best;
  }
}

/** "Has", "gets" and "likes" tell of no one way. */
function telling(ways: readonly string[]): readonly string[] {
  const isVague = /any|some/.test(ways.join()) || (ways.includes("having") && ways.length > 1);
  return isVague ? [] : ways;
}
