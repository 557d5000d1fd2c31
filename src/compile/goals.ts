import type { Condition, Expression, Item, Puzzle } from "../puzzle/index.ts";
import { OPERATORS } from "./clauses.ts";
import { VariableNames } from "./variables.ts";

/** Writes clues as goals of library(clpfd), over one named variable for each item. */
export class GoalWriter {
  readonly solution: string;
  readonly positions: string;
  /** The variable for each category's list, and for each item's position. */
  readonly categories: readonly string[];
  readonly items: readonly string[];
  /** The goals that define each amount which the clues have used. */
  readonly amountGoals: string[] = [];
  private readonly puzzle: Puzzle;
  private readonly names = new VariableNames();
  private readonly amounts = new Map<string, string>();
  /** Goals that must come before the one being written. */
  private definitions: string[] = [];

  constructor(puzzle: Puzzle) {
    const { names } = this;
    this.puzzle = puzzle;
    this.solution = names.fresh("Solution");
    this.positions = names.fresh("Positions");
    this.categories = puzzle.categories.map(({ name }) => names.fresh(name, "Category"));
    this.items = puzzle.categories.flatMap(({ items }, at) =>
      items.map((name) => names.fresh(name, this.categories[at])),
    );
  }

  goals(condition: Condition): string[] {
    if (condition.kind === "and" && condition.conditions.length > 0) {
      return condition.conditions.flatMap((part) => this.goals(part));
    }
    this.definitions = [];
    const goal = this.unification(condition) ?? this.constraint(condition);
    return [...this.definitions, goal];
  }

  /** Unifying is cheaper than `#=`, where both sides are plain and the clue must hold. */
  private unification(condition: Condition): string | undefined {
    if (condition.kind !== "compare" || condition.op !== "=") return undefined;
    const sides = [condition.left, condition.right];
    const kinds = sides.map(({ kind }) => kind);
    const isPlain = kinds.every((kind) => kind === "position" || kind === "number");
    if (!isPlain || !kinds.includes("position")) return undefined;
    return sides.map((side) => this.expression(side)).join(" = ");
  }

  private constraint(condition: Condition): string {
    if (condition.kind === "compare") {
      const { left, op, right } = condition;
      return `${this.expression(left)} ${OPERATORS[op]} ${this.expression(right)}`;
    }
    if (condition.kind === "not") return `#\\ (${this.constraint(condition.condition)})`;
    const { kind, conditions } = condition;
    if (conditions.length === 0) return kind === "and" ? "0 #= 0" : "0 #= 1";
    const parts = conditions.map((part) => {
      const text = this.constraint(part);
      return part.kind === "compare" ? text : `(${text})`;
    });
    if (kind !== "exactlyOne") return parts.join(kind === "and" ? " #/\\ " : " #\\/ ");
    if (parts.length === 2) return parts.map((part) => `(${part})`).join(" #\\ ");
    const truths = parts.map((part) => {
      const truth = this.names.fresh("Truth");
      this.definitions.push(`${truth} #<==> ${part}`);
      return truth;
    });
    return `${truths.join(" + ")} #= 1`;
  }

  private expression(expression: Expression): string {
    switch (expression.kind) {
      case "number":
        return String(expression.value);
      case "position":
        return this.items[expression.item];
      case "value":
        return this.amount(expression.item, expression.category);
      case "abs":
        return `abs(${this.expression(expression.operand)})`;
      case "negate":
        return `0 - ${this.operand(expression.operand)}`;
      case "sum": {
        const terms = expression.terms.map((term, at) => {
          if (at === 0) return this.expression(term);
          return term.kind === "negate"
            ? `- ${this.operand(term.operand)}`
            : `+ ${this.operand(term)}`;
        });
        return terms.join(" ") || "0";
      }
    }
  }

  private operand(expression: Expression): string {
    const text = this.expression(expression);
    const isCompound = expression.kind === "sum" || expression.kind === "negate";
    return isCompound || text.startsWith("-") ? `(${text})` : text;
  }

  private amount(item: Item, category: number): string {
    const [owner, list] = [this.items[item], this.categories[category]];
    const key = `${owner} ${list}`;
    let variable = this.amounts.get(key);
    if (variable === undefined) {
      variable = this.names.fresh(`${list} of ${owner}`);
      this.amounts.set(key, variable);
      const values = this.puzzle.categories[category].values?.join(", ");
      this.amountGoals.push(`amount(${owner}, ${list}, [${values}], ${variable})`);
    }
    return variable;
  }
}
