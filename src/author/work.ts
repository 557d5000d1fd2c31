import type { Work } from "../deduce/index.ts";

/** What long work is doing now, for a status line. */
export interface Progress {
  activity: string;
}

/** The result of the work, or undefined if it is still going when `isOver` says to stop. */
export function* unless<Result>(
  isOver: () => boolean,
  work: Work<Result>,
): Work<Result | undefined> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (isOver()) return undefined;
    yield step.value;
  }
}

/** Gives up after so many pauses: a few milliseconds each, and as many on every machine. */
export function within<Result>(pauses: number, work: Work<Result>): Work<Result | undefined> {
  let left = pauses;
  return unless(() => left-- <= 0, work);
}
