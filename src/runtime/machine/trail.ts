import { type Attribute, struct, type Term, Var } from "../terms/index.ts";

/** A point to come back to: how long the trail was, and which variables existed. */
export interface TrailMark {
  trailHeight: number;
  readonly variableBoundary: number;
}

const SHORTEST_TIDIED = 100_000;

/** Makes the changes that backtracking must take back, and takes them back. */
export class Trail {
  /** Variables from this id on are younger than the last choice: backtracking forgets them anyway. */
  boundary = 0;
  /** Goals to run before the next one: the hooks of attributed variables that were just bound. */
  woken: Term[] = [];
  /** Told of each variable whose attributes are set. */
  onAttribute: ((variable: Var) => void) | undefined = undefined;
  private readonly entries: (Var | (() => void))[] = [];
  private tidyAt = SHORTEST_TIDIED;

  get height(): number {
    return this.entries.length;
  }

  bind(variable: Var, value: Term): void {
    variable.binding = value;
    if (variable.id < this.boundary) this.entries.push(variable);
    if (variable.attributes !== undefined) this.wake(variable.attributes, value);
  }

  /** Sets a variable's attribute for a module, or removes it. */
  setAttribute(variable: Var, module: string, value: Term | undefined): void {
    const before = variable.attributes;
    variable.attributes = withAttribute(before, module, value);
    this.onAttribute?.(variable);
    if (variable.id >= this.boundary) return;
    this.onUndo(() => {
      variable.attributes = before;
    });
  }

  onUndo(undo: () => void): void {
    this.entries.push(undo);
  }

  undoTo(height: number): void {
    const entries = this.entries;
    while (entries.length > height) {
      const entry = entries.pop();
      if (entry instanceof Var) entry.binding = undefined;
      else entry?.();
    }
    if (this.woken.length > 0) this.woken = [];
  }

  /** Runs an experiment and undoes all that it bound, waking nothing. */
  trying<Result>(experiment: () => Result): Result {
    const { boundary, height, woken } = this;
    this.boundary = Number.POSITIVE_INFINITY;
    this.woken = [];
    try {
      return experiment();
    } finally {
      this.undoTo(height);
      this.boundary = boundary;
      this.woken = woken;
    }
  }

  /** The variables bound since the trail had this height. */
  boundSince(height: number): Var[] {
    return this.entries.slice(height).filter((entry) => entry instanceof Var);
  }

  /** Drops the entries that only a choice since cut had needed, so that long loops stay small. */
  tidy(marks: readonly TrailMark[]): void {
    const entries = this.entries;
    if (entries.length < this.tidyAt) return;
    let kept = 0;
    marks.forEach((mark, at) => {
      const start = mark.trailHeight;
      const end = marks[at + 1]?.trailHeight ?? entries.length;
      mark.trailHeight = kept;
      for (let from = start; from < end; from++) {
        const entry = entries[from];
        if (!(entry instanceof Var) || entry.id < mark.variableBoundary) entries[kept++] = entry;
      }
    });
    entries.length = kept;
    this.tidyAt = SHORTEST_TIDIED + 2 * (kept + marks.length);
  }

  private wake(attributes: Attribute, value: Term): void {
    for (let link: Attribute | undefined = attributes; link !== undefined; link = link.next) {
      this.woken.push(struct(":", link.module, struct("attr_unify_hook", link.value, value)));
    }
  }
}

function withAttribute(
  link: Attribute | undefined,
  module: string,
  value: Term | undefined,
): Attribute | undefined {
  if (link === undefined || link.module === module) {
    return value === undefined ? link?.next : { module, value, next: link?.next };
  }
  return { module: link.module, value: link.value, next: withAttribute(link.next, module, value) };
}
