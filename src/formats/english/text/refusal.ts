/** A stretch of a clue's text, by string index. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Ends the reading of one clue. It is no `Error`: a file may have many, and traces are slow. */
export class Refusal {
  readonly at: Stretch;
  /** Given the words in question, already in quotes. */
  readonly explain: (words: string) => string;

  constructor(at: Stretch, explain: (words: string) => string) {
    this.at = { start: at.start, end: at.end };
    this.explain = explain;
  }
}

export function across(first: Stretch, last: Stretch): Stretch {
  return { start: first.start, end: last.end };
}

/** The result of `read`, or the refusal that it throws. */
export function attempt<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
