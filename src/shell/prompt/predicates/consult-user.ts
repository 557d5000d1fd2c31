import {
  CONS,
  deref,
  Loader,
  type Machine,
  type Natives,
  NIL,
  Struct,
  struct,
  type Task,
  type Term,
} from "../../../runtime/index.ts";
import { freshLine } from "../../terminal/index.ts";

/** The loader's `consult/1` and `[File]`, which here also take `user`: clauses typed in. */
export const CONSULT_NATIVES: Natives = {
  "consult/1": { rewrite: ([files], machine) => consult(files, files === "user", machine) },
  [`${CONS}/2`]: {
    rewrite: ([first, rest], machine) =>
      consult(new Struct(CONS, [first, rest]), first === "user" && deref(rest) === NIL, machine),
  },
  "$consult_user/0": { search: (_, machine) => consultTyped(machine) },
};

function consult(files: Term, isTyped: boolean, machine: Machine): Term {
  if (isTyped) return "$consult_user";
  return struct(":", "system", struct("consult", struct(":", machine.context, files)));
}

function* consultTyped(machine: Machine): Task<boolean> {
  const lines: string[] = [];
  for (let line = machine.host.readLine("|: "); line !== undefined; ) {
    if (/^\s*end_of_file\s*\.\s*$/.test(line)) break;
    lines.push(line);
    line = machine.host.readLine("|: ");
  }
  freshLine();
  // Under a new name each time, or it would take the place of what was typed before.
  const loader = machine.service(Loader);
  const earlier = loader.paths.filter((path) => path.startsWith("user://"));
  const source = { file: `user://${earlier.length + 1}`, text: lines.join("") };
  yield* loader.consultText(source, machine.database.user);
  return true;
}
