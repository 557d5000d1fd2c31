import { writeFileSync } from "node:fs";
import { type Comparison, type Condition, itemsOf, type Puzzle } from "../../src/puzzle/index.ts";
import { difference, pairIn, type Sum, simplified } from "./linear.ts";
import { field, type Peer, readAnswer } from "./peer.ts";

/** FlatZinc with domain consistency throughout, and failure-weighted branching. */
export const gecode: Peer = {
  name: "Gecode",
  model(puzzle, stem) {
    const model = new FlatZinc(puzzle);
    writeFileSync(`${stem}.fzn`, model.text(true));
    writeFileSync(`${stem}.count.fzn`, model.text(false));
    return {
      solve: ["fzn-gecode", "-s", "-n", "2", `${stem}.fzn`],
      count: ["fzn-gecode", "-s", "-a", `${stem}.count.fzn`],
    };
  },
  read: (stdout) => ({
    ...readAnswer(stdout),
    ms: 1000 * (field(stdout, "initTime") + field(stdout, "solveTime")),
  }),
};

/** Each comparison with zero as a FlatZinc relation: its name, the sum's sign and a margin. */
const RELATIONS: Record<Comparison, [string, number, number]> = {
  "=": ["eq", 1, 0],
  "!=": ["ne", 1, 0],
  "<=": ["le", 1, 0],
  "<": ["le", 1, 1],
  ">=": ["le", -1, 0],
  ">": ["le", -1, 1],
};

class FlatZinc {
  private readonly items: string[];
  private readonly variables: string[];
  private readonly constraints: string[] = [];

  constructor(puzzle: Puzzle) {
    const groups = puzzle.categories.map((_, category) => itemsOf(puzzle, category).map(name));
    this.items = groups.flat();
    this.variables = this.items.map((item) => `var 1..${puzzle.size}: ${item};`);
    for (const { condition } of puzzle.clues) this.post(simplified(condition));
    for (const group of groups) this.add(`all_different_int([${group}])`);
  }

  text(isShown: boolean): string {
    const range = `[1..${this.items.length}]`;
    const output = isShown ? `:: output_array(${range})` : "";
    return [
      ...this.variables,
      `array ${range} of var int: solution ${output} = [${this.items}];`,
      ...this.constraints,
      "solve :: int_search(solution, dom_w_deg, indomain_min, complete) satisfy;\n",
    ].join("\n");
  }

  private post(condition: Condition): void {
    if (condition.kind === "and") {
      for (const part of condition.conditions) this.post(part);
    } else if (condition.kind === "compare") {
      this.compare(condition);
    } else if (condition.kind !== "or" || !this.element(condition.conditions)) {
      this.add(`bool_eq(${this.reify(condition)}, true)`);
    }
  }

  private compare(condition: Extract<Condition, { kind: "compare" }>): void {
    const pair = pairIn(condition, "=");
    const sum = difference(condition);
    const only = sum.parts.length === 1 && condition.op === "=" ? sum.parts[0] : undefined;
    const distance = only ? -sum.constant * only.sign : 0;
    if (pair) this.add(`int_eq(${pair.map(name)})`);
    else if (typeof only?.of === "object" && distance > 0)
      this.equate(only.of, `{${-distance},${distance}}`);
    else this.add(`${this.linear(sum, condition.op, "")})`);
  }

  /** Posts `a = b or a = c or …` as one constraint. False if the parts are not of that form. */
  private element(parts: readonly Condition[]): boolean {
    const pairs = parts.map((part) => pairIn(part, "=") ?? []);
    const shared = pairs[0].find((item) => pairs.every((pair) => pair.includes(item)));
    if (shared === undefined) return false;
    const options = pairs.map(([a, b]) => name(a === shared ? b : a));
    const index = this.variable(`1..${options.length}`);
    this.add(`array_var_int_element(${index}, [${options}], ${name(shared)})`);
    return true;
  }

  private reify(condition: Condition): string {
    const flag = this.variable("bool");
    if (condition.kind === "compare") {
      this.add(`${this.linear(difference(condition), condition.op, "_reif")}, ${flag})`);
    } else if (condition.kind === "not") {
      this.add(`bool_not(${this.reify(condition.condition)}, ${flag})`);
    } else {
      const flags = condition.conditions.map((part) => this.reify(part));
      this.add(
        condition.kind === "exactlyOne"
          ? `bool_lin_eq_reif([${flags.map(() => 1)}], [${flags}], 1, ${flag})`
          : `array_bool_${condition.kind}([${flags}], ${flag})`,
      );
    }
    return flag;
  }

  /** The call for `sum op 0`, left open for a further argument. */
  private linear({ parts, constant }: Sum, op: Comparison, suffix: string): string {
    const [relation, sign] = RELATIONS[op];
    const bound = -sign * constant - RELATIONS[op][2];
    const coefficients = parts.map((part) => sign * part.sign);
    const terms = parts.map(({ of }) => this.term(of));
    return `int_lin_${relation}${suffix}([${coefficients}], [${terms}], ${bound}`;
  }

  private term(part: number | Sum): string {
    if (typeof part === "number") return name(part);
    const size = this.variable("int");
    this.add(`int_abs(${this.equate(part, "-10000..10000")}, ${size})`);
    return size;
  }

  /** A new variable that equals the sum. */
  private equate({ parts, constant }: Sum, domain: string): string {
    const total = this.variable(domain);
    const coefficients = [...parts.map(({ sign }) => sign), -1];
    const terms = [...parts.map(({ of }) => this.term(of)), total];
    this.add(`int_lin_eq([${coefficients}], [${terms}], ${-constant})`);
    return total;
  }

  private variable(domain: string): string {
    const made = `t${this.variables.length}`;
    this.variables.push(`var ${domain}: ${made} :: var_is_introduced;`);
    return made;
  }

  private add(constraint: string): void {
    this.constraints.push(`constraint ${constraint} :: domain;`);
  }
}

const name = (item: number): string => `x${item}`;
