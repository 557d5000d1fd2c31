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
import { Session } from "../session.ts";

const PROMPT = "|: ";
const LAST_LINE = /^\s*end_of_file\s*\.\s*$/;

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
  let text = "";
  yield readClauses(machine.service(Session)).then((typed) => {
    text = typed;
  });
  freshLine();
  // Under a new name each time, or it would take the place of what was typed before.
  const loader = machine.service(Loader);
  const earlier = loader.paths.filter((path) => path.startsWith("user://"));
  const source = { file: `user://${earlier.length + 1}`, text };
  yield* loader.consultText(source, machine.database.user);
  return true;
}

async function readClauses(session: Session): Promise<string> {
  const lines: string[] = [];
  for (;;) {
    const line = await session.clauseLine(PROMPT);
    if (line === undefined || LAST_LINE.test(line)) return lines.join("");
    lines.push(line);
  }
}
