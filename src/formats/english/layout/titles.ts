// A title may read as a clue, and its capitals are no sign of names.
import type { Line } from "../../common/index.ts";
import { isFunctionWord } from "../lexicon/words.ts";
import type { Sentence } from "../meaning/sentence.ts";
import { isCapitalised, type Token } from "../text/tokens.ts";
import type { Passage } from "./passages.ts";

const LONGEST_TITLE = 10;

/** A few words, each with its capital unless it is a small one, and no full stop. */
export function isTitle({ text }: Passage, tokens: readonly Token[]): boolean {
  const isLower = (token: Token): boolean =>
    token.kind === "word" && !isCapitalised(token) && !isFunctionWord(token.word);
  return !/[.:]$/.test(text) && tokens.length <= LONGEST_TITLE && !tokens.some(isLower);
}

/** "Ada Has a Cat" is set as a title, where "Ada is Danish" has its capitals from its items. */
export function isHeadline(passage: Passage, sentence: Sentence): boolean {
  return (
    isTitle(passage, sentence.tokens) &&
    sentence.tokens.some((token, at) => at > 0 && isCapitalised(token) && !sentence.isNamed(at))
  );
}

/** A first line with no full stop, or a heading, is the title. */
export function tale(
  story: readonly string[],
  lines: readonly Line[],
): { title?: string; story?: readonly string[] } {
  const top = lines.find(({ text }) => text.trim() !== "")?.text.trim() ?? "";
  const isTop = top === story[0] && !/[.:?!,]$/.test(top);
  const title = isTop ? top : /^(?:#+|title:) +(\S.*)/i.exec(top)?.[1];
  const rest = story.slice(Number(isTop));
  return { ...(title && { title }), ...(rest.length > 0 && { story: rest }) };
}
