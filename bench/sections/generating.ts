import { inProject, run } from "../measure/process.ts";
import { interleave, ratios } from "../measure/samples.ts";
import { solveInPasses } from "../measure/solvers.ts";
import { saved } from "../puzzles.ts";
import { paragraph, spread, table } from "../report/markdown.ts";
import type { Settings } from "./section.ts";

const BATCHES = [
  { size: 5, count: 25 },
  { size: 8, count: 3 },
];
const DIFFICULTIES = ["easy", "medium", "hard", "expert"];

/** The library's `generate` on one thread, against the rival's if one is named. */
export function generating({ scratch, rounds, rival }: Settings): void {
  paragraph("## Generating");
  if (rival === undefined) paragraph("Skipped: the rival, which `--rival` names.");
  const rows = BATCHES.flatMap(({ size, count }) =>
    DIFFICULTIES.map((difficulty) => {
      const shared = { categories: size, difficulty };
      const ours = (): number => {
        const { ms, made } = batch(inProject("dist/index.js"), { ...shared, houses: size }, count);
        solveInPasses(
          made.map(({ puzzle }, i) => saved(scratch, `made-${i}`, puzzle, 1)),
          1,
        );
        return ms;
      };
      const theirs = rival ? [() => batch(rival, { ...shared, size }, count).ms] : [];
      const times = interleave(Math.min(rounds, 2), [ours, ...theirs]);
      if (rival) times.push(ratios(times[1], times[0]));
      return [`${size}x${size} ${difficulty}`, ...times.map(spread)];
    }),
  );
  table(["ms a puzzle", "zebra", ...(rival ? ["rival", "times zebra's"] : [])], rows);
}

function batch(
  module: string,
  options: object,
  count: number,
): { ms: number; made: { puzzle: string }[] } {
  const script = inProject("bench/programs/generate.js");
  return JSON.parse(
    run([process.execPath, script, module, JSON.stringify(options), String(count)]).stdout,
  );
}
