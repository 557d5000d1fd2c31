import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

/** `coefficients · vars <= constant` for coefficients of any size. */
export class VastLinear extends Propagator {
  private readonly coefficients: readonly bigint[];
  private readonly constant: bigint;

  constructor(coefficients: readonly bigint[], vars: readonly Var[], constant: bigint) {
    super(vars);
    this.coefficients = coefficients;
    this.constant = constant;
  }

  propagate(store: Store): boolean {
    const { vars, coefficients } = this;
    let slack = this.constant;
    for (let i = 0; i < vars.length; i++) {
      const end = coefficients[i] > 0n ? store.min(vars[i]) : store.max(vars[i]);
      if (!Number.isFinite(end)) return true;
      if (end !== 0) slack -= coefficients[i] * BigInt(end);
    }
    store.work += vars.length * 4;
    return (
      slack >= 0n &&
      vars.every((x, i) => store.isFixed(x) || narrow(store, x, coefficients[i], slack))
    );
  }
}

function narrow(store: Store, x: Var, coefficient: bigint, slack: bigint): boolean {
  // Division rounds towards zero, so the step is whole and has the coefficient's sign.
  const limit = Number(
    BigInt(coefficient > 0n ? store.min(x) : store.max(x)) + slack / coefficient,
  );
  return (
    !Number.isSafeInteger(limit) ||
    (coefficient > 0n ? store.setMax(x, limit) : store.setMin(x, limit))
  );
}
