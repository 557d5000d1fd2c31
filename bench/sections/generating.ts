import { inProject, run } from "../measure/process.ts";
import { interleave, ratios } from "../measure/samples.ts";
import { solveInPasses } from "../measure/solvers.ts";
import { saved } from "../puzzles.ts";
import { paragraph, spread, table } from "../report/markdown.ts";
import type { Settings } from "./section.ts";

/** The rival counts its houses among its categories, and stops at eight. */
const BATCHES = [
  { houses: 5, categories: 5, rivalCategories: 6, count: 100, quickCount: 50 },
  { houses: 8, categories: 8, rivalCategories: 8, count: 5, quickCount: 3 },
];
const DIFFICULTIES = ["easy", "medium", "hard", "expert"];

/** The library's `generate` on one thread, against the rival's if one is named. */
export function generating({ scratch, rounds, rival, isQuick }: Settings): void {
  paragraph("## Generating");
  if (rival === undefined) paragraph("Skipped: the rival, which `--rival` names.");
  const rows = BATCHES.flatMap(({ houses, categories, rivalCategories, ...counts }) =>
    DIFFICULTIES.map((difficulty) => {
      const count = isQuick ? counts.quickCount : counts.count;
      const ours = (): number => {
        const { ms, made } = batch(
          inProject("dist/index.js"),
          { houses, categories, difficulty },
          count,
        );
        solveInPasses(
          made.map(({ puzzle }, i) => saved(scratch, `made-${i}`, puzzle, 1)),
          1,
        );
        return ms;
      };
      const alike = { size: houses, categories: rivalCategories, difficulty };
      const theirs = rival ? [() => batch(rival, alike, count).ms] : [];
      const times = interleave(Math.min(rounds, 2), [ours, ...theirs]);
      if (rival) times.push(ratios(times[1], times[0]));
      return [`${houses}x${categories} ${difficulty}`, ...times.map(spread)];
    }),
  );
  table(["ms a puzzle", "zebra", ...(rival ? ["rival", "times zebra's"] : [])], rows);
  if (rival === undefined) return;
  paragraph(
    "Each runs in a process of its own, and is timed after as many puzzles again to warm up. " +
      "At 5x5 both place 25 items in 5 houses, which the rival calls 6 categories. At 8x8 zebra " +
      "places 64 items, and the rival 56, its most. Each grades by its own scale.",
  );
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
