import {
  Cardinality,
  CardinalityFlow,
  Circuit,
  Computed,
  Cumulative,
  Extreme,
  Lexical,
  Lookup,
  Power,
  Quotient,
  Remainder,
  Rows,
  ShortEquation,
  Table,
  Times,
  VastLinear,
  Within,
} from "../../src/fd/index.ts";
import { range } from "./random-problems.ts";

const SIGNED = [range(5), range(9, -4), [-12, -7, -3, -2, -1, 0, 1, 2, 3, 4, 5, 8, 9, 12, 27]];
const WIDE = [...SIGNED, [-6e7, -3, -1, 0, 1, 2, 3, 2e7, 6e7, 6e7 + 1]];
const VAST = 10n ** 30n;
const ROWS = [
  [0, 1, 2],
  [0, 2, -3],
  [1, 1, 1],
  [3, 1, 2],
  [-2, 4, 0],
];

const count = (value, ...items) => items.filter((item) => item === value).length;
const job = (start, duration, end, load) => ({ start, duration, end, load });

function isOneRound(...next) {
  const seen = new Set();
  let node = 1;
  for (const _ of next) {
    node = next[node - 1];
    seen.add(node);
  }
  return node === 1 && seen.size === next.length;
}

/** The propagators that only library(clpfd) posts, each beside what it means. */
export const CLPFD_CASES = [
  ...[
    ["Times", () => new Times(0, 1, 2), (x, y) => x * y],
    ["Quotient down", () => new Quotient(0, 1, 2, "down"), (x, y) => Math.floor(x / y)],
    ["Quotient to 0", () => new Quotient(0, 1, 2, "towardsZero"), (x, y) => Math.trunc(x / y)],
    ["Remainder down", () => new Remainder(0, 1, 2, "down"), (x, y) => ((x % y) + y) % y],
    ["Remainder to 0", () => new Remainder(0, 1, 2, "towardsZero"), (x, y) => x % y],
    ["Extreme min", () => new Extreme(0, 1, 2, "min"), Math.min],
    ["Extreme max", () => new Extreme(0, 1, 2, "max"), Math.max],
    ["Computed", () => new Computed(0, 1, 2, (x, y) => x ^ y), (x, y) => x ^ y],
    [
      "ShortEquation",
      () => new ShortEquation([2, -3, -1], [0, 1, 2], 1),
      (x, y) => 2 * x - 3 * y - 1,
    ],
    ["Power", () => new Power(0, 1, 2), (x, y) => (y < 0 && x * x !== 1 ? undefined : x ** y)],
  ].map(([name, make, value]) => ({
    name,
    make,
    holds: (x, y, z) => value(x, y) === z,
    pools: WIDE,
  })),
  {
    name: "Table",
    make: () => new Table(range(3), new Rows(ROWS, 3)),
    holds: (x, y, z) => ROWS.some((row) => `${row}` === `${[x, y, z]}`),
    isComplete: true,
    pools: SIGNED,
  },
  {
    name: "Lookup",
    make: () => new Lookup(0, [3, -2, 3, 4], 1),
    holds: (i, x) => [3, -2, 3, 4][i - 1] === x,
    isComplete: true,
    pools: SIGNED,
  },
  {
    name: "VastLinear",
    make: () => new VastLinear([VAST + 1n, -2n * VAST, 1n], range(3), -VAST),
    holds: (x, y, z) => (VAST + 1n) * BigInt(x) - 2n * VAST * BigInt(y) + BigInt(z) <= -VAST,
    isComplete: true,
    pools: WIDE,
  },
  {
    name: "Lexical",
    make: () => new Lexical([0, 1, 2], [3, 4, 5]),
    holds: (a, b, c, d, e, f) => (a - d || b - e || c - f) <= 0,
    isComplete: true,
    pools: [range(4), range(4, -1)],
  },
  {
    name: "Circuit",
    make: () => new Circuit(range(5)),
    holds: (a, b, c, d, e) => isOneRound(a, b, c, d, e),
    pools: [range(5, 1), range(7)],
  },
  ...[Cardinality, CardinalityFlow].map((Kind) => ({
    name: Kind.name,
    make: () => new Kind(range(3), [0, 1, 3], [3, 4, 5]),
    holds: (a, b, c, zeros, ones, threes) =>
      [a, b, c].every((item) => item !== 2) &&
      `${[0, 1, 3].map((value) => count(value, a, b, c))}` === `${[zeros, ones, threes]}`,
    pools: [range(4)],
  })),
  {
    name: "Cumulative",
    // Each job lasts as long as its load, and the second starts at its load too.
    make(store) {
      store.post(new ShortEquation([1, 1, -1], [0, 1, 2], 0));
      store.post(new ShortEquation([2, -1], [3, 4], 0));
      store.post(new Within(1, [1, Infinity]));
      store.post(new Within(3, [1, Infinity]));
      return new Cumulative([job(0, 1, 2, 1), job(3, 3, 4, 3)], 3);
    },
    holds: (start, load, end, other, otherEnd) =>
      Math.min(load, other) > 0 &&
      start + load === end &&
      2 * other === otherEnd &&
      (start < otherEnd && other < end ? load + other : Math.max(load, other)) <= 3,
    pools: [range(5), [1, 2, 3, 4]],
  },
];
