import { stem } from "../lexicon/stems.ts";
import { ARTICLES, HOUSES, isFunctionWord, PEOPLE, TITLES } from "../lexicon/words.ts";
import type { Mention, Piece } from "../phrases/pieces.ts";
import type { Setting } from "../phrases/setting.ts";
import type { Cursor } from "./cursor.ts";

export const KINDS_OF_PEOPLE = "nationality job occupation profession career";

/** A "figure" is a person by a trade or an age alone, whom another may have picked or hired. */
export type WholeOwner = "person" | "figure" | "house";

/**
 * What the phrase that begins at a piece describes, where that is a whole owner and no mere item.
 * The verb's words lie between `verbAt` and the cursor.
 */
export function ownerAt(cursor: Cursor, at: number, verbAt: number): WholeOwner | undefined {
  const { pieces, setting, next } = cursor;
  const hasArticle = ARTICLES.has(wordOf(pieces[at]));
  const isNamed = at + Number(hasArticle) === cursor.at && next?.kind === "mention";
  const nounAt = at + Number(hasArticle) + Number(isNamed);
  const noun = wordOf(pieces[nounAt]);
  // "Who loves the soup eater" is only a clumsy way to say who loves soup.
  if (isNamed && noun === "eater" && wordOf(pieces[at - 2]) === "who") return undefined;
  if (hasArticle && (PEOPLE.has(noun) || /^who(?:se|m)?$/.test(wordOf(pieces[nounAt + 1]))))
    return "person";
  const isDefinite = wordOf(pieces[at]) === "the";
  const isOwned = isNamed && noun === "'s" && !ARTICLES.has(wordOf(pieces[at - 1]));
  if ((isDefinite || isOwned) && isSubjectsKind(cursor, verbAt, nounAt + Number(isOwned)))
    return "person";
  if (!isNamed) return undefined;
  const isRow = setting.shape === "row";
  const { kind, members } = next.referent;
  if (isRow && hasArticle && (HOUSES.has(noun) || kind === "houses")) return "house";
  if (kind === "houses" || pieces[nounAt]?.kind === "word") return undefined;
  const isAged = isDefinite && setting.topicOf(members[0]).scales[0]?.dimension === "age";
  if (isAged || (isDefinite && !isRow && isKindOfPerson(setting, members[0], KINDS_OF_PEOPLE)))
    return "figure";
  const kinds = hasArticle ? KINDS_OF_PEOPLE : "name person";
  const isPerson = isRow && isKindOfPerson(setting, members[0], kinds);
  return isPerson && !ARTICLES.has(wordOf(pieces[at - 1])) ? "person" : undefined;
}

export function isKindOfPerson(setting: Setting, item: number, kinds: string): boolean {
  const { keys } = setting.topicOf(item);
  return keys.size === 1 && kinds.split(" ").some((kind) => keys.has(stem(kind)));
}

export function wordOf(piece: Piece | undefined): string {
  return piece?.kind === "word" ? piece.token.word : "";
}

/** In "The Rams played the team with 7 wins", the object is one more of what the subject is. */
function isSubjectsKind({ pieces, setting }: Cursor, verbAt: number, nounAt: number): boolean {
  const [noun, after] = [pieces[nounAt], pieces[nounAt + 1]];
  const subject = bareSubject(pieces, verbAt);
  if (subject?.referent.kind !== "items" || noun?.kind !== "word") return false;
  const { keys, scales } = setting.topicOf(subject.referent.members[0]);
  const isHead =
    after?.kind !== "word" || (isFunctionWord(wordOf(after)) && wordOf(after) !== "'s");
  return isHead && scales.length === 0 && keys.size === 1 && keys.has(noun.token.key);
}

/** A name that opens the sentence and is the whole of its subject. */
function bareSubject(pieces: readonly Piece[], verbAt: number): Mention | undefined {
  const at = Number(wordOf(pieces[0]) === "the" || TITLES.has(wordOf(pieces[0])));
  const [subject, following] = [pieces[at], pieces[at + 1]];
  const isWhole = verbAt === at + 1 && wordOf(following) !== "'s";
  return isWhole && subject.kind === "mention" ? subject : undefined;
}
