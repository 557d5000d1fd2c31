import { InvalidArgumentError, Option } from "commander";

export const featuresOption = (): Option =>
  new Option("--features <file>", "the features of a .grid puzzle that is kept as two files");

export const jsonOption = (): Option => new Option("--json", "print one JSON object a line");

export const timeoutOption = (what = "a puzzle"): Option =>
  new Option("--timeout <seconds>", `give up on ${what} after this long`).argParser(parseSeconds);

/** Gathers an option that is given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function onlyOnce(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError("It can be given only once.");
}

export function parseSteps(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number of steps, such as 3.");
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0) return seconds;
  throw new InvalidArgumentError("Give a number of seconds above zero, such as 10 or 0.5.");
}
