import type { Puzzle } from "../../puzzle/index.ts";
import type { Compared } from "./comparison.ts";
import { isSame, type Positions } from "./placements.ts";

const VERSUS = " * SWI: ";

/** One solution of each, a differing pair if there is one, with both items where they differ. */
export function solutionsSideBySide(
  puzzle: Puzzle,
  ours: readonly number[][],
  theirs: readonly Positions[],
): Omit<Compared, "comparison"> {
  const onlyOurs = ours.find((one) => !theirs.some((other) => isSame(other, one)));
  const onlyTheirs = theirs.find((other) => !ours.some((one) => isSame(other, one)));
  const mine = onlyOurs ?? ours.at(0);
  const other = onlyTheirs ?? mine;
  const itemsAt = (positions: Positions, category: number, position: number): string =>
    puzzle.categories[category].items
      .filter((_, at) => positions[category * puzzle.size + at] === position)
      .join(", ") || "?";
  const rows = Array.from({ length: other === undefined ? 0 : puzzle.size }, (_, row) => [
    String(row + 1),
    ...puzzle.categories.map((_, category) => {
      const sides = [mine, other].flatMap((one) => (one ? [itemsAt(one, category, row + 1)] : []));
      return [...new Set(sides)].join(VERSUS);
    }),
  ]);
  const table = [["#", ...puzzle.categories.map(({ name }) => name)], ...rows];
  return { table, isDifferent: (row, column) => table[row][column].includes(VERSUS) };
}
