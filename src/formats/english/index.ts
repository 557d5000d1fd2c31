import type { Format } from "../format.ts";
import { readEnglish } from "./read.ts";
import { writeEnglish, writeEnglishCondition } from "./say/write.ts";

export { readingOf } from "./say/reading.ts";

export const english: Format = {
  read: readEnglish,
  write: writeEnglish,
  writeCondition: writeEnglishCondition,
};
