import { type Intervals, intersect, Store, type Var } from "../../fd/index.ts";
import type { Integer } from "../terms/index.ts";

export const LARGEST = Number.MAX_SAFE_INTEGER;

/** How the store sees an integer: itself, or just "something past 2^53". */
export function approximate(value: Integer): number {
  if (typeof value === "number") return value;
  return value < 0 ? -(2 ** 60) : 2 ** 60;
}

/**
 * A store in which a variable may be too large to hold. It is then known only as `LARGEST..sup`,
 * which is true, so propagation stays sound; the exact work is left to big integers.
 */
export class WideStore extends Store {
  /** Whether some bound is infinite only because it is past 2^53. */
  hasLostBounds = false;
  /** Whether some variable's value is past 2^53, so that its constraints are not fully enforced. */
  hasLostValues = false;

  override restrict(x: Var, allowed: Intervals): boolean {
    if (this.isBitset(x) || !allowed.some(isBeyond)) return super.restrict(x, allowed);
    const set = intersect(this.intervals(x), allowed);
    if (!set.some(isBeyond)) return super.restrict(x, set);
    this.note("hasLostBounds");
    const exact = intersect(set, [-LARGEST, LARGEST]);
    if (exact.length > 0) return super.restrict(x, set);
    this.note("hasLostValues");
    const below = set[0] < 0 ? [-Infinity, -LARGEST] : [];
    return super.restrict(x, set[set.length - 1] > 0 ? [...below, LARGEST, Infinity] : below);
  }

  note(loss: "hasLostBounds" | "hasLostValues"): void {
    if (this[loss]) return;
    this[loss] = true;
    this.trail.onUndo(() => {
      this[loss] = false;
    });
  }
}

const isBeyond = (end: number): boolean => Math.abs(end) > LARGEST && Number.isFinite(end);
