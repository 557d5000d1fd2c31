import { distance } from "fastest-levenshtein";
import { nearest } from "../../../puzzle/index.ts";
import { comparativeOf } from "../lexicon/comparatives.ts";
import { dimensionsHinted } from "../lexicon/measures.ts";
import {
  ARTICLES,
  adviceOn,
  COPULAS,
  FRAGILE,
  isFunctionWord,
  isStructural,
  NOT_SLIPS,
  RELATIVES,
} from "../lexicon/words.ts";
import { Refusal } from "../text/refusal.ts";
import { isCapitalised, isQuantity, type Token } from "../text/tokens.ts";
import type { Sentence } from "./sentence.ts";
import type { Setting } from "./setting.ts";

const PERIOD =
  "season|year|week|month|night|weekend|summer|winter|spring|fall|autumn|term|semester";
const LOADED_PHRASES = [
  "close to|by",
  "down|up from",
  "down|up the street|road|row|block|hall",
  "on top of",
  "in back|place of",
  "used to",
  "up to",
];

/** Refuses a word that no phrase has used up, unless it is plain text that changes nothing. */
export function requireFree(sentence: Sentence, at: number): void {
  const token = sentence.tokens[at];
  const complaint = complaintAbout(sentence, at);
  if (complaint !== undefined) throw new Refusal(token, complaint);
}

function complaintAbout(sentence: Sentence, at: number): ((words: string) => string) | undefined {
  const { tokens, setting } = sentence;
  const token = tokens[at];
  const { word } = token;
  if (isHarmless(sentence, at)) return undefined;
  if (isQuantity(token)) {
    return (words) =>
      `${words} is neither an item nor the amount in a comparison; check it against the categories, or leave it out`;
  }
  if (word === "than" || (comparativeOf(word) && !adviceOn(word))) {
    return (words) =>
      `cannot read the comparison at ${words}; write it as in "Ada is 2 years older than Ben"`;
  }
  const advice =
    isStructural(word) || token.kind === "mark"
      ? 'say it in plain words, or as a constraint such as "a != b"'
      : adviceOn(word);
  if (advice !== undefined) return (words) => `cannot account for ${words}; ${advice}`;
  if (isLoadedPhrase(sentence, at)) {
    return (words) =>
      `cannot account for the phrase at ${words}; give an exact item, or compare two with "than"`;
  }
  const meant = slipFor(token, sentence.hasCase && at > 0) ?? misspeltItem(token, at, setting);
  if (meant !== undefined) return (words) => `unknown word ${words}; did you mean "${meant}"?`;
  return undefined;
}

/** Uses of a word that elsewhere carries logic. */
export function isHarmless(sentence: Sentence, at: number): boolean {
  const { tokens, setting } = sentence;
  const token = tokens[at];
  const [before, after] = [sentence.wordAt(at - 1), sentence.wordAt(at + 1)];
  const scanner = sentence.scanner(at);
  if (token.kind === "number" && token.isJoined && tokens[at - 1].kind === "word")
    return !sentence.matches.has(at - 1) && !nearestItem(tokens[at - 1].raw + token.raw, setting);
  if (isStructural(token.word) && token.word !== "only") return false;
  if (isInProperName(sentence, at)) return true;
  switch (token.word) {
    case "one":
      return (
        !sentence.matches.has(at + 1) || ARTICLES.has(before) || !/^[a-z]/.test(tokens[at + 1].raw)
      );
    case "only":
      return RELATIVES.has(before) || (sentence.matches.has(at - 1) && !isFunctionWord(after));
    case "left":
      return !isFunctionWord(before) ||
        ["who", "that", "not", "has", "had", "and", "but"].includes(before)
        ? !/^(?:of|to|than)$/.test(after) &&
            !/^(?:sits?|lives?|stands?|further|far|directly|immediately|somewhere)$/.test(before)
        : false;
    case "short":
      return after !== "of";
    case "first":
      return (
        after === "name" ||
        (/ed$|en$|^(?:built|sold|made|won|found)$/.test(after) && !ARTICLES.has(before))
      );
    case "last":
    case "next":
      return scanner.sees("last name") || (before !== "the" && scanner.sees(`last|next ${PERIOD}`));
    case "end":
    case "ends":
      return (
        (!isFunctionWord(before) && scanner.sees("end|ends at|on|in|with|up")) ||
        (setting.keys.has(token.key) && setting.keys.has(tokens[at + 1]?.key))
      );
    case "each":
      return isQuantity(tokens[at - 1]) || COPULAS.has(before) || COPULAS.has(after);
    case "all":
      return COPULAS.has(before) || COPULAS.has(after);
    case "distance":
      return after === "of" || setting.keys.has(token.key);
    default:
      return isInCategoryName(token, setting);
  }
}

/** "Husband" is free where there is a category of husbands, and "allergic" where of allergies. */
function isInCategoryName({ key, word, kind }: Token, { keys }: Setting): boolean {
  const isOrdering =
    comparativeOf(word) !== undefined || /^(?:different|same|each|every.*|all|other)$/.test(word);
  if (kind !== "word" || isOrdering) return false;
  return (
    keys.has(key) ||
    keys.has(`${key}i`) ||
    (/^marr/.test(word) && ["husband", "wife", "spous"].some((one) => keys.has(one)))
  );
}

/** "Prime" in "Prime Minister North". */
function isInProperName({ tokens, hasCase }: Sentence, at: number): boolean {
  const isName = (token: Token | undefined): boolean =>
    token?.kind === "word" &&
    isCapitalised(token) &&
    !isFunctionWord(token.word) &&
    token.raw !== token.raw.toUpperCase();
  return (
    hasCase &&
    at > 0 &&
    isName(tokens[at]) &&
    !comparativeOf(tokens[at].word) &&
    !FRAGILE.has(tokens[at].word) &&
    isName(tokens[at + 1]) &&
    adviceOn(tokens[at].word) !== undefined
  );
}

function isLoadedPhrase(sentence: Sentence, at: number): boolean {
  const { tokens } = sentence;
  const { word } = tokens[at];
  const next = sentence.scanner(at + 1).token;
  if (word === "as") return [2, 3, 4].some((offset) => sentence.wordAt(at + offset) === "as");
  if (word === "by")
    return next?.kind === "time" || next?.kind === "date" || next?.kind === "number";
  if (/^(?:about|over|under|circa)$/.test(word))
    return next?.kind === "number" || next?.kind === "time";
  if (word === "up" && /^(?:sign|pick|show|went|came|dress|end)/.test(sentence.wordAt(at - 1)))
    return false;
  return sentence.scanner(at).sees(...LOADED_PHRASES);
}

/** The word of the grammar that this one is a slip for. */
function slipFor(token: Token, canBeName: boolean): string | undefined {
  const word = token.word.replace("'", "");
  if (word.length > 10 || NOT_SLIPS.has(word) || isFunctionWord(word)) return undefined;
  if (canBeName && isCapitalised(token)) return undefined;
  for (const fragile of FRAGILE) {
    if (isSlip(word, fragile)) return fragile.replace(/(?<=[sd]|re)nt$/, "n't");
  }
  return undefined;
}

/** Only near misses that are unlikely to be real words count: "house" is no slip for "horse". */
function misspeltItem(token: Token, at: number, setting: Setting): string | undefined {
  const { word } = token;
  if (word.length < 3 || isFunctionWord(word) || dimensionsHinted(token.key).length > 0) return;
  const isName = at > 0 && isCapitalised(token) && word.length > 3;
  const { vocabulary } = setting;
  const swaps = Array.from({ length: Math.min(word.length, 30) - 1 }, (_, index) =>
    swapped(word, index),
  );
  const swap = swaps.find((one) => one !== word && vocabulary.has(one));
  if (swap !== undefined || !isName) return swap;
  const guess = nearestItem(word, setting);
  return guess !== undefined && isSlip(word, guess.toLowerCase()) ? guess : undefined;
}

function isSlip(word: string, meant: string): boolean {
  return (
    Math.abs(word.length - meant.length) <= 1 &&
    (distance(word, meant) === 1 || isSwap(word, meant))
  );
}

function isSwap(word: string, meant: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== meant[index]);
  return at >= 0 && swapped(word, at) === meant;
}

function swapped(word: string, at: number): string {
  return word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
}

export function nearestItem(word: string, { topics }: Setting): string | undefined {
  return nearest(
    word,
    topics.flatMap(({ spellings }) => spellings),
  );
}
