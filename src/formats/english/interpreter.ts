import type { Condition } from "../../puzzle/index.ts";
import { Cursor } from "./grammar/cursor.ts";
import { conjunction, questionOf } from "./grammar/meaning.ts";
import { takeSentence } from "./grammar/sentences.ts";
import { comparativeBehind } from "./lexicon/comparatives.ts";
import { chooseScale, notePrecedent } from "./phrases/choose-scale.ts";
import { learnFrom } from "./phrases/mentions.ts";
import { type Mention, piecesOf } from "./phrases/pieces.ts";
import { Sentence } from "./phrases/sentence.ts";
import type { Setting } from "./phrases/setting.ts";
import type { Alias } from "./phrases/vocabulary.ts";
import { attempt, Refusal } from "./text/refusal.ts";
import { type Token, tokenize } from "./text/tokens.ts";

const QUESTION = /^(?:who|whom|whose|what|which|where|when|how|can|could)$/;
const UNIVERSAL = /^(?:each|every|everyone|no|all|in each|these|the \w+ \w+ (?:each|all))\b/;
const RULE = /\b(?:different|unique|same|distinct)\b/;
const LOGIC = /\b(?:left|right|next|between|than|before|after|but|except|none|nobody|middle)\b/;

/** What a clue says; no condition where it only asks the question, or restates the rules. */
interface Meaning {
  readonly condition: Condition | undefined;
  readonly warnings: readonly Refusal[];
}

/** A clue's sentences, with the names in them found. */
export function sentencesOf(text: string, setting: Setting): Sentence[] {
  const whole = new Sentence(tokenize(text), setting);
  const { tokens, matches } = whole;
  const parts: Token[][] = [[]];
  for (let at = 0; at < tokens.length; ) {
    const next = matches.get(at)?.next ?? at + 1;
    const isStop = next === at + 1 && tokens[at].word === ".";
    if (!isStop) parts[parts.length - 1].push(...tokens.slice(at, next));
    if (isStop || (next === at + 1 && tokens[at].word === "?")) parts.push([]);
    at = next;
  }
  return parts.filter((part) => part.length > 0).map((part) => new Sentence(part, setting));
}

/**
 * Gathers how a file words things, before any clue is read, so that no reading depends on the
 * order of the clues: that scores are in "points", or that "took place" goes with months.
 */
export function survey(sentences: readonly Sentence[], setting: Setting): void {
  for (const sentence of sentences) learnFrom(sentence);
  if (setting.topics.filter(({ scales }) => scales.length > 0).length < 2) return;
  const found = sentences.flatMap((sentence) => {
    const pieces = attempt(() => piecesOf(sentence));
    return (pieces instanceof Refusal ? [] : pieces).flatMap((piece) => {
      if (piece.kind !== "relation" || piece.relation.amounts.length === 0) return [];
      const question = questionOf(piece, undefined, setting);
      return [{ question, scale: attempt(() => chooseScale(question, setting)) }];
    });
  });
  for (const { question, scale } of found) {
    if (!(scale instanceof Refusal)) notePrecedent(question, scale, setting);
  }
}

/** Throws a `Refusal` unless every word of the clue is accounted for. */
export function interpret(sentences: readonly Sentence[], usedAliases?: Set<Alias>): Meaning {
  const conditions: Condition[] = [];
  const warnings: Refusal[] = [];
  let topic: Mention | undefined;
  for (const sentence of sentences) {
    if (saysNothing(sentence)) continue;
    const cursor = new Cursor(piecesOf(sentence), sentence.setting);
    const clause = takeSentence(cursor, topic);
    conditions.push(clause.condition);
    for (const warning of cursor.warnings) warnings.push(warning);
    for (const piece of cursor.pieces) {
      if (piece.kind === "mention" && piece.alias !== undefined) usedAliases?.add(piece.alias);
    }
    topic = clause.topic;
  }
  return { condition: conditions.length === 0 ? undefined : conjunction(conditions), warnings };
}

/** "Who owns the zebra?", "There are five houses", "Each man has a different pet". */
function saysNothing({ tokens, matches, setting }: Sentence): boolean {
  const words = tokens.map(({ word }) => word);
  if (words.at(-1) === "?") return words.some((word) => QUESTION.test(word)) && matches.size <= 2;
  const text = words.join(" ").replace("from left to right", "");
  const hasLogic =
    LOGIC.test(text) ||
    tokens.some(({ kind, word }) => kind === "ordinal" || comparativeBehind(word));
  const names = [...matches.keys()].filter((at) => tokens[at].kind !== "number");
  if (hasLogic || names.length > 0) return false;
  if (words[0] === "there") return tokens[2]?.kind === "number" && tokens[2].value === setting.size;
  return matches.size === 0 && UNIVERSAL.test(text) && RULE.test(text);
}
