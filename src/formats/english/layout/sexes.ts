// Who is a man and who a woman, where the story lists them apart.

import numbered from "numbered";
import { MEN, WOMEN } from "../lexicon/nouns.ts";
import type { CategoryLine } from "./category-lines.ts";

const NAME = /[A-ZÀ-Þ][a-zß-ž]+/g;
const LIST = `(?<list>(?:${NAME.source},? ){1,5}and ${NAME.source})`;
const NOUN = "(?<noun>men|boys|women|girls|ladies|males?|females?)";
const GROUPS = [
  `\\b(?<count>[Tt]he|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix) (?:are |were )?${NOUN}(?: named| called| are| were|[,:]| ?[-–—(]+) ?${LIST}`,
  `${LIST} (?:are|were) (?:the |both |all )?${NOUN}\\b`,
  `(?<list>${NAME.source}) (?:is|was) (?:an?|the only) (?<noun>man|boy|woman|girl)\\b`,
].map((pattern) => new RegExp(pattern, "dg"));

export interface Sex {
  readonly name: "men" | "women";
  readonly members: readonly { readonly name: string; readonly at: number }[];
}

/** "Two boys (Al and Bo) and two girls (Cy and Di)". One group alone tells nobody apart. */
export function sexesIn(text: string): Sex[] {
  if (!/m[ae]n|boy|male/.test(text)) return [];
  const groups = GROUPS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(
    ({ groups: { count = "the", noun, list } = {}, indices }): Sex[] => {
      const members = [...list.matchAll(NAME)].map(({ 0: name, index }) => ({
        name,
        at: (indices?.groups?.list[0] ?? 0) + index,
      }));
      const isWhole = /the$/i.test(count) || members.length === numbered.parse(count.toLowerCase());
      return isWhole ? [{ name: MEN.has(noun) ? "men" : "women", members }] : [];
    },
  );
  return groups.length === 2 && groups[0].name !== groups[1].name ? groups : [];
}

/** A line of men and a line of women are one category, if together they are as long as another. */
export function withSexesJoined(categories: readonly CategoryLine[]): {
  categories: readonly CategoryLine[];
  sexes?: Sex[];
} {
  const [men, women] = [MEN, WOMEN].map((words) =>
    categories.find(({ name }) => words.has(name.toLowerCase())),
  );
  if (men === undefined || women === undefined) return { categories };
  const items = [...men.items, ...women.items];
  if (!categories.some((other) => other.items.length === items.length)) return { categories };
  const membersOf = (line: CategoryLine): Sex["members"] =>
    line.items.map(({ name, span }) => ({ name, at: span.start }));
  return {
    categories: categories.flatMap((line) =>
      line === women ? [] : line === men ? { ...line, name: "name", items } : line,
    ),
    sexes: [
      { name: "men", members: membersOf(men) },
      { name: "women", members: membersOf(women) },
    ],
  };
}
