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

export interface Strategy {
  readonly selection: "leftmost" | "ff" | "ffc" | "min" | "max";
  readonly order: "up" | "down";
  readonly branching: "step" | "enum" | "bisect";
}

const DEFAULTS: Strategy = { selection: "leftmost", order: "up", branching: "step" };

/** What each option is a choice of. */
const ASPECTS = new Map<Term, string>([
  ["leftmost", "selection"],
  ["ff", "selection"],
  ["ffc", "selection"],
  ["min", "selection"],
  ["max", "selection"],
  ["up", "order"],
  ["down", "order"],
  ["step", "branching"],
  ["enum", "branching"],
  ["bisect", "branching"],
  // SWI-Prolog's name for labeling every variable, which is all that we do.
  ["upto_ground", "extent"],
]);

/** The options of `labeling/2`: how to search, and the expressions to make least, in turn. */
export function readOptions(options: Term): { strategy: Strategy; costs: Term[] } {
  const chosen: Record<string, Term> = {};
  const costs: Term[] = [];
  for (const option of expectList(options).map(expectBound)) {
    if (isStruct(option, "min", 1) || isStruct(option, "max", 1)) {
      costs.push(option.name === "min" ? option.args[0] : struct("-", option.args[0]));
      continue;
    }
    const aspect = ASPECTS.get(option);
    if (aspect === undefined) throw domainError("labeling_option", option);
    if (aspect in chosen) {
      const fault = chosen[aspect] === option ? "nonrepeating" : "consistent";
      throw domainError(`${fault}_labeling_options`, options);
    }
    chosen[aspect] = option;
  }
  return { strategy: { ...DEFAULTS, ...chosen }, costs };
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
