import { type Comparative, comparativeCalled } from "../lexicon/comparatives.ts";
import {
  countsPeople,
  type Dimension,
  dimensionNamed,
  dimensionsHinted,
  unitOf,
} from "../lexicon/measures.ts";
import { stem } from "../lexicon/stems.ts";
import { SLOTS } from "../lexicon/words.ts";
import { isSequence, type Scale } from "../scales/scale.ts";
import type { Stretch } from "../text/refusal.ts";
import type { Amount } from "./amounts.ts";
import { type Setting, Usage } from "./setting.ts";

/** A comparison in search of what it compares. */
export interface Question {
  readonly comparative: Comparative;
  readonly amounts: readonly Amount[];
  /** The stems of what is said to be compared. */
  readonly nouns: readonly string[];
  /** The stems of the words that lead up to it, the verb last. */
  readonly cues: readonly string[];
  /** The category of an item that it is compared with directly, as in "before March". */
  readonly hint?: number;
  readonly at: Stretch;
}

const GENERAL_NOUNS = "amount number total quantity count";

const NO_USAGE = new Usage();

/** What the words of one comparison say for each scale. */
export class Evidence {
  private readonly question: Question;
  private readonly setting: Setting;
  private readonly units: readonly string[];
  private readonly nouns: readonly string[];

  constructor(question: Question, setting: Setting) {
    this.question = question;
    this.setting = setting;
    this.units = question.amounts.flatMap(({ keys }) => keys);
    this.nouns = [...this.units, ...question.nouns];
  }

  timesNamed = (scale: Scale): number =>
    this.nouns.filter((key) => unitOf(key) === undefined && this.names(scale, key)).length;

  /** Weaker than a name: "30 minutes after" is about the clock, even beside "90 minutes". */
  isInOwnUnit = (scale: Scale): boolean =>
    this.nouns.some(
      (key) => this.names(scale, key) || (scale.unit !== undefined && unitOf(key) === scale.unit),
    );

  isCounted = (scale: Scale): boolean => this.nouns.some((key) => this.counts(scale, key));

  isNamedByCue = (scale: Scale): boolean =>
    [...this.question.cues, this.question.comparative.noun].some((key) => this.names(scale, key));

  isHinted = (scale: Scale): boolean =>
    this.question.cues.some((key) => dimensionsHinted(key).includes(scale.dimension));

  isUsual = (scale: Scale): boolean =>
    this.question.cues.some((key) => this.usage(scale).verbs.has(key));

  hasPrecedent = (scale: Scale): boolean => {
    const { comparative, cues } = this.question;
    return cues.length > 0 && this.usage(scale).precedents.has(comparative.family + cues.at(-1));
  };

  isComparedElsewhere = (scale: Scale): boolean =>
    this.usage(scale).precedents.has(this.question.comparative.family);

  /** Being the only scale is not enough: "more cats than" is not about ages. */
  agreesWith(scale: Scale, isOnlyOne: boolean): boolean {
    const { comparative, cues, amounts } = this.question;
    if (scale.dimension === "rank" && [...this.nouns, ...cues].includes("number")) return false;
    if (this.isInOwnUnit(scale) || this.isCounted(scale)) return true;
    // "Two pages after" is clear, but a bare "after" is not about any count.
    if ((comparative.fits.get(scale.dimension)?.tier ?? 0) > 2) return false;
    const isMore = comparative.family === comparativeCalled("more").family;
    const general = GENERAL_NOUNS.split(" ").map(stem);
    const counted = (isMore ? this.nouns : this.units).filter((key) => !general.includes(key));
    // In "won more games", the verb says what is counted.
    const isCountedByVerb =
      ["count", "score"].includes(scale.dimension) && this.names(scale, cues.at(-1) ?? "");
    if (counted.length > 0)
      return isCountedByVerb || (isOnlyOne && this.isUnspecific(scale, general));
    if (!comparative.isVague || amounts.some(({ isMoney }) => isMoney)) return true;
    if (this.nouns.some((key) => dimensionNamed(key) !== undefined)) return false;
    const isBacked = [this.isNamedByCue, this.isHinted, this.isUsual, this.hasPrecedent].some(
      (test) => test(scale),
    );
    if (isBacked || scale.category === this.question.hint) return true;
    const telling: readonly Dimension[] = ["money", "weight", "age", "height", "score"];
    const isAboutOther = cues.some((key) =>
      dimensionsHinted(key).some((one) => telling.includes(one)),
    );
    const isFarFetched =
      comparative.fits.get(scale.dimension)?.tier !== 0 &&
      comparative !== comparativeCalled("between");
    return !isFarFetched && (!isAboutOther || scale.dimension === "count");
  }

  /** Whether a category such as "scores" or "class size" leaves open what its numbers count. */
  private isUnspecific(scale: Scale, general: readonly string[]): boolean {
    if (scale.category === undefined || scale.unit !== undefined) return false;
    const { keys, numerals } = this.setting.topics[scale.category];
    const isGeneral =
      ["score", "size", "volume"].includes(scale.dimension) || general.some((key) => keys.has(key));
    return isGeneral && numerals?.[0].suffix.length === 0 && this.usage(scale).units.size === 0;
  }

  private names({ category }: Scale, key: string): boolean {
    return category !== undefined && this.setting.topics[category].keys.has(key);
  }

  private counts(scale: Scale, key: string): boolean {
    const { dimension, category } = scale;
    const { units } = this.usage(scale);
    const measure = unitOf(key)?.dimension ?? dimensionNamed(key);
    if (units.has(key) || (isStepWord(key) && isSequence(scale))) return true;
    if (measure === dimension || (measure === "length" && dimension === "height")) return true;
    if (unitOf(key) !== undefined)
      return (
        unitOf(key)?.family === scale.unit?.family || (key === "pound" && dimension === "money")
      );
    const keys = category === undefined ? [] : this.setting.topics[category].keys;
    return countsPeople(key) && [...keys, ...units].some(countsPeople);
  }

  private usage({ category }: Scale): Usage {
    return category === undefined ? NO_USAGE : this.setting.usage[category];
  }
}

export function isStepWord(key: string): boolean {
  return [...SLOTS, "step", "rank"].some((word) => word.startsWith(key) && stem(word) === key);
}
