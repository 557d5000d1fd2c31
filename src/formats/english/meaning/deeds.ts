// Items that are things to do, in any tense: "wash windows" as "washed the windows" or "window-washing".

import { basesOf, isPastTense, verbOf } from "../lexicon/verbs.ts";
import { DETERMINERS } from "../lexicon/words.ts";
import type { Token } from "../text/tokens.ts";
import type { Entry, Match } from "./vocabulary.ts";

const LONGEST_DEED = 8;

export class Deeds {
  /** The keys of each one's further words, by the plain forms of its verb. */
  private readonly byVerb = new Map<string, { entry: Entry; rest: readonly string[] }[]>();

  /** With `isExact`, only a past tense is matched, as it stands. */
  add(entry: Entry, isExact: boolean): void {
    const [verb, ...others] = entry.tokens;
    const rest = others.flatMap((token) => (DETERMINERS.has(token.word) ? [] : token.key));
    if (!isDeed(entry.tokens) || rest.length === 0 || rest.length > LONGEST_DEED) return;
    if (isExact && !isPastTense(verb.word)) return;
    for (const base of isExact ? [verb.word] : basesOf(verb.word))
      this.byVerb.set(base, [...(this.byVerb.get(base) ?? []), { entry, rest }]);
  }

  at(tokens: readonly Token[], start: number): Match | undefined {
    if (this.byVerb.size === 0) return undefined;
    const of = (at: number): { entry: Entry; rest: readonly string[] }[] =>
      basesOf(tokens[at].word).flatMap((base) => this.byVerb.get(base) ?? []);
    const found = of(start).map(({ entry, rest }) => ({ entry, next: endOf(rest, tokens, start) }));
    if (tokens[start + 1]?.word.endsWith("ing"))
      for (const { entry, rest } of of(start + 1))
        if (rest.join() === tokens[start].key) found.push({ entry, next: start + 2 });
    const next = Math.max(0, ...found.map((one) => one.next));
    const entries = new Set(found.flatMap((one) => (one.next === next ? one.entry : [])));
    return next > 0 ? { next, entries: [...entries], isLoose: true } : undefined;
  }
}

export function isDeed([first]: readonly Token[]): boolean {
  const word = first?.word ?? "";
  return isPastTense(word) || word.endsWith("ing") || verbOf(word) !== undefined;
}

/** The index after the words that follow a verb, or 0 if they are not these. */
function endOf(keys: readonly string[], tokens: readonly Token[], verb: number): number {
  let at = verb + 1;
  for (const key of keys) {
    if (DETERMINERS.has(tokens[at]?.word)) at++;
    if (tokens[at++]?.key !== key) return 0;
  }
  return at;
}
