import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { swi, zebra } from "../../differential/systems.ts";
import { prolog } from "../../support/prolog.ts";
import { linear, problems, VARIABLES } from "./random-programs.ts";

const RUNS = Number(process.env.ZEBRA_RUNS ?? 150);
const session = prolog();

const check = (...args) => fc.assert(fc.property(...args), { numRuns: RUNS });
const found = (goal, variables = VARIABLES) =>
  JSON.parse(session.output(`findall(${variables}, (${goal}), _All), write(_All)`));

const options = fc.tuple(
  fc.constantFrom("leftmost", "ff", "ffc", "min", "max"),
  fc.constantFrom("up", "down"),
  fc.constantFrom("step", "enum", "bisect"),
);

describe("against brute force", () => {
  test("label/1 gives every solution once, in order, whatever the order of posting", () =>
    check(problems(true), ({ text, solutions }) => {
      expect(found(`${text}, label(${VARIABLES})`)).toEqual(solutions);
    }));

  test("binding the variables by hand accepts just the solutions", () =>
    check(problems(true), ({ text, solutions }) => {
      const each = "between(-3, 5, A), between(-3, 5, B), between(-3, 5, _C), between(-3, 5, _D)";
      expect(found(`${text}, ${each}, C-D = _C-_D`)).toEqual(solutions);
    }));

  test("the options of labeling/2 change only the order", () =>
    check(problems(true), options, ({ text, solutions }, chosen) => {
      expect(found(`${text}, labeling([${chosen}], ${VARIABLES})`).sort()).toEqual(
        solutions.sort(),
      );
    }));

  test("min/1 and max/1 sort the solutions", () =>
    check(problems(true), linear, linear, ({ text, solutions }, first, second) => {
      const goal = `${text}, labeling([min(${first.text}), max(${second.text})], ${VARIABLES})`;
      const order = (a, b) => first.value(a) - first.value(b) || second.value(b) - second.value(a);
      expect(found(goal)).toEqual(solutions.toSorted(order));
    }));

  const copies = fc.constantFrom(
    `@, copy_term(${VARIABLES}, Copy), ignore(label(${VARIABLES}))`,
    `findall(${VARIABLES}, (@), [Copy])`,
    `catch((@, throw(ball(${VARIABLES}))), ball(Copy), true)`,
  );

  test("a copy is under the same constraints", () =>
    check(problems(true), copies, ({ text, solutions }, frame) => {
      expect(found(`${frame.replace("@", text)}, label(Copy)`, "Copy")).toEqual(solutions);
    }));
});

describe("against SWI-Prolog", async () => {
  const ours = zebra("");
  const theirs = await swi();
  const agree = (goals) =>
    fc.assert(
      fc.asyncProperty(goals, async (goal) => {
        expect(await ours(goal)).toBe(theirs(goal));
      }),
      { numRuns: RUNS / 2 },
    );

  test("the first answers of label/1 are the same", () =>
    agree(problems(false).map(({ text }) => `${text}, label(${VARIABLES})`)));

  test("so are the best answers", () =>
    agree(
      fc
        .tuple(problems(false), linear)
        .map(([{ text }, cost]) => `${text}, labeling([down, max(${cost.text})], ${VARIABLES})`),
    ));

  test("every strategy takes the same path", () => {
    const ends = fc.array(
      fc.tuple(fc.integer({ min: -4, max: 1 }), fc.integer({ min: 1, max: 4 })),
      {
        minLength: 3,
        maxLength: 3,
      },
    );
    return agree(
      fc.tuple(ends, options).map(([ranges, chosen]) => {
        const domains = ranges.map(([min, max], i) => `_${"XYZ"[i]} in ${min} .. ${max}`);
        const search = `labeling([${chosen}], [_X,_Y,_Z])`;
        return `${domains}, _Y #\\= _Z, _X #=< _Z, findall([_X,_Y,_Z], ${search}, All)`;
      }),
    );
  });
});
