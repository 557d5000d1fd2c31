import type { Report } from "../../report.ts";
import { stem } from "../lexicon/stems.ts";
import type { Board } from "../phrases/setting.ts";
import { tokenize } from "../text/tokens.ts";
import { type Passage, spanOf } from "./passages.ts";

const ROW = /\b(?:in a (?:row|line|queue)|row of|left to right|side by side|numbered)\b/i;
const SUCCESSION = /\b(?:days|nights|weeks|months|years|times) in a row/i;
const REVERSED = /\b(?:numbered|counted|counting)\b[^.]{0,40}\bfrom (?:the )?right\b/i;
const CIRCLE =
  /\b(?:circle|circular|round table|around (?:a|the) (?:\w{1,20} )?table|in a ring)\b/i;

export interface Scene {
  readonly shape: Board["shape"];
  /** Whether the story says outright that the houses' order is a part of the answer. */
  readonly isNumbered: boolean;
  readonly everyone: ReadonlySet<string>;
}

/** What the story says that the items stand in. */
export function sceneOf(passages: readonly Passage[], size: number, report: Report): Scene {
  const text = passages.map((passage) => passage.text).join(" ");
  const everyone = new Set<string>();
  for (const passage of passages) {
    const tokens = tokenize(passage.text);
    tokens.forEach((token, at) => {
      if (token.kind !== "number") return;
      const nouns = tokens.slice(at + 1, at + 3).map(({ key }) => key);
      if (token.value === size) for (const noun of nouns) everyone.add(noun);
      const isOpening = at === 2 && tokens[0].word === "there" && nouns[1] !== "between";
      if (token.value === size || !isOpening || !nouns.includes(stem("house"))) return;
      report.error(
        spanOf(passage, token),
        `there are ${token.value} houses here, but each category has ${size} items`,
      );
    });
  }
  const isRow = ROW.test(text) && !SUCCESSION.test(text);
  const hasHouses = everyone.has(stem("house"));
  const shape = oddShapeOf(text) ?? (hasHouses || isRow ? "row" : undefined);
  return { shape, isNumbered: shape === "row" && hasHouses && isRow, everyone };
}

function oddShapeOf(text: string): Board["shape"] {
  if (REVERSED.test(text)) return "reversed";
  // "Circle" with a capital is a part of some name.
  const isCircle = CIRCLE.test(text.replaceAll("Circle", "")) && !/left to right/i.test(text);
  return isCircle ? "circle" : undefined;
}
