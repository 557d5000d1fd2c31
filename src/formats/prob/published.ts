import { anyOf, type Comparison, type Condition, compare } from "../../puzzle/index.ts";

/** Lines that must all hold, each a list of comparisons of which one must. */
type Lines = Condition[][];

/** A clue that would grow past these is easier to read with our additions to the syntax. */
const MOST_LINES = 8;
const MOST_RIVALS = 4;

/** The comparisons of the published syntax that together say each of ours. */
const CASES: Record<Comparison, readonly Comparison[]> = {
  "=": ["="],
  "<": ["<"],
  ">": [">"],
  "!=": ["<", ">"],
  "<=": ["<", "="],
  ">=": [">", "="],
};

const ALL_CASES: readonly Comparison[] = ["<", "=", ">"];

/** The condition as lines with only `=`, `<`, `>` and `or`, as far as that keeps it short. */
export function inPublishedSyntax(condition: Condition): Condition[] {
  if (condition.kind === "and") return condition.conditions.flatMap(inPublishedSyntax);
  return linesOf(condition, true, 0)?.map(anyOf) ?? [condition];
}

const DEEPEST = 6;

function linesOf(condition: Condition, truth: boolean, depth: number): Lines | undefined {
  if (depth > DEEPEST) return undefined;
  const each = (parts: readonly Condition[], wanted: boolean): (Lines | undefined)[] =>
    parts.map((part) => linesOf(part, wanted, depth + 1));
  switch (condition.kind) {
    case "compare": {
      const { left, op, right } = condition;
      const cases = truth ? CASES[op] : ALL_CASES.filter((one) => !CASES[op].includes(one));
      return [cases.map((one) => compare(left, one, right))];
    }
    case "not":
      return linesOf(condition.condition, !truth, depth + 1);
    case "and":
      return (truth ? all : some)(each(condition.conditions, truth));
    case "or":
      return (truth ? some : all)(each(condition.conditions, truth));
    case "exactlyOne": {
      if (condition.conditions.length > MOST_RIVALS) return undefined;
      const [yes, no] = [each(condition.conditions, true), each(condition.conditions, false)];
      if (!truth) return all(no.map((one, at) => some(yes.with(at, one))));
      const notBoth = no.flatMap((one, at) => no.slice(at + 1).map((other) => some([one, other])));
      return all([some(yes), ...notBoth]);
    }
  }
}

function all(parts: readonly (Lines | undefined)[]): Lines | undefined {
  if (!parts.every((part) => part !== undefined)) return undefined;
  const lines = parts.flat();
  return lines.length > MOST_LINES ? undefined : lines;
}

function some(parts: readonly (Lines | undefined)[]): Lines | undefined {
  let lines: Lines = [[]];
  for (const part of parts) {
    if (part === undefined || lines.length * part.length > MOST_LINES) return undefined;
    if (part.length === 1) for (const line of lines) for (const one of part[0]) line.push(one);
    else lines = lines.flatMap((line) => part.map((other) => [...line, ...other]));
  }
  return lines;
}
