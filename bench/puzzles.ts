import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readPuzzle } from "../src/formats/index.ts";
import { holds, itemsOf, type Puzzle } from "../src/puzzle/index.ts";
import { run, zebra } from "./measure/process.ts";

export interface Case {
  readonly name: string;
  readonly path: string;
  readonly puzzle: Puzzle;
  /** How many solutions a search for two finds, where that is known beforehand. */
  readonly expected?: number;
}

export function casesIn(folder: string): Case[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".prob"));
  if (files.length === 0) throw new Error(`${folder} holds no .prob file.`);
  return files.sort().map((file) => open(join(folder, file)));
}

/** Saves a puzzle in the scratch folder. */
export function saved(scratch: string, name: string, text: string, expected?: number): Case {
  const path = join(scratch, `${name}.prob`);
  writeFileSync(path, text);
  return { ...open(path), expected };
}

function open(path: string): Case {
  const { puzzle } = readPuzzle({ file: path, text: readFileSync(path, "utf8") });
  return { name: basename(path, ".prob"), path, puzzle };
}

export function generated(scratch: string, size: string, difficulty = "hard"): Case {
  const command = zebra("generate", "--size", size, "--difficulty", difficulty, "--seed", "1");
  return saved(scratch, size, run([...command, "--to", "prob"]).stdout, 1);
}

/** The puzzle with only a share of its clues. */
export function loosened(scratch: string, { name, path, puzzle }: Case, share: number): Case {
  const lastKept = puzzle.clues[Math.floor(puzzle.clues.length * share) - 1];
  const lines = readFileSync(path, "utf8").split("\n").slice(0, lastKept.place.line);
  return saved(scratch, `${name}-many`, `${lines.join("\n")}\n`, 2);
}

/** The puzzle with its one solution ruled out, so that finding none takes the whole proof. */
export function spoiled(scratch: string, { name, path }: Case): Case {
  const { rows } = JSON.parse(run(zebra("solve", "--json", path)).stdout);
  const denials = rows.map((row: string[], i: number) => `${row.at(-1)} != ${i + 1}`);
  const text = `${readFileSync(path, "utf8")}${denials.join(" or ")}\n`;
  return saved(scratch, `${name}-none`, text, 0);
}

export function positionsIn(puzzle: Puzzle, rows: readonly string[][]): number[] {
  return puzzle.categories.flatMap(({ items }, category) =>
    items.map((item) => rows.findIndex((row) => row[category] === item) + 1),
  );
}

/** Whether each category takes each position once, and every clue holds. */
export function isSolution(puzzle: Puzzle, positions: readonly number[]): boolean {
  const isArranged = puzzle.categories.every((_, category) => {
    const taken = itemsOf(puzzle, category).map((item) => positions[item]);
    return taken.toSorted((a, b) => a - b).every((position, i) => position === i + 1);
  });
  return isArranged && puzzle.clues.every(({ condition }) => holds(puzzle, condition, positions));
}
