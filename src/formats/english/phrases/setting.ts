import type { Item } from "../../../puzzle/index.ts";
import { stem } from "../lexicon/stems.ts";
import { evenStep, isSequence, type Scale } from "../scales/scale.ts";
import { type Described, type Topic, topicOf } from "../scales/topics.ts";
import { Refusal, type Stretch } from "../text/refusal.ts";
import { type Alias, Vocabulary } from "./vocabulary.ts";

const ROW_NAMES = "house position seat chair lane room spot stall locker door slot address";

export interface Board {
  readonly size: number;
  readonly categories: readonly Described[];
  readonly aliases: readonly Alias[];
  /** What the story says the items stand in, if anything. */
  readonly shape: "row" | "circle" | "reversed" | undefined;
  /** The stems of what the story calls all of them: "woman", after "five women". */
  readonly everyone?: ReadonlySet<string>;
}

/** How a file's clues speak of one category, where they leave no doubt. All of these are stems. */
export class Usage {
  /** The word before an item: "from" for towns, "dr" for doctors. */
  readonly leads = new Set<string>();
  /** The words after a number: "points" in "scored 49 points". */
  readonly units = new Set<string>();
  /** The words shortly before an item: "scored". */
  readonly verbs = new Set<string>();
  /** The families of comparatives used with an amount, alone and joined to their verbs. */
  readonly precedents = new Set<string>();
}

/** All that a sentence is read against: the categories, their names, and the row if there is one. */
export class Setting {
  readonly size: number;
  readonly topics: readonly Topic[];
  readonly usage: readonly Usage[];
  readonly vocabulary: Vocabulary;
  readonly shape: Board["shape"];
  readonly everyone: Board["everyone"];
  /** The order that "left" and "next to" speak of; undefined where that is in doubt. */
  readonly row: Scale | undefined;
  /** The stems in all the categories' names and descriptions. */
  readonly keys: ReadonlySet<string>;
  /** How often the clues use each stem. */
  readonly timesUsed = new Map<string, number>();
  /** The scale that gives each compared category its `values`: the first that a clue used. */
  readonly measured = new Map<number, Scale>();

  constructor({ size, categories, aliases, shape, everyone }: Board) {
    this.everyone = everyone;
    this.size = size;
    this.shape = shape;
    this.topics = categories.map(topicOf);
    this.usage = categories.map(() => new Usage());
    this.vocabulary = new Vocabulary(this.topics, size, aliases);
    this.keys = new Set(this.topics.flatMap(({ keys, hints }) => [...keys, ...hints]));
    this.row = this.findRow();
  }

  categoryOf(item: Item): number {
    return Math.floor(item / this.size);
  }

  topicOf(item: Item): Topic {
    return this.topics[this.categoryOf(item)];
  }

  requireRow(at: Stretch): Scale {
    if (this.row !== undefined) return this.row;
    throw new Refusal(at, (words) => {
      if (this.shape === "circle")
        return `${words} is read along a row, but the story has a circle`;
      if (this.shape === "reversed") return `${words} needs the row numbered from left to right`;
      return (
        `${words} needs a row, and it is unclear whether a category is one; put "There are ` +
        `${this.size} houses in a row." on top, or compare with "before" and "after"`
      );
    });
  }

  private findRow(): Scale | undefined {
    if (this.shape === "circle" || this.shape === "reversed") return undefined;
    const sequences = this.topics.flatMap(({ scales }) => scales.slice(0, 1)).filter(isSequence);
    const names = ROW_NAMES.split(" ").map(stem);
    const namedAs = (some: readonly string[]): Scale[] =>
      sequences.filter((scale) => {
        const { keys } = this.topics[scale.category as number];
        return some.some((name) => keys.has(name)) && evenStep(scale) === scale.perUnit;
      });
    const rows = [namedAs(names.slice(0, 4)), this.shape === "row" ? [] : namedAs(names)];
    const found = rows.find((some) => some.length > 0) ?? [];
    if (found.length === 1) return { ...found[0], dimension: "row" };
    const isInDoubt = this.shape !== "row" && sequences.some((s) => s.dimension !== "declared");
    if (found.length > 1 || isInDoubt) return undefined;
    const values = Array.from({ length: this.size }, (_, at) => at + 1);
    return { category: undefined, dimension: "row", values, perUnit: 1 };
  }
}
