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
  private readonly words: number[];

  constructor(words: number[]) {
    this.words = words;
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
    const { cells, olds, words } = this;
    for (let entry = this.length - 1; entry >= mark; entry--) {
      if (cells[entry] >= 0) words[cells[entry]] = olds[entry];
      else this.actions.pop()?.();
    }
    this.length = Math.min(mark, this.length);
    this.era++;
  }
}
