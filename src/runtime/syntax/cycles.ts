import { deref, Struct, type Term } from "../terms/index.ts";

/** Compounds that contain themselves: enough of them to cut every cycle not cut by `named`. */
export function cycleHeads(term: Term, named?: ReadonlyMap<Term, string>): Struct[] {
  const heads = new Set<Struct>();
  const isOpen = new Map<Struct, boolean>();
  const waiting: (Term | { leave: Struct })[] = [term];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (typeof next === "object" && "leave" in next) {
      isOpen.set(next.leave, false);
      continue;
    }
    const found = deref(next);
    if (!(found instanceof Struct) || named?.has(found)) continue;
    if (isOpen.get(found)) heads.add(found);
    if (isOpen.has(found)) continue;
    isOpen.set(found, true);
    waiting.push({ leave: found });
    for (let at = found.args.length - 1; at >= 0; at--) waiting.push(found.args[at]);
  }
  return [...heads];
}
