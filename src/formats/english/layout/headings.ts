// A heading or a question may say that the sentences under it are no clues.

import type { Clue } from "../../../puzzle/index.ts";
import type { Line } from "../../common/index.ts";
import { isRule } from "./passages.ts";

/** Whatever follows one of these is not given as true. */
const DENYING =
  /^(?:(?:these are (?:all )?)?lies|false|(?:false|wrong|incorrect) (?:statements|clues|guesses|answers)|not true|clues \(.*\b(?:false|lies?)\b.*|(?:worked )?examples?|sample answer|write your answer like this|true or false\??)$|^e\.g\. |^which\b.*\b(?:true|false|correct|incorrect|follows)\?$/i;
/** After the clues, these begin something else. */
const ENDING =
  /^(?:questions?|solutions?|answers?|answer key|comments?|case \d|puzzle [2-9].*)$|^q(?:uestion)? ?\d*[.:] /i;
const CLUES = /^(?:the )?(?:clues|hints|facts)$/i;
/** A clue in a heading, and a doubt about the sentence before. */
const MISLEADING =
  /^\s*##+ clue \d+[.:] .{1,500}\.\s*$|(?:\bis (?:this|that) (?:true|correct)|do you agree|\. yes or no)\?|\. \(?T ?\/ ?F\b/i;

/** A line that has the sentences under it wrongly taken for clues, or that hides a clue. */
export function misleadingLine(lines: readonly Line[], clues: readonly Clue[]): Line | undefined {
  const read = new Set(clues.map(({ place }) => place.line));
  const numbered = clues.find((clue) => clue.number !== undefined)?.place.line ?? Infinity;
  // Markdown may number every clue 1.
  const [, afresh, more] = clues.filter((clue) => clue.number === 1);
  const second = afresh && !more ? afresh.place.line : 0;
  let heading: Line | undefined;
  for (const line of lines) {
    const text = line.text
      .slice(0, 200)
      .replace(/^\s*(?:##+|# (?=false))|[*_]|:\s*$/gi, "")
      .trim();
    if (MISLEADING.test(line.text)) return line;
    // Clues that are numbered afresh under a rule may be those of another puzzle.
    if (line.number > numbered && line.number < second && isRule(line)) return line;
    if (DENYING.test(text) || (line.number > numbered && ENDING.test(text))) heading = line;
    else if (CLUES.test(text)) heading = undefined;
    if (heading && read.has(line.number)) return heading;
  }
  return undefined;
}
