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
  return (
    doubted && {
      text: textOf(doubted.span),
      place: placeOf(doubted.span),
      advice: stray
        ? `no clue uses ${quoted(stray.name)}; if it is no category, begin its line with "%", or else list it beside the others`
        : `if ${quoted(doubted.name)} is a category, list it above the clues, as in "${doubted.name}: ${doubted.items.map(({ name }) => name).join(", ")}"`,
    }
  );
}

function lineOf(list: CategoryLine | undefined): number {
  return list?.span.line.number ?? Number.POSITIVE_INFINITY;
}
