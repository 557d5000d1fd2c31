import { type Condition, holds } from "../../puzzle/index.ts";
import { lowest } from "../bits.ts";
import { Interpreter } from "../clues/parts.ts";
import { Desk, type Made, type Move, type Work } from "../desk.ts";
import type { Grid } from "../grid.ts";
import { isTick, type Layout, type Mark } from "../layout.ts";
import { TECHNIQUES } from "../techniques/index.ts";
import { CaseReasoner } from "./cases.ts";
import { isPlain } from "./justify.ts";
import { withoutTidying } from "./replay.ts";
import { conditionOf, Solutions } from "./solutions.ts";

/**
 * How a deduction ends: with a full grid; with cells that differ among several solutions; in a
 * contradiction; or with cells that follow, but only by more cases than anyone could read.
 */
export type Outcome = "solved" | "open" | "contradiction" | "too-hard";

export interface Derivation {
  readonly outcome: Outcome;
  /** Every move but the tidying ones, needed or not. */
  readonly moves: readonly Move[];
  /** The grid that they leave. */
  readonly grid: Grid;
}

/** Works a puzzle as far as it goes from the marks in `start`, always by the easiest move. */
export function* derive(
  layout: Layout,
  clues: readonly Condition[],
  start: readonly Mark[],
  fillsEveryCell: boolean,
): Work<Derivation> {
  const desk = new Desk(layout, new Interpreter(layout), TECHNIQUES);
  const { grid } = desk;
  desk.isWary = fillsEveryCell;
  for (const mark of start) grid.put(mark);
  for (const clue of yield* ticksFirst(desk, clues)) desk.add(clue);
  const made: Made[] = [];
  yield* desk.work(made);
  const given = [...clues, ...start.map((mark) => conditionOf(layout, mark))];
  const reasoner = new CaseReasoner(desk, new Solutions(layout, given));
  let outcome: Outcome | undefined;
  while (!outcome) {
    if (grid.clash !== undefined) outcome = "contradiction";
    else if (!grid.isSolved) outcome = yield* reasoner.advance(made, 0);
    else if (desk.isWary || satisfies(grid, given)) outcome = "solved";
    else {
      desk.isWary = true;
      yield* desk.work(made);
    }
  }
  return { outcome, grid, moves: withoutTidying(made) };
}

/** A person starts with the clues that give something away. */
function* ticksFirst({ grid, interpreter }: Desk, clues: readonly Condition[]): Work<Condition[]> {
  const [first, later]: Condition[][] = [[], []];
  for (const clue of clues) {
    const { marks, limits } = interpreter.statement(clue);
    (marks.some((mark) => isTick(mark) && isPlain(grid.layout, mark)) ? first : later).push(clue);
    if (limits.length > 0) yield "pause";
  }
  return [...first, ...later];
}

function satisfies({ layout, ticks }: Grid, clues: readonly Condition[]): boolean {
  const { board, anchor } = layout;
  const positions = Array.from({ length: board.size * board.categories.length }, (_, item) =>
    layout.categoryOf[item] === anchor ? item + 1 : lowest(ticks[layout.line(item, anchor)]) + 1,
  );
  return clues.every((clue) => holds(board, clue, positions));
}
