import { type Constraint, Cumulative, type Job, Reified } from "../../fd/index.ts";
import {
  domainError,
  expectBound,
  expectCompound,
  expectInteger,
  expectList,
  isStruct,
  struct,
  type Term,
  typeError,
} from "../terms/index.ts";
import { comparisonOf } from "./comparison.ts";
import { anyOf, Translator } from "./expressions.ts";
import { exactly, type Poster, type Posting } from "./posting.ts";

export const SCHEDULING: Record<string, Poster> = { cumulative, serialized, disjoint2 };

function cumulative(posting: Posting, [tasks, options]: Term[]): boolean {
  const { store } = posting;
  const limit = limitOf(options);
  const jobs: Job[] = [];
  for (const task of expectList(tasks).map(expectBound)) {
    if (!isStruct(task, "task", 5)) return false;
    const [start, duration, end, load] = task.args.slice(0, 4).map((arg) => posting.variable(arg));
    jobs.push({ start, duration, end, load });
    const [from, length, to] = task.args;
    const comparison = comparisonOf("#=", [struct("+", from, length), to]);
    posting.add(new Translator(posting, false).constraint(comparison));
    if (!store.setMin(duration, 1)) return false;
  }
  return posting.add(new Cumulative(jobs, limit));
}

function limitOf(options: Term): number {
  const [option, ...others] = expectList(options).map(expectBound);
  if (option === undefined) return 1;
  if (others.length === 0 && isStruct(option, "limit", 1)) return exactly(option.args[0]);
  throw domainError("cumulative_options_empty_or_limit", options);
}

function serialized(posting: Posting, [starts, durations]: Term[]): boolean {
  const lengths = expectList(durations).map(expectInteger);
  const origins = expectList(starts);
  posting.variables(starts);
  if (origins.length !== lengths.length) return false;
  return keepApart(
    posting,
    origins.map((origin, i) => [origin, lengths[i]]),
  );
}

function disjoint2(posting: Posting, [rectangles]: Term[]): boolean {
  const boxes = expectList(rectangles).map((term) => {
    const { args } = expectCompound(term);
    if (args.length !== 4) throw typeError("rectangle", term);
    for (const arg of args) posting.variable(arg);
    return args;
  });
  return keepApart(posting, boxes);
}

/** Each box is an origin and a length for each axis. Any two are apart along some axis. */
function keepApart(posting: Posting, boxes: readonly Term[][]): boolean {
  const always = posting.constant(1);
  const precedes = (a: Term[], b: Term[], axis: number): Constraint => {
    const comparison = comparisonOf("#=<", [struct("+", a[axis], a[axis + 1]), b[axis]]);
    return new Translator(posting, false).constraint(comparison);
  };
  for (const [i, a] of boxes.entries()) {
    for (const b of boxes.slice(i + 1)) {
      const ways: Constraint[] = [];
      for (let axis = 0; axis < a.length; axis += 2) {
        ways.push(precedes(a, b, axis), precedes(b, a, axis));
      }
      posting.add(new Reified(always, anyOf(ways)));
    }
  }
  return true;
}
