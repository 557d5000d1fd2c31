import fc from "fast-check";
import { expect, test } from "vitest";
import { readPuzzle, writeCondition, writePuzzle } from "../../../src/formats/index.ts";
import { bruteForce } from "../../support/brute-force.ts";
import { puzzles } from "../../support/random-puzzles.ts";
import { read } from "./support.ts";

const THEMES = [
  ["name", "ada ben cy dora"],
  ["color", "red green blue teal"],
  ["pet", "cat dog eel fox"],
];
/** Names that a sentence would swallow, or that a category line must quote. */
const AWKWARD = [
  "a|not|and|left|next to|second|May|may|one|2|$5|1,000|x, y|the end|older|it's|ß|日本|a.b|A+",
  'say "hi"|50%|# 1|p<q|red|Red|red house|or so|tea.|house 1|first|-3|is|The|?|=',
].flatMap((list) => list.split("|"));

function renamed(puzzle, categories) {
  return {
    ...puzzle,
    categories: puzzle.categories.map((category, at) => ({
      ...category,
      name: categories[at][0],
      items: categories[at][1].slice(0, puzzle.size),
    })),
  };
}

function expectRoundTrip(puzzle) {
  const text = writePuzzle(puzzle, "txt");
  const back = read(text);
  const names = ({ categories }) => categories.map(({ name, items }) => [name, items]);
  expect(names(back.puzzle), text).toEqual(names(puzzle));
  expect(bruteForce(back.puzzle), text).toEqual(bruteForce(puzzle));
  expect(back.warnings.filter(({ lineText }) => !/[=<>]/.test(lineText))).toEqual([]);
  return text;
}

test("any puzzle reads back with the same solutions", () => {
  fc.assert(
    fc.property(puzzles({ solvable: true }), (puzzle) => void expectRoundTrip(puzzle)),
    {
      numRuns: 80,
    },
  );
});

test("the usual kinds of clue need no constraint syntax", () => {
  const themes = THEMES.map(([name, items]) => [name, items.split(" ")]);
  const isSensible = (puzzle) => (clue) => {
    const items = JSON.stringify(clue.condition)
      .match(/(?<="item":)\d+/g)
      .map(Number);
    const kinds = new Set([...new Set(items)].map((item) => Math.floor(item / puzzle.size)));
    const gap = Number(/"value":(\d+)/.exec(JSON.stringify(clue.condition))?.[1] ?? 0);
    return kinds.size === Math.min(3, items.length) && gap < puzzle.size;
  };
  fc.assert(
    fc.property(puzzles({ plain: true, amounts: false, solvable: true }), (drawn) => {
      const puzzle = renamed({ ...drawn, clues: drawn.clues.filter(isSensible(drawn)) }, themes);
      expect(expectRoundTrip(puzzle)).not.toMatch(/[=<>]/);
    }),
    { numRuns: 80 },
  );
});

test("awkward names read back too", () => {
  const items = fc.uniqueArray(fc.constantFrom(...AWKWARD), { minLength: 3, maxLength: 3 });
  const labels = fc.shuffledSubarray(["name", "house", "it is", "clue 1", "a: b", "age"], {
    minLength: 3,
  });
  fc.assert(
    fc.property(
      puzzles({ plain: true, amounts: false, solvable: true, maxSize: 3 }),
      labels,
      fc.tuple(items, items, items),
      (puzzle, names, lists) => {
        expectRoundTrip(
          renamed(
            puzzle,
            lists.map((list, at) => [names[at], list]),
          ),
        );
      },
    ),
    { numRuns: 200 },
  );
});

const STREET =
  "name: ada, ben, cy, di\ncolor: red, tan, blue, teal\ndrink: tea, milk, cola, wine\n\n";

test.each([
  ["ada = tea", "Ada drinks tea."],
  ["tea != ada", "Ada does not drink tea."],
  ["2 = ada", "Ada lives in the second house."],
  ["ada = 1 or ada = 4", "Ada lives at one of the ends."],
  ["abs(ada - tea) = 1", "Ada lives next to the tea drinker."],
  ["ben = ada + 1", "Ada is directly left of Ben."],
  ["red > ada", "Ada is somewhere to the left of the red house."],
  ["ada < ben and ben < cy", "Ben is somewhere between Ada and Cy, in that order."],
  ["abs(ada - ben) = 3", "There are two houses between Ada and Ben."],
  ["ada = tea or ada = milk", "Ada drinks either tea or milk."],
  ["ada = tea xor ada = red", "Ada either drinks tea or lives in the red house."],
  ["ada = tea or ada = red", "Ada drinks tea or lives in the red house, or both."],
  ["ada + ben = cy", "ada + ben = cy"],
])("%s is written %s", (constraint, sentence) => {
  const { puzzle } = readPuzzle({ file: "p.prob", text: STREET + constraint });
  expect(writeCondition(puzzle, puzzle.clues[0].condition, "txt")).toBe(sentence);
});

test.each([
  ["Ben paid $2.50 more than Ada.", "Ada paid $2.50 less than Ben."],
  ["Ben is older than Ada.", "Ada is younger than Ben."],
  ["Ben came two months after Ada.", "Ada is 2 months before Ben."],
])("%s keeps its amount", (clue, sentence) => {
  const board = "name: Ada, Ben, Cy\nfee: $1, $3.50, $6\nage: 7, 9, 30\nmonth: May, June, July\n\n";
  expect(expectRoundTrip(read(board + clue).puzzle)).toContain(sentence);
});
