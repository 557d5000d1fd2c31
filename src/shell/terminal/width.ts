import { createRequire } from "node:module";

/** Latin, Greek and Cyrillic letters, common punctuation and box drawing: one column each. */
const NARROW = /^[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2500-\u25fc]*$/;

type Measure = typeof import("string-width").default;

let stringWidth: Measure | undefined;

/** The columns that text takes on a terminal. Colours take none. */
export function width(text: string): number {
  if (NARROW.test(text)) return text.length;
  // Loaded late: its Unicode tables take longer to set up than Node takes to start.
  stringWidth ??= createRequire(import.meta.url)("string-width").default as Measure;
  return stringWidth(text);
}

export function padEnd(text: string, columns: number): string {
  return text + " ".repeat(Math.max(0, columns - width(text)));
}

/** Breaks text at spaces into lines that fit, where its words allow. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of text.split(" ")) {
    const size = width(word);
    const fits = lines.length > 0 && used + 1 + size <= columns;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + 1 + size : size;
  }
  return lines;
}
