import { isInstalled } from "../measure/process.ts";
import { paragraph } from "../report/markdown.ts";
import { gecode } from "./gecode.ts";
import { gnuProlog } from "./gnu-prolog.ts";
import type { Peer } from "./peer.ts";
import { swiProlog } from "./swi-prolog.ts";

export { field, type Model, type Peer } from "./peer.ts";
export { swiProlog };

/** The peers that this machine has. Says which are skipped. */
export function installedPeers(scratch: string): Peer[] {
  const known = [
    { program: "fzn-gecode", debian: "minizinc", make: () => gecode },
    { program: "gplc", debian: "gprolog", make: () => gnuProlog(scratch) },
    { program: "swipl", debian: "swi-prolog-nox", make: () => swiProlog },
  ];
  return known.flatMap(({ program, debian, make }) => {
    if (isInstalled(program)) return [make()];
    paragraph(`Skipped: \`${program}\` is not installed (Debian's package \`${debian}\` has it).`);
    return [];
  });
}
