import { comparativeOf } from "../lexicon/comparatives.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { adviceOn, HOUSES, isFunctionWord, SLOTS, wordsOf } from "../lexicon/words.ts";
import type { Scanner } from "../text/patterns.ts";
import type { Token } from "../text/tokens.ts";
import type { Sentence } from "./sentence.ts";

const MOST_UNIT_WORDS = 3;
const ADVERBS = wordsOf("down up over along further farther directly immediately just exactly");

/** "$20", "2 laps", "a half-hour". */
export interface Amount {
  readonly value: number;
  readonly isMoney: boolean;
  /** The stems of its unit words. */
  readonly keys: readonly string[];
}

/** One amount, or the two of "1 hour and 30 minutes". */
export function takeAmounts(scanner: Scanner, sentence: Sentence): Amount[] | undefined {
  const first = takeAmount(scanner, sentence);
  if (first === undefined) return undefined;
  const larger = unitOf(first.keys[0]);
  const second = scanner.try(() => {
    scanner.take("and");
    const amount = takeAmount(scanner, sentence);
    const unit = amount && unitOf(amount.keys[0]);
    return larger && unit?.family === larger.family && unit.size < larger.size ? amount : undefined;
  });
  return second === undefined ? [first] : [first, second];
}

/** How a real difference compares with the amount that follows. */
export function takeBound(scanner: Scanner): "=" | ">=" | ">" {
  if (scanner.take("at least")) return ">=";
  if (scanner.take("more than", "over")) return ">";
  if (scanner.wordAt(-1) !== "the") scanner.take("exactly|precisely|just|only");
  return "=";
}

function takeAmount(scanner: Scanner, sentence: Sentence): Amount | undefined {
  return (
    scanner.try(() => takeNumbered(scanner, sentence)) ??
    scanner.try(() => takeSingle(scanner, sentence))
  );
}

function takeNumbered(scanner: Scanner, sentence: Sentence): Amount | undefined {
  const { at } = scanner;
  const number = scanner.takeKind("number");
  if (number === undefined || (number.isJoined && sentence.tokens[at - 1]?.kind === "word")) return;
  const match = sentence.matches.get(at);
  // "Lane 3" is a label and a name, but "lost 4 fewer" and "cost 5 dollars more" have a verb.
  const isMeasuring = scanner.sees("more|less|fewer") || unitOf(scanner.token?.key ?? "");
  if (!isMeasuring && match?.entries.some((entry) => sentence.isLabelled(at, entry))) return;
  // "One" is mostly a pronoun, and an item is mostly meant as one, so their units must be known.
  const isPronoun = scanner.wordAt(-2) === "the" || isAfterName(sentence, at);
  if (number.word === "one" && isPronoun) return undefined;
  const isStrict = match !== undefined || number.word === "one" || number.isMarked;
  let half = scanner.take("and a half") ? 0.5 : 0;
  const keys: string[] = [];
  while (
    keys.length < MOST_UNIT_WORDS &&
    isUnitWord(scanner, sentence, isStrict, number.isMarked)
  ) {
    keys.push(sentence.tokens[scanner.at++].key);
  }
  if (scanner.take("and a half")) half = 0.5;
  if (scanner.take("per", "a|an") && !isUnitWord(scanner, sentence, false, false)) return undefined;
  if (["per", "a", "an"].includes(scanner.wordAt(-1))) scanner.at++;
  else scanner.take("each|apiece");
  return { value: number.value + half, isMoney: number.isMarked, keys };
}

/** "The red one", where "one" is no number. */
function isAfterName(sentence: Sentence, at: number): boolean {
  return (
    sentence.matches.has(at - 1) &&
    sentence.wordAt(at - 2) === "the" &&
    !isCounted(sentence.tokens[at + 1], sentence)
  );
}

/** "A year", "the day", "half an hour", "an hour and a half". */
function takeSingle(scanner: Scanner, sentence: Sentence): Amount | undefined {
  const isPlace = ["in", "on", "at"].includes(scanner.wordAt(-1));
  let value = 1;
  if (scanner.take("half a|an", "a|one half of? a|an?")) value = 0.5;
  else if (scanner.take("a quarter of? a|an?")) value = 0.25;
  else if (scanner.sees("the day|night|week|month|year|hour")) scanner.at++;
  else if (isPlace || !scanner.take("a|an")) return undefined;
  const unit = scanner.token;
  if (unit === undefined || HOUSES.has(unit.word)) return undefined;
  const isMoney = /^(?:dollar|buck|euro)$/.test(unit.word);
  // "A point higher" is an amount, but "a score higher" is not.
  const isMeasure =
    dimensionNamed(unit.key) !== undefined && !SLOTS.has(unit.word) && unit.word !== "floor";
  if (isMeasure || !isCounted(unit, sentence) || /[^s]s$/.test(unit.word)) return undefined;
  scanner.at++;
  if (scanner.take("and a half")) value += 0.5;
  return { value, isMoney, keys: isMoney ? [] : [unit.key] };
}

function isUnitWord(
  scanner: Scanner,
  sentence: Sentence,
  isStrict: boolean,
  isMoney: boolean,
): boolean {
  const { token } = scanner;
  if (token === undefined || (token.kind !== "word" && token.word !== "second")) return false;
  const { word } = token;
  if (isFunctionWord(word) || comparativeOf(word) || adviceOn(word) || ADVERBS.has(word))
    return false;
  return !isMoney && (!isStrict || isCounted(token, sentence));
}

/** Whether amounts of something in this puzzle can be given in this word. */
function isCounted(token: Token | undefined, { setting }: Sentence): boolean {
  if (token === undefined) return false;
  const { key, word } = token;
  if (unitOf(key) !== undefined || SLOTS.has(word) || /^(?:step|rank|floor|level)s?$/.test(word))
    return true;
  return setting.topics.some(
    ({ keys, scales }, category) =>
      scales.length > 0 && (keys.has(key) || setting.usage[category].units.has(key)),
  );
}
