import type { Var } from "../state/domains.ts";
import type { Store } from "./store.ts";

/** Removes values that cannot be part of a solution, whenever one of its variables changes. */
export abstract class Propagator implements Cause {
  readonly vars: readonly Var[];
  /** Whether any change wakes it, or only a variable's becoming fixed. */
  readonly wakesOn: "change" | "fix";
  /** A costly propagator waits until the cheap ones have nothing left to do. */
  readonly isCostly: boolean;
  /** An eager propagator is not queued: it reacts to each change at once. */
  isEager = false;
  /** From 0 to 1, how much fixing one of its variables tells of the others. It guides the search. */
  tightness = 0.1;
  /** Set by the store when the propagator is posted. */
  watcher: Watcher | undefined = undefined;

  constructor(vars: readonly Var[], wakesOn: "change" | "fix" = "change", isCostly = false) {
    this.vars = vars;
    this.wakesOn = wakesOn;
    this.isCostly = isCostly;
  }

  /**
   * False if the constraint cannot hold, which it must notice at the latest when all its variables
   * are fixed. It need not reach a fixed point: its own changes wake it again, unless it `rest`s.
   */
  abstract propagate(store: Store): boolean;

  /** What an eager propagator does when `x` has changed. */
  react(store: Store, _x: Var): boolean {
    return this.propagate(store);
  }

  /** Told that the variables in `merged` are now one. False if that alone breaks the constraint. */
  survivesMerge(_merged: ReadonlySet<Var>): boolean {
    return true;
  }

  /** Whether, with nothing left to propagate, it holds whichever values remain. */
  isEntailed(store: Store): boolean {
    return this.vars.every((x) => store.isFixed(x));
  }

  /** True if it cares only which variables are equal, so that any two values can be swapped. */
  isSymmetric(): boolean {
    return false;
  }

  /** Blames all that is gone from its variables. Override it to let the search learn more. */
  explain(_store: Store, _x: Var, _w: number, _removed: number, blame: Blame): void {
    for (const y of this.vars) blame.all(y);
  }
}

/** A posted propagator's state. All have the one shape, which the store's inner loop reads fastest. */
export interface Watcher {
  readonly propagator: Propagator;
  readonly isEager: boolean;
  readonly isCostly: boolean;
  isScheduled: boolean;
  isRetired: boolean;
  /** Changes up to this count on the store's clock give it nothing to do. */
  restsAt: number;
}

/** Whatever removes values and can say why. */
export interface Cause {
  /** Why the bits `removed` had to leave word `w` of `x`. The store is as it was just before. */
  explain(store: Store, x: Var, w: number, removed: number, blame: Blame): void;
}

/** Collects absent values as the reason for a removal. Values still present are ignored. */
export interface Blame {
  bits(x: Var, w: number, mask: number): void;
  all(x: Var): void;
}

/** True or false in every completion of the domains, or undefined if that is not yet known. */
export type Truth = boolean | undefined;

/** A propagator that can also be tested and negated, and so be part of a larger formula. */
export abstract class Constraint extends Propagator {
  /** Must be known at the latest when all its variables are fixed. */
  abstract truth(store: Store): Truth;

  /** Propagates the constraint, or its negation. */
  abstract enforce(store: Store, truth: boolean): boolean;

  propagate(store: Store): boolean {
    return this.enforce(store, true);
  }

  override isEntailed(store: Store): boolean {
    return this.truth(store) === true;
  }

  /** True if its negation can remove nothing until a variable is fixed. */
  isEquation(): boolean {
    return false;
  }

  /** Its truth if the variables in `merged` are equal, where that alone decides it. */
  truthIfMerged(_merged: ReadonlySet<Var>): Truth {
    return undefined;
  }

  override survivesMerge(merged: ReadonlySet<Var>): boolean {
    return this.truthIfMerged(merged) !== false;
  }
}
