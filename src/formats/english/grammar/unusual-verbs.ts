import { isEverydayVerb } from "../lexicon/verbs.ts";
import {
  ARTICLES,
  AUXILIARIES,
  isFunctionWord,
  PEOPLE,
  POSSESSIVES,
  RELATIVES,
} from "../lexicon/words.ts";
import type { Word } from "../phrases/pieces.ts";
import { across, Refusal } from "../text/refusal.ts";
import { isCapitalised } from "../text/tokens.ts";
import type { Cursor } from "./cursor.ts";

/**
 * Any verb is read as "goes with", though no list holds all that deny ("gags on"). So one that is
 * neither everyday nor the file's own, by a category's name or a second use, gets a warning.
 */
export function noteUnusualVerb({ setting, warnings }: Cursor, lead: readonly Word[]): void {
  const words = verbIn(lead).filter(
    ({ token }) => !isFunctionWord(token.word) && !isCapitalised(token) && !isFiller(token.word),
  );
  // The subject's noun may come first, as in "the lemon cake disgusts Ada".
  const verb =
    words.length > 1 && !looksLikeVerb(words[0]) && looksLikeVerb(words[1])
      ? words.slice(1)
      : words;
  const isKnown = ({ token: { key } }: Word): boolean =>
    isEverydayVerb(key) || setting.keys.has(key) || (setting.timesUsed.get(key) ?? 0) > 1;
  if (verb.length === 0 || verb.some(isKnown)) return;
  const at = across(verb[0], verb[verb.length - 1]);
  if (warnings.at(-1)?.at.start === at.start) return;
  warnings.push(
    new Refusal(
      at,
      (text) => `${text} is read as "goes with"; if it denies or compares, use "not" or "than"`,
    ),
  );
}

/** From the last "who" or "is" up to the object's article. */
function verbIn(lead: readonly Word[]): readonly Word[] {
  const rest = lead.slice(
    lead.findLastIndex(({ token: { word } }) => AUXILIARIES.has(word) || RELATIVES.has(word)) + 1,
  );
  const end = rest.findIndex(({ token: { word } }) => ARTICLES.has(word) || POSSESSIVES.has(word));
  return end < 0 ? rest : rest.slice(0, end);
}

function looksLikeVerb({ token }: Word): boolean {
  return /s$|ed$|ing$/.test(token.word) || isEverydayVerb(token.key);
}

function isFiller(word: string): boolean {
  return PEOPLE.has(word) || /...ly$|^(?:one|also|always|just|whoever|number)$/.test(word);
}
