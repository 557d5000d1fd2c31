import { Constraint, Propagator, type Truth } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

export class Not extends Constraint {
  private readonly operand: Constraint;

  constructor(operand: Constraint) {
    super(operand.vars, operand.isEquation() ? "fix" : "change");
    this.isEager = this.vars.length <= 2;
    this.operand = operand;
  }

  enforce(store: Store, truth: boolean): boolean {
    return this.operand.enforce(store, !truth);
  }

  truth(store: Store): Truth {
    return opposite(this.operand.truth(store));
  }

  override isSymmetric(): boolean {
    return this.operand.isSymmetric();
  }

  override truthIfMerged(merged: ReadonlySet<Var>): Truth {
    return opposite(this.operand.truthIfMerged(merged));
  }
}

const opposite = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

/** From `atLeast` to `atMost` of the parts hold: or, and, exactly one. */
export class Count extends Constraint {
  private readonly parts: readonly Constraint[];
  private readonly atLeast: number;
  private readonly atMost: number;
  /** Set by `tally`: how many parts are known to hold, and which are not known either way. */
  private holding = 0;
  private open = 0;
  private readonly openParts: Constraint[] = [];

  constructor(parts: readonly Constraint[], atLeast: number, atMost: number) {
    super([...new Set(parts.flatMap((part) => part.vars))]);
    this.parts = parts;
    this.atLeast = atLeast;
    this.atMost = atMost;
  }

  enforce(store: Store, truth: boolean): boolean {
    const known = this.truth(store);
    if (known !== undefined) return known === truth;
    const { holding, open, atLeast, atMost } = this;
    if (truth) {
      if (holding + open === atLeast) return this.enforceOpen(store, true);
      return holding !== atMost || this.enforceOpen(store, false);
    }
    if (holding >= atLeast && holding + open === atMost + 1) return this.enforceOpen(store, true);
    return holding + open > atMost || holding !== atLeast - 1 || this.enforceOpen(store, false);
  }

  truth(store: Store): Truth {
    this.tally(store);
    const { holding, open, atLeast, atMost } = this;
    if (holding > atMost || holding + open < atLeast) return false;
    return holding >= atLeast && holding + open <= atMost ? true : undefined;
  }

  override isSymmetric(): boolean {
    return this.parts.every((part) => part.isSymmetric());
  }

  private tally(store: Store): void {
    this.holding = 0;
    this.open = 0;
    store.work += this.parts.length;
    for (const part of this.parts) {
      const truth = part.truth(store);
      if (truth === true) this.holding++;
      else if (truth === undefined) this.openParts[this.open++] = part;
    }
  }

  private enforceOpen(store: Store, truth: boolean): boolean {
    for (let i = 0; i < this.open; i++) if (!this.openParts[i].enforce(store, truth)) return false;
    return true;
  }
}

/** `flag` is 1 if the constraint holds, and 0 if it does not. */
export class Reified extends Propagator {
  private readonly flag: Var;
  private readonly constraint: Constraint;

  constructor(flag: Var, constraint: Constraint) {
    super([flag, ...constraint.vars]);
    this.flag = flag;
    this.constraint = constraint;
  }

  propagate(store: Store): boolean {
    const { flag, constraint } = this;
    if (!store.setRange(flag, 0, 1)) return false;
    const truth = constraint.truth(store);
    if (truth !== undefined) return store.fix(flag, Number(truth)) && store.retire(this);
    return !store.isFixed(flag) || constraint.enforce(store, store.min(flag) === 1);
  }
}
