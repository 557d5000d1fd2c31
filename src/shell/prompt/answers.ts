import {
  currentAnswer,
  type Machine,
  noteNewLine,
  PAUSE,
  type Query,
  type ReadTerm,
  syntaxOf,
  type Task,
} from "../../runtime/index.ts";
import { colours, freshLine, note, print, write } from "../terminal/index.ts";
import { type AnswerText, formatAnswer, fullStopAfter } from "./answer.ts";
import { EarlierValues } from "./earlier-values.ts";

/** Piped input cannot press a key, so an endless query must be stopped for it. */
const MOST_PIPED_ANSWERS = 1000;
const CAP_NOTE = `Stopped after ${MOST_PIPED_ANSWERS} answers; forall/2 or findall/3 goes through all.`;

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
  const query = machine.query(machine.service(EarlierValues).expand(read));
  const omissions = new Set<string>();

  /** Returns the last answer if another may follow; its line is then left open. */
  function* printUpTo(most: number): Task<AnswerText | undefined> {
    for (let count = 1; ; count++) {
      const answer = yield* nextAnswer(machine, query, read.variables);
      freshLine();
      noteNewLine(machine);
      for (const omission of answer?.omissions ?? []) omissions.add(omission);
      if (answer === undefined) return void print(colours().bold(colours().red("false.")));
      if (!query.hasMore) return void print(painted(answer) + fullStopAfter(answer.text));
      write(`${painted(answer)} `);
      if (count === most) return answer;
      print(";");
      yield PAUSE;
    }
  }

  try {
    for (let wanted = audience.key ? 1 : MOST_PIPED_ANSWERS; wanted > 0; ) {
      const last = await audience.run(printUpTo(wanted));
      if (last === undefined) break;
      wanted = await askHowMany(audience, last);
      print(wanted > 0 ? ";" : ".");
      if (!audience.key) note(CAP_NOTE);
    }
  } finally {
    query.close();
  }
  for (const omission of omissions) note(omission);
}

/** None, one, or all the rest. */
async function askHowMany(audience: Audience, last: AnswerText): Promise<number> {
  for (;;) {
    const key = await audience.key?.();
    if (key === undefined || STOP_KEYS.includes(key)) return 0;
    if (NEXT_KEYS.includes(key)) return 1;
    if (key === "*") return Number.POSITIVE_INFINITY;
    write(`\n${colours().dim(KEY_HELP)}\n${painted(last)} `);
  }
}

function* nextAnswer(
  machine: Machine,
  query: Query,
  variables: ReadTerm["variables"],
): Task<AnswerText | undefined> {
  if (!(yield* query.next())) return undefined;
  const answer = yield* currentAnswer(machine, variables);
  machine.service(EarlierValues).keep(answer);
  return formatAnswer(answer, { operators: syntaxOf(machine).operators });
}

function painted({ text }: AnswerText): string {
  return text === "true" ? colours().bold(text) : text;
}
