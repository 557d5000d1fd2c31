import fc from "fast-check";
import {
  abs,
  amount,
  anyOf,
  type Category,
  type Comparison,
  type Condition,
  compare,
  differ,
  type Expression,
  minus,
  not,
  number,
  type Puzzle,
  plus,
  position,
  same,
} from "../../src/puzzle/index.ts";
import { isTrue } from "./brute-force.ts";

export interface PuzzleOptions {
  /** The defaults, 4 and 3, keep brute force to a few milliseconds. */
  maxSize?: number;
  maxCategories?: number;
  maxClues?: number;
  /** Each of these is chosen at random if left out. */
  hasHouses?: boolean;
  amounts?: boolean;
  /** Whether the clues are made true of one hidden solution, so that there is at least one. */
  solvable?: boolean;
  /** Only the kinds of clue that published puzzles use, instead of any tree. */
  plain?: boolean;
}

type Board = Pick<Puzzle, "size" | "categories" | "hasHouses">;

/** Small puzzles over the whole model. Items are a1, a2, … b1, …; clue k is on line k. */
export function puzzles(options: PuzzleOptions = {}): fc.Arbitrary<Puzzle> {
  return boards(options).chain((board) =>
    fc
      .tuple(
        fc.array(conditions(board, options.plain), {
          maxLength: options.maxClues ?? 8,
          size: "max",
        }),
        arrangements(board),
        chosen(options.solvable),
      )
      .map(([drawn, hidden, solvable]) => {
        const empty = puzzleOf(board, []);
        const fit = (one: Condition) => (!solvable || isTrue(empty, one, hidden) ? one : not(one));
        return puzzleOf(board, drawn.map(fit));
      }),
  );
}

export function puzzleOf(board: Board, clues: readonly Condition[]): Puzzle {
  return {
    file: "random.prob",
    ...board,
    clues: clues.map((condition, index) => {
      const text = `clue ${index + 1}`;
      return { condition, text, place: { line: index + 1, column: 1, length: text.length } };
    }),
  };
}

/** Without houses, positions are only ever compared for sameness, as in real puzzles. */
export function conditions(board: Board, plain = false): fc.Arbitrary<Condition> {
  const item = fc.nat(board.size * board.categories.length - 1);
  const pair = fc.tuple(item, item);
  const leaves = [
    pair.map(([a, b]) => same(a, b)),
    pair.map(([a, b]) => differ(a, b)),
    fc.tuple(item, item, item).map(([a, b, c]) => anyOf([same(a, b), same(a, c)])),
  ];
  if (board.hasHouses) {
    const house = fc.integer({ min: 1, max: board.size }).map(number);
    leaves.push(
      fc.tuple(item, house).map(([a, at]) => compare(position(a), "=", at)),
      ...relations(item.map(position), fc.integer({ min: 1, max: 2 }), plain),
    );
  }
  board.categories.forEach(({ values }, category) => {
    if (values === undefined) return;
    const gaps = fc.constantFrom(...values.map((value) => Math.abs(value - values[0])));
    const amounts = item.map((owner) => amount(owner, category));
    leaves.push(fc.oneof(...relations(amounts, gaps, plain)));
  });
  const leaf = fc.oneof(...leaves);
  if (plain) return leaf;
  const branch = (part: fc.Arbitrary<Condition>) =>
    fc.oneof(
      { arbitrary: part.map(not), weight: 1 },
      {
        arbitrary: fc.record(
          {
            kind: fc.constantFrom("and" as const, "or" as const, "exactlyOne" as const),
            conditions: fc.array(part, { minLength: 2, maxLength: 3 }),
          },
          { noNullPrototype: true },
        ),
        weight: 3,
      },
    );
  return fc.oneof(leaf, leaf, branch(leaf), branch(fc.oneof(leaf, branch(leaf))));
}

function relations(value: fc.Arbitrary<Expression>, gap: fc.Arbitrary<number>, plain: boolean) {
  const usual = [
    fc.tuple(value, value).map(([a, b]) => compare(a, "<", b)),
    fc.tuple(value, value, gap).map(([a, b, k]) => compare(plus(a, number(k)), "=", b)),
    fc.tuple(value, value, gap).map(([a, b, k]) => compare(abs(minus(a, b)), "=", number(k))),
  ];
  if (plain) return usual;
  const leaf = fc.oneof(value, value, fc.integer({ min: -2, max: 6 }).map(number));
  const grown = (part: fc.Arbitrary<Expression>) =>
    fc.oneof(
      part,
      fc.array(part, { minLength: 2, maxLength: 3 }).map((terms) => plus(...terms)),
      fc.tuple(part, part).map(([a, b]) => minus(a, b)),
      fc.tuple(part, part).map(([a, b]) => abs(minus(a, b))),
    );
  const op = fc.constantFrom<Comparison>("=", "!=", "<", "<=", ">", ">=");
  const any = fc.tuple(grown(fc.oneof(leaf, leaf, grown(leaf))), op, fc.oneof(leaf, grown(leaf)));
  return [...usual, any.map(([left, how, right]) => compare(left, how, right))];
}

function boards({ maxSize = 4, maxCategories = 3, hasHouses, amounts }: PuzzleOptions) {
  return fc
    .record({
      size: fc.integer({ min: 2, max: maxSize }),
      count: fc.integer({ min: 2, max: maxCategories }),
      hasHouses: chosen(hasHouses),
      hasAmounts: chosen(amounts),
      values: fc.uniqueArray(fc.nat(maxSize * 3), { minLength: maxSize, maxLength: maxSize }),
      valued: fc.nat(),
    })
    .map(({ size, count, hasHouses, hasAmounts, values, valued }): Board => {
      const categories = Array.from({ length: count }, (_, index): Category => {
        const name = String.fromCharCode("a".charCodeAt(0) + index);
        const items = Array.from({ length: size }, (_, at) => `${name}${at + 1}`);
        const isValued = hasAmounts && index === valued % count;
        return isValued ? { name, items, values: values.slice(0, size) } : { name, items };
      });
      return { size, categories, hasHouses };
    });
}

function arrangements({ size, categories, hasHouses }: Board): fc.Arbitrary<number[]> {
  const inOrder = Array.from({ length: size }, (_, index) => index + 1);
  const orders = categories.map((_, index) =>
    index === 0 && !hasHouses
      ? fc.constant(inOrder)
      : fc.shuffledSubarray(inOrder, { minLength: size }),
  );
  return fc.tuple(...orders).map((all) => all.flat());
}

function chosen(fixed: boolean | undefined): fc.Arbitrary<boolean> {
  return fixed === undefined ? fc.boolean() : fc.constant(fixed);
}
