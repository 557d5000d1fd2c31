import { spawnSync } from "node:child_process";
import type { PuzzlePath } from "../../../formats/index.ts";
import { PuzzleError } from "../../../puzzle/index.ts";
import { Loader, puzzlePath, struct, type Task } from "../../../runtime/index.ts";
import { Failure } from "../../exit.ts";
import { host } from "../../host.ts";
import { filesOf } from "../../puzzle-files.ts";
import { note, print } from "../../terminal/index.ts";
import type { Session } from "../session.ts";
import type { PromptPredicate } from "./predicate.ts";
import { summaryOf, Workbench } from "./workbench.ts";

export const FILE_PREDICATES: PromptPredicate[] = [
  {
    usage: "load(+File)",
    help: `Make a puzzle the current one, or consult a .pl file.
A .grid puzzle in two files is grid(Features, Rules). Loading gives nothing away: show does.
?- load('puzzles/zebra.prob').`,
    *run([file], session) {
      yield* loadFile(puzzlePath(file), session, { isQuiet: false });
      return true;
    },
  },
  {
    usage: "edit",
    help: `Open the puzzle in $VISUAL or $EDITOR, then solve it again.
With no puzzle, it opens the program that was consulted last.`,
    *run(_, session) {
      const program = programFiles(session).at(-1);
      const path = session.current === undefined && program !== undefined ? program : session.path;
      yield* edit(path, session);
      return true;
    },
  },
  {
    usage: "edit(+File)",
    help: "Open a puzzle or a program, new or old, and load it afterwards.",
    *run([file], session) {
      yield* edit(puzzlePath(file), session);
      return true;
    },
  },
  {
    usage: "make",
    help: `Reload the programs and the puzzle that have changed on disk.
A changed puzzle is solved again. If it is broken, the last good one stays.`,
    *run(_, session) {
      yield* session.machine.service(Loader).reload();
      if (session.hasChangedOnDisk()) yield* resolve(session);
      return true;
    },
  },
];

/** Consults a program, or makes a puzzle the current one. */
export function* loadFile(
  path: PuzzlePath,
  session: Session,
  { isQuiet }: { isQuiet: boolean },
): Task<void> {
  if (isProgram(path, session)) {
    yield* session.machine.once(
      struct(":", "system", struct("consult", struct(":", "user", path))),
    );
    return;
  }
  session.load(path);
  if (!isQuiet) print(`% ${summaryOf(session.requireCurrent().puzzle)}`);
}

/** The consulted programs that are files. */
export function programFiles({ machine }: Session): string[] {
  return machine.service(Loader).paths.filter((path) => machine.host.files.stat(path));
}

function isProgram(path: PuzzlePath, { machine }: Session): path is string {
  if (typeof path !== "string") return false;
  const { files } = machine.host;
  return (
    /\.(pl|pro|prolog)$/i.test(path) ||
    (files.stat(path)?.isDirectory !== false && files.stat(`${path}.pl`) !== undefined)
  );
}

function* edit(path: PuzzlePath, session: Session): Task<void> {
  const { files } = session.machine.host;
  if (isProgram(path, session)) {
    const file = files.stat(`${path}.pl`) === undefined ? path : `${path}.pl`;
    session.lendTerminal(() => runEditor([file]));
    return yield* loadFile(file, session, { isQuiet: true });
  }
  session.lendTerminal(() => runEditor(filesOf(path)));
  if (session.isCurrent(path)) return yield* resolve(session);
  session.load(path);
  yield* session.machine.service(Workbench).solve();
}

function* resolve(session: Session): Task<void> {
  try {
    session.reload();
  } catch (error) {
    if (error instanceof PuzzleError) note("The file has errors, so the last good puzzle stays.");
    throw error;
  }
  yield* session.machine.service(Workbench).solveAgain();
}

// The variable is a command line, such as "code --wait"; the file's name is never part of it.
function runEditor(files: readonly string[]): void {
  const isWindows = process.platform === "win32";
  const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? "notepad" : "vi");
  // Absolute, so that no name is taken for an option.
  const paths = files.map((file) => host.files.resolve(file));
  const { status } = isWindows
    ? spawnSync(`${editor} "${paths.join('" "')}"`, { stdio: "inherit", shell: true })
    : spawnSync("/bin/sh", ["-c", `${editor} "$@"`, "sh", ...paths], { stdio: "inherit" });
  if (status === 0) return;
  const fault =
    status === 127
      ? "was not found"
      : `ended with ${status === null ? "a signal" : `status ${status}`}`;
  throw new Failure(
    `the editor "${editor}" ${fault}; set VISUAL or EDITOR, or save the file yourself and type make`,
  );
}
