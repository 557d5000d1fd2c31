import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { filled } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";
import { intervalsOf } from "../state/intervals.ts";
import { strongComponents } from "./strong-components.ts";

/** Every item takes one of `values`, each as often as its count says. By counting. */
export class Cardinality extends Propagator {
  protected readonly items: readonly Var[];
  protected readonly values: readonly number[];
  protected readonly counts: readonly Var[];

  constructor(
    items: readonly Var[],
    values: readonly number[],
    counts: readonly Var[],
    isCostly = false,
  ) {
    super([...items, ...counts], "change", isCostly);
    this.items = items;
    this.values = values;
    this.counts = counts;
  }

  propagate(store: Store): boolean {
    const { items, values, counts } = this;
    const allowed = intervalsOf(values);
    store.work += items.length * values.length;
    return (
      items.every((x) => store.restrict(x, allowed)) &&
      values.every((value, i) => this.count(store, value, counts[i]))
    );
  }

  private count(store: Store, value: number, count: Var): boolean {
    const open: Var[] = [];
    let sure = 0;
    for (const x of this.items) {
      if (!store.has(x, value)) continue;
      if (store.isFixed(x)) sure++;
      else open.push(x);
    }
    if (!store.setRange(count, sure, sure + open.length)) return false;
    if (store.max(count) === sure) return open.every((x) => store.remove(x, value));
    return store.min(count) < sure + open.length || open.every((x) => store.fix(x, value));
  }
}

/** The same, and leaves the items only values that fit the bounds of all counts at once. */
export class CardinalityFlow extends Cardinality {
  /** For each item, the place in `values` of what it took in the last assignment found, or -1. */
  private readonly taken: number[];

  constructor(items: readonly Var[], values: readonly number[], counts: readonly Var[]) {
    super(items, values, counts, true);
    this.taken = filled(items.length, -1);
  }

  override propagate(store: Store): boolean {
    if (!super.propagate(store)) return false;
    const { items, values, counts, taken } = this;
    const places = values.map((_, place) => place);
    const options = items.map((x) => places.filter((place) => store.has(x, values[place])));
    const [least, most] = [counts.map((x) => store.min(x)), counts.map((x) => store.max(x))];
    const flow = new Flow(options, taken, most);
    if (!flow.placeAll() || !flow.fillUpTo(least)) return false;
    const labels = strongComponents(flow.moves(least));
    return items.every((x, item) =>
      options[item].every(
        (place) => labels[place] === labels[taken[item]] || store.remove(x, values[place]),
      ),
    );
  }
}

/** An assignment of items to places, mended by moving items along chains of places. */
class Flow {
  private readonly options: readonly (readonly number[])[];
  private readonly taken: number[];
  private readonly most: readonly number[];
  private readonly holders: number[][];

  constructor(options: readonly (readonly number[])[], taken: number[], most: readonly number[]) {
    this.options = options;
    this.taken = taken;
    this.most = most;
    this.holders = most.map(() => []);
    for (const [item, place] of taken.entries()) {
      const isKept = options[item].includes(place) && this.hasRoom(place);
      if (isKept) this.holders[place].push(item);
      else taken[item] = -1;
    }
  }

  placeAll(): boolean {
    const hasRoom = (place: number): boolean => this.hasRoom(place);
    return this.taken.every((place, item) => place >= 0 || this.push([item], hasRoom));
  }

  fillUpTo(least: readonly number[]): boolean {
    const { holders } = this;
    const isShort = (place: number): boolean => holders[place].length < least[place];
    while (least.some((_, place) => isShort(place))) {
      const spare = holders.flatMap((items, place) => (items.length > least[place] ? items : []));
      if (!this.push(spare, isShort)) return false;
    }
    return true;
  }

  /** Where an item can move from each place. An extra, last node takes and gives the slack. */
  moves(least: readonly number[]): number[][] {
    const { holders, options } = this;
    const slack = holders.length;
    const moves = holders.map((items) => items.flatMap((item) => options[item]));
    moves.push([]);
    for (const [place, items] of holders.entries()) {
      if (this.hasRoom(place)) moves[place].push(slack);
      if (items.length > least[place]) moves[slack].push(place);
    }
    return moves;
  }

  private hasRoom(place: number): boolean {
    return this.holders[place].length < this.most[place];
  }

  /** Moves one of `starters`, and whatever it displaces, so that a wanted place gains an item. */
  private push(starters: readonly number[], isWanted: (place: number) => boolean): boolean {
    const { taken, holders } = this;
    // For each place reached, the item that would move in; -1 for the starters' own places.
    const arrivals = new Map(starters.map((item) => [taken[item], -1]));
    const movers = [...starters];
    for (const item of movers) {
      for (const place of this.options[item]) {
        if (arrivals.has(place)) continue;
        arrivals.set(place, item);
        if (isWanted(place)) return this.moveAlong(arrivals, place);
        movers.push(...holders[place]);
      }
    }
    return false;
  }

  private moveAlong(arrivals: ReadonlyMap<number, number>, end: number): true {
    const { taken, holders } = this;
    for (let place = end, item = arrivals.get(end) ?? -1; item >= 0; ) {
      const left = taken[item];
      if (left >= 0) holders[left].splice(holders[left].indexOf(item), 1);
      holders[place].push(item);
      taken[item] = place;
      place = left;
      item = arrivals.get(left) ?? -1;
    }
    return true;
  }
}
