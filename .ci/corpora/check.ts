// Spoils one clue of each published puzzle, and holds `zebra check` to what `zebra solve` says.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface Report {
  readonly status: string;
  readonly conflict: number[];
  readonly repairs: number[];
}

interface Spoilt {
  readonly name: string;
  readonly lines: readonly string[];
  /** The line that was changed, from 1. */
  readonly line: number;
}

const DIRECTORY = "../shared/prob";
const OPPOSITES: Record<string, string> = { "<": ">", ">": "<", "=": "<" };

const names = readdirSync(DIRECTORY).filter((name) => name.endsWith(".prob"));
const spoilt = names.flatMap(spoilings);
const reports = zebra(
  "check",
  spoilt.map(({ lines }) => lines),
);
const unsolvable = spoilt
  .map((puzzle, at) => ({ ...puzzle, ...reports[at] }))
  .filter(({ status }) => status === "none");
const covered = new Set(unsolvable.map(({ name }) => name));

const results = [
  summarise(
    unsolvable.filter(
      ({ conflict, repairs, line }) => conflict.includes(line) && repairs.includes(line),
    ).length,
    unsolvable.length,
    `spoilt clues, in ${covered.size} puzzles, are in the conflict and among the repairs`,
  ),
  summarise(countMinimal(), unsolvable.length, "conflicts have no solution, and need every line"),
];
process.exitCode = results.every(Boolean) ? 0 : 1;

/** The puzzle with every fourth clue spoilt in turn, by changing its first comparison. */
function spoilings(name: string): Spoilt[] {
  const lines = readFileSync(join(DIRECTORY, name), "utf8").split(/\r?\n/);
  return lines
    .flatMap((text, at) => (isClue(text) ? at : []))
    .filter((_, clue) => clue % 4 === 0)
    .map((at) => {
      const changed = lines[at].replace(/[<>=]/, (sign) => OPPOSITES[sign]);
      return { name, lines: lines.with(at, changed), line: at + 1 };
    });
}

function countMinimal(): number {
  const trials = unsolvable.flatMap(({ lines, conflict }, puzzle) =>
    [undefined, ...conflict].map((without) => {
      const isKept = (line: number): boolean => conflict.includes(line) && line !== without;
      const kept = lines.filter((text, at) => !isClue(text) || isKept(at + 1));
      return { puzzle, kept, isUnsolvable: without === undefined };
    }),
  );
  const solved = zebra(
    "solve",
    trials.map(({ kept }) => kept),
  );
  const wrong = trials.filter(
    ({ isUnsolvable }, at) =>
      !(isUnsolvable ? ["none"] : ["unique", "multiple"]).includes(solved[at].status),
  );
  return unsolvable.length - new Set(wrong.map(({ puzzle }) => puzzle)).size;
}

function isClue(text: string): boolean {
  return /[<>=]/.test(text);
}

function zebra(command: string, puzzles: readonly (readonly string[])[]): Report[] {
  const cwd = mkdtempSync(join(tmpdir(), "zebra-"));
  const files = puzzles.map((_, at) => `${at}.prob`);
  for (const [at, file] of files.entries()) writeFileSync(join(cwd, file), puzzles[at].join("\n"));
  const args = [join(process.cwd(), "dist/zebra.cjs"), command, "--json", ...files];
  const { stdout } = spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  rmSync(cwd, { recursive: true });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function summarise(right: number, total: number, claim: string): boolean {
  console.log(`check: ${right} of ${total} ${claim}`);
  return total > 0 && right === total;
}
