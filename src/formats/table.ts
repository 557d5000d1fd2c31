import { english } from "./english/index.ts";
import type { Format } from "./format.ts";
import { grid } from "./grid/index.ts";
import { prob } from "./prob/index.ts";

/** Each format, by its file extension. */
export const FORMATS = {
  prob,
  grid,
  txt: english,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export function isFormatName(name: string): name is FormatName {
  return Object.hasOwn(FORMATS, name);
}
