// Solves the published English puzzles with the built executable, and again after converting them.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPuzzle, writePuzzle } from "../../src/formats/index.ts";

interface Published {
  readonly id: string;
  readonly text: string;
  readonly rows: readonly string[][];
}

const SETS = ["gridpuzzle", "mitra-baral", "logicsolver"];
const LEAST_SOLVED = 0.95;

const folder = mkdtempSync(join(tmpdir(), "zebra-english-"));
try {
  process.exitCode = SETS.map(checkSet).every(Boolean) ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true });
}

function checkSet(name: string): boolean {
  const lines = readFileSync(`../shared/english/${name}.jsonl`, "utf8").trim().split("\n");
  const puzzles: Published[] = lines.map((line) => JSON.parse(line));
  const outcomes = outcomesOf(puzzles);
  const right = puzzles.filter((_, at) => outcomes[at] === "right");
  const refused = outcomes.filter((outcome) => outcome === "refused").length;
  const misread = puzzles.filter((_, at) => outcomes[at] === "misread").map(({ id }) => id);
  console.log(
    `english/${name}: ${right.length} of ${puzzles.length} give the published solution, ` +
      `${refused} are refused, ${misread.length} are misread ${misread.join(" ")}`.trimEnd(),
  );
  const rewritten = right.map((one) => {
    const { puzzle } = readPuzzle({ file: "p.txt", text: one.text });
    return { ...one, text: writePuzzle(puzzle, "txt") };
  });
  const kept = outcomesOf(rewritten).filter((outcome) => outcome === "right").length;
  console.log(`english/${name}: ${kept} of ${right.length} keep it when written out in English`);
  const isGood = misread.length === 0 && right.length >= LEAST_SOLVED * puzzles.length;
  return isGood && kept === right.length;
}

function outcomesOf(puzzles: readonly Published[]): ("right" | "refused" | "misread")[] {
  const files = puzzles.map(({ text }, at) => {
    const file = join(folder, `${at}.txt`);
    writeFileSync(file, text);
    return file;
  });
  const { stdout } = spawnSync(process.execPath, ["dist/zebra.cjs", "solve", "--json", ...files], {
    encoding: "utf8",
    timeout: 300_000,
  });
  const reports = stdout.trim().split("\n");
  return puzzles.map((puzzle, at) => {
    const { status, rows } = JSON.parse(reports[at]);
    if (status === "error") return "refused";
    return status === "unique" && asSet(rows) === asSet(puzzle.rows) ? "right" : "misread";
  });
}

function asSet(rows: readonly string[][]): string {
  return JSON.stringify(rows.map((row) => JSON.stringify(row)).sort());
}
