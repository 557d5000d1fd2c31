import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Comparison, type Condition, itemsOf, type Puzzle } from "../../src/puzzle/index.ts";
import { inProject, run } from "../measure/process.ts";
import { difference, pairIn, type Sum, simplified } from "./linear.ts";
import { type Peer, readAnswer } from "./peer.ts";

/** Stack sizes in KB, enough for a 100x100. Pages that are never touched cost nothing. */
const STACKS = ["--global-size", "262144", "--trail-size", "262144", "--cstr-size", "262144"];

/** A native driver that reads a model: equal items unified, full arc consistency, first-fail. */
export function gnuProlog(scratch: string): Peer {
  const driver = join(scratch, "gnu-prolog");
  run(["gplc", "--no-top-level", ...STACKS, "-o", driver, inProject("bench/peers/gnu-prolog.pl")]);
  return {
    name: "GNU Prolog",
    model(puzzle, stem) {
      const file = `${stem}.model`;
      writeFileSync(file, modelOf(puzzle));
      return {
        solve: [driver, "solve", file],
        solveOften: [driver, "often", file],
        count: [driver, "count", file],
      };
    },
    read: readAnswer,
  };
}

const OPERATORS: Record<Comparison, string> = {
  "=": "#=#",
  "!=": "#\\=#",
  "<": "#<",
  "<=": "#=<",
  ">": "#>",
  ">=": "#>=",
};

function modelOf(puzzle: Puzzle): string {
  const groups = puzzle.categories.map((_, category) => itemsOf(puzzle, category).map(name));
  const conditions = puzzle.clues.map(({ condition }) => simplified(condition));
  const equal = conditions.flatMap(
    (condition) => pairIn(condition, "=")?.map(name).join("=") ?? [],
  );
  const others = conditions.filter((condition) => !pairIn(condition, "=")).map(constraint);
  const lists = groups.map((group) => `[${group}]`);
  return `model(${puzzle.size}, [${groups}], [${lists}], [${equal}], [${others}]).\n`;
}

function constraint(condition: Condition): string {
  switch (condition.kind) {
    case "compare": {
      const sum = difference(condition);
      return `(${side(sum, 1)} ${OPERATORS[condition.op]} ${side(sum, -1)})`;
    }
    case "not":
      return `(#\\ ${constraint(condition.condition)})`;
    case "and":
      return `(${condition.conditions.map(constraint).join(" #/\\ ")})`;
    case "or":
      return `(${condition.conditions.map(constraint).join(" #\\/ ")})`;
    case "exactlyOne": {
      const parts = condition.conditions.map(constraint);
      const only = (i: number): string =>
        parts.map((part, j) => (i === j ? part : `(#\\ ${part})`)).join(" #/\\ ");
      return `(${parts.map((_, i) => `(${only(i)})`).join(" #\\/ ")})`;
    }
  }
}

/** The terms of one sign, since GNU Prolog's variables are never negative. */
function side({ parts, constant }: Sum, sign: number): string {
  const terms = parts
    .filter((part) => part.sign === sign)
    .map(({ of }) => (typeof of === "number" ? name(of) : `dist(${side(of, 1)}, ${side(of, -1)})`));
  if (sign * constant > 0) terms.push(String(sign * constant));
  return terms.join(" + ") || "0";
}

const name = (item: number): string => `X${item}`;
