import type { Report } from "../../report.ts";
import type { Board } from "../phrases/setting.ts";
import { tokenize } from "../text/tokens.ts";
import { type Passage, spanOf } from "./passages.ts";

const ROW = /\b(?:in a (?:row|line|queue)|row of|left to right|side by side|numbered)\b/i;
const REVERSED = /\b(?:numbered|counted|counting)\b[^.]{0,40}\bfrom (?:the )?right\b/i;
const CIRCLE =
  /\b(?:circle|circular|round table|around (?:a|the) (?:\w{1,20} )?table|in a ring)\b/i;

export interface Scene {
  readonly shape: Board["shape"];
  /** Whether the story says outright that the houses' order is a part of the answer. */
  readonly isNumbered: boolean;
}

/** What the story says that the items stand in. */
export function sceneOf(passages: readonly Passage[], size: number, report: Report): Scene {
  const text = passages.map((passage) => passage.text).join(" ");
  let hasHouses = false;
  for (const passage of passages) {
    const tokens = tokenize(passage.text);
    tokens.forEach((token, at) => {
      const isHouses = tokens
        .slice(at + 1, at + 3)
        .some(({ word }) => word === "houses" || (word === "house" && size === 1));
      if (token.kind !== "number" || !isHouses) return;
      hasHouses ||= token.value === size;
      const isOpening =
        at === 2 && tokens[0].word === "there" && tokens[at + 2]?.word !== "between";
      if (token.value === size || !isOpening) return;
      report.error(
        spanOf(passage, token),
        `there are ${token.value} houses here, but each category has ${size} items`,
      );
    });
  }
  if (REVERSED.test(text)) return { shape: "reversed", isNumbered: false };
  const isRow =
    ROW.test(text) && !/\b(?:days|nights|weeks|months|years|times) in a row/i.test(text);
  if (CIRCLE.test(text.replace(/\bCircle\b/g, "")) && !/left to right/i.test(text))
    return { shape: "circle", isNumbered: false };
  return { shape: hasHouses || isRow ? "row" : undefined, isNumbered: hasHouses && isRow };
}
