// The kinds of phrase, and what each means. The other files of this folder give their rules.

import type { Condition, Item, Comparison as Op } from "../../../puzzle/index.ts";
import type { Comparative } from "../lexicon/comparatives.ts";
import type { VerbClass } from "../lexicon/verbs.ts";
import type { Description, Joiner, Said } from "../meaning/logic.ts";
import type { Amount, Degree } from "../meaning/orders.ts";
import type { Referent } from "../meaning/pronouns.ts";
import type { Sentence } from "../meaning/sentence.ts";
import type { Token } from "../text/tokens.ts";
import { Grammar } from "./chart.ts";

/** What sort of thing a noun phrase names. No verb but "is" may join two of a sort. */
export interface Sort {
  readonly kind: "person" | "house" | "amount" | "thing";
  /** The category that it is of or named after, or the noun for a role such as "guide". */
  readonly role?: number | string;
  /** Whether a noun heads it, as in "the cat owner", and not an item. */
  readonly isNoun?: boolean;
  /** For somebody who does something to the subject, what they do. */
  readonly deed?: Verb;
  /** Whether it is another of the owners, whom only a person can have dealings with. */
  readonly isFellow?: boolean;
}

/** A noun that stands between an owner and an item, as "map" does in "has a map of Ely". */
export interface Carrier {
  readonly noun: Token;
  /** What leads from it to the item: a preposition, "'s", or nothing, as in "an Ely map". */
  readonly link: string;
  readonly isDefinite?: boolean;
}

/** A noun phrase. */
export interface Owner extends Description {
  readonly sort: Sort;
  /** The sorts that verbs and prepositions inside it reach. */
  readonly meets: readonly Sort[];
  /** Whether it has a possessor or a relative clause, and so takes its own facts for granted. */
  readonly isDescribed?: boolean;
  /** Whether it counts, as "the second house" does, so that nothing may narrow it further. */
  readonly isRanked?: boolean;
  /** Whether it could be a clause too, as "the Ford sold in May" could. */
  readonly isClauseLike?: boolean;
  /** Whether it is all of some places, as "the top two" is. */
  readonly isSeveral?: boolean;
  readonly members?: readonly Item[];
  /** Its head, if that is a thing which no category is named after. */
  readonly carrier?: Carrier;
}

export interface List<T> {
  readonly members: readonly T[];
  readonly joiner: Joiner;
  /** Whether it says that they are two, as "both" does. */
  readonly isOfTwo?: boolean;
}

/** How a predicate reaches an item, which its verb must allow. */
export interface Tie {
  /** Empty for a direct object, and "than" for a comparison. */
  readonly preposition: string;
  readonly sort: Sort;
  /** Undefined for filler, and for the row. */
  readonly category?: number;
  readonly isFiller?: boolean;
  readonly carrier?: Carrier;
}

/** What is said of `SELF`: a verb phrase, or any part of one. */
export interface Predicate extends Said {
  /** Each reading of the same with "not". */
  readonly denials: readonly Condition[];
  readonly ties: readonly Tie[];
  readonly meets: readonly Sort[];
  /** Whether it ends in a phrase that would take any further item for itself. */
  readonly isClosed?: boolean;
  readonly isRanked?: boolean;
  readonly isDenied?: boolean;
  /** For "tea and milk", the claim for each. */
  readonly parts?: readonly Condition[];
  /** Its first word. */
  readonly opening?: string;
}

export interface Verb {
  readonly token: Token;
  readonly base: string;
  readonly class: VerbClass | "be" | "unknown";
}

/** The words between a subject and its verb. */
export interface Helpers {
  readonly isDenied: boolean;
  readonly isBe: boolean;
  /** Whether they end in "to", as "is going to" does. */
  readonly isRaised?: boolean;
}

/** The words of a comparison, up to its object. */
export interface Comparison {
  readonly comparative: Comparative;
  readonly degrees: readonly Degree[];
  readonly nouns: readonly Token[];
  readonly cues: readonly Token[];
  /** Whether it holds in either direction, as "next to" does. */
  readonly isMutual?: boolean;
}

/** How many of the others: "at least two people". */
export interface Others {
  readonly op: Op;
  readonly value: number;
}

export interface Clause extends Said {
  /** Whom a following "she" may mean. */
  readonly topics: readonly Referent[];
}

/** Words that name no item, and that the grammar cannot read. */
export interface Unread {
  readonly words: readonly Token[];
}

/** What a question asks for: each answer, with the condition under which it is right. */
export interface Asked {
  readonly answers: readonly { readonly answer: string; readonly condition: Condition }[];
}

export interface Phrases {
  Statement: Clause;
  Clauses: Clause;
  Clause: Clause;
  Question: Asked;
  Query: Asked;
  /** A category, or else the place in the row. */
  Asking: { readonly category?: number };

  Subjects: List<Owner>;
  Owners: List<Owner>;
  MoreOwners: List<Owner>;
  Owner: Owner;
  Nominal: Owner;
  Possessed: Owner;
  Compound: Owner;
  Word: Owner;
  Item: Owner;
  Noun: Owner;
  /** A noun that is true of every owner, as "girl" may not be. */
  Common: Owner;
  Modifier: Predicate;
  Outsider: true;
  Everyone: true;

  Predicates: Predicate;
  MorePredicates: List<Predicate>;
  Predicate: Predicate;
  Helpers: Helpers;
  Helper: Helpers;
  Act: Predicate;
  Complements: Predicate;
  Links: Predicate;
  Link: Predicate;
  Verb: Verb;
  Tail: { readonly joiner: Joiner };

  /** Somebody and what they did, which stands for the time of it. */
  Event: { readonly owner: Owner; readonly verb: Verb; readonly noun?: Token };
  Relation: Predicate;
  Mutual: Predicate;
  Comparison: Comparison;
  Contest: Comparison;
  Direction: Comparison;
  Comparative: Comparative;
  Superlative: Comparative;
  /** How each of a list compares with the next. */
  Sequence: Comparative;
  Adjective: Comparative;
  Degree: { readonly degree: Degree };
  Gap: { readonly degree: Degree };
  /** A preposition that the story uses of everyone's place. */
  Locative: { readonly word: string };
  Bound: { readonly op: "<" | "<=" | ">" | ">=" };
  /** So many times, or with `isPart`, one in so many. */
  Multiple: { readonly count: number; readonly isPart?: boolean };
  Factor: Phrases["Multiple"] & { readonly op: Op };
  Amount: Amount;
  Counted: { readonly nouns: readonly Token[] };
  Aside: { readonly nouns: readonly Token[] };
  Others: Others;
  /** How much of two names is the same. */
  Likeness: { readonly part: "initial" | "word" };
  Place: Owner;
  Range: Owner;
  Value: Token;
  Number: Token;
  Ordinal: Token;
  Decade: Token;
  Plain: Token;
  Unread: Unread;
}

export const grammar = new Grammar<Phrases, Sentence>();
export const { rule, wording, leaf } = grammar;
