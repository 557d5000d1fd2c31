import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check, GenerateError, generate } from "../../../src/index.ts";
import { KEYS, Terminal } from "../../support/terminal.ts";
import { EXECUTABLE, folderWith, zebra } from "../../support/zebra.ts";

const run = (line, cwd = folderWith()) => zebra(["generate", ...line.split(" ")], { cwd });
const linesOf = ({ stdout }) => stdout.trim().split("\n");

test("one puzzle goes to standard output, and its seed to standard error", () => {
  const first = run("--size 4x3");
  const [, seed] = /--seed (\d+)/.exec(first.stderr);
  expect(run(`--size 4x3 --seed ${seed}`)).toEqual({ status: 0, stdout: first.stdout, stderr: "" });
});

test("the output is the same for any number of threads, and the shards make it up", () => {
  const options = "--size 3x2 --seed 2 --count 120 --no-steps";
  const whole = linesOf(run(`${options} --jobs 1`));
  expect(new Set(whole.map((line) => JSON.parse(line).puzzle)).size).toBe(120);
  expect(linesOf(run(`${options} --jobs 3`))).toEqual(whole);
  expect(linesOf(run(`${options} --shard 2/3`))).toEqual(whole.filter((_, at) => at % 3 === 1));
});

test("a JSON line agrees with what explain says of its file", () => {
  const cwd = folderWith();
  const made = JSON.parse(run("--size 4x4 --difficulty hard --seed 1 --json --out o", cwd).stdout);
  const explained = JSON.parse(zebra(["explain", "--json", made.file], { cwd }).stdout);
  expect(readFileSync(join(cwd, made.file), "utf8")).toBe(made.puzzle);
  expect(made).toMatchObject({
    difficulty: "hard",
    solution: explained.rows,
    steps: explained.steps,
  });
});

test("a file that is there stops the run before it starts, unless it is forced", () => {
  const cwd = folderWith({ "o/puzzle-0002.prob": "mine" });
  const refused = run("--count 3 --out o", cwd);
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain("puzzle-0002.prob is there already");
  expect(readdirSync(join(cwd, "o"))).toEqual(["puzzle-0002.prob"]);
  expect(run("--count 3 --out o --force", cwd).status).toBe(0);
  expect(readdirSync(join(cwd, "o"))).toHaveLength(3);
});

test("more puzzles than there are is refused with nothing written", () => {
  const cwd = folderWith();
  const { status, stderr } = run("--size 2x2 --clues at --count 17 --out o", cwd);
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain("only about 16 different");
});

test.each([
  ["--size five", "such as 5x6"],
  ["--size 2x4 --difficulty hard", "with two houses"],
  ["--shard 3/2", "I from 1 to N"],
  ["--count 4 --shard 1/2", "the same --seed"],
  ["--out mine.prob", "end with > mine.prob"],
  ["--to pdf", "choose from prob, grid, txt, html"],
  ["--to htm", 'did you mean "html"'],
  ["--count 0", "from 1 to"],
  ["--from missing.prob", "missing.prob"],
])("%s is refused", (line, reason) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(reason);
});

test("--from keeps the author's categories", () => {
  const board = "Ship: Argo, Beagle, Calypso\nport: 'Le Havre', Cádiz, Oslo\n";
  const { stdout } = run("--from ships.prob --seed 1", folderWith({ "ships.prob": board }));
  expect(stdout.split("\n\n")[0]).toBe(board.trim());
});

test("a terminal shows a progress bar, and Ctrl-C leaves only whole files", async () => {
  const cwd = folderWith();
  const args = "generate --size 6x6 --count 100000 --jobs 2 --seed 1 --out o".split(" ");
  const terminal = new Terminal(process.execPath, [EXECUTABLE, ...args], { cwd });
  await terminal.shows(/░ [1-9][\d,]* of 100,000/);
  terminal.type(KEYS.ctrlC);
  expect(await terminal.exited).toBe(130);
  const files = readdirSync(join(cwd, "o"));
  const last = await generate({ houses: 6, categories: 6, seed: 1, number: files.length });
  expect(files.at(-1)).toBe(`puzzle-${String(files.length).padStart(6, "0")}.prob`);
  expect(readFileSync(join(cwd, "o", files.at(-1)), "utf8")).toBe(last.puzzle);
});

test("the predicates give the command's puzzle, load it, and never overwrite", () => {
  const cwd = folderWith();
  const { stdout } = run("--size 4x3 --seed 5 --clues at,next-to");
  const options = "size(4,3), seed(5), clues([at, next-to])";
  expect(zebra(["-g", `generate([${options}], T), write(T)`]).stdout).toBe(stdout);
  const save = `generate([${options}, file('new.prob')]).\n`;
  const session = zebra([], { cwd, input: `${save}count.\n${save}` });
  expect(readFileSync(join(cwd, "new.prob"), "utf8")).toBe(stdout);
  expect(session.stdout).toContain("1 solution\n");
  expect(session.stderr).toContain("new.prob is there already");
});

test.each([
  ["[foo]", "found foo (choose from size(Houses, Categories), difficulty(D)"],
  ["[size(4)]", "found size(4) (choose from size(Houses, Categories)"],
  ["size(4, 3)", "the options go in a list"],
])("generate(%s) shows the way out", (options, advice) => {
  expect(zebra([], { input: `generate(${options}).\n` }).stderr).toContain(advice);
});

test("the library generates and checks", async () => {
  const { puzzle, solution } = await generate({
    houses: 4,
    seed: 1,
    difficulty: "expert",
    to: "grid",
  });
  const expected = { status: "unique", rows: solution, difficulty: "expert", redundant: [] };
  expect(await check({ text: puzzle })).toMatchObject(expected);
  await expect(generate({ houses: 2, difficulty: "hard" })).rejects.toThrow(GenerateError);
});
