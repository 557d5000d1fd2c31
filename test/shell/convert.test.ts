import { expect, test } from "vitest";
import { folderWith, zebra } from "../support/zebra.ts";

test("two .grid files become one .prob, with the rules as comments", () => {
  const cwd = folderWith({ f: "((ada ben) (cat dog))", r: "((ada dog t))" });
  const { status, stdout } = zebra(
    ["convert", "r", "--features", "f", "--to", "prob", "--comments"],
    { cwd },
  );
  expect(status).toBe(0);
  expect(stdout).toContain("ada = 1\nben = 2\n% (ada dog t)\nada = dog\n");
});

test("a clue that the format cannot say is named, and nothing is printed", () => {
  const { status, stdout, stderr } = zebra(["convert", "puzzles/zebra.prob", "--to", "grid"]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/zebra.prob:13:1: .*cannot say this clue.*\n {2}green = ivory \+ 1\n/);
});

test("English becomes .prob with each sentence above its constraint", () => {
  const cwd = folderWith({ "p.txt": "name: Ada, Ben\npet: cat, dog\n\nAda has the dog." });
  const converted = (...flags) =>
    zebra(["convert", "p.txt", "--to", "prob", ...flags], { cwd }).stdout;
  expect(converted()).toContain("% Ada has the dog.\nAda = dog\n");
  expect(converted("--no-comments")).not.toContain("%");
});

test("an unknown format lists the known ones", () => {
  const { status, stderr } = zebra(["convert", "puzzles/zebra.prob", "--to", "pdf"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("prob, grid")]);
});
