import { FORMATS, isFormatName, writePuzzle } from "../../formats/index.ts";
import { EXIT, Failure } from "../exit.ts";
import { openPuzzle, type PuzzleOptions, pathOf } from "../puzzle-files.ts";
import { runTask } from "../run-task.ts";
import { write } from "../terminal/index.ts";

interface ConvertOptions extends PuzzleOptions {
  readonly to: string;
  readonly comments?: boolean;
}

export async function run(file: string, options: ConvertOptions): Promise<number> {
  const to = options.to.toLowerCase().replace(/^\./, "");
  if (to !== "html" && !isFormatName(to)) {
    throw new Failure(
      `unknown format "${options.to}"; choose one of ${Object.keys(FORMATS).join(", ")}, html`,
    );
  }
  const { puzzle, format } = openPuzzle(pathOf(file, options));
  if (to === "html") {
    const { pageOf } = await import("../../page/index.ts");
    write(await runTask(pageOf(puzzle), { progress: () => "working out the steps" }));
  } else write(writePuzzle(puzzle, to, { comments: options.comments ?? format === "txt" }));
  return EXIT.yes;
}
