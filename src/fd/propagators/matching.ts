import { filled, lowestBit } from "../state/bits.ts";

/**
 * Gives each of some bitsets (rows) a value of its own, and finds the values that a row has in no
 * such matching (Régin 1994). The matching is kept from one use to the next and only repaired.
 */
export class Matching {
  /** Row `i` is the words `rows[i * words..]`, which the owner fills before `repair`. */
  readonly rows: number[];
  /** Set by `prune`: the rows that lost values, and the values that are in no Hall set. */
  readonly pruned: number[];
  readonly loose: number[];
  /** `hallSet` starts from the values `seeds`, and sets the values and rows that it came to. */
  readonly seeds: number[];
  readonly reached: number[];
  readonly visited: number[];
  readonly words: number;
  private readonly valueAt: number[];
  private readonly rowOf: number[];
  private readonly cameFrom: number[];
  /** While pruning: the rows not yet in a component, their values, and the component at hand. */
  private readonly open: number[];
  private readonly openValues: number[];
  private readonly component: number[];
  private prunedCount = 0;

  constructor(rows: number, words: number) {
    this.words = words;
    this.rows = filled(rows * words, 0);
    this.valueAt = filled(rows, -1);
    this.cameFrom = this.valueAt.slice();
    this.visited = this.valueAt.slice();
    this.pruned = this.valueAt.slice();
    this.open = this.valueAt.slice();
    this.rowOf = filled(words * 32, -1);
    this.reached = filled(words, 0);
    this.seeds = this.reached.slice();
    this.loose = this.reached.slice();
    this.openValues = this.reached.slice();
    this.component = this.reached.slice();
  }

  /** Matches every row but `skipped`. Returns -1, or a row for which no value can be found. */
  repair(skipped: number): number {
    const { rows, words, valueAt, rowOf, open } = this;
    let count = 0;
    for (let row = 0; row < valueAt.length; row++) {
      const value = valueAt[row];
      if (value >= 0) {
        if (row !== skipped && (rows[row * words + (value >> 5)] & (1 << value)) !== 0) continue;
        rowOf[value] = -1;
        valueAt[row] = -1;
      }
      if (row !== skipped) open[count++] = row;
    }
    for (let i = 0; i < count; i++) if (!this.augment(open[i])) return open[i];
    return -1;
  }

  /** The size of the least Hall set that uses up `seeds`, or -1 if there is none. */
  hallSet(): number {
    for (let w = 0; w < this.words; w++) this.reached[w] = 0;
    return this.spread(this.seeds, -1);
  }

  /**
   * After `repair`, keeps each row to its component: first the rows that can move to a free value,
   * then each strongly connected set. Returns how many rows lost values.
   */
  prune(): number {
    const { words, open, openValues, component, reached, valueAt, loose } = this;
    this.prunedCount = 0;
    let count = this.openRows();
    let isAnyFree = false;
    for (let w = 0; w < words; w++) {
      component[w] = loose[w];
      isAnyFree ||= (reached[w] & loose[w]) !== 0;
      reached[w] = -1;
    }
    if (isAnyFree) count = this.close(count, this.gather(count));
    for (let w = 0; w < words; w++) loose[w] = component[w];
    while (count > 0) {
      const seed = valueAt[open[count - 1]];
      for (let w = 0; w < words; w++) {
        component[w] = 0;
        reached[w] = ~openValues[w];
      }
      component[seed >> 5] = 1 << seed;
      const isAlone = this.spread(component, count) === 1;
      count = this.close(count, isAlone ? count - 1 : this.gather(count - 1));
    }
    return this.prunedCount;
  }

  /** Lists the rows that have a choice, with their union in `reached` and free values in `loose`. */
  private openRows(): number {
    const { rows, words, open, openValues, reached, valueAt, loose } = this;
    for (let w = 0; w < words; w++) {
      openValues[w] = 0;
      reached[w] = 0;
      loose[w] = -1;
    }
    let count = 0;
    for (let row = 0; row < valueAt.length; row++) {
      const home = valueAt[row] >> 5;
      const bit = 1 << valueAt[row];
      let others = 0;
      for (let w = 0; w < words; w++) {
        const rest = rows[row * words + w] & (w === home ? ~bit : -1);
        reached[w] |= rest;
        others |= rest;
      }
      loose[home] &= ~bit;
      if (others === 0) continue;
      open[count++] = row;
      openValues[home] |= bit;
    }
    return count;
  }

  /** Looks breadth first for a free value, and moves each row on the way along by one. */
  private augment(root: number): boolean {
    const { rows, words, reached, visited, cameFrom, rowOf, valueAt } = this;
    for (let w = 0; w < words; w++) reached[w] = 0;
    visited[0] = root;
    for (let i = 0, count = 1; i < count; i++) {
      const row = visited[i];
      for (let w = 0; w < words; w++) {
        const fresh = rows[row * words + w] & ~reached[w];
        reached[w] |= fresh;
        for (let rest = fresh; rest !== 0; rest &= rest - 1) {
          let value = (w << 5) + lowestBit(rest);
          if (rowOf[value] >= 0) {
            cameFrom[rowOf[value]] = row;
            visited[count++] = rowOf[value];
            continue;
          }
          for (let mover = row; value >= 0; mover = cameFrom[mover]) {
            const freed = valueAt[mover];
            valueAt[mover] = value;
            rowOf[value] = mover;
            value = freed;
          }
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Goes from values to the rows that hold them, to those rows' other values, and so on, until it
   * has met `enough` rows. Returns how many it met, or -1 if it came to a free value.
   */
  private spread(from: readonly number[], enough: number): number {
    const { rows, words, visited, reached, rowOf } = this;
    let count = 0;
    for (let i = -1; i < count && count !== enough; i++) {
      for (let w = 0; w < words; w++) {
        const fresh = (i < 0 ? from[w] : rows[visited[i] * words + w]) & ~reached[w];
        reached[w] |= fresh;
        for (let rest = fresh; rest !== 0; rest &= rest - 1) {
          const row = rowOf[(w << 5) + lowestBit(rest)];
          if (row < 0) return -1;
          visited[count++] = row;
        }
      }
    }
    return count;
  }

  /** Adds each reached row that leads into the component, moving it past the rows left open. */
  private gather(openCount: number): number {
    const { rows, words, open, component, reached, valueAt } = this;
    let count = openCount;
    for (let before = -1; before !== count; ) {
      before = count;
      for (let i = count - 1; i >= 0; i--) {
        const row = open[i];
        const value = valueAt[row];
        let common = 0;
        for (let w = 0; w < words; w++) common |= rows[row * words + w] & component[w];
        if (common === 0 || (reached[value >> 5] & (1 << value)) === 0) continue;
        component[value >> 5] |= 1 << value;
        open[i] = open[--count];
        open[count] = row;
      }
    }
    return count;
  }

  /** Keeps the rows `open[rest..count]` to the component. Returns `rest`. */
  private close(count: number, rest: number): number {
    const { rows, words, component, open } = this;
    for (let w = 0; w < words; w++) this.openValues[w] &= ~component[w];
    for (let i = rest; i < count; i++) {
      const start = open[i] * words;
      let lost = 0;
      for (let w = 0; w < words; w++) {
        lost |= rows[start + w] & ~component[w];
        rows[start + w] &= component[w];
      }
      if (lost !== 0) this.pruned[this.prunedCount++] = open[i];
    }
    return rest;
  }
}
