import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";
import { strongComponents } from "./strong-components.ts";

/** Each variable is its node's successor, from 1, on one round of all nodes. Post `AllDistinct` too. */
export class Circuit extends Propagator {
  constructor(vars: readonly Var[]) {
    super(vars, "change", true);
  }

  propagate(store: Store): boolean {
    const { vars } = this;
    if (!vars.every((x) => store.setRange(x, 1, vars.length))) return false;
    if (!this.forbidShortRounds(store)) return false;
    const successors = vars.map((x) => store.values(x).map((node) => node - 1));
    store.work += successors.reduce((edges, nodes) => edges + nodes.length, 0);
    const labels = strongComponents(successors);
    return labels.every((label) => label === labels[0]);
  }

  /** A path that does not yet hold every node must not go back to its start. */
  private forbidShortRounds(store: Store): boolean {
    const { vars } = this;
    const next = vars.map((x) => (store.isFixed(x) ? store.min(x) - 1 : -1));
    const isEntered = vars.map(() => false);
    for (const node of next) {
      if (node < 0) continue;
      if (isEntered[node]) return false;
      isEntered[node] = true;
    }
    for (let start = 0; start < vars.length; start++) {
      if (isEntered[start]) continue;
      let [end, length] = [start, 1];
      for (; next[end] >= 0; length++) end = next[end];
      if (length < vars.length && !store.remove(vars[end], start + 1)) return false;
    }
    return true;
  }
}
