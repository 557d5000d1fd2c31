import { type Board, type Difficulty, Grader, type Level, type Work } from "../../deduce/index.ts";
import { type Condition, not } from "../../puzzle/index.ts";
import { Solver } from "../../search/index.ts";
import type { Draft } from "./draft.ts";
import type { Line } from "./lines.ts";
import { Sketch } from "./sketch.ts";

/** For each pair of item and house. Kinds that have not placed every item by then never will. */
const MOST_DRAWS = 10;

/** How often to take back a line that made a puzzle too easy, before starting afresh. */
const MOST_EASINGS = 2;

/** Up to this many lines are sketched too quickly to be worth a pause. */
const FEW_LINES = 64;

/**
 * Sets puzzles of one difficulty on one board: adds true clues until they place every item, then
 * drops all that it can. It asks the solver only for facts, never how a search went, so that a seed
 * gives the same puzzle however the solver is tuned.
 */
export class Setter {
  private readonly size: number;
  private readonly difficulty: Difficulty;
  private readonly sketch: Sketch;
  private readonly grader: Grader;
  private readonly solver: Solver;

  constructor(board: Board, difficulty: Difficulty) {
    this.size = board.size;
    this.difficulty = difficulty;
    this.sketch = new Sketch(board, difficulty === "easy");
    this.grader = new Grader(board);
    this.solver = new Solver(board);
  }

  /** One try at the lines of a puzzle; undefined if it missed the difficulty. */
  *attempt(draft: Draft): Work<Line[] | undefined> {
    const { difficulty, sketch } = this;
    const plenty = yield* this.plenty(draft);
    if (plenty === undefined) return undefined;
    if (difficulty === "easy" || difficulty === "medium") {
      return yield* this.plain(draft, plenty, difficulty);
    }
    const bare = yield* this.dropWhile(plenty, (rest) => sketch.isUnique(rest, draft.solution));
    // Whatever fills the sketch is medium at most.
    if (sketch.fills(bare)) return undefined;
    return yield* difficulty === "hard" ? this.hard(draft, bare) : this.expert(draft, bare);
  }

  /**
   * As `attempt`, but by the grader alone where it can. It is slower, but makes use of clues that
   * tell the sketch little, such as "not same" between two items that are both open.
   */
  *attemptOnGrid(draft: Draft): Work<Line[] | undefined> {
    const { difficulty, size } = this;
    if (difficulty !== "medium" && difficulty !== "hard") return yield* this.attempt(draft);
    const plenty: Line[] = [];
    const drawn = draft.drawInto(plenty, MOST_DRAWS * size * draft.solution.length);
    if ((yield* this.grader.enough(drawn, difficulty)) === undefined) return undefined;
    const lines = yield* this.keptAt(difficulty, draft, plenty, []);
    const below = difficulty === "hard" ? "medium" : "easy";
    return (yield* this.fills(draft, lines, below)) ? undefined : lines;
  }

  /** Random true lines that fill the sketch. */
  private *plenty(draft: Draft): Work<Line[] | undefined> {
    const lines: Line[] = [];
    const houses = this.sketch.start();
    let lookAt = houses.length >> 1;
    for (let left = MOST_DRAWS * this.size * houses.length; left > 0; left--) {
      if (lines.push(...draft.draw()) < lookAt) continue;
      if (this.sketch.fills(lines, houses)) return lines;
      lookAt = lines.length + 1 + (lines.length >> 4);
      if (lines.length > FEW_LINES) yield "pause";
    }
    return undefined;
  }

  /** Drops each line in turn if the rest are enough; in a long list, runs of them at a time. */
  private *dropWhile(
    lines: Line[],
    areEnough: (rest: Line[]) => boolean | undefined,
  ): Work<Line[]> {
    for (let left = lines.length, run = 1; left > 0; ) {
      const taken = lines.splice(0, run);
      if (areEnough(lines)) {
        left -= run;
        run = Math.max(1, Math.min(2 * run, left >> 4));
      } else if (run > 1) {
        lines.unshift(...taken);
        run >>= 1;
      } else {
        lines.push(taken[0]);
        left--;
      }
      if (lines.length > FEW_LINES) yield "pause";
    }
    return lines;
  }

  /** The sketch does most of the thinning, but only the grader says what level a puzzle is. */
  private *plain(draft: Draft, plenty: Line[], level: Level): Work<Line[] | undefined> {
    const rough = yield* this.dropWhile(plenty, (rest) => this.sketch.fills(rest));
    const lines = yield* this.thinned(draft, rough, level);
    if (level === "medium" && (yield* this.fills(draft, lines, "easy"))) return undefined;
    // The grader drops a line only on seeing the rest fill the grid.
    const isProven = lines.length < rough.length || (yield* this.fills(draft, lines, level));
    return isProven ? lines : undefined;
  }

  private *hard(draft: Draft, bare: Line[]): Work<Line[] | undefined> {
    if (!(yield* this.fills(draft, bare, "medium"))) return yield* this.eased(draft, bare);
    // On a large board the sketch gives up on lines that the hard techniques can do without.
    const lines = yield* this.thinned(draft, bare, "hard");
    const isHard = lines.length < bare.length && !(yield* this.fills(draft, lines, "medium"));
    return isHard ? lines : undefined;
  }

  /** Few sets of clues happen to be hard, so it eases a harder one a little at a time. */
  private *eased(draft: Draft, bare: Line[]): Work<Line[] | undefined> {
    const lines = [...bare];
    const isGentle = (line: Line): boolean => !this.sketch.fills([...lines, line]);
    for (let left = MOST_EASINGS; left > 0; left--) {
      const given = draft.conditionsOf(lines);
      const drawn = draft.drawInto(lines, 2 * draft.solution.length, isGentle);
      const added = yield* this.grader.enough(drawn, "hard", given);
      if (added === undefined) return undefined;
      if (added.length === 0 || !(yield* this.fills(draft, lines, "medium"))) {
        return yield* this.thinned(draft, lines, "hard");
      }
      lines.pop();
    }
    return undefined;
  }

  /** Drops each line in turn that the solution is still the only one without. */
  private *expert(draft: Draft, bare: Line[]): Work<Line[] | undefined> {
    let kept = bare;
    for (const line of bare) {
      const rest = kept.filter((other) => other !== line);
      const another = (): Condition[] => [
        ...draft.conditionsOf(rest),
        not(draft.conditionOf(line)),
      ];
      const isUnique = this.sketch.isUnique(rest, draft.solution);
      if (isUnique ?? !(yield* this.solver.isSatisfiable(another()))) kept = rest;
    }
    return (yield* this.fills(draft, kept, "hard")) ? undefined : kept;
  }

  /** Drops each line in turn that the techniques can do without. */
  private *thinned(draft: Draft, lines: Line[], level: Level): Work<Line[]> {
    const [needed, doubtful]: Line[][] = [[], []];
    for (const [at, line] of lines.entries()) {
      const isNeeded = this.sketch.isUnique(lines.toSpliced(at, 1), draft.solution) === false;
      (isNeeded ? needed : doubtful).push(line);
      if (lines.length > FEW_LINES) yield "pause";
    }
    return [...needed, ...(yield* this.keptAt(level, draft, doubtful, needed))];
  }

  private *keptAt(level: Level, draft: Draft, lines: Line[], given: Line[]): Work<Line[]> {
    const thinning = this.grader.thin(draft.conditionsOf(lines), level, draft.conditionsOf(given));
    const kept = new Set(yield* thinning);
    return lines.filter((line) => kept.has(draft.conditionOf(line)));
  }

  private *fills(draft: Draft, lines: readonly Line[], level: Level): Work<boolean> {
    return (yield* this.grader.enough([], level, draft.conditionsOf(lines))) !== undefined;
  }
}
