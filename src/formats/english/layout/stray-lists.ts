// A list may be a part of the page or of the story, and no category, above all if no clue uses it.

import type { Clue, Remark } from "../../../puzzle/index.ts";
import { placeOf, quoted, textOf } from "../../common/index.ts";
import { contains } from "../meaning/logic.ts";
import type { CategoryLine } from "./category-lines.ts";

/** What a worksheet or a web page says of itself. */
const FURNITURE =
  /^(?:grades|grade levels?|skills|topics|themes|standards|materials|objectives|categories)$/i;

/** The first such list, which must not be what gives the puzzle several solutions, or none. */
export function strayList(
  lists: readonly CategoryLine[],
  clues: readonly Clue[],
  size: number,
): Remark | undefined {
  const heading = lists.findIndex(
    ({ name }, at) => !FURNITURE.test(name) && lineOf(lists[at]) > lineOf(lists[at - 1]) + 1,
  );
  const isHeader = lists.slice(0, Math.max(0, heading)).every(({ name }) => FURNITURE.test(name));
  const isUsed = (category: number): boolean =>
    clues.some(({ condition }) =>
      contains(
        condition,
        (node) =>
          ("category" in node && node.category === category) ||
          ("item" in node && Math.floor(node.item / size) === category),
      ),
    );
  const stray = lists.find(({ doubt }, at) => (doubt || (isHeader && at < heading)) && !isUsed(at));
  const doubted = stray ?? lists.find(({ isLoose, doubt }) => isLoose || doubt === "always");
  if (doubted === undefined) return pairingTable(lists);
  return remarkOn(
    doubted,
    stray
      ? `no clue uses ${quoted(stray.name)}; if it is no category, begin its line with "%", or else list it beside the others`
      : `if ${quoted(doubted.name)} is a category, list it above the clues, as in "${listed(doubted)}"`,
  );
}

function lineOf(list: CategoryLine | undefined): number {
  return list?.span.line.number ?? Number.POSITIVE_INFINITY;
}

/** A table of only some categories may pair their items, as a menu does. */
function pairingTable(lists: readonly CategoryLine[]): Remark | undefined {
  const columns = lists.filter(
    ({ table }, at) => table !== undefined && table === lists[at + 1]?.table,
  );
  const [column] = columns;
  return column && lists.some(({ table }) => table !== column.table)
    ? remarkOn(
        column,
        `a table's rows are not read as clues; give each column a line, as in "${listed(column)}", and say in a clue what goes together`,
      )
    : undefined;
}

function remarkOn({ span }: CategoryLine, advice: string): Remark {
  return { text: textOf(span), place: placeOf(span), advice };
}

function listed({ name, items }: CategoryLine): string {
  return `${name}: ${items.map((item) => item.name).join(", ")}`;
}
