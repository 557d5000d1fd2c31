import { Domains, type Var } from "../state/domains.ts";
import type { Cause, Propagator } from "./propagator.ts";
import { Queue } from "./queue.ts";

/** After "paused", let other work in and call `propagate` again. */
export type Outcome = "stable" | "failed" | "paused";

/** Steps of work between pauses: a few milliseconds. */
const SLICE = 50_000;

/** `X > Y, Y > X` would climb for ever, so an infinite domain wakes only so often in one run. */
const INFINITE_WAKES = 24;

/** Variables and the propagators between them. Restoring a mark removes whatever came after it. */
export class Store extends Domains<Cause> {
  /** Called during `propagate`, once for each variable that has become fixed. */
  onFixed: ((x: Var) => void) | undefined = undefined;
  /** Steps of work since the last pause. Long loops outside the store add theirs. */
  work = 0;
  /** The propagators that each variable wakes: by any change, and by becoming fixed. */
  readonly changeWatchers: Propagator[][] = [];
  readonly fixWatchers: Propagator[][] = [];
  private readonly isPending: boolean[] = [];
  private readonly pending = new Queue<Var>();
  private readonly cheap = new Queue<Propagator>();
  private readonly costly = new Queue<Propagator>();
  private infiniteWakes: Map<Var, number> | undefined = undefined;

  /** Variables within `0..largest` are bitsets. */
  constructor(largest = 127) {
    super(largest);
  }

  get variables(): number {
    return this.isPending.length;
  }

  /** `min` must not exceed `max`. Either may be infinite. */
  newVar(min: number, max: number): Var {
    const x = this.addDomain(min, max);
    this.changeWatchers.push([]);
    this.fixWatchers.push([]);
    this.isPending.push(false);
    if (this.trail.era > 0) this.trail.onUndo(() => this.dropVar());
    return x;
  }

  /** Adds a propagator, which first runs at the next `propagate`. */
  post(propagator: Propagator): void {
    const watchers = propagator.wakesOn === "fix" ? this.fixWatchers : this.changeWatchers;
    for (const x of propagator.vars) watchers[x].push(propagator);
    this.schedule(propagator);
    if (this.trail.era === 0) return;
    this.trail.onUndo(() => {
      for (const x of propagator.vars) watchers[x].pop();
    });
  }

  /** Stops waking a propagator whose constraint now holds whatever happens. Returns true. */
  retire(propagator: Propagator): true {
    if (propagator.isRetired) return true;
    propagator.isRetired = true;
    this.trail.onUndo(() => {
      propagator.isRetired = false;
    });
    return true;
  }

  schedule(propagator: Propagator): void {
    if (propagator.isScheduled) return;
    propagator.isScheduled = true;
    (propagator.isCostly ? this.costly : this.cheap).push(propagator);
  }

  /** Take a mark only when nothing is left to propagate. */
  mark(): number {
    return this.trail.mark();
  }

  restore(mark: number): void {
    this.clearQueues();
    this.trail.restore(mark);
  }

  /** Runs propagators until none has anything to do. After "failed", restore a mark. */
  propagate(): Outcome {
    while (!this.isDue()) {
      if (this.pending.length > 0) {
        if (!this.wake(this.pending.shift())) return "failed";
      } else if (this.cheap.length + this.costly.length > 0) {
        if (!this.run((this.cheap.length > 0 ? this.cheap : this.costly).shift())) return "failed";
      } else {
        this.infiniteWakes = undefined;
        return "stable";
      }
    }
    return "paused";
  }

  /** `propagate` as a task that yields at each pause. False on failure. */
  *settle(): Generator<undefined, boolean, unknown> {
    for (;;) {
      const outcome = this.propagate();
      if (outcome !== "paused") return outcome === "stable";
      yield;
    }
  }

  /** True once for every slice of work. */
  isDue(): boolean {
    if (this.work < SLICE) return false;
    this.work = 0;
    return true;
  }

  protected changed(x: Var): void {
    if (this.isPending[x]) return;
    this.isPending[x] = true;
    this.pending.push(x);
  }

  private wake(x: Var): boolean {
    this.isPending[x] = false;
    if (this.isFixed(x)) {
      this.onFixed?.(x);
      if (!this.tell(this.fixWatchers[x], x)) return false;
    } else if (!this.isBitset(x) && this.isRunningAway(x)) {
      return true;
    }
    return this.tell(this.changeWatchers[x], x);
  }

  private tell(watchers: readonly Propagator[], x: Var): boolean {
    this.work += watchers.length + 1;
    for (let i = 0; i < watchers.length; i++) {
      const propagator = watchers[i];
      if (propagator.isRetired) continue;
      this.cause = propagator;
      if (!propagator.react(this, x)) return false;
    }
    return true;
  }

  private run(propagator: Propagator): boolean {
    propagator.isScheduled = false;
    this.work += propagator.vars.length;
    this.cause = propagator;
    return propagator.isRetired || propagator.propagate(this);
  }

  private isRunningAway(x: Var): boolean {
    if (this.max(x) - this.min(x) < Infinity) return false;
    this.infiniteWakes ??= new Map();
    const wakes = (this.infiniteWakes.get(x) ?? 0) + 1;
    this.infiniteWakes.set(x, wakes);
    return wakes > INFINITE_WAKES;
  }

  private clearQueues(): void {
    while (this.pending.length > 0) this.isPending[this.pending.shift()] = false;
    while (this.cheap.length > 0) this.cheap.shift().isScheduled = false;
    while (this.costly.length > 0) this.costly.shift().isScheduled = false;
    this.infiniteWakes = undefined;
  }

  private dropVar(): void {
    this.dropDomain();
    this.changeWatchers.pop();
    this.fixWatchers.pop();
    this.isPending.pop();
  }
}
