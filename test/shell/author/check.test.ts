import { expect, test } from "vitest";
import { folderWith, zebra } from "../../support/zebra.ts";

const BOARD = "color: red, green, blue\npet: cat, dog, eel\n\n";
const FILES = {
  "none.prob": `${BOARD}cat = 1\nred < green\ndog = 2\ngreen < blue\neel < green\n`,
  "several.prob": `${BOARD}cat = 1\nred < green\ngreen < blue\n`,
  "one.prob": `${BOARD}cat = 1\nred < green\ndog = 2\ngreen < blue\neel > red\n`,
  "twice.prob": `${BOARD}cat = 1\ncat = 2\nred = 1\nred = 2\n`,
  "line.grid": "((ada ben) (cat dog))\n((ada cat t) (ben dog t) (ben cat t))\n",
  "bad.prob": `${BOARD}cta = 1\n`,
};

const run = (...args) => zebra(args, { cwd: folderWith(FILES) });
const records = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

test("with no solution, it shows the conflict, the reason and the repairs", () => {
  const { status, stdout } = run("check", "none.prob");
  expect(status).toBe(1);
  expect(stdout).toMatch(/cannot (all|both) be true:\n( {2}line \d .*\n)+\nWhy:\n {2}1\. /);
  expect(stdout).toContain(
    "any one of these leaves exactly one solution:\n  line 4  cat = 1\n  line 8  eel < green",
  );
});

test("it says so when no single clue is to blame", () => {
  expect(run("check", "twice.prob").stdout).toContain("No single clue is to blame");
});

test("of a line with several clues, it names only those that conflict", () => {
  const [, conflict] = run("check", "line.grid").stdout.split("\n\n");
  expect(conflict.split("\n")).toHaveLength(3);
  expect(conflict).toContain("line 2  (ben cat t)");
});

test("with several solutions, it shows two, the open items and a clue to add", () => {
  const { status, stdout } = run("check", "several.prob");
  expect(status).toBe(1);
  expect(stdout).toMatch(/│ 2 │ green │ (dog \/ eel|eel \/ dog) │/);
  expect(stdout).toContain("There are 2 solutions.");
  expect(stdout).toContain("  dog, eel  2 or 3\n");
  expect(stdout).toMatch(/exactly one solution:\n {2}(dog|eel) = [23]\n$/);
});

test("with one solution, it shows the difficulty and the redundant clues", () => {
  const { status, stdout } = run("check", "one.prob");
  expect(status).toBe(0);
  expect(stdout).toContain("Difficulty: easy");
  expect(stdout).toMatch(
    /2 of the 5 clues are redundant.*\n {2}line 4 {2}cat = 1\n {2}line 8 {2}eel > red\n$/,
  );
});

test("the JSON has solve's fields and its own, and goes on after a bad file", () => {
  const files = ["bad.prob", "none.prob", "several.prob", "one.prob"];
  const result = run("check", "--json", ...files);
  const solved = records(run("solve", "--json", ...files)).map(({ ms, ...fields }) => fields);
  expect(result.status).toBe(2);
  expect(records(result)).toMatchObject(solved);
  expect(records(result).slice(1)).toMatchObject([
    { conflict: expect.arrayContaining([8]), redundant: [], undetermined: [], suggestions: [] },
    { conflict: [], undetermined: ["dog", "eel"], count: 2, isCountExact: true },
    { conflict: [], redundant: [4, 8], difficulty: "easy" },
  ]);
});

test("a check that runs out of time reports only what it has settled", () => {
  const names = (c) => Array.from({ length: 100 }, (_, i) => `c${c}_${i}`);
  const lines = Array.from({ length: 100 }, (_, c) => `c${c}: ${names(c).join(", ")}`);
  const links = lines.slice(1).flatMap((_, c) => names(c).map((a, i) => `${a} != c${c + 1}_${i}`));
  const cwd = folderWith({ "big.prob": [...lines, "", ...links].join("\n") });
  const result = zebra(["check", "--json", "--timeout", "0.5", "big.prob"], { cwd });
  const [record] = records(result);
  expect(result.status).toBe(2);
  expect(record.error.message).toContain("gave up after 0.5 s");
  expect(record).not.toHaveProperty("suggestions");
});

test("solve adds the short form, but not to its JSON", () => {
  expect(run("solve", "none.prob").stdout).toContain("  line 8  eel < green\n");
  expect(run("solve", "several.prob").stdout).toContain("Still open: dog and eel.");
  expect(records(run("solve", "--json", "none.prob"))[0]).not.toHaveProperty("conflict");
});

test("check at the prompt counts the assumed clues", () => {
  const input = 'assume("dog = 2").\ncheck.\n';
  const { stdout } = zebra(["several.prob"], { cwd: folderWith(FILES), input });
  expect(stdout).toContain("All 4 clues are needed.");
});
