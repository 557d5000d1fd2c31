import type { Store } from "../engine/store.ts";
import { buildModel, type Model, type Work } from "../model/build.ts";
import type { Problem } from "../model/problem.ts";
import type { Var } from "../state/domains.ts";
import { Branching } from "./branching.ts";
import { Conflict } from "./conflict.ts";
import { Nogoods } from "./nogoods.ts";

/** Gives a problem's solutions one at a time, each exactly once, always in the same order. */
export class Search {
  private readonly problem: Problem;
  private tree: Tree | "unbuilt" | "empty" = "unbuilt";

  constructor(problem: Problem) {
    this.problem = problem;
  }

  get nodes(): number {
    return typeof this.tree === "string" ? 0 : this.tree.nodes;
  }

  get failures(): number {
    return typeof this.tree === "string" ? Number(this.tree === "empty") : this.tree.failures;
  }

  /** Each variable's value in the next solution, or undefined if there are no more. */
  *next(): Work<number[] | undefined> {
    if (this.tree === "unbuilt") {
      const model = yield* buildModel(this.problem);
      this.tree = model === undefined ? "empty" : new Tree(model);
    }
    const { tree } = this;
    if (tree === "empty") return undefined;
    for (;;) {
      const outcome = tree.advance();
      if (outcome !== "paused") return outcome === "solved" ? tree.solution() : undefined;
      yield;
    }
  }
}

const RESTART = 100;

/**
 * Depth-first search that learns a clause from each failure, jumps back and restarts. Decisions up
 * to the `floor` have had solutions under them, and are left only by trying their opposites.
 */
class Tree {
  nodes = 0;
  failures = 0;
  private readonly model: Model;
  private readonly store: Store;
  private readonly branching: Branching;
  private learner: { conflict: Conflict; nogoods: Nogoods } | undefined = undefined;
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
    const nogoods = new Nogoods(Array.from({ length: this.store.variables }, (_, x) => x));
    this.store.post(nogoods);
    this.learner = { conflict: new Conflict(this.store, this.root), nogoods };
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
    return this.model.varOf.map((x) => this.store.min(x));
  }

  private decide(): void {
    const { store, marks } = this;
    if (this.failures >= this.restartAt) {
      this.restartAt = this.failures + RESTART + (this.failures >> 3);
      this.backTo(this.floor);
    }
    const x = this.branching.choose(marks.length);
    if (x < 0) {
      this.state = "solved";
      return;
    }
    if (marks.length === 0) for (let i = 0; i < this.root.length; i++) this.root[i] = store.bits[i];
    const value = this.branching.value(x);
    this.nodes++;
    this.vars[marks.length] = x;
    this.values[marks.length] = value;
    marks.push(store.mark());
    store.cause = undefined;
    store.fix(x, value);
  }

  private recover(): void {
    const { store, marks, learner } = this;
    this.failures++;
    const lesson =
      marks.length > this.floor ? learner?.conflict.analyze(marks, this.floor) : undefined;
    if (lesson === undefined || learner === undefined) {
      this.flip(this.floor);
      return;
    }
    this.branching.reward(learner.conflict.involved);
    this.backTo(Math.max(lesson.depth, this.floor));
    learner.nogoods.add(store, lesson.clause);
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
