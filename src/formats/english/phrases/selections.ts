import { type Comparison, compares, type Item } from "../../../puzzle/index.ts";
import { comparativeBehind, comparativeCalled, comparativeOf } from "../lexicon/comparatives.ts";
import { stem } from "../lexicon/stems.ts";
import { GENDERED, isFunctionWord } from "../lexicon/words.ts";
import type { Scale } from "../scales/scale.ts";
import type { Scanner } from "../text/patterns.ts";
import { across, Refusal } from "../text/refusal.ts";
import { takeAmounts } from "./amounts.ts";
import { chooseScale, convert } from "./choose-scale.ts";
import type { Question } from "./evidence.ts";
import type { Relation } from "./relations.ts";
import type { Sentence } from "./sentence.ts";

/** Some of a scale's values, by index: what "the oldest" and "at least $5" pick out. */
export interface Selection {
  readonly scale: Scale;
  readonly indices: readonly Item[];
}

const BOUNDS: readonly (readonly [string, Comparison])[] = [
  ["at least", ">="],
  ["at most", "<="],
  ["over", ">"],
  ["under", "<"],
];

/** "Oldest", "second cheapest", "most expensive", "the most goals", "last". */
export function takeExtreme(
  scanner: Scanner,
  sentence: Sentence,
  cues: readonly string[],
): Selection | undefined {
  const start = scanner.at;
  const hasRank =
    comparativeBehind(scanner.wordAt(/^(?:to|from)$/.test(scanner.wordAt(1)) ? 2 : 1)) !==
    undefined;
  const rank = (hasRank && scanner.takeKind("ordinal")?.value) || 1;
  if (scanner.at > start) scanner.take("to|from");
  const word = comparativeBehind(scanner.word);
  if (word === undefined || scanner.wordAt(-1) === "at" || sentence.matches.has(scanner.at)) return;
  scanner.at++;
  const ofAdjective =
    word === "more" || word === "less" ? comparativeOf(word, scanner.word) : undefined;
  if (ofAdjective !== undefined) scanner.at++;
  const at = across(sentence.tokens[start], sentence.tokens[scanner.at - 1]);
  const noun =
    scanner.token?.kind === "word" && !isFunctionWord(scanner.word) ? scanner.token : undefined;
  if (!takeWholeGroup(scanner, sentence) && isRestricted(scanner, sentence)) {
    throw new Refusal(
      at,
      (words) => `${words} is read only of all the items; compare two with "than"`,
    );
  }
  const comparative = ofAdjective ?? comparativeCalled(word);
  const nouns = noun === undefined ? [] : [noun.key];
  const scale = chooseScale({ comparative, amounts: [], nouns, cues, at }, sentence.setting);
  const sign = comparative.fits.get(scale.dimension)?.sign ?? 1;
  const value = scale.values.toSorted((a, b) => sign * (b - a))[rank - 1];
  return select(scale, "=", value);
}

/** "The winner" of a puzzle with places, but not "the winner of the cup". */
export function takeWinner(scanner: Scanner, { setting }: Sentence): Selection | undefined {
  if (scanner.wordAt(-1) !== "the" || !scanner.take("winner")) return undefined;
  const ranks = setting.topics.flatMap(({ scales }) =>
    scales.filter(({ dimension }) => dimension === "rank"),
  );
  const isDescribed = /^(?:of|who|whose|that|with|from|in|at|on|for|\w+ing)$/.test(
    scanner.wordAt(0),
  );
  const isEveryone = setting.keys.has(stem("winner")) || setting.everyone?.has(stem("winner"));
  if (ranks.length !== 1 || isDescribed || isEveryone) return undefined;
  return select(ranks[0], "=", ranks[0].perUnit);
}

/** "At least $5", "under 30". */
export function takeBounded(
  scanner: Scanner,
  sentence: Sentence,
  cues: readonly string[],
): Selection | undefined {
  const start = sentence.tokens[scanner.at];
  const op = BOUNDS.find(([phrase]) => scanner.take(phrase))?.[1];
  if (op === undefined || scanner.sees("one of")) return undefined;
  const hint = hintAt(sentence, scanner.at);
  const amounts = takeAmounts(scanner, sentence);
  if (amounts === undefined || comparativeOf(scanner.word) !== undefined) return undefined;
  const at = across(start, sentence.tokens[scanner.at - 1]);
  const question = {
    comparative: comparativeCalled("greater"),
    amounts,
    nouns: [],
    cues,
    hint,
    at,
  };
  return threshold(question, sentence, () => op);
}

/** "23 or older", "$5 or more", at the end of a clue. */
export function takeOpenEnded(
  scanner: Scanner,
  sentence: Sentence,
  cues: readonly string[],
): Selection | undefined {
  const start = sentence.tokens[scanner.at];
  const hint = hintAt(sentence, scanner.at);
  const amounts = start.kind === "number" ? takeAmounts(scanner, sentence) : undefined;
  const comparative = amounts && scanner.take("or") ? comparativeOf(scanner.word) : undefined;
  if (!amounts || !comparative || scanner.wordAt(1) !== "") return undefined;
  const at = across(start, sentence.tokens[scanner.at++]);
  const question = { comparative, amounts, nouns: [], cues, hint, at };
  return threshold(question, sentence, (sign) => (sign > 0 ? ">=" : "<="));
}

/** What follows "more than" or "before" when that is a bare amount, and no item. */
export function takeLimit(
  scanner: Scanner,
  sentence: Sentence,
  relation: Relation,
  question: Question,
): Selection | undefined {
  const { token } = scanner;
  const isOpen = relation.shape === "offset" && relation.amounts.length === 0 && !relation.isDirect;
  if (token === undefined || !isOpen || sentence.matches.has(scanner.at)) return undefined;
  const at = across(question.at, token);
  if (token.kind === "time" && token.isMarked) {
    scanner.at++;
    const scale = chooseScale(
      { ...question, amounts: [{ value: 1, isMoney: false, keys: ["minut"] }], at },
      sentence.setting,
    );
    if (scale.dimension !== "when" || scale.values.some((value) => value >= 24 * 60))
      return undefined;
    return select(
      scale,
      (relation.comparative.fits.get("when")?.sign ?? 1) > 0 ? ">" : "<",
      token.value,
    );
  }
  const amounts = token.kind === "number" ? takeAmounts(scanner, sentence) : undefined;
  if (amounts === undefined) return undefined;
  return threshold({ ...question, amounts, at }, sentence, (sign) => (sign > 0 ? ">" : "<"));
}

/** "Of all", or "of the four" where there are four. */
function takeWholeGroup(scanner: Scanner, { setting }: Sentence): boolean {
  const isCounted = (): true | undefined =>
    (scanner.take("of the|all") &&
      scanner.takeKind("number")?.value === setting.size &&
      (scanner.wordAt(0) === "" || isFunctionWord(scanner.wordAt(0)))) ||
    undefined;
  return scanner.try(isCounted) ?? scanner.take("of all", "of the group");
}

/** "The oldest girl" and "the oldest of the singers" may be the oldest of only some. */
function isRestricted(scanner: Scanner, { setting }: Sentence): boolean {
  const isSubset = (word: string): boolean =>
    GENDERED.has(word) && !setting.everyone?.has(stem(word));
  const following = [scanner.wordAt(0), scanner.wordAt(1)];
  const isNearest = /^(?:closest|nearest)$/.test(scanner.wordAt(-1)) && following[0] === "to";
  return isNearest || following.some((word) => isSubset(word) || word === "of" || word === "among");
}

function threshold(
  question: Question,
  { setting }: Sentence,
  op: (sign: number) => Comparison,
): Selection | undefined {
  const scale = chooseScale(question, setting);
  // "Older than 30" is about ages, whatever years of birth there are.
  if (
    scale.dimension === "when" ||
    (scale.dimension === "year" && question.amounts[0].value < Math.min(...scale.values) / 2)
  )
    return;
  const limit = question.amounts.reduce((sum, one) => sum + (convert(one, scale, setting) ?? 0), 0);
  return select(scale, op(question.comparative.fits.get(scale.dimension)?.sign ?? 1), limit);
}

function hintAt({ matches, setting }: Sentence, at: number): number | undefined {
  const entries = matches.get(at)?.entries;
  return entries?.length === 1 ? setting.categoryOf(entries[0].items[0]) : undefined;
}

function select(scale: Scale, op: Comparison, limit: number): Selection {
  const indices = scale.values.flatMap((value, index) =>
    compares(op, value, limit) ? [index] : [],
  );
  return { scale, indices };
}
