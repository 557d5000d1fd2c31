import { compileProgram } from "../../compile/index.ts";
import { EXIT } from "../exit.ts";
import { openPuzzle, type PuzzleOptions, pathOf } from "../puzzle-files.ts";
import { write } from "../terminal/index.ts";

export function run(file: string, options: PuzzleOptions): number {
  write(compileProgram(openPuzzle(pathOf(file, options)).puzzle));
  return EXIT.yes;
}
