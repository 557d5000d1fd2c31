import { median, type Samples } from "../measure/samples.ts";

export function paragraph(text: string): void {
  console.log(`${text}\n`);
}

/** The first column is text; the others are figures. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const rule = header.map((_, column) => (column === 0 ? "---" : "--:"));
  paragraph([header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}

export function figure(value: number): string {
  if (Number.isNaN(value)) return "–";
  return value.toLocaleString("en", { maximumSignificantDigits: value < 10 ? 2 : 3 });
}

/** The median, with the least and the greatest if there was more than one round. */
export function spread(samples: Samples): string {
  const range = `${figure(Math.min(...samples))}–${figure(Math.max(...samples))}`;
  return figure(median(samples)) + (samples.length > 1 ? ` (${range})` : "");
}
