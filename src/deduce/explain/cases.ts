import { members } from "../bits.ts";
import type { Desk, Made, Move, Work } from "../desk.ts";
import { type Mark, markOf, opposite } from "../layout.ts";
import type { Technique } from "../techniques/technique.ts";
import { Justifier } from "./justify.ts";
import { withoutTidying } from "./replay.ts";
import { shorten } from "./shorten.ts";
import { follow, type Solutions } from "./solutions.ts";
import { cases, lengthOf, type Supposition } from "./supposition.ts";

/** A supposition that was refuted, and how many marks its opposite leads to. */
interface Refutation extends Supposition {
  readonly gain: number;
}

/** In the desk's unit: about half a minute's work. */
const MOST_EFFORT_ON_CASES = 150_000_000;
const EFFORT_TO_FIND_BETTER = 150_000;
const MOST_TO_POLISH = 8;
const EFFORT_TO_TRACE = 20;
const MOST_DEPTH = 5;

/** The techniques to follow a supposition with: those that read most easily first. */
type Kit = (technique: Technique) => boolean;
const PLAIN: Kit = ({ isCostly }) => !isCostly;
const MEDIUM: Kit = ({ difficulty }) => difficulty !== "hard";
const EVERY: Kit = () => true;

/** Gets a desk going again, when no technique can, by refuting a supposition. */
export class CaseReasoner {
  private readonly desk: Desk;
  private readonly solutions: Solutions;
  private readonly justifier: Justifier;
  private readonly lastEffort: number;

  constructor(desk: Desk, solutions: Solutions) {
    this.desk = desk;
    this.solutions = solutions;
    this.justifier = new Justifier(desk.grid);
    this.lastEffort = desk.effort + MOST_EFFORT_ON_CASES;
  }

  /** Makes one move by cases and all that follows from it, or says why it cannot. */
  *advance(made: Made[], depth: number): Work<"open" | "too-hard" | undefined> {
    const { desk } = this;
    // Inside a supposition that no solution allows, no further one is allowed either.
    const doubts = yield* this.doubts(depth === 0);
    if (doubts.length === 0) return "open";
    const wasWary = desk.isWary;
    desk.isWary = true;
    const site =
      (yield* this.refuteDirectly(doubts, PLAIN)) ??
      (yield* this.refuteDirectly(doubts, MEDIUM)) ??
      (yield* this.refuteDirectly(doubts, EVERY)) ??
      (yield* this.refuteByCases(doubts, depth + 1));
    desk.isWary = wasWary;
    if (!site) return "too-hard";
    const from = desk.grid.length;
    desk.grid.put(opposite(site.mark));
    made.push({ technique: cases, site, from, to: desk.grid.length });
    yield* desk.work(made);
    return undefined;
  }

  private get isSpent(): boolean {
    return this.desk.effort > this.lastEffort;
  }

  /** The marks worth supposing, those in the shortest lines first. */
  private *doubts(asksSolver: boolean): Work<Mark[]> {
    const { grid } = this.desk;
    const { layout } = grid;
    const places = Array.from({ length: layout.size + 1 }, (): Mark[] => []);
    const links: Mark[] = [];
    for (let a = 0; a < layout.labels; a++) {
      for (let category = layout.categoryOf[a] + 1; category < layout.categories; category++) {
        const line = layout.line(a, category);
        const open = grid.open[line] & ~grid.ticks[line];
        const cells = members(open).map((index) => markOf(a, layout.label(category, index), true));
        const isLink = layout.board.hasHouses && category !== layout.anchor;
        if (!isLink) places[cells.length].push(...cells);
        else if (asksSolver) links.push(...cells.map(opposite));
      }
    }
    if (!asksSolver) return places.flat();
    for (const marks of [places.flat(), links]) {
      const doubts: Mark[] = [];
      for (const mark of marks) if (!(yield* this.solutions.allow(mark))) doubts.push(mark);
      if (doubts.length > 0) return doubts;
    }
    return [];
  }

  /** Of the doubts that a kit refutes, the one best worth its length. */
  private *refuteDirectly(doubts: readonly Mark[], kit: Kit): Work<Supposition | undefined> {
    const { desk } = this;
    const found: Refutation[] = [];
    let deadline = this.lastEffort;
    for (const mark of doubts) {
      if (desk.effort > deadline) break;
      const { isRefuted, moves } = yield* this.suppose(mark, kit);
      if (!isRefuted) continue;
      if (found.length === 0) deadline = desk.effort + EFFORT_TO_FIND_BETTER;
      found.push({ mark, moves, gain: (yield* this.suppose(opposite(mark), kit)).gain });
    }
    const polished: Refutation[] = [];
    for (const refutation of byWorth(found).slice(0, MOST_TO_POLISH)) {
      polished.push({ ...refutation, moves: yield* this.polish(refutation) });
    }
    const ranked = byWorth(polished);
    for (const refutation of ranked) if (yield* this.needsItsClues(refutation)) return refutation;
    return ranked[0];
  }

  /** A step cites only the clues that it needs, so its cases had better use no others. */
  private *needsItsClues(supposition: Supposition): Work<boolean> {
    const { clues, premises } = yield* this.justifier.refutation(supposition);
    const marks = [opposite(supposition.mark)];
    for (const clue of clues) {
      const others = clues.filter((other) => other !== clue);
      if (yield* follow(this.desk.grid.layout, marks, premises, others)) return false;
    }
    return true;
  }

  /** Refutes the doubt that has most consequences, with further suppositions inside it. */
  private *refuteByCases(doubts: readonly Mark[], depth: number): Work<Supposition | undefined> {
    if (depth >= MOST_DEPTH) return undefined;
    const { desk } = this;
    let best = { mark: doubts[0], gain: 0 };
    for (const mark of doubts) {
      if (this.isSpent) return undefined;
      const { gain } = yield* this.suppose(mark, MEDIUM);
      if (gain > best.gain) best = { mark, gain };
    }
    const bookmark = desk.bookmark();
    const made: Made[] = [];
    desk.grid.put(best.mark);
    yield* desk.work(made);
    while (desk.grid.clash === undefined && !(yield* this.advance(made, depth)));
    const isRefuted = desk.grid.clash !== undefined;
    desk.restore(bookmark);
    if (!isRefuted) return undefined;
    const { mark } = best;
    return { mark, moves: yield* this.polish({ mark, moves: withoutTidying(made) }) };
  }

  private *suppose(
    mark: Mark,
    kit: Kit,
  ): Work<{ isRefuted: boolean; moves: Move[]; gain: number }> {
    const { desk } = this;
    const { grid } = desk;
    const bookmark = desk.bookmark();
    const made: Made[] = [];
    grid.put(mark);
    yield* desk.work(made, kit);
    const isRefuted = grid.clash !== undefined;
    const gain = (isRefuted ? grid.layout.cells : grid.length) - bookmark.marks;
    desk.restore(bookmark);
    return { isRefuted, moves: withoutTidying(made), gain };
  }

  private *polish({ mark, moves }: Supposition): Work<readonly Move[]> {
    const { grid } = this.desk;
    const before = grid.length;
    grid.put(mark);
    const shortened = yield* shorten(this.justifier, before, moves, "clash");
    grid.rewind(before);
    this.desk.effort += moves.length * (EFFORT_TO_TRACE + shortened.length / 2);
    return shortened;
  }
}

/** A short refutation is worth most, unless a longer one settles that much more. */
function byWorth(refutations: readonly Refutation[]): Refutation[] {
  const cost = ({ moves, gain }: Refutation): number => (lengthOf(moves) + 2) / gain;
  return refutations.toSorted((a, b) => cost(a) - cost(b));
}
