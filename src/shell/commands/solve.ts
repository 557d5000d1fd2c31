import { EXIT } from "../exit.ts";
import { forEachPuzzle, openPuzzle, type PuzzleOptions } from "../puzzle-files.ts";

export function run(files: string[], options: PuzzleOptions): Promise<number> {
  return forEachPuzzle(files, options, (path) => {
    openPuzzle(path);
    return EXIT.error;
  });
}
