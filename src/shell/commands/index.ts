import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { write, writeError } from "../terminal/index.ts";
import { featuresOption, jsonOption, timeoutOption } from "./options.ts";

/** Every command with its arguments and options. Its code is loaded only when it runs. */
export function createProgram(): Command {
  const program = new Command("zebra")
    .description("Solve, explain, check and generate logic puzzles, or open a Prolog prompt.")
    .version(manifest.version)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .configureOutput({ writeOut: write, writeErr: writeError })
    .showHelpAfterError("Add --help to see how the command is used.");

  program
    .command("solve")
    .description("print the solution as a table, and whether it is the only one")
    .argument("<files...>", "puzzle files")
    .addOption(featuresOption())
    .addOption(jsonOption())
    .addOption(timeoutOption())
    .action(lazily(() => import("./solve.ts")));

  return program;
}

/** `run` takes the command's arguments, then its options, and returns the exit status. */
function lazily<Args extends unknown[]>(
  load: () => Promise<{ run(...args: Args): Promise<number> | number }>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...args);
  };
}
