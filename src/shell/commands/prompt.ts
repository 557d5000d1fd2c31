import { isatty } from "node:tty";
import type { Command } from "commander";
import { nearest } from "../../puzzle/index.ts";
import { Halt } from "../../runtime/index.ts";
import { EXIT, Failure } from "../exit.ts";
import { host } from "../host.ts";
import { type Mode, Toplevel } from "../prompt/index.ts";
import type { PuzzleOptions } from "../puzzle-files.ts";

interface PromptOptions extends PuzzleOptions {
  readonly goal?: readonly string[];
}

export async function run(
  words: string[],
  options: PromptOptions,
  program: Command,
): Promise<number> {
  // What follows `--` is for the program, in the flag argv.
  const dashes = process.argv.indexOf("--");
  const programArguments = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const files = words.slice(0, words.length - programArguments.length);
  if (files.length > 0) refuseMistypedCommand(files[0], program);
  const { goal: goals } = options;
  const toplevel = new Toplevel(modeOf(options), programArguments);
  try {
    const isLoaded = await toplevel.load(files, options);
    if (goals !== undefined) return isLoaded ? await toplevel.runGoals(goals) : EXIT.error;
    await toplevel.converse();
    return isLoaded || isatty(0) ? EXIT.yes : EXIT.error;
  } catch (error) {
    if (error instanceof Halt) return error.status;
    throw error;
  }
}

function modeOf({ goal }: PromptOptions): Mode {
  if (!isatty(0)) return "piped";
  return goal === undefined ? "interactive" : "script";
}

function refuseMistypedCommand(word: string, program: Command): void {
  const isFile = [word, `${word}.pl`].some((path) => host.files.stat(path)?.isDirectory === false);
  if (isFile || !/^[\w-]+$/.test(word)) return;
  const names = program.commands.map((command) => command.name());
  const guess = nearest(word, names);
  const advice = guess ? `did you mean "${guess}"?` : `the commands are ${names.join(", ")}`;
  throw new Failure(`"${word}" is neither a command nor a file; ${advice}`);
}
