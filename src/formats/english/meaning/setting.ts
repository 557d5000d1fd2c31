// All that a sentence is read against: the categories, the row, and the file's own words.

import type { Item } from "../../../puzzle/index.ts";
import { fold } from "../../common/index.ts";
import type { Sex } from "../layout/sexes.ts";
import { comparativeBehind, comparativeOf } from "../lexicon/comparatives.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { type Dimension, dimensionNamed } from "../lexicon/measures.ts";
import { isAgent, MEN, nounOf, SURNAME, WOMEN } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { stemsOf, verbOf, verbsOfKind } from "../lexicon/verbs.ts";
import { specialVerbOf, waysNamed } from "../lexicon/ways.ts";
import { DENIALS, TITLES } from "../lexicon/words.ts";
import type { Period } from "../scales/calendar.ts";
import type { Scale } from "../scales/scale.ts";
import { type Described, letterScale, type Topic, topicOf } from "../scales/topics.ts";
import { currencyOf } from "../text/quantities.ts";
import { isCapitalised, type Token } from "../text/tokens.ts";
import type { Bearing, Merit } from "./bearings.ts";
import { kinWords } from "./kinship.ts";
import { mayBeOrdered, rowOf } from "./row.ts";
import { groupsByName, groupsByStory, groupsByTitle } from "./sexes.ts";
import { type Alias, Vocabulary } from "./vocabulary.ts";
import { Ways, waysTo } from "./ways.ts";

/** What the story says of the puzzle as a whole. */
export interface Scene {
  readonly shape?: "row" | "circle";
  readonly isAnticlockwise?: boolean;
  /** Whether the story gives the places numbers, and for a circle, which way they run. */
  readonly isNumbered?: boolean;
  readonly hasDirection?: boolean;
  /** Whether only "numbered" or a stack tells of a row, which may be that of floors or turns. */
  readonly isOnlyNumbered?: boolean;
  /** The stems of what is in a row: "pen", after "a row of pens". */
  readonly lined?: ReadonlySet<string>;
  /** The stems of where the owners are: "pen", after "each in a different pen". */
  readonly places?: ReadonlySet<string>;
  /** Whether the owners themselves sit, stand or queue in the row. */
  readonly isPosed?: boolean;
  /** Whether the row is said to be numbered from one of its ends. */
  readonly isCounted?: boolean;
  readonly isQueue?: boolean;
  /** Whether it may be a row or a ring. */
  readonly isUnsure?: boolean;
  /** Whether the story says that they are in a row, and nothing else. */
  readonly isOnlyRow?: boolean;
  /** Whether the story's places are not those from 1 to the number of owners. */
  readonly hasOtherNumbers?: boolean;
  readonly isGroundFirst?: boolean;
  readonly period?: Period;
  readonly sexes?: readonly Sex[];
  readonly isGolf?: boolean;
  /** The stems of what the story calls all of them: "woman", after "five women". */
  readonly everyone?: ReadonlySet<string>;
}

export interface Board {
  readonly size: number;
  readonly categories: readonly Described[];
  readonly scene: Scene;
  readonly aliases?: readonly Alias[];
  /** The stems that the file declares to mean "goes with". */
  readonly declared?: ReadonlySet<string>;
  /** Whether some categories are only gathered from the clues. */
  readonly isGathered?: boolean;
  /** Every word of the story and the clues. */
  readonly words?: ReadonlySet<string>;
}

/** How a file speaks of one category, where it leaves no doubt. The words are stems. */
export class Usage {
  /** The words after a number: "points" in "scored 49 points". */
  readonly units = new Set<string>();
  /** The verbs before an amount: "scored". */
  readonly verbs = new Set<string>();
  /** The verbs that the file gives it: "hires", after "Each hires a different tradesman". */
  readonly told = new Set<string>();
  /** Of those, the ones that say what everyone does with an item, as they are written. */
  readonly deeds = new Set<string>();
  readonly ways = new Ways();
  /** Whether a clue says that somebody likes one of its items. */
  isLiked = false;
  /** Whether a clue gives one of its amounts to a person: "Ada is 12". */
  isOfPeople = false;
  /** Whether one gives it to a pet: "Rex is 2". */
  isOfPets = false;
}

const TRAITS = /\b(?:job|occupation|profession|career|trade|nationalit|role|costume)/i;

const SHUNNING =
  /^(?:refus|avoid|skip|shun|abstain|dislik|hate|detest|loath|allerg|afraid|fear|phobia|touch|steer|g\w+ up|\w+ awai)/;

const TRADERS = /^(?:vendor|florist|dealer|grocer|merchant|trader|stall|stallholder|booth)s?$/i;

export class Setting {
  readonly size: number;
  readonly scene: Scene;
  readonly isGathered: boolean;
  readonly topics: readonly Topic[];
  readonly usage: readonly Usage[];
  readonly vocabulary: Vocabulary;
  declared: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
  /** The order of the positions; undefined where it is in doubt which category that is. */
  readonly row: Scale | undefined;
  /** The stems in all the categories' names and descriptions. */
  readonly keys: ReadonlySet<string>;
  /** The signs of the items that are sums of money. */
  readonly currencies: ReadonlySet<string>;
  /** The categories whose items are people's names. */
  readonly parties: readonly number[];
  /** The stems that the file shows to be mere nouns, and to be verbs of having. */
  readonly nouns = new Set<string>();
  readonly verbs = new Set<string>();
  /** The plain forms of what the story has the owners do with each other's items. */
  readonly dealings = new Set<string>();
  /** Whom the clues have do something, though no category lists them. */
  readonly doers = new Set<string>();
  /** The stems that the story has, or more than one clue. */
  readonly shown = new Set<string>();
  /** Each word, with the stem after it, that the story says of everyone: "dream job". */
  readonly terms = new Set<string>();
  readonly bearings: Bearing[] = [];
  readonly merits: Merit[] = [];
  /** When the story is set: "last summer". */
  readonly times = new Set<string>();
  /** Whether the story, or more than one clue, speaks of what is to come. */
  isFuture = false;
  /** Whether the story says that each wants something, or a clue picks out an owner by it. */
  isWishful = false;
  /** Whether the story says that each does not do a different thing. */
  isEachDenied = false;
  /** Whether a clue gives a color to a house. */
  hasColoredHouses = false;
  /** The men and the women, where nothing but their first names tells them. */
  readonly sexesByName: readonly Alias[];
  private readonly aliases: readonly Alias[];
  private readonly traits: readonly boolean[];
  private readonly activities: readonly boolean[];
  private readonly kinds: readonly (ReadonlySet<string> | undefined)[];
  private isComparing: boolean | undefined;
  private readonly spelled = new Map<number, Scale | undefined>();

  constructor({
    size,
    categories,
    scene,
    aliases = [],
    declared,
    words,
    isGathered = false,
  }: Board) {
    this.isGathered = isGathered;
    this.size = size;
    this.scene = scene;

    this.words = words ?? new Set();
    this.topics = categories.map(topicOf);
    const given = [
      ...aliases,
      ...groupsByTitle(this.topics, size),
      ...groupsByStory(this.topics, scene),
    ];
    const isTold = given.some(({ name }) => MEN.has(fold(name)) || WOMEN.has(fold(name)));
    this.sexesByName = isTold ? [] : groupsByName(this.topics, this.words, scene);
    this.aliases = [...given, ...this.sexesByName];
    this.traits = this.topics.map(namesTraits);
    this.activities = this.topics.map(namesActivities);
    this.kinds = this.topics.map(({ name }) => verbsOfKind(name.toLowerCase().split(" ")));
    this.usage = categories.map(() => new Usage());
    categories.forEach(({ description = "", name }, at) => {
      const verb =
        /^(?:each|every)\w* (?:\w+ )??(\w+) (?:an?|one|different)\b/i.exec(description) ??
        / (\w+ed|read|seen|made|sold|bought)$/.exec(name);
      const { deeds, ways, told } = this.usage[at];
      const deed = verb?.[1].toLowerCase();
      if (deed) {
        deeds.add(deed);
        ways.tell(waysTo(this.topics[at], verbOf(deed)?.base ?? "", ""));
      }
      ways.tell(waysNamed(name));
      const special = specialVerbOf(name);
      if (special) told.add(stem(special));
      // Sellers sell.
      const done = /^(?:sell|giv|send)(?=[eo]rs?$)/i.exec(name)?.[0];
      for (const key of done ? stemsOf(`${done.toLowerCase()}ing`) : []) this.verbs.add(key);
      if (TRADERS.test(name)) this.verbs.add("sell");
    });
    this.vocabulary = new Vocabulary(this.topics, size, aliases);
    this.keys = new Set(this.topics.flatMap(({ keys, hints }) => [...keys, ...hints]));
    this.currencies = new Set(
      this.topics.flatMap(({ items }) => items.flat().flatMap((token) => currencyOf(token) ?? [])),
    );
    this.parties = this.topics.flatMap((topic, at) => (namesPeople(topic) ? at : []));
    const kin = kinWords(
      this.parties.map((at) => this.topics[at]),
      this.words,
    );
    this.declared = new Set([...(declared ?? []), ...kin]);
    this.row = rowOf(this.topics, scene, this.words);
  }

  /** What `read` would give if the file declared these words too. */
  declaring<T>(words: readonly Token[], read: () => T): T {
    const { declared } = this;
    this.declared = new Set([...declared, ...words.map(({ key }) => key)]);
    const result = read();
    this.declared = declared;
    return result;
  }

  categoryOf(item: Item): number {
    return Math.floor(item / this.size);
  }

  topicOf(item: Item): Topic {
    return this.topics[this.categoryOf(item)];
  }

  /** The scale that gives a category its `values`: its own, or else the lengths of its words. */
  scaleOf(category: number): Scale | undefined {
    const topic = this.topics[category];
    if (topic.scales.length > 0) return topic.scales[0];
    if (!this.spelled.has(category)) this.spelled.set(category, letterScale(topic, category));
    return this.spelled.get(category);
  }

  get hasComparisons(): boolean {
    this.isComparing ??= [...this.words].some(
      (word) =>
        /^(?:next|first|last)$/.test(word) || comparativeOf(comparativeBehind(word) ?? word),
    );
    return this.isComparing;
  }

  /** Whether the story has a row, or some category may be in an order. */
  get isOrdered(): boolean {
    return (
      !!this.scene.shape || this.topics.some((one) => one.scales.length > 0 || mayBeOrdered(one))
    );
  }

  /** Whether the story lines up places of this name: "stall", after "five stalls in a row". */
  isPlaceInRow(key: string): boolean {
    const { shape, lined, places } = this.scene;
    return !!shape && dimensionNamed(key) === "place" && !!(lined?.has(key) || places?.has(key));
  }

  /** Whether some category is of ages, of floors, or the like. */
  measures(dimension: Dimension): boolean {
    return this.topics.some(({ scales }) => scales[0]?.dimension === dimension);
  }

  /** Whether a category's items are what people are, so that "the baker" is a person. */
  isTrait(category: number): boolean {
    return this.traits[category];
  }

  /** Whether a category's items are things to do, as plain verbs: "mow, paint, sweep". */
  isActivity(category: number | undefined): boolean {
    return category !== undefined && this.activities[category];
  }

  /** The verbs of a category of pets, drinks or the like, whose items are had by no others. */
  kindOf(category: number): ReadonlySet<string> | undefined {
    return this.kinds[category];
  }

  /** Whether a category is of what each one has not, or got wrong. */
  isLacked(category: number): boolean {
    const { title, hints } = this.topics[category];
    return [...title.map(({ word }) => word), ...this.usage[category].told, ...hints].some(
      (word) => DENIALS.has(word) || /^(?:forgotten|lost|behind|missing)$/.test(word),
    );
  }

  /** Whether a category may be of what each one keeps away from. */
  isShunned(category: number): boolean {
    const words = [...this.topics[category].keys, ...this.usage[category].told, ...this.terms];
    return this.isEachDenied || words.some((word) => SHUNNING.test(word));
  }

  isPet(category: number): boolean {
    return !!this.kinds[category]?.has("adopt");
  }

  /** Whether the file gives a word a part in the puzzle, so that it is no news in a clue. */
  isShown({ key }: Token): boolean {
    return this.shown.has(key) || this.keys.has(key) || this.declared.has(key);
  }

  /** Whether a category's name or description has a word, or the file uses it of that category. */
  isWordOf(category: number, { key }: Token): boolean {
    const { keys, hints } = this.topics[category];
    return keys.has(key) || hints.has(key) || this.usage[category].told.has(key);
  }

  /** Whether a category's items are what is had, where a color or a town may be that of anything. */
  isConcrete(category: number): boolean {
    return this.traits[category] || /^(?:pet|car)s?$/i.test(this.topics[category].name);
  }

  /** Whether "woman" is said of all: the story counts them so, or no name is other than a woman's. */
  isEveryone({ word, key }: Token): boolean {
    const pronoun = MEN.has(word) ? "he" : WOMEN.has(word) ? "she" : undefined;
    const names =
      this.topics[this.parties[0]]?.items.map(([{ word: first }]) =>
        MEN.has(first) ? "he" : WOMEN.has(first) ? "she" : pronounFor(first),
      ) ?? [];
    const others = pronoun === "he" ? WOMEN : MEN;
    const isOfOneSex =
      names.filter((one) => one === pronoun).length * 2 > names.length &&
      names.every((one) => (one ?? pronoun) === pronoun) &&
      ![...others].some((other) => this.words.has(other));
    return !!this.scene.everyone?.has(key) || (pronoun !== undefined && isOfOneSex);
  }

  /** Whether a noun leaves nobody out, as "girl" and "wife" may. */
  isCommon(token: Token): boolean {
    const word = token.word.replace(/s$/, "");
    const isOfOneList =
      this.parties.length > 1 && this.parties.some((at) => this.topics[at].keys.has(token.key));
    return MEN.has(word) || WOMEN.has(word) ? this.isEveryone(token) : !isOfOneList;
  }

  /** The declared group that "she" or "boy" tells of. With only the men declared, it is the rest. */
  genderOf(word: string): readonly Item[] | undefined {
    if (!MEN.has(word) && !WOMEN.has(word)) return undefined;
    const [own, other] = (MEN.has(word) ? [MEN, WOMEN] : [WOMEN, MEN]).map(
      (words) => this.aliases.find(({ name }) => words.has(name.toLowerCase()))?.items,
    );
    if (own !== undefined || other === undefined) return own;
    const first = this.categoryOf(other[0]) * this.size;
    const everyone = Array.from({ length: this.size }, (_, at) => first + at);
    return everyone.filter((item) => !other.includes(item));
  }
}

function namesTraits({ name, items }: Topic): boolean {
  const roles = items.filter((tokens) => nounOf(tokens.at(-1)?.word ?? "") === "role");
  // Baker and Cooper are names.
  if (/names?$/i.test(name)) return false;
  return (
    TRAITS.test(name) ||
    (roles.length * 2 > items.length &&
      (nounOf(name.toLowerCase()) !== "thing" || /^(?:post|office|title)s?$/i.test(name)))
  );
}

export function namesPeople({ name, items, scales }: Topic): boolean {
  if (scales.length > 0) return false;
  const label = name.toLowerCase();
  const isSpouse =
    /^(?:husbands?|wife|wives|spouses?|mothers?|fathers?|sons?|daughters?|partners?)$/.test(label);
  const last = label.slice(label.lastIndexOf(" ") + 1);
  const noun =
    nounOf(last) ??
    (isAgent(last) || isSpouse || /^(?:cousin|sibling|twin|colleague)s?$/.test(last)
      ? "role"
      : undefined);
  return (
    /^(?:first )?names?$/.test(label) ||
    (noun !== "thing" &&
      !SURNAME.test(label) &&
      items.filter(([first]) => first && pronounFor(first.word)).length * 2 > items.length) ||
    items.filter(([first]) => TITLES.has(first?.word) && first.word !== "mt").length * 2 >
      items.length ||
    ((noun === "person" || noun === "role") && items.every(([one]) => one && isCapitalised(one)))
  );
}

function namesActivities({ name, spellings }: Topic): boolean {
  return (
    /chore|task|activit|duty|duties|exercise|trick/i.test(name) &&
    spellings.some((word) => verbOf(word)?.base === word)
  );
}
