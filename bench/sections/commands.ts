import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BARE_NODE, type CommandLine, peakMemory, run, zebra } from "../measure/process.ts";
import { interleave, median, ratios } from "../measure/samples.ts";
import { swiProlog } from "../peers/index.ts";
import { casesIn, generated, isSolution, positionsIn } from "../puzzles.ts";
import { figure, paragraph, spread, table } from "../report/markdown.ts";
import type { Settings } from "./section.ts";

/** Whole processes on a small puzzle, where starting up is most of the time. */
export function commands(settings: Settings): void {
  const { scratch, rounds, peers } = settings;
  const { path, puzzle } = generated(scratch, "5x6", "medium");
  const lines = new Map<string, CommandLine>([["node -e 0", BARE_NODE]]);
  for (const name of ["solve", "check", "explain"]) {
    const { status, rows } = JSON.parse(run(zebra(name, "--json", path)).stdout);
    assert.ok(
      status === "unique" && isSolution(puzzle, positionsIn(puzzle, rows)),
      `${name} is wrong`,
    );
    lines.set(`zebra ${name}`, zebra(name, path));
  }
  if (peers.includes(swiProlog)) {
    const program = join(scratch, "compiled.pl");
    writeFileSync(program, run(zebra("compile", path)).stdout);
    lines.set("swipl on the compiled puzzle", [
      "swipl",
      "-g",
      "solution(S), print(S)",
      "-t",
      "halt",
      program,
    ]);
  }
  paragraph("## Whole processes on a 5x6");
  const times = interleave(
    4 * rounds,
    [...lines.values()].map((command) => () => run(command).ms),
  );
  const rows = [...lines].map(([name, command], i) => [
    `\`${name}\``,
    spread(times[i]),
    i === 0 ? "" : spread(ratios(times[i], times[0])),
    i <= 1 ? "" : spread(ratios(times[i], times[1])),
    figure(peakMemory(command)),
  ]);
  table(["", "ms", "times `node -e 0`", "times `zebra solve`", "peak MB"], rows);
  for (const folder of settings.folders) explainFolder(folder);
}

/** Deduction is meant for puzzles of the size that people solve. */
const LARGEST_EXPLAINED = 8;

function explainFolder(folder: string): void {
  const cases = casesIn(folder).filter(({ puzzle }) => puzzle.size <= LARGEST_EXPLAINED);
  if (cases.length === 0) return;
  const each = cases.map(({ path }) => run(zebra("explain", path)).ms / run(BARE_NODE).ms);
  paragraph(
    `\`zebra explain\` on ${cases.length} puzzles of ${folder} takes a median of ${figure(median(each))} times \`node -e 0\`, and at most ${figure(Math.max(...each))}.`,
  );
}
