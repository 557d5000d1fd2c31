import { highestBit, lowestBit } from "./bits.ts";

/** What the trail puts back. Variable `x` owns the words `bits[x * words..]`. */
interface Bitsets {
  readonly words: number;
  readonly bits: number[];
  readonly mins: number[];
  readonly maxes: number[];
}

/** The log of changes, which is all that knows about backtracking. */
export class Trail<Cause> {
  /** Per entry: the word that changed (-1 for an action), what it held, and who changed it. */
  readonly cells: number[] = [];
  readonly olds: number[] = [];
  readonly causes: (Cause | undefined)[] = [];
  length = 0;
  /** Differs after every mark and restore. Until the first mark it is 0 and nothing is logged. */
  era = 0;
  private readonly actions: (() => void)[] = [];
  private readonly sets: Bitsets;

  constructor(sets: Bitsets) {
    this.sets = sets;
  }

  mark(): number {
    this.era++;
    return this.length;
  }

  /** Logs a word that is about to change. */
  save(cell: number, old: number, cause: Cause | undefined): void {
    if (this.era === 0) return;
    const entry = this.length++;
    this.cells[entry] = cell;
    this.olds[entry] = old;
    this.causes[entry] = cause;
  }

  onUndo(action: () => void): void {
    if (this.era === 0) return;
    this.actions.push(action);
    this.save(-1, 0, undefined);
  }

  restore(mark: number): void {
    const { cells, olds } = this;
    const { words, bits, mins, maxes } = this.sets;
    for (let entry = this.length - 1; entry >= mark; entry--) {
      const cell = cells[entry];
      if (cell < 0) {
        this.actions.pop()?.();
        continue;
      }
      const old = olds[entry];
      bits[cell] = old;
      const w = words === 1 ? 0 : cell % words;
      const x = words === 1 ? cell : (cell - w) / words;
      const min = (w << 5) + lowestBit(old);
      const max = (w << 5) + highestBit(old);
      if (min < mins[x]) mins[x] = min;
      if (max > maxes[x]) maxes[x] = max;
    }
    this.length = Math.min(mark, this.length);
    this.era++;
  }
}
