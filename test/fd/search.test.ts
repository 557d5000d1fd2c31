import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countSolutions, narrow, Search } from "../../src/fd/index.ts";
import { bruteForce, finish, smallProblems } from "./random-problems.ts";

function solutions(problem, limit = Infinity) {
  const search = new Search(problem);
  const found = [];
  while (found.length < limit) {
    const solution = finish(search.next());
    if (solution === undefined) break;
    found.push(solution);
  }
  return found;
}

const sorted = (list) => list.map(String).sort();

describe("against brute force", () => {
  test("search, count and narrow agree on random problems", () => {
    fc.assert(
      fc.property(smallProblems, (problem) => {
        const expected = bruteForce(problem);
        expect(sorted(solutions(problem))).toEqual(sorted(expected));
        expect(finish(countSolutions(problem))).toBe(BigInt(expected.length));
        const domains = finish(narrow(problem));
        expect(expected.every((values) => values.every((v, x) => domains[x].includes(v)))).toBe(
          true,
        );
      }),
      { numRuns: 1500 },
    );
  });
});
