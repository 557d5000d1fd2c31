import { expect, test } from "vitest";
import { folderWith, zebra } from "../../support/zebra.ts";

const BOARD = "name: Ann, Bo, Cy\nage: 20, 25, 30\n\n";
const check = (clues) => zebra(["check", "p.txt"], { cwd: folderWith({ "p.txt": BOARD + clues }) });

test("with several solutions, a comparison of the open category shows its reading", () => {
  expect(check("Bo is older than Ann.").stdout).toContain("read as Ann is younger than Bo (age)");
});

test("with no solution, the clues in conflict show their readings", () => {
  const { stdout } = check("Bo is older than Ann.\nAnn is 30.");
  expect(stdout).toContain("read as Ann is younger than Bo (age)");
  expect(stdout).toContain("read as Ann goes with 30");
});
