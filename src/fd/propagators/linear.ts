import { Constraint, type Truth } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

export type LinearOperator = "=" | "!=" | "<=";

/** Doubles are exact for sums and differences of terms whose sizes add up to less than this. */
const EXACT = 2 ** 51;
/** An equation can take many passes to settle; after these it lets other work in. */
const MOST_PASSES = 16;

/** `coefficients · vars op constant`, by bounds. No variable is repeated, no coefficient is 0. */
export class Linear extends Constraint {
  private readonly coefficients: readonly number[];
  private readonly op: LinearOperator;
  private readonly constant: number;
  /** Set by `measure`: how many terms have no least value, and whether doubles were exact. */
  private unbounded = 0;
  private isExact = true;

  constructor(
    coefficients: readonly number[],
    vars: readonly Var[],
    op: LinearOperator,
    constant: number,
  ) {
    super(vars, op === "!=" ? "fix" : "change");
    this.coefficients = coefficients;
    this.op = op;
    this.constant = constant;
  }

  enforce(store: Store, truth: boolean): boolean {
    if (this.op === "<=") {
      const isAlive = this.narrowModest(store, truth, !truth);
      return isAlive ?? (truth ? this.bound(store, 1, 0) : this.bound(store, -1, 1));
    }
    if (truth !== (this.op === "=")) return this.exclude(store);
    return (
      this.narrowModest(store, true, true) ?? (this.bound(store, 1, 0) && this.bound(store, -1, 0))
    );
  }

  truth(store: Store): Truth {
    const below = this.room(store, 1);
    const above = this.room(store, -1);
    if (this.op === "<=") return below < 0 ? false : above <= 0 ? true : undefined;
    if (below === 0 && above === 0) return this.op === "=";
    return below < 0 || above < 0 || this.isRootMissing(store) ? this.op === "!=" : undefined;
  }

  override isEquation(): boolean {
    return this.op === "=";
  }

  override truthIfMerged(merged: ReadonlySet<Var>): Truth {
    if (!this.vars.every((x) => merged.has(x))) return undefined;
    if (this.coefficients.reduce((sum, a) => sum + BigInt(a), 0n) !== 0n) return undefined;
    return this.op === "<=" ? this.constant >= 0 : (this.constant === 0) === (this.op === "=");
  }

  /**
   * Keeps the sum at most the constant (`hasTop`), above it (`hasBottom`) or equal to it (both).
   * Undefined if a term is infinite or very large. Its loops avoid `Math`, which is slow until V8
   * has optimised them.
   */
  private narrowModest(store: Store, hasTop: boolean, hasBottom: boolean): boolean | undefined {
    const { vars, coefficients } = this;
    const { mins, maxes } = store;
    // How far the sum may rise from its least value, and fall from its greatest.
    let up = this.constant;
    let down = hasTop ? 0 - up : -1 - up;
    let widest = 0;
    let magnitude = up < 0 ? -up : up;
    for (let i = 0; i < vars.length; i++) {
      const a = coefficients[i];
      const least = a > 0 ? a * mins[vars[i]] : 0 - -a * maxes[vars[i]];
      const greatest = a > 0 ? a * maxes[vars[i]] : 0 - -a * mins[vars[i]];
      up -= least;
      down += greatest;
      if (greatest - least > widest) widest = greatest - least;
      magnitude += least < 0 ? greatest - least - least : greatest;
    }
    if (magnitude >= EXACT) return undefined;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const rise = hasTop ? up : widest;
      const fall = hasBottom ? down : widest;
      if (rise < 0 || fall < 0) return false;
      if (widest <= rise && widest <= fall) return store.rest(this);
      widest = 0;
      for (let i = 0; i < vars.length; i++) {
        const x = vars[i];
        const a = coefficients[i];
        const size = a > 0 ? a : -a;
        const min = mins[x];
        const max = maxes[x];
        if (size * (max - min) > rise || size * (max - min) > fall) {
          const above = a > 0 ? rise : fall;
          const below = a > 0 ? fall : rise;
          const from = max - (below - (below % size)) / size;
          if (!store.setRange(x, from, min + (above - (above % size)) / size)) return false;
          up -= size * (a > 0 ? mins[x] - min : max - maxes[x]);
          down -= size * (a > 0 ? max - maxes[x] : mins[x] - min);
        }
        if (size * (maxes[x] - mins[x]) > widest) widest = size * (maxes[x] - mins[x]);
      }
    }
    return true;
  }

  /** Enforces `sign * (sum - constant) + margin <= 0`. */
  private bound(store: Store, sign: number, margin: number): boolean {
    const slack = this.measure(store, sign) - margin;
    const { unbounded, vars } = this;
    if (unbounded > 1) return true;
    if (unbounded === 0 && slack < 0) return false;
    const exactSlack = this.isExact ? undefined : this.exactSlack(store, sign) - BigInt(margin);
    for (let i = 0; i < vars.length; i++) {
      const x = vars[i];
      const a = sign * this.coefficients[i];
      const end = a > 0 ? store.min(x) : store.max(x);
      if (unbounded === 1 && Number.isFinite(end)) continue;
      const from = unbounded === 1 ? 0 : end;
      const limit =
        exactSlack === undefined ? stepFrom(from, slack, a) : exactStepFrom(from, exactSlack, a);
      if (a > 0 ? limit >= store.max(x) : limit <= store.min(x)) continue;
      if (!(a > 0 ? store.setMax(x, limit) : store.setMin(x, limit))) return false;
    }
    return true;
  }

  /** Enforces `sum != constant`, once one variable is left. */
  private exclude(store: Store): boolean {
    const open = this.onlyOpen(store);
    if (open === undefined) return true;
    if (open < 0) return this.measure(store, 1) !== 0;
    const root = this.root(store, open);
    return root === undefined || store.remove(this.vars[open], root);
  }

  private isRootMissing(store: Store): boolean {
    const open = this.onlyOpen(store);
    if (open === undefined || open < 0) return false;
    const root = this.root(store, open);
    return root === undefined || !store.has(this.vars[open], root);
  }

  /** The index of the only variable that is not fixed: -1 for none, undefined for several. */
  private onlyOpen(store: Store): number | undefined {
    let open = -1;
    for (let i = 0; i < this.vars.length; i++) {
      if (store.isFixed(this.vars[i])) continue;
      if (open >= 0) return undefined;
      open = i;
    }
    return open;
  }

  /** The integer that the open variable must take for the sum to equal the constant. */
  private root(store: Store, open: number): number | undefined {
    const a = this.coefficients[open];
    const rest = this.measure(store, 1, open);
    if (this.isExact) return rest % a === 0 ? rest / a : undefined;
    const exact = this.exactSlack(store, 1, open);
    return exact % BigInt(a) === 0n ? Number(exact / BigInt(a)) : undefined;
  }

  /** How far the least `sign * sum` is below `sign * constant`. */
  private room(store: Store, sign: number): number {
    const slack = this.measure(store, sign);
    return this.unbounded > 0 ? Infinity : slack;
  }

  /** `sign * constant` less the least value of each bounded term. Its sign is always right. */
  private measure(store: Store, sign: number, skipped = -1): number {
    let slack = sign * this.constant;
    let magnitude = Math.abs(slack);
    this.unbounded = 0;
    for (let i = 0; i < this.vars.length; i++) {
      if (i === skipped) continue;
      const a = sign * this.coefficients[i];
      const least = a * (a > 0 ? store.min(this.vars[i]) : store.max(this.vars[i]));
      if (least === -Infinity) {
        this.unbounded++;
      } else {
        slack -= least;
        magnitude += Math.abs(least);
      }
    }
    this.isExact = magnitude < EXACT;
    return this.isExact ? slack : Number(this.exactSlack(store, sign, skipped));
  }

  private exactSlack(store: Store, sign: number, skipped = -1): bigint {
    let slack = BigInt(sign * this.constant);
    for (const [i, x] of this.vars.entries()) {
      const a = sign * this.coefficients[i];
      const end = a > 0 ? store.min(x) : store.max(x);
      if (i !== skipped && Number.isFinite(end)) slack -= BigInt(a) * BigInt(end);
    }
    return slack;
  }
}

/** The furthest that a variable with coefficient `a` can go from `from` on this much slack. */
function stepFrom(from: number, slack: number, a: number): number {
  return a > 0 ? from + Math.floor(slack / a) : from - Math.floor(slack / -a);
}

function exactStepFrom(from: number, slack: bigint, a: number): number {
  const divisor = BigInt(Math.abs(a));
  const steps = slack / divisor - (slack % divisor < 0n ? 1n : 0n);
  return Number(BigInt(from) + (a > 0 ? steps : -steps));
}
