import { itemsIn, type Puzzle } from "../../puzzle/index.ts";
import type { Declaration, Named } from "../categories.ts";
import { quoted, type Report } from "../report.ts";

// Two categories may hold one name, but that is more often a slip. A file shows that it is meant
// by writing such a name as `category.item`, where it is declared or in a clue.

/** The declarations with each shared `category.item` made plain; undefined if there is none. */
export function unqualified(written: readonly Declaration[]): Declaration[] | undefined {
  const plain = ({ name }: Declaration, item: Named): Named =>
    item.name.startsWith(`${name}.`) ? { ...item, name: item.name.slice(name.length + 1) } : item;
  const isQualified = (category: Declaration): boolean =>
    category.items.some((item) => plain(category, item) !== item);
  if (!written.some(isQualified)) return undefined;
  const rename = (change: typeof plain): Declaration[] =>
    written.map((each) => ({ ...each, items: each.items.map((item) => change(each, item)) }));
  const shared = new Set(repeats(rename(plain)).map(({ item }) => item.name));
  return rename((each, item) => (shared.has(plain(each, item).name) ? plain(each, item) : item));
}

/** Reports each name that a second category declares, unless a clue tells such names apart. */
export function checkSharedNames(
  declarations: readonly Declaration[],
  { size, categories, clues }: Puzzle,
  report: Report,
): void {
  const found = repeats(declarations);
  if (found.length === 0) return;
  const shared = new Set(found.map(({ item }) => item.name));
  const isShared = (item: number): boolean =>
    shared.has(categories[Math.floor(item / size)].items[item % size]);
  if (clues.some(({ condition }) => itemsIn(condition).some(isShared))) return;
  for (const { item, category, first } of found) {
    report.error(
      item.span,
      `the item ${quoted(item.name)} is declared twice, first in ${quoted(first.name)} on line ` +
        `${first.span.line.number}; rename one, or write ${category.name}.${item.name} here and ` +
        "in the clues",
    );
  }
}

interface Repeat {
  readonly item: Named;
  readonly category: Declaration;
  readonly first: Declaration;
}

function repeats(declarations: readonly Declaration[]): Repeat[] {
  const owners = new Map<string, Declaration>();
  const found: Repeat[] = [];
  for (const category of declarations) {
    for (const item of category.items) {
      const first = owners.get(item.name);
      if (first === undefined) owners.set(item.name, category);
      else if (first !== category) found.push({ item, category, first });
    }
  }
  return found;
}
