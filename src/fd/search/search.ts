import { buildModel, type Work } from "../model/build.ts";
import type { Problem } from "../model/problem.ts";
import { Tree } from "./tree.ts";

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
