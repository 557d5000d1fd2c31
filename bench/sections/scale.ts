import { peakMemory, zebra } from "../measure/process.ts";
import { interleave, ratios } from "../measure/samples.ts";
import { solveInPasses } from "../measure/solvers.ts";
import { saved } from "../puzzles.ts";
import { figure, paragraph, spread, table } from "../report/markdown.ts";
import type { Settings } from "./section.ts";

const SIZE = 100;
const ITEMS = SIZE * SIZE;

/** The largest board, with enough clues for propagation alone, and with ten times as many. */
export function scale({ scratch, rounds }: Settings): void {
  paragraph("## A 100x100 that propagation alone decides");
  const counts = [ITEMS, 10 * ITEMS];
  const cases = counts.map((clues) => saved(scratch, `large-${clues}`, largePuzzle(clues), 1));
  const times = interleave(
    Math.min(rounds, 3),
    cases.map((item) => () => solveInPasses([item], 3)[0].ms),
  );
  const rows = cases.map(({ path }, i) => [
    figure(counts[i]),
    spread(times[i]),
    i === 0 ? "" : spread(ratios(times[i], times[0])),
    figure(peakMemory(zebra("solve", "--json", path))),
  ]);
  table(["clues", "ms in the solver", "times the first", "peak MB"], rows);
}

/** The first category is a chain, each later item is tied to an earlier one, and the rest is spare. */
function largePuzzle(clueCount: number): string {
  const name = (item: number): string => `c${Math.floor(item / SIZE)}_${item % SIZE}`;
  const house = (item: number): number => (item * 37 + Math.floor(item / SIZE) * 11) % SIZE;
  const range = (length: number): number[] => Array.from({ length }, (_, i) => i);
  const chain = range(SIZE).sort((a, b) => house(a) - house(b));
  const clue = (n: number): string => {
    if (n === 0) return `${name(chain[0])} = 1`;
    if (n < SIZE) return `${name(chain[n - 1])} < ${name(chain[n])}`;
    const item = n % ITEMS;
    const other = (n * 7919 + 13) % (n < ITEMS ? n - (n % SIZE) : ITEMS - 1);
    const gap = house(item) - house(other);
    const [a, b] = [name(item), name(other)];
    const offset = `${a} = ${b} ${gap < 0 ? "-" : "+"} ${Math.abs(gap)}`;
    if (n < ITEMS || n % 3 === 0 || gap === 0) return offset;
    return n % 3 === 1 ? `abs(${a} - ${b}) = ${Math.abs(gap)}` : `${a} ${gap < 0 ? "<" : ">"} ${b}`;
  };
  const categories = range(SIZE).map(
    (c) =>
      `c${c}: ${range(SIZE)
        .map((i) => name(c * SIZE + i))
        .join(", ")}`,
  );
  return `${categories.join("\n")}\n\n${range(clueCount).map(clue).join("\n")}\n`;
}
