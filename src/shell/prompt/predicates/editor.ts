import { spawnSync } from "node:child_process";
import { Failure, Interrupt } from "../../exit.ts";
import { host } from "../../host.ts";
import { flush, writeError } from "../../terminal/index.ts";

// The variable is a command line, such as "code --wait"; the file's name is never part of it.
export function runEditor(files: readonly string[]): void {
  const isWindows = process.platform === "win32";
  const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? "notepad" : "vi");
  // Absolute, so that no name is taken for an option.
  const paths = files.map((file) => host.files.resolve(file));
  flush();
  const { status, signal } = isWindows
    ? spawnSync(`${editor} "${paths.join('" "')}"`, { stdio: "inherit", shell: true })
    : spawnSync("/bin/sh", ["-c", `${editor} "$@"`, "sh", ...paths], { stdio: "inherit" });
  if (status === 0) return;
  if (signal === "SIGINT") {
    writeError("\n");
    throw new Interrupt();
  }
  const fault =
    status === 127
      ? "was not found"
      : `ended with ${status === null ? "a signal" : `status ${status}`}`;
  throw new Failure(
    `the editor "${editor}" ${fault}; set VISUAL or EDITOR, or save the file yourself and type make`,
  );
}
