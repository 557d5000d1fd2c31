import assert from "node:assert/strict";
import { type CommandLine, inProject, run, zebra } from "../measure/process.ts";
import { byRound, geometricMean, interleave, ratios, type Samples } from "../measure/samples.ts";
import { field, swiProlog } from "../peers/index.ts";
import { paragraph, spread, table } from "../report/markdown.ts";
import type { Settings } from "./section.ts";

/** A name, a file, a goal that prints its answer, and how often to run it before it is timed. */
type Program = readonly [string, string, string, number?];

/** What is timed. */
type Span = "goal" | "process";

const WARM_UPS = 20;
/** A warm run can be shorter than the clock's tick, so several are timed together. */
const WARM_RUNS = 10;

const PLAIN = "bench/programs/plain.pl";

const PLAIN_PROGRAMS: readonly Program[] = [
  ["naive reverse", PLAIN, "reversals(400, 60)"],
  ["tak", PLAIN, "tak(24, 16, 8, A), print(A)"],
  ["zebra by `member/2`", PLAIN, "zebras(60)"],
  ["100,000 facts by key", PLAIN, "facts(100000)"],
];

const CLPFD_EXAMPLES = ["send-more", "queens", "sudoku", "magic-square", "knapsack", "word-sums"];

/** Searches long enough that compiling JavaScript is a small part of them. */
const CLPFD_SEARCHES: readonly Program[] = [
  ["every 10 queens", "examples/queens.pl", "aggregate_all(count, queens(10, _), N), print(N)"],
  [
    "200 magic squares",
    "examples/magic-square.pl",
    "findall(S, limit(200, magic_square(4, S)), L), print(L)",
  ],
];

export function prolog(settings: Settings): void {
  compare("Plain Prolog", PLAIN_PROGRAMS, settings);
}

export function clpfd(settings: Settings): void {
  const examples = (warmUps: number): Program[] =>
    CLPFD_EXAMPLES.map((name) => [name, `examples/${name}.pl`, "main", warmUps]);
  compare("CLP(FD): the examples, on their first run", examples(0), settings);
  compare(`CLP(FD): the examples, after ${WARM_UPS} runs`, examples(WARM_UPS), settings);
  compare("CLP(FD): longer searches", CLPFD_SEARCHES, settings);
  compare("CLP(FD): the examples, as whole processes", examples(0), settings, "process");
}

export function lists(settings: Settings): void {
  const programs = [100_000, 1_000_000].map(
    (length): Program => [`${length.toLocaleString("en")} elements`, PLAIN, `lists(${length})`],
  );
  const [short, long] = compare("Long lists", programs, settings);
  paragraph(`Ten times the length takes zebra ${spread(ratios(long, short))} times as long.`);
}

/** Prints each program's time here and in SWI-Prolog, and returns ours. */
function compare(
  title: string,
  programs: readonly Program[],
  settings: Settings,
  span: Span = "goal",
): Samples[] {
  paragraph(`## ${title}`);
  const hasSwi = settings.peers.includes(swiProlog);
  const results = programs.map((program) => measure(program, hasSwi, settings.rounds, span));
  const speedups = hasSwi ? results.map(([ours, theirs]) => ratios(theirs, ours)) : [];
  const rows = programs.map(([name], i) => [
    name,
    ...[...results[i], ...speedups.slice(i, i + 1)].map(spread),
  ]);
  if (hasSwi) rows.push(["geometric mean", "", "", spread(byRound(speedups, geometricMean))]);
  table([`ms in the ${span}`, "zebra", ...(hasSwi ? ["SWI-Prolog", "times zebra's"] : [])], rows);
  return results.map(([ours]) => ours);
}

function measure(
  [name, file, goal, warmUps = 0]: Program,
  hasSwi: boolean,
  rounds: number,
  span: Span,
): Samples[] {
  const runs = warmUps > 0 ? WARM_RUNS : 1;
  const timed = [
    `forall(between(1, ${warmUps}, _), (${goal}))`,
    `get_time(T0), forall(between(1, ${runs}, _), (${goal})), get_time(T1)`,
    `Ms is (T1 - T0) * 1000 / ${runs}, format("~nms=~6f~n", [Ms])`,
  ].join(", ");
  const commands: CommandLine[] = [zebra(inProject(file), "-g", timed)];
  if (hasSwi) commands.push(["swipl", "-O", "-g", timed, "-t", "halt", inProject(file)]);
  const answers = new Set<string>();
  const timer = (command: CommandLine) => (): number => {
    const { stdout, ms } = run(command);
    assert.ok(field(stdout, "ms") >= 0, `${name} failed`);
    answers.add(stdout.replace(/ms=.*/, ""));
    assert.equal(answers.size, 1, `the answers of ${name} differ: ${[...answers].join("and\n")}`);
    return span === "goal" ? field(stdout, "ms") : ms;
  };
  return interleave(Math.min(rounds, warmUps > 0 ? 2 : 3), commands.map(timer));
}
