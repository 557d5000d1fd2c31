import fc from "fast-check";
import { expect, test } from "vitest";
import { prolog } from "../../support/prolog.ts";

const node = fc.integer({ min: 0, max: 5 });

function reachable(edges, from) {
  const found = new Set(edges.filter(([a]) => a === from).map(([, b]) => b));
  for (const middle of found) for (const [a, b] of edges) if (a === middle) found.add(b);
  return [...found].sort();
}

test.each([
  "path(X, Y) :- path(X, Z), edge(Z, Y).",
  "path(X, Y) :- edge(X, Z), path(Z, Y).",
  "path(X, Y) :- path(X, Z), path(Z, Y).",
])("a tabled closure finds each reachable node once: %s", (rule) => {
  fc.assert(
    fc.property(fc.array(fc.tuple(node, node), { maxLength: 12 }), (edges) => {
      const facts = edges.map(([a, b]) => `edge(${a}, ${b}).`).join(" ");
      const { answers } = prolog(
        `:- table path/2. :- dynamic edge/2. ${rule} path(X, Y) :- edge(X, Y). ${facts}`,
      );
      for (let from = 0; from <= 5; from++) {
        const expected = reachable(edges, from).map((to) => `Y = ${to}`);
        expect(answers(`path(${from}, Y)`).sort()).toEqual(expected);
      }
    }),
    { numRuns: 60 },
  );
});

test("tabling makes a doubly recursive definition linear", () => {
  const { answers } = prolog(`:- table fib/2. fib(0, 0). fib(1, 1).
    fib(N, F) :- N > 1, A is N - 1, B is N - 2, fib(A, FA), fib(B, FB), F is FA + FB.`);
  expect(answers("fib(100, F)")).toEqual(["F = 354224848179261915075"]);
});
