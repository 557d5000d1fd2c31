import { type Intervals, intersect, type Outcome, Store, type Var } from "../../fd/index.ts";
import type { Integer } from "../terms/index.ts";

export const LARGEST = Number.MAX_SAFE_INTEGER;

/**
 * In `N #> 0, N #= M + 1` down a list, each step would raise the lower bound of every length before
 * it. Nothing is lost by stopping short: a domain wakes its propagators when it gains its other end.
 */
const MOST_CREEPS = 200;

/** How the store sees an integer: itself, or just "something past 2^53". */
export function approximate(value: Integer): number {
  if (typeof value === "number") return value;
  return value < 0 ? -(2 ** 60) : 2 ** 60;
}

/**
 * A store for all the integers. A variable that is too large to hold is known only as
 * `LARGEST..sup`, which is true, so propagation stays sound; big integers do the exact work.
 */
export class WideStore extends Store {
  /** Whether some bound is infinite only because it is past 2^53. */
  hasLostBounds = false;
  /** Whether some variable's value is past 2^53, so that its constraints are not fully enforced. */
  hasLostValues = false;

  /** How many more times a bound of an endless domain may be passed on. */
  private creepsLeft = MOST_CREEPS;
  private isMuted = false;

  note(loss: "hasLostBounds" | "hasLostValues"): void {
    if (this[loss]) return;
    this[loss] = true;
    this.trail.onUndo(() => {
      this[loss] = false;
    });
  }

  override restrict(x: Var, allowed: Intervals): boolean {
    if (this.isBitset(x)) return super.restrict(x, allowed);
    const set = this.intervals(x);
    if (isSubset(set, allowed)) return true;
    this.isMuted = isHalfEndless(set, allowed) && this.creepsLeft-- <= 0;
    const isAlive = allowed.some(isBeyond)
      ? this.restrictBeyond(x, allowed)
      : super.restrict(x, allowed);
    this.isMuted = false;
    return isAlive;
  }

  override propagate(): Outcome {
    const outcome = super.propagate();
    if (outcome !== "paused") this.creepsLeft = MOST_CREEPS;
    return outcome;
  }

  protected override changed(x: Var, isUrgent: boolean): void {
    if (!this.isMuted) super.changed(x, isUrgent);
  }

  private restrictBeyond(x: Var, allowed: Intervals): boolean {
    const set = intersect(this.intervals(x), allowed);
    if (!set.some(isBeyond)) return super.restrict(x, set);
    this.note("hasLostBounds");
    const exact = intersect(set, [-LARGEST, LARGEST]);
    if (exact.length > 0) return super.restrict(x, set);
    this.note("hasLostValues");
    const below = set[0] < 0 ? [-Infinity, -LARGEST] : [];
    return super.restrict(x, set[set.length - 1] > 0 ? [...below, LARGEST, Infinity] : below);
  }
}

const isBeyond = (end: number): boolean => Math.abs(end) > LARGEST && Number.isFinite(end);

/** Whether a domain has just one end, and will still lack the other within `allowed`. */
function isHalfEndless(set: Intervals, allowed: Intervals): boolean {
  const hasNoMax = set[set.length - 1] === Infinity;
  if (hasNoMax === (set[0] === -Infinity)) return false;
  return hasNoMax ? allowed[allowed.length - 1] === Infinity : allowed[0] === -Infinity;
}

function isSubset(set: Intervals, of: Intervals): boolean {
  for (let i = 0, j = 0; i < set.length; i += 2) {
    while (j < of.length && of[j + 1] < set[i]) j += 2;
    if (j === of.length || of[j] > set[i] || of[j + 1] < set[i + 1]) return false;
  }
  return true;
}
