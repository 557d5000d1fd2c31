import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { solve } from "../src/index.ts";

test.each(readdirSync("puzzles").filter((file) => /\.(prob|grid|txt)$/.test(file)))(
  "the example %s has one solution, and no warning",
  async (file) => {
    expect(await solve(`puzzles/${file}`)).toMatchObject({ status: "unique", warnings: [] });
  },
);
