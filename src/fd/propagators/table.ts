import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { filled } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";

/** Rows of integers, prepared once for any number of `Table`s. */
export class Rows {
  /** Each column's values, ascending. */
  readonly values: number[][] = [];
  /** For each column and row, where the row's value stands in `values`. */
  readonly places: number[][] = [];
  readonly count: number;

  constructor(rows: readonly (readonly number[])[], width: number) {
    this.count = rows.length;
    for (let column = 0; column < width; column++) {
      const values = [...new Set(rows.map((row) => row[column]))].sort((a, b) => a - b);
      const placeOf = new Map(values.map((value, place) => [value, place]));
      this.values.push(values);
      this.places.push(rows.map((row) => placeOf.get(row[column]) as number));
    }
  }
}

/** The variables are one of the rows. Domain-consistent, by simple tabular reduction. */
export class Table extends Propagator {
  private readonly rows: Rows;
  /** The first `live` of these rows are still possible. */
  private readonly order: number[];
  private live: number;

  constructor(vars: readonly Var[], rows: Rows) {
    super(vars, "change", true);
    this.rows = rows;
    this.order = filled(rows.count, 0).map((_, row) => row);
    this.live = rows.count;
  }

  propagate(store: Store): boolean {
    const before = this.live;
    store.work += before * this.vars.length;
    for (let column = 0; column < this.vars.length; column++) this.dropRows(store, column);
    if (this.live < before) {
      store.trail.onUndo(() => {
        this.live = before;
      });
    }
    return this.live > 0 && this.vars.every((_, column) => this.keepSupported(store, column));
  }

  override isEntailed(store: Store): boolean {
    return this.vars.filter((x) => !store.isFixed(x)).length < 2;
  }

  private dropRows(store: Store, column: number): void {
    const { order } = this;
    const x = this.vars[column];
    const places = this.rows.places[column];
    const isPresent = this.rows.values[column].map((value) => store.has(x, value));
    for (let i = this.live - 1; i >= 0; i--) {
      const row = order[i];
      if (isPresent[places[row]]) continue;
      order[i] = order[--this.live];
      order[this.live] = row;
    }
  }

  private keepSupported(store: Store, column: number): boolean {
    const x = this.vars[column];
    if (store.isFixed(x)) return true;
    const values = this.rows.values[column];
    const places = this.rows.places[column];
    const uses = filled(values.length, 0);
    for (let i = 0; i < this.live; i++) uses[places[this.order[i]]] = 1;
    const set: number[] = [];
    for (let place = 0; place < values.length; place++) {
      if (uses[place] === 0) continue;
      if (set.at(-1) === values[place] - 1) set[set.length - 1]++;
      else set.push(values[place], values[place]);
    }
    return store.restrict(x, set);
  }
}
