import { LIMITS } from "../../../puzzle/index.ts";
import { usualSize } from "../../categories.ts";
import { type Line, trimmed } from "../../lines.ts";
import type { Report } from "../../report.ts";
import { type CategoryLine, readCategoryLine, withLastSplit } from "./category-lines.ts";
import { isConstraint, isFiller, isNumbered, type Passage, passagesOf } from "./passages.ts";

/** A file's parts. Declarations of groups and aliases are still among the clues. */
export interface Sections {
  readonly story: readonly Passage[];
  readonly categories: readonly CategoryLine[];
  readonly clues: readonly Passage[];
}

interface Listing {
  readonly category: CategoryLine;
  /** Indices into the lines: its first, and the one after its last. */
  readonly start: number;
  readonly end: number;
}

export function sectionsOf(lines: readonly Line[], report: Report): Sections {
  const block = withoutTitles(longestBlock(lines));
  if (block.length === 0) {
    report.fail(
      trimmed(lines.find((line) => !isFiller(line)) ?? lines[0]),
      'the file lists no categories; above the clues, give each a line such as "color: red, green, blue"',
    );
  }
  const above = passagesOf(lines.slice(0, block[0].start));
  const below = passagesOf(lines.slice(block[block.length - 1].end));
  return {
    story: above.filter(({ isNumbered }) => !isNumbered),
    categories: withListsEvened(block.map(({ category }) => category)),
    clues: [...above.filter(({ isNumbered }) => isNumbered), ...below],
  };
}

/** A story or a clue may have a colon too, so the categories are the longest run of lists. */
function longestBlock(lines: readonly Line[]): Listing[] {
  let best: Listing[] = [];
  let run: Listing[] = [];
  for (let at = 0; at < lines.length && run.length <= LIMITS.categories * 2; ) {
    const listing = isFiller(lines[at]) ? undefined : listingAt(lines, at, run.at(-1)?.end === at);
    if (listing === undefined && !isFiller(lines[at])) run = [];
    if (listing !== undefined) run.push(listing);
    if (
      run.length > best.length ||
      (run.length === 1 && best.length === 1 && listing?.category.isMarked)
    )
      best = run;
    at = listing?.end ?? at + 1;
  }
  return best;
}

function listingAt(lines: readonly Line[], start: number, isInBlock: boolean): Listing | undefined {
  const { text } = lines[start];
  if (!text.includes(":") || (/^\s*\d+[.)]/.test(text) && isConstraint(text))) return undefined;
  let end = start + 1;
  const isWrapped = (): boolean =>
    lines[end - 1].text.trimEnd().endsWith(",") &&
    !lines[end].text.includes(": ") &&
    !isFiller(lines[end]);
  while (end < lines.length && end - start <= LIMITS.positions && isWrapped()) end++;
  const category = readCategoryLine(lines[start], lines.slice(start + 1, end));
  if (category === undefined) return undefined;
  const label = category.description ?? category.name;
  const isProse =
    /\b(?:are|were|is|was|of .+ and)\b|^(?:clue|hint) ?#?\d|^#?\d+$/i.test(label.slice(0, 200)) ||
    (isNumbered(lines[start]) && label.split(" ").length > 3);
  const isList =
    category.items.length > 1 ||
    (category.isMarked && category.items.length === 1 && label.split(" ").length <= 3) ||
    (isInBlock && !isProse && label.split(" ").length <= 3) ||
    (category.items.length === 1 && !/\s/.test(label + category.items[0].name));
  const isEndedLikeClue =
    lines[end - 1].text.trimEnd().endsWith(".") && !/^(?:each|every)/i.test(label);
  const isClue =
    isProse && !category.isMarked && (isEndedLikeClue || /^(?:clue|hint|#|\d)/i.test(label));
  return isList && !isClue ? { category, start, end } : undefined;
}

/** Drops leading lines such as "Puzzle 3: Cats, dogs", which are set apart or read as prose. */
function withoutTitles(block: readonly Listing[]): readonly Listing[] {
  const size = usualSize(block.map(({ category }) => category));
  const first = block.findIndex(({ category, end }, at) => {
    const { items, name } = category;
    const isApart = block[at + 1] !== undefined && block[at + 1].start > end;
    const isProse =
      items.length === 1 ||
      name.split(" ").length > 4 ||
      /^(?:title|puzzle|note|story|source|author)\b/i.test(name);
    return items.length === size || !(isApart || isProse);
  });
  return block.slice(Math.max(0, first));
}

function withListsEvened(categories: readonly CategoryLine[]): CategoryLine[] {
  const split = categories.map(withLastSplit);
  const plain = categories.filter((_, at) => split[at] === undefined);
  const size = usualSize(plain);
  const named = categories.map((category, at) => {
    const longer = split[at];
    return longer !== undefined && (plain.length === 0 || longer.items.length === size)
      ? longer
      : category;
  });
  return named.map((category) => {
    const isShared = named.some((other) => other !== category && other.name === category.name);
    return isShared ? { ...category, name: category.description ?? category.name } : category;
  });
}
