/** A stretch of a clue's text, by string index. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Why some words cannot be read. */
export class Refusal {
  readonly at: Stretch;
  /** Given the words in question, already in quotes. */
  readonly explain: (words: string) => string;

  constructor(at: Stretch, explain: (words: string) => string) {
    this.at = { start: at.start, end: at.end };
    this.explain = explain;
  }
}

/** A refusal that gives only the cause, since the way out depends on the whole sentence. */
export class Doubt extends Refusal {
  /** What to advise if no declaration would mend it. */
  readonly hint: string | undefined;

  constructor(at: Stretch, explain: Refusal["explain"], hint?: string) {
    super(at, explain);
    this.hint = hint;
  }
}

export function across(first: Stretch, last: Stretch): Stretch {
  return { start: first.start, end: last.end };
}

export function doubtOf(word: Stretch): Refusal {
  return new Doubt(word, (words) => `cannot tell what ${words} means here`);
}
