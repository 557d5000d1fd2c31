import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { strongComponents } from "./strong-components.ts";

/**
 * Each variable is its node's successor, from 1, on one round of all nodes. Post `AllDistinct` too.
 * It could also stop a path from closing early, but SWI-Prolog does not, and `ff` would then find
 * another tour first.
 */
export class Circuit extends Propagator {
  constructor(vars: readonly Var[]) {
    super(vars, "change", true);
  }

  propagate(store: Store): boolean {
    const { vars } = this;
    const leadsElsewhere = (x: Var, node: number): boolean =>
      store.setRange(x, 1, vars.length) && (vars.length === 1 || store.remove(x, node + 1));
    if (!vars.every(leadsElsewhere)) return false;
    const successors = vars.map((x) => store.values(x).map((node) => node - 1));
    store.work += successors.reduce((edges, nodes) => edges + nodes.length, 0);
    const labels = strongComponents(successors);
    return labels.every((label) => label === labels[0]);
  }
}
