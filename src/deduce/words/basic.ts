import type { Stroke } from "../explain/gather.ts";
import type { Inference } from "../explain/justify.ts";
import { type Line, labelsOf, type Mark, opposite } from "../layout.ts";
import * as basic from "../techniques/basic.ts";
import type { Technique } from "../techniques/technique.ts";
import { type CellWords, clauses } from "./cells.ts";

/** The reasoning of a stroke by one of the basic rules. */
export function byBasicRule(words: CellWords, { technique, inferences, premises }: Stroke): string {
  if (inferences.length === 0) return closing(words, technique);
  const [first] = inferences;
  if (technique === basic.oneTrue) {
    if (first.isClash) {
      const ticks = [...premises, opposite(first.marks[0])];
      return `now ${clauses(ticks.map((tick) => words.cell(tick)))}, which is a contradiction`;
    }
    const lines = premises.size > 1 ? "their rows and columns" : "its row and column";
    return `since ${words.state(premises)}, the rest of ${lines} can be crossed out`;
  }
  const tell =
    technique === basic.lastCell
      ? lastCell
      : technique.difficulty === "easy"
        ? transposition
        : cross;
  const text = inferences.map((inference) => tell(words, inference)).join("; and ");
  return technique === basic.lastCell ? text : text + words.denial(first);
}

function closing({ layout }: CellWords, technique: Technique): string {
  const { hasHouses } = layout.board;
  if (technique === basic.oneTrue) return "each tick rules out the rest of its row and column";
  if (technique === basic.transpositionTrue) {
    return `items that ${hasHouses ? "are in the same house" : "go with the same item"} go with each other`;
  }
  return hasHouses
    ? "an item whose house is known does not go with any item that cannot be in that house"
    : "whatever is ruled out for an item is ruled out for the items that go with it";
}

function lastCell(words: CellWords, { site, marks, isClash }: Inference): string {
  const { layout } = words;
  const owner = layout.owner(site as Line);
  const all = layout.labelsIn(layout.across(site as Line));
  if (isClash) {
    const nowhere = `cannot ${words.verb(owner, all[0])} ${words.list(all, "or")}`;
    return `now ${words.name(owner)} ${nowhere}, which is a contradiction`;
  }
  const [last] = all.filter((label) => labelsOf(marks[0]).includes(label));
  const others = all.filter((label) => label !== last);
  const conclusion = `${words.name(owner)} must ${words.verb(owner, last)} ${words.name(last)}`;
  return others.length > 0
    ? `since ${words.exclusion([owner], others)}, ${conclusion}`
    : `with no other choice, ${conclusion}`;
}

function transposition(words: CellWords, { site, premises, marks }: Inference): string {
  const { layout } = words;
  const from = layout.owner(site as Line);
  const isLink = (mark: Mark): boolean =>
    labelsOf(mark).some((label) => layout.categoryOf[label] === layout.across(site as Line));
  const [link] = premises.filter(isLink);
  const to = labelsOf(link).filter((label) => label !== from);
  const rest = premises.filter((premise) => premise !== link);
  const reasons = clauses([words.cell(link, to), ...words.facts(rest, [from])]);
  return `since ${reasons}, it follows that ${words.state(marks, to)}`;
}

function cross(words: CellWords, { site, premises, marks }: Inference): string {
  const a = words.layout.owner(site as Line);
  const set = words.remaining(site as Line, premises);
  const others = words.mixed(
    marks.flatMap(labelsOf).filter((label) => label !== a),
    "or",
  );
  const none = ["that is not", "neither of those is"][set.length - 1] ?? "none of those is";
  const reasons = `${words.confinement([a], set)}, and ${none} possible for ${others}`;
  return `since ${reasons}, it follows that ${words.state(marks, [a])}`;
}
