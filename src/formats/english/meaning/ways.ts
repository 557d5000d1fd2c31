// The way in which a file ties one category's items to their owners.

import { WAYS, waysOf } from "../lexicon/ways.ts";

export class Ways {
  /** By the story or the category's name, which outrank the clues. */
  private readonly told = new Set<string>();
  private readonly votes = new Map<string, number>();

  tell(ways: readonly string[]): void {
    for (const way of telling(ways)) this.told.add(way);
  }

  /** Notes that a clue leads to an item by a verb. */
  show(verb: string, preposition: string): void {
    for (const way of telling(waysOf(verb, preposition)))
      this.votes.set(way, (this.votes.get(way) ?? 0) + 1);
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
    if (this.isTold) return [...this.told];
    const most = Math.max(...this.votes.values());
    return WAYS.filter((way) => this.votes.get(way) === most).slice(0, 1);
  }
}

/** "Has", "gets" and "likes" tell of no one way. */
function telling(ways: readonly string[]): readonly string[] {
  const isVague = ways.includes("any") || (ways.includes("having") && ways.length > 1);
  return isVague ? [] : ways.filter((way) => way !== "some");
}
