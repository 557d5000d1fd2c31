import type { Store } from "../../fd/index.ts";
import {
  domainError,
  expectBound,
  expectList,
  isStruct,
  struct,
  type Term,
} from "../terms/index.ts";
import type { Cell } from "./cell.ts";

const CHOICES = {
  selection: ["leftmost", "ff", "ffc", "min", "max"],
  order: ["up", "down"],
  branching: ["step", "enum", "bisect"],
  // Accepted for SWI-Prolog's sake; every variable is labeled either way.
  extent: ["upto_ground"],
} as const;

type Aspect = keyof typeof CHOICES;

export type Strategy = { readonly [Each in Aspect]: (typeof CHOICES)[Each][number] };

/** The options of `labeling/2`: how to search, and the expressions to make least, in turn. */
export function readOptions(options: Term): { strategy: Strategy; costs: Term[] } {
  const chosen = new Map<string, Term>();
  const costs: Term[] = [];
  for (const option of expectList(options).map(expectBound)) {
    if (isStruct(option, "min", 1) || isStruct(option, "max", 1)) {
      costs.push(option.name === "min" ? option.args[0] : struct("-", option.args[0]));
      continue;
    }
    const [aspect] =
      Object.entries(CHOICES).find(([, names]) => names.some((name) => name === option)) ?? [];
    if (aspect === undefined) throw domainError("labeling_option", option);
    if (chosen.has(aspect)) {
      const fault = chosen.get(aspect) === option ? "nonrepeating" : "consistent";
      throw domainError(`${fault}_labeling_options`, options);
    }
    chosen.set(aspect, option);
  }
  const entries = Object.entries(CHOICES).map(([name, all]) => [name, chosen.get(name) ?? all[0]]);
  return { strategy: Object.fromEntries(entries) as Strategy, costs };
}

/** The cell to branch on. `cells[first]` is the leftmost one that is open; it wins ties. */
export function select(
  store: Store,
  cells: readonly Cell[],
  first: number,
  selection: Strategy["selection"],
): Cell {
  let best = cells[first];
  if (selection === "leftmost") return best;
  let bestKey = keyOf(store, best, selection);
  store.work += cells.length - first;
  for (let i = first + 1; i < cells.length; i++) {
    const cell = cells[i];
    const key = keyOf(store, cell, selection);
    const isBetter =
      key < bestKey ||
      (key === bestKey && selection === "ffc" && cell.postings.length > best.postings.length);
    if (!isBetter || store.isFixed(cell.value)) continue;
    best = cell;
    bestKey = key;
  }
  return best;
}

function keyOf(store: Store, { value: x }: Cell, selection: Strategy["selection"]): number {
  if (selection === "min") return store.min(x);
  return selection === "max" ? -store.max(x) : store.size(x);
}
