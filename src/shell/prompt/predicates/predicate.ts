import type { Pause, Term } from "../../../runtime/index.ts";
import type { Session } from "../session.ts";

/** A convenience of the prompt. A user's own predicate of the same name hides it. */
export interface PromptPredicate {
  /** Its name and modes, such as `mark(+A, +B, +Truth)`, which also give its arity. */
  readonly usage: string;
  /** Its first line is its summary in `help`; `help(Name)` shows all of it. */
  readonly help: string;
  /**
   * Returns whether it succeeds. A generator may yield `PAUSE`, or several answers as a `Search`
   * does. A `Failure` or a `PuzzleError` that it throws becomes a Prolog error.
   */
  run(args: Term[], session: Session): boolean | Generator<boolean | Pause, boolean, void>;
}
