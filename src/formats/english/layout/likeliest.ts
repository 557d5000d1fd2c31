// Chooses among the ways to tell a file's category lines from its other lines.
import { fold, type Line } from "../../common/index.ts";
import { listsIn } from "./lists.ts";
import { type Sections, sectionsOf } from "./sections.ts";

export const SHORTEST_LIST = 3;

/** "Edit: typo" is no category, where the story has lists that are longer. */
export function likeliestSections(lines: readonly Line[]): Sections {
  const sections = sectionsOf(lines);
  const [first, second] = sections.categories;
  if (sections.categories.some(({ isLoose }) => isLoose)) {
    const strict = sectionsOf(lines, 1, false);
    if (!usesLoose(sections) || hasOwnLists(strict)) return strict;
  }
  // "Four lighthouses guard the coast: …" opens a story.
  if (!second && /^(?:three|four|five|six|seven|eight)(?: \S+){4}/i.test(first?.name ?? ""))
    return sectionsOf(lines, Number.POSITIVE_INFINITY);
  const isShort = sections.categories.every(({ items }) => items.length < SHORTEST_LIST);
  const hasLists = (): boolean =>
    listsIn(sections.passages, []).some(({ items }) => items.length >= SHORTEST_LIST);
  return sections.categories.length > 0 && isShort && hasLists()
    ? sectionsOf(lines, SHORTEST_LIST)
    : sections;
}

function usesLoose({ categories, passages }: Sections): boolean {
  const text = fold(passages.map((passage) => passage.text).join(" "));
  const isUsed = (name: string): boolean => /[a-z]{2}/.test(name) && text.includes(name);
  return categories.some(
    ({ isLoose, items }) => isLoose && items.some(({ name }) => isUsed(fold(name))),
  );
}

/** Beside other lists, a table set with spaces is for the answer, or of clues in short. */
function hasOwnLists({ categories, passages }: Sections): boolean {
  const lists = [...categories, ...listsIn(passages, categories)];
  return lists.filter(({ items }) => items.length >= SHORTEST_LIST).length > 1;
}
