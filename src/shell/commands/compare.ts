import {
  type Compared,
  compareGoal,
  comparePuzzle,
  DEFAULT_SECONDS,
  existingProgram,
  exitStatusOf,
  showComparison,
} from "../compare/index.ts";
import { Failure } from "../exit.ts";
import { forEachPuzzle, openPuzzle, type PuzzleOptions, printJson } from "../puzzle-files.ts";
import { runTask } from "../run-task.ts";

interface CompareOptions extends PuzzleOptions {
  readonly goal?: string;
  readonly program?: string;
}

export async function run(files: string[], options: CompareOptions): Promise<number> {
  const { goal, timeout: seconds = DEFAULT_SECONDS } = options;
  const progress = (): string => "comparing with SWI-Prolog";
  const report = (subject: object, compared: Compared): number => {
    if (options.json) printJson({ ...subject, ...compared.comparison });
    else showComparison(compared);
    return exitStatusOf(compared.comparison);
  };
  if (goal !== undefined) {
    try {
      return report({ goal }, await runTask(compareGoal(goal, files, seconds), { progress }));
    } catch (error) {
      if (options.json && error instanceof Failure) {
        printJson({ goal, status: "error", error: { message: error.message } });
      }
      throw error;
    }
  }
  if (files.length === 0) throw new Failure("name a puzzle to compare, or a goal with -g");
  const program = options.program === undefined ? undefined : existingProgram(options.program);
  return forEachPuzzle(files, options, async (path) => {
    const { puzzle, format } = openPuzzle(path);
    const probFile = format === "prob" ? puzzle.file : undefined;
    const task = comparePuzzle({ puzzle, probFile, program, seconds });
    return report({ file: puzzle.file }, await runTask(task, { progress }));
  });
}
