import { stemmer } from "stemmer";
import { remembered } from "./words.ts";

/** The stemmer's patterns are not linear, and no word is longer. */
const LONGEST_WORD = 30;

const IRREGULAR = new Map(
  `mice:mouse geese:goose oxen:ox feet:foot teeth:tooth children:child grandchildren:grandchild men:man women:woman
  people:person wolves:wolf knives:knife calves:calf leaves:leaf loaves:loaf scarves:scarf
  shelves:shelf elves:elf cacti:cactus born:birth birthday:birth birthdays:birth won:win
  lost:loss lose:loss loses:loss losing:loss paid:pay sold:sell spent:spend colour:color colours:color favourite:favorite grey:gray square:sq
  forgot:forget forgotten:forget broke:break broken:break breakage:break sat:sit tied:tie`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/** What a lower-case word has in common with its other forms. */
export const stem = remembered((word) =>
  word.length > LONGEST_WORD ? word : stemmer(IRREGULAR.get(word) ?? word),
);

/** Whether two words with one stem are the same noun, as "lily" and "lilies" are. */
export function isSameNoun(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const plurals = [short, `${short}s`, `${short}es`, `${short.slice(0, -1)}ies`];
  return plurals.includes(long) || IRREGULAR.get(a) === b || IRREGULAR.get(b) === a;
}

/** The stems of what a person may be named after: harp for "harpist", swimming for "swimmer". */
export function sourcesOf(word: string): string[] {
  if (word.length > LONGEST_WORD) return [];
  const root = /^(.{3,}?)(?:ist|er|ian|eer|ese|es)s?$/.exec(word)?.[1];
  if (root === undefined) return [];
  const endings = ["", "e", "o", "y", "a", "s", "ing"];
  return endings.map((ending) => stem(root + ending));
}
