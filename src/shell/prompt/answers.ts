import {
  attributedVariables,
  expectList,
  list,
  type Machine,
  noteNewLine,
  PAUSE,
  type Query,
  type ReadTerm,
  struct,
  syntaxOf,
  type Task,
  Var,
} from "../../runtime/index.ts";
import { colours, complain, freshLine, print, write } from "../terminal/index.ts";
import { type AnswerText, formatAnswer, fullStopAfter } from "./answer.ts";

/** Piped input cannot press a key, so an endless query must be stopped for it. */
export const MOST_PIPED_ANSWERS = 1000;

const NEXT_KEYS = "; \tnr";
const STOP_KEYS = "\r\n.ac\x04";
const KEY_HELP = `  ; or space or Tab   the next answer
  *                   all the remaining answers
  Enter or .          stop here`;

/** Who runs the query's work, and who says whether to go on. */
export interface Audience {
  run<Result>(task: Task<Result>): Promise<Result>;
  /** Absent where there is nobody to ask. */
  key?(): Promise<string | undefined>;
}

/** Runs a query and prints its answers for as long as they are wanted. */
export async function printAnswers(
  machine: Machine,
  read: ReadTerm,
  audience: Audience,
): Promise<void> {
  const query = machine.query(read.term);
  const next = (): Task<AnswerText | undefined> => nextAnswer(machine, query, read.variables);
  const shortened = new Set<string>();
  function* printUpTo(most: number): Task<AnswerText | undefined> {
    for (let count = 1; ; count++) {
      const answer = yield* next();
      freshLine();
      noteNewLine(machine);
      write(answer === undefined ? falseText() : trueText(answer));
      for (const name of answer?.shortened ?? []) shortened.add(name);
      if (answer === undefined || !query.hasMore)
        return void print(fullStopAfter(answer?.text ?? ""));
      write(" ");
      if (count === most) return answer;
      print(";");
      yield PAUSE;
    }
  }
  try {
    let most = audience.key ? 1 : MOST_PIPED_ANSWERS;
    while ((await audience.run(printUpTo(most))) !== undefined) {
      most = await askHowMany(audience);
      print(most > 0 ? ";" : ".");
      if (most > 0) continue;
      if (!audience.key)
        note(
          `Stopped after ${MOST_PIPED_ANSWERS} answers; forall/2 or findall/3 goes through all.`,
        );
      break;
    }
  } finally {
    query.close();
  }
  for (const name of shortened)
    note(`${name} is cut short; to see it all, add print(${name}) to the query.`);
}

/** None, one, or all the rest. */
async function askHowMany(audience: Audience): Promise<number> {
  for (;;) {
    const key = await audience.key?.();
    if (key === undefined || STOP_KEYS.includes(key)) return 0;
    if (NEXT_KEYS.includes(key)) return 1;
    if (key === "*") return Number.POSITIVE_INFINITY;
    write(`\n${colours().dim(KEY_HELP)}\nMore? `);
  }
}

function* nextAnswer(
  machine: Machine,
  query: Query,
  variables: ReadTerm["variables"],
): Task<AnswerText | undefined> {
  if (!(yield* query.next())) return undefined;
  const { operators } = syntaxOf(machine);
  const values = list([...variables.values()]);
  if (attributedVariables(values).length === 0) {
    return formatAnswer({ bindings: variables, residue: [] }, { operators });
  }
  const copies = new Map([...variables.keys()].map((name) => [name, new Var()]));
  const goals = new Var();
  const copying = machine.query(
    struct("copy_term", values, list([...copies.values()]), goals),
    "system",
  );
  try {
    yield* copying.next();
    return formatAnswer({ bindings: copies, residue: expectList(goals) }, { operators });
  } finally {
    copying.close();
  }
}

function trueText({ text }: AnswerText): string {
  return text === "true" ? colours().bold(text) : text;
}

function falseText(): string {
  const { bold, red } = colours();
  return bold(red("false"));
}

function note(text: string): void {
  complain(colours("err").dim(`% ${text}`));
}
