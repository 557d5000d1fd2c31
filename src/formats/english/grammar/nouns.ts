import type { Condition } from "../../../puzzle/index.ts";
import { ARTICLES, AUXILIARIES, isFunctionWord } from "../lexicon/words.ts";
import { nearestItem } from "../phrases/free-words.ts";
import type { Mention, Word } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import type { Cursor } from "./cursor.ts";
import { areRivals, identity, isSingle } from "./meaning.ts";
import { noteUnusualVerb } from "./unusual-verbs.ts";

/** "The man who drinks tea", "Ada's red bike": one owner, by one name or by several. */
interface Noun {
  readonly head: Mention;
  /** The free words before the first name. */
  readonly lead: readonly Word[];
  /** That its other names are of the same owner. */
  readonly facts: readonly Condition[];
}

/** Leaves the words after the last name, as they may be the verb. */
export function takeNoun(cursor: Cursor, lead = cursor.takeWords()): Noun {
  const first = cursor.next;
  if (first?.kind !== "mention") throw missingName(cursor, lead);
  noteUnusualVerb(cursor, lead);
  const names = [first];
  for (let at = cursor.joinedAfter(cursor.at); at !== undefined; at = cursor.joinedAfter(at)) {
    names.push(cursor.pieces[at] as Mention);
    cursor.requireShort(names);
    cursor.at = at;
  }
  cursor.at++;
  const head = names.find(isSingle) ?? first;
  const facts = names.filter((name) => name !== head).map((name) => sameOwner(cursor, head, name));
  return { head, lead, facts };
}

/** A noun that must stand for one name alone, as under "not" or "or". */
export function requirePlain(cursor: Cursor, noun: Noun, start: number): Mention {
  if (noun.facts.length === 0) return noun.head;
  throw new Refusal(
    cursor.since(start),
    (words) =>
      `${words} names several items, and it is unclear which of them is meant here; give each a clue of its own`,
  );
}

/** Two items of one category are never one owner's, so the clue must mean something else. */
export function sameOwner(cursor: Cursor, a: Mention, b: Mention): Condition {
  if (isSingle(a) && isSingle(b) && areRivals(a, b, cursor.setting)) {
    throw new Refusal(
      b.start > a.start ? b : a,
      (words) =>
        `${words} is of the same category as another item here, and no word relates the two; ` +
        'compare them with a word such as "before", "next to" or "more than"',
    );
  }
  return identity(a, b);
}

/** Takes the rest of a noun in a list, as long as it does not look like a clause of its own. */
export function takeTail(cursor: Cursor, { lead }: Noun): void {
  const start = cursor.at;
  const tail = cursor.takeWords().map(({ token }) => token.word);
  const isDescribed = lead.some(({ token }) => !ARTICLES.has(token.word)) || tail[0] === "'s";
  const hasVerb =
    tail.some((word) => AUXILIARIES.has(word)) ||
    (lead.length === 0 && tail.length > 1 && /s$|ed$/.test(tail[0]));
  if (isDescribed || !hasVerb) return;
  throw missingName(cursor, cursor.pieces.slice(start, cursor.at) as Word[]);
}

export function missingName(cursor: Cursor, words: readonly Word[]): Refusal {
  const content = words
    .filter(({ token }) => !isFunctionWord(token.word))
    .slice(-6)
    .reverse();
  if (words.length === 0) {
    const where = cursor.next === undefined ? "after" : "before";
    return new Refusal(cursor.here, (text) => `an item is missing ${where} ${text}`);
  }
  const guesses = (): string | undefined =>
    content.map(({ token }) => nearestItem(token.raw, cursor.setting)).find(Boolean);
  return new Refusal({ start: words[0].start, end: words[words.length - 1].end }, (text) => {
    const guess = guesses();
    const advice =
      guess === undefined
        ? 'use the name from its category, or declare another, as in "Brit = english"'
        : `did you mean "${guess}"?`;
    return `no item is named in ${text}; ${advice}`;
  });
}
