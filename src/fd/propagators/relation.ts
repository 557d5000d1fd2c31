import { type Blame, Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import { filled, lowestBit } from "../state/bits.ts";
import type { Var } from "../state/domains.ts";

/** Any relation between two bitset variables, as a table of supports. Domain-consistent. */
export class Relation extends Propagator {
  /** For each of the two variables and each of its values, the other's values that go with it. */
  private readonly supports: [number[], number[]];

  constructor(store: Store, x: Var, y: Var, allows: (a: number, b: number) => boolean) {
    super([x, y]);
    this.isEager = true;
    this.tightness = 0.5;
    const { words } = store;
    const ofX = filled((store.max(x) + 1) * words, 0);
    const ofY = filled((store.max(y) + 1) * words, 0);
    for (let a = store.min(x); a < Infinity; a = store.next(x, a)) {
      for (let b = store.min(y); b < Infinity; b = store.next(y, b)) {
        if (!allows(a, b)) continue;
        ofX[a * words + (b >> 5)] |= 1 << b;
        ofY[b * words + (a >> 5)] |= 1 << a;
      }
    }
    this.supports = [ofX, ofY];
  }

  propagate(store: Store): boolean {
    return this.react(store, this.vars[0]) && this.react(store, this.vars[1]);
  }

  override react(store: Store, source: Var): boolean {
    const { bits, words } = store;
    const side = source === this.vars[0] ? 0 : 1;
    for (let w = 0; w < words; w++) {
      let image = 0;
      for (let v = 0; v < words; v++)
        image |= this.image(side, bits[source * words + v], v, w, words);
      if (!store.keepBits(this.vars[1 - side], w, image)) return false;
    }
    return true;
  }

  override isEntailed(store: Store): boolean {
    return store.isFixed(this.vars[0]) || store.isFixed(this.vars[1]);
  }

  override explain({ words }: Store, x: Var, v: number, removed: number, blame: Blame): void {
    const side = x === this.vars[0] ? 0 : 1;
    for (let w = 0; w < words; w++) {
      blame.bits(this.vars[1 - side], w, this.image(side, removed, v, w, words));
    }
  }

  /** Word `w` of the supports of `values`, which are word `v` of one side. */
  private image(side: number, values: number, v: number, w: number, words: number): number {
    const supports = this.supports[side];
    let image = 0;
    for (let rest = values; rest !== 0; rest &= rest - 1) {
      image |= supports[((v << 5) + lowestBit(rest)) * words + w];
    }
    return image;
  }
}
