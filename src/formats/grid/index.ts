import type { Format } from "../format.ts";
import { readGrid } from "./read.ts";
import { writeGrid, writeGridCondition } from "./write.ts";

export { readGridPair } from "./read.ts";

export const grid: Format = {
  read: readGrid,
  write: writeGrid,
  writeCondition: writeGridCondition,
};
