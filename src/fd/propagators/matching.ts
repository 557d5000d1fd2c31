import { filled, lowestBit } from "../state/bits.ts";

/**
 * Gives each of some bitsets (rows) a value of its own, and finds the values that a row has in no
 * such matching (Régin 1994). The matching is kept from one use to the next and only repaired.
 */
export class Matching {
  /** Set by `prune`: the values that each row may keep, and those that are in no Hall set. */
  readonly allowed: number[];
  readonly loose: number[];
  /** Set by `reach`: the values that it came to, and the rows that hold them. */
  readonly reached: number[];
  readonly visited: number[];
  private readonly bits: readonly number[];
  private readonly starts: readonly number[];
  private readonly words: number;
  private readonly valueAt: number[];
  private readonly rowOf: number[];
  private readonly cameFrom: number[];
  /** While pruning: the rows not yet in a component, their values, and the component at hand. */
  private readonly open: number[];
  private readonly openValues: number[];
  private readonly component: number[];

  /** Row `i` is `bits[starts[i]..starts[i] + words]`. */
  constructor(bits: readonly number[], starts: readonly number[], words: number) {
    this.bits = bits;
    this.starts = starts;
    this.words = words;
    this.valueAt = filled(starts.length, -1);
    this.cameFrom = this.valueAt.slice();
    this.visited = this.valueAt.slice();
    this.open = this.valueAt.slice();
    this.allowed = filled(starts.length * words, 0);
    this.rowOf = filled(words * 32, -1);
    this.reached = filled(words, 0);
    this.loose = this.reached.slice();
    this.openValues = this.reached.slice();
    this.component = this.reached.slice();
  }

  /** Matches every row but `skipped`. Returns -1, or a row for which no value can be found. */
  repair(skipped = -1): number {
    const { bits, starts, valueAt, rowOf } = this;
    for (let row = 0; row < starts.length; row++) {
      const value = valueAt[row];
      if (value < 0) continue;
      if (row !== skipped && (bits[starts[row] + (value >> 5)] & (1 << value)) !== 0) continue;
      rowOf[value] = -1;
      valueAt[row] = -1;
    }
    for (let row = 0; row < starts.length; row++) {
      if (valueAt[row] < 0 && row !== skipped && !this.augment(row)) return row;
    }
    return -1;
  }

  /** The size of the least Hall set that holds `seeds`, the matched values in word `w` of a set. */
  reach(w: number, seeds: number): number {
    for (let v = 0; v < this.words; v++) this.reached[v] = 0;
    return this.spread(w, seeds);
  }

  /** After `repair`, splits the rows into those that can reach a free value, and components. */
  prune(): void {
    const { words, open, openValues, component, reached, valueAt } = this;
    for (let w = 0; w < words; w++) openValues[w] = 0;
    for (let row = 0; row < valueAt.length; row++) {
      open[row] = row;
      openValues[valueAt[row] >> 5] |= 1 << valueAt[row];
    }
    for (let w = 0; w < words; w++) {
      component[w] = ~openValues[w];
      reached[w] = -1;
    }
    let count = this.close(valueAt.length, this.gather(valueAt.length));
    for (let w = 0; w < words; w++) this.loose[w] = component[w];
    while (count > 0) {
      const seed = valueAt[open[count - 1]];
      for (let w = 0; w < words; w++) {
        component[w] = 0;
        reached[w] = ~openValues[w];
      }
      component[seed >> 5] = 1 << seed;
      const isAlone = this.spread(seed >> 5, 1 << seed) === 1;
      count = this.close(count, isAlone ? count - 1 : this.gather(count - 1));
    }
  }

  /** Looks breadth first for a free value, and moves each row on the way along by one. */
  private augment(root: number): boolean {
    const { bits, starts, words, reached, visited, cameFrom, rowOf, valueAt } = this;
    for (let w = 0; w < words; w++) reached[w] = 0;
    visited[0] = root;
    for (let i = 0, count = 1; i < count; i++) {
      const row = visited[i];
      for (let w = 0; w < words; w++) {
        const fresh = bits[starts[row] + w] & ~reached[w];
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

  /** Goes from values to the rows that hold them, to those rows' other values, and so on. */
  private spread(w: number, seeds: number): number {
    const { bits, starts, words, visited } = this;
    let count = this.visit(w, seeds, 0);
    for (let i = 0; i < count; i++) {
      const start = starts[visited[i]];
      for (let v = 0; v < words; v++) count = this.visit(v, bits[start + v], count);
    }
    return count;
  }

  private visit(w: number, values: number, visitedSoFar: number): number {
    let count = visitedSoFar;
    for (let rest = values & ~this.reached[w]; rest !== 0; rest &= rest - 1) {
      this.visited[count++] = this.rowOf[(w << 5) + lowestBit(rest)];
    }
    this.reached[w] |= values;
    return count;
  }

  /** Adds each reached row that leads into the component, moving it past the rows left open. */
  private gather(openCount: number): number {
    const { bits, starts, words, open, component, reached, valueAt } = this;
    let count = openCount;
    for (let before = -1; before !== count; ) {
      before = count;
      for (let i = count - 1; i >= 0; i--) {
        const row = open[i];
        const value = valueAt[row];
        if ((reached[value >> 5] & (1 << value)) === 0) continue;
        let common = 0;
        for (let w = 0; w < words; w++) common |= bits[starts[row] + w] & component[w];
        if (common === 0) continue;
        component[value >> 5] |= 1 << value;
        open[i] = open[--count];
        open[count] = row;
      }
    }
    return count;
  }

  /** Gives the component to the rows `open[rest..count]`. Returns `rest`. */
  private close(count: number, rest: number): number {
    const { words, component } = this;
    for (let w = 0; w < words; w++) {
      this.openValues[w] &= ~component[w];
      for (let i = rest; i < count; i++) this.allowed[this.open[i] * words + w] = component[w];
    }
    return rest;
  }
}
