import type { Store } from "../engine/store.ts";
import type { Model } from "../model/build.ts";
import type { Var } from "../state/domains.ts";
import { Branching } from "./branching.ts";
import { Conflict } from "./conflict.ts";
import { Nogoods } from "./nogoods.ts";

/** Failures before the first restart. Later runs grow with the failures so far. */
const RESTART = 300;

/**
 * Depth-first search that learns a clause from each failure, jumps back and restarts. Decisions up
 * to the `floor` have had solutions under them, and are left only by trying their opposites.
 */
export class Tree {
  nodes = 0;
  failures = 0;
  private readonly model: Model;
  private readonly store: Store;
  private readonly branching: Branching;
  /** Made at the first failure, which many searches never meet. */
  private conflict: Conflict | undefined = undefined;
  private nogoods: Nogoods | undefined = undefined;
  /** The domains before the first decision. */
  private readonly root: number[];
  /** For each decision: the trail's length before it, its variable and its value. */
  private readonly marks: number[] = [];
  private readonly vars: Var[] = [];
  private readonly values: number[] = [];
  private floor = 0;
  private restartAt = RESTART;
  private state: "searching" | "solved" | "exhausted" = "searching";

  constructor(model: Model) {
    this.model = model;
    this.store = model.store;
    this.branching = new Branching(model);
    this.root = model.store.bits.slice();
  }

  advance(): "solved" | "exhausted" | "paused" {
    if (this.state === "solved") this.flip(this.marks.length);
    while (this.state === "searching") {
      const outcome = this.store.propagate();
      if (outcome === "paused") return outcome;
      if (outcome === "failed") this.recover();
      else this.decide();
    }
    return this.state;
  }

  solution(): number[] {
    this.store.work += this.model.varOf.length;
    return this.model.varOf.map((x, i) => this.store.min(x) + this.model.offsetOf[i]);
  }

  private decide(): void {
    const { store, marks } = this;
    if (this.failures >= this.restartAt) {
      this.restartAt = this.failures + RESTART + (this.failures >> 2);
      this.backTo(this.floor);
    }
    const x = this.branching.choose(marks.length);
    if (x < 0) {
      this.state = "solved";
      return;
    }
    if (marks.length === 0) for (let i = 0; i < this.root.length; i++) this.root[i] = store.bits[i];
    const value = store.min(x);
    this.nodes++;
    this.vars[marks.length] = x;
    this.values[marks.length] = value;
    marks.push(store.mark());
    store.cause = undefined;
    store.fix(x, value);
  }

  private recover(): void {
    const { store, marks, floor } = this;
    this.failures++;
    if (marks.length > floor) this.conflict ??= new Conflict(store, this.root);
    const lesson = marks.length > floor ? this.conflict?.analyze(marks, floor) : undefined;
    if (lesson === undefined) {
      this.flip(floor);
      return;
    }
    this.branching.reward(lesson.clause);
    this.backTo(Math.max(lesson.depth, floor));
    this.nogoods ??= new Nogoods(store.variables);
    this.nogoods.add(store, lesson.clause);
    store.observer = this.nogoods;
    lesson.clause.enforce(store);
  }

  /** All under the decision at `depth` has been seen, so takes its opposite for good. */
  private flip(depth: number): void {
    this.state = depth === 0 ? "exhausted" : "searching";
    if (depth === 0) return;
    this.floor = depth - 1;
    this.backTo(this.floor);
    this.store.cause = undefined;
    this.store.remove(this.vars[this.floor], this.values[this.floor]);
  }

  private backTo(depth: number): void {
    if (depth === this.marks.length) return;
    this.store.restore(this.marks[depth]);
    this.marks.length = depth;
  }
}
