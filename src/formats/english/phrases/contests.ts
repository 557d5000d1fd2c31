import { comparativeCalled } from "../lexicon/comparatives.ts";
import { PEOPLE } from "../lexicon/words.ts";
import type { Scanner } from "../text/patterns.ts";
import type { Relation } from "./relations.ts";
import type { Sentence } from "./sentence.ts";

/** Verbs that compare, each with the comparative that it stands for. The passives come first. */
const VERBS = [
  ["beaten|defeated|outranked by", "to~trail"],
  ["lost|loses to", "to~trail"],
  ["trailed|trails", "to~trail"],
  ["beat|beats|defeated|outranked|outranks", "to~beat"],
  ["outweighs|outweighed", "heavier"],
] as const;

/** "Beat Ben" and "lost to the runner in red" compare two owners, but "beat the drum" does not. */
export function takeContest(
  scanner: Scanner,
  sentence: Sentence,
): Pick<Relation, "shape" | "comparative"> | undefined {
  const word = VERBS.find(([phrase]) => scanner.take(phrase))?.[1];
  if (word === undefined || !isOwnerAt(sentence, scanner.at)) return undefined;
  return { shape: "offset", comparative: comparativeCalled(word) };
}

/** The owners are what the first category of names lists. */
function isOwnerAt({ tokens, matches, setting }: Sentence, at: number): boolean {
  const owners = setting.topics.find(({ scales }) => scales.length === 0);
  const nameAt = at + Number(tokens[at]?.word === "the");
  const match = matches.get(nameAt);
  if (match?.entries.every(({ items }) => setting.topicOf(items[0]) === owners)) return true;
  const nounAt = match?.next ?? nameAt;
  const noun = tokens[nounAt + Number(tokens[nounAt]?.word === "'s")];
  if (noun === undefined) return false;
  return PEOPLE.has(noun.word) || noun.word === "one" || owners?.keys.has(noun.key) === true;
}
