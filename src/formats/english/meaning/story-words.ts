// What a file's story shows of its words.

import { stemsOf, verbOf } from "../lexicon/verbs.ts";
import { isFunctionWord, wordsOf } from "../lexicon/words.ts";
import { isCapitalised, phraseOf } from "../text/tokens.ts";
import { narrowed, type Sentence } from "./sentence.ts";
import { isPlain, LONGEST_HEAD, OPENING, prepositionAt } from "./survey.ts";
import { waysTo } from "./ways.ts";

const DISTRIBUTING = wordsOf("each every everyone everybody different");

/** The story's words are mere nouns; the verbs that it uses of everyone mean "goes with". */
export function learnFromStory(sentence: Sentence): void {
  const { tokens, setting } = sentence;
  const isOfEveryone =
    tokens[0].value === setting.size ||
    tokens.filter(({ word }) => word === "one").length === setting.size ||
    tokens.some(({ word }) => DISTRIBUTING.has(word));
  const isDenied = tokens.some(({ word }) => /^(?:not|never|no)$/.test(word));
  if (isOfEveryone) learnDealings(sentence);
  setting.isEachDenied ||= /\b(?:not|never) (?:\w+ ){1,2}(?:a different|one)\b/.test(
    phraseOf(tokens),
  );
  tokens.forEach((token, at) => {
    if (token.word === "will") setting.isFuture = true;
    if (isOfEveryone && !isDenied && /^(?:want|hope)$/.test(token.key)) setting.isWishful = true;
    if (isOfEveryone && !isDenied) setting.terms.add(`${token.word} ${tokens[at + 1]?.key}`);
    if (isOfEveryone && !isDenied && phraseOf(tokens.slice(at + 1, at + 3)) === "a different")
      for (const noun of tokens.slice(at + 3, at + 5))
        setting.terms.add(`${token.word} a ${noun.key}`);
    if (token.word === "last") setting.times.add(`last ${sentence.wordAt(at + 1)}`);
    if (isPlain(token) && !sentence.isNamed(at)) {
      setting.shown.add(token.key);
      if (isInNounPhrase(sentence, at)) setting.nouns.add(token.key);
      if (isOfEveryone && !isDenied) for (const key of stemsOf(token.word)) setting.verbs.add(key);
    }
    const isCounted = /^(?:number|amount) of$/.test(
      `${sentence.wordAt(at - 2)} ${sentence.wordAt(at - 1)}`,
    );
    // "A different number of eggs: 3, 4 or 5" says what that list counts.
    const [listed, rival] = (isCounted && sentence.matches.get(at + 2)?.entries) || [];
    if (listed && !rival && /^[:(]$/.test(sentence.wordAt(at + 1)))
      setting.usage[setting.categoryOf(listed.items[0])].units.add(token.key);
    if (!isOfEveryone || isDenied) return;
    const lead = sentence.before(isCounted ? at - 2 : at).slice(0, 4);
    // "Born in a different town" is of the birth town, and not of the town.
    const [category = -1] = narrowed(
      setting.topics.flatMap(({ keys }, by) => (keys.has(token.key) ? by : [])),
      (by) => lead.some(({ key }) => key !== token.key && setting.topics[by].keys.has(key)),
    );
    if (category < 0) return;
    for (const key of lead.flatMap(({ word }) => stemsOf(word)))
      setting.usage[category].told.add(key);
    const verb = lead.find(
      ({ word }) => !isFunctionWord(word) && (verbOf(word) || /^follows?$/.test(word)),
    );
    if (!verb || !lead.some(({ word }) => /^(?:an?|one|different)$/.test(word))) return;
    const { deeds, ways } = setting.usage[category];
    deeds.add(verb.word);
    const preposition = prepositionAt(sentence, tokens.indexOf(verb) + 1);
    ways.tell(waysTo(setting.topics[category], verbOf(verb.word)?.base ?? "", preposition));
  });
}

/** "Who lost what?" and "who saw which bird" tell how everyone has an item. */
export function learnFromAsking({ tokens, setting }: Sentence): void {
  tokens.forEach(({ word }, at) => {
    const [verb, object, noun] = tokens.slice(at + 1, at + 4);
    if (word !== "who" || !/^(?:what|which)$/.test(object?.word) || isFunctionWord(verb.word))
      return;
    const things = setting.topics.flatMap(({ keys, scales, items }, category) => {
      const isMeant =
        object.word === "which"
          ? keys.has(noun?.key)
          : items.every(([one]) => one && !isCapitalised(one));
      return isMeant && scales.length === 0 && !setting.isTrait(category) ? category : [];
    });
    if (things.length === 1)
      for (const key of stemsOf(verb.word)) setting.usage[things[0]].told.add(key);
  });
}

/** After "Each cooked one dish and judged the others", to judge or to get a dish is not to have it. */
function learnDealings({ tokens, setting }: Sentence): void {
  const other = tokens.findIndex(
    ({ word }, at) =>
      /^(?:others?|another)$/.test(word) && !/^(?:each|one)$/.test(tokens[at - 1]?.word),
  );
  if (other < 0) return;
  const verbs = [
    tokens.findLast(({ word }, at) => at < other && tokens[at - 1]?.word === "and" && verbOf(word)),
    tokens.slice(other, other + 3).find(({ word }) => word.endsWith("ed")),
  ].flatMap((token) => verbOf(token?.word ?? "")?.base ?? []);
  for (const verb of ["get", "receive", "go out", ...verbs]) setting.dealings.add(verb);
}

/** Whether a word follows an article, a number or a preposition, with at most two others between. */
function isInNounPhrase(sentence: Sentence, at: number): boolean {
  const isVerb = verbOf(sentence.wordAt(at)) !== undefined;
  for (let index = at - 1; index >= Math.max(0, at - (isVerb ? 1 : LONGEST_HEAD)); index--) {
    const token = sentence.tokens[index];
    if (token.kind === "number" || OPENING.has(token.word)) return true;
    if (isFunctionWord(token.word)) return !isVerb && /^(?:,|and|or)$/.test(token.word);
  }
  return !isVerb && isCapitalised(sentence.tokens[at]);
}
