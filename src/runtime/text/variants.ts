import type { Natives } from "../machine/index.ts";
import { Handle } from "../terms/index.ts";
import { canonical } from "./write.ts";

/** A set of terms, for distinct/2, that backtracking leaves alone. Variants have the same text. */
export const VARIANT_NATIVES: Natives = {
  "$variant_set/1": ([set], machine) => machine.unify(set, new Handle("set", new Set<string>())),
  "$variant_set_add/2": ([set, term]) => {
    const texts = (set as Handle<Set<string>>).value;
    return texts.size < texts.add(canonical(term)).size;
  },
};
