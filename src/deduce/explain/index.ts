import type { Puzzle } from "../../puzzle/index.ts";
import type { Move, Work } from "../desk.ts";
import { Grid } from "../grid.ts";
import { isTick, type Layout, labelsOf, layoutOf, type Mark, opposite } from "../layout.ts";
import type { Cell } from "../staircase.ts";
import { CellWords } from "../words/cells.ts";
import { sentence } from "../words/sentence.ts";
import { Citer } from "./cite.ts";
import { closing, placings } from "./closing.ts";
import { type Derivation, derive, type Outcome } from "./derive.ts";
import { Gatherer, type Stroke } from "./gather.ts";
import { type Inference, isPlain, Justifier } from "./justify.ts";
import type { Goal } from "./replay.ts";
import { shorten } from "./shorten.ts";

export interface Step {
  readonly rule: string;
  /** The lines of the clues that it needs. */
  readonly clues: readonly number[];
  /** The earlier marks that it needs. */
  readonly premises: readonly Cell[];
  readonly marks: readonly Cell[];
  readonly text: string;
  /** Present where the step's mark is the opposite of an earlier one. */
  readonly contradiction?: true;
  /** In a step by cases. */
  readonly branches?: readonly Branch[];
}

/** What would follow from a cell, up to a contradiction. */
export interface Branch {
  readonly assumption: Cell;
  readonly steps: readonly Step[];
}

export interface Explanation {
  readonly outcome: Outcome;
  readonly steps: readonly Step[];
}

/** Explains a puzzle as far as it goes. Throws a `PuzzleError` if it is too large for the grid. */
export function explainPuzzle(puzzle: Puzzle): Work<Explanation> {
  return new Explainer(puzzle).explain([]);
}

export class Explainer {
  readonly layout: Layout;
  readonly words: CellWords;
  private readonly puzzle: Puzzle;
  private readonly citer: Citer;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.layout = layoutOf(puzzle);
    this.words = new CellWords(this.layout);
    this.citer = new Citer(this.layout, puzzle.clues);
  }

  /** The steps that go on from the marks in `start`, which count as earlier steps. */
  *explain(start: readonly Mark[]): Work<Explanation> {
    const derivation = yield* this.derive(start);
    const shown = this.gridWith(start);
    const gatherer = new Gatherer(shown);
    const goal = goalOf(derivation);
    for (const inference of yield* this.chain(start, derivation.moves, goal)) {
      gatherer.add(inference);
    }
    const strokes = goal === "clash" ? gatherer.strokes : [...gatherer.strokes, ...closing(shown)];
    return { outcome: derivation.outcome, steps: yield* this.tell(strokes) };
  }

  /** Only the steps that lead to one cell's mark; none if the clues do not settle the cell. */
  *why(cell: Mark): Work<{ cell: Cell; steps: readonly Step[] } | undefined> {
    const { moves, grid } = yield* this.derive([], true);
    const mark = [cell, opposite(cell)].find((truth) => grid.has(truth));
    if (mark === undefined) return undefined;
    const gatherer = new Gatherer(this.gridWith([]));
    for (const inference of yield* this.chain([], moves, [mark])) gatherer.add(inference);
    if (!gatherer.strokes.some(({ marks }) => marks.has(mark))) gatherer.crossOutWaiting();
    return { cell: this.cellOf(mark), steps: yield* this.tell(gatherer.strokes) };
  }

  cellOf(mark: Mark): Cell {
    const [a, b] = labelsOf(mark);
    return [this.words.key(a), this.words.key(b), isTick(mark)];
  }

  gridWith(marks: readonly Mark[]): Grid {
    const grid = new Grid(this.layout);
    for (const mark of marks) grid.put(mark);
    return grid;
  }

  private derive(start: readonly Mark[], fillsEveryCell = false): Work<Derivation> {
    const clues = this.puzzle.clues.map(({ condition }) => condition);
    return derive(this.layout, clues, start, fillsEveryCell);
  }

  private *chain(start: readonly Mark[], moves: readonly Move[], goal: Goal): Work<Inference[]> {
    const justifier = new Justifier(this.gridWith(start));
    return yield* justifier.chain(0, yield* shorten(justifier, 0, moves, goal), goal);
  }

  private *tell(strokes: readonly Stroke[]): Work<Step[]> {
    const steps: Step[] = [];
    for (const stroke of strokes) {
      const clues = yield* this.citer.cluesOf(stroke);
      const [first] = stroke.inferences;
      const branches = stroke.branch && [
        {
          assumption: this.cellOf(opposite(first.marks[0])),
          steps: yield* this.tell(stroke.branch),
        },
      ];
      steps.push({
        rule: stroke.technique.name,
        clues: [...new Set(clues.map(({ place }) => place.line))],
        premises: [...stroke.premises].map((mark) => this.cellOf(mark)),
        marks: [...stroke.marks].map((mark) => this.cellOf(mark)),
        text: sentence(this.words, stroke, clues),
        ...(first?.isClash && { contradiction: true }),
        ...(branches && { branches }),
      });
      if (steps.length % 64 === 0) yield "pause";
    }
    return steps;
  }
}

/** What an explanation must show: all that was found, but for what `closing` will fill in. */
function goalOf({ outcome, grid }: Derivation): Goal {
  if (outcome === "contradiction") return "clash";
  if (outcome === "solved") return placings(grid);
  const rest = new Grid(grid.layout);
  const found = grid.marks();
  const { categoryOf, anchor } = grid.layout;
  for (const mark of found) {
    if (labelsOf(mark).some((label) => categoryOf[label] === anchor)) rest.put(mark);
  }
  const closed = new Set(closing(rest).flatMap(({ marks }) => [...marks]));
  return found.filter((mark) => (isTick(mark) || isPlain(grid.layout, mark)) && !closed.has(mark));
}
