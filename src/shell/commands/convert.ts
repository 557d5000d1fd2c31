import { FORMATS, isFormatName, writePuzzle } from "../../formats/index.ts";
import { EXIT, Failure } from "../exit.ts";
import { openPuzzle, type PuzzleOptions, pathOf } from "../puzzle-files.ts";
import { write } from "../terminal/index.ts";

interface ConvertOptions extends PuzzleOptions {
  readonly to: string;
  readonly comments?: boolean;
}

export function run(file: string, options: ConvertOptions): number {
  const to = options.to.toLowerCase().replace(/^\./, "");
  if (!isFormatName(to)) {
    throw new Failure(
      `unknown format "${options.to}"; choose one of ${Object.keys(FORMATS).join(", ")}`,
    );
  }
  const { puzzle, format } = openPuzzle(pathOf(file, options));
  write(writePuzzle(puzzle, to, { comments: options.comments ?? String(format) === "txt" }));
  return EXIT.yes;
}
