import type { Module, Predicate } from "../database/index.ts";
import type { Term } from "../terms/index.ts";
import type { Pattern, Slots } from "./patterns.ts";
import type { Thread } from "./thread.ts";
import type { Trail } from "./trail.ts";

/** Calls a predicate. */
export const CALL = 0;
/** Runs a goal that was compiled to a closure; if it fails, goes to `otherwise` or backtracks. */
export const INLINE = 1;
/** Notes the height of the choice stack in `slot`, and leaves a choice that leads to `otherwise`. */
export const TRY = 2;
/** Cuts the choice that TRY left, and all since. */
export const COMMIT = 3;
/** Cuts all since the choice that TRY left: a cut inside a condition. */
export const LOCAL_CUT = 4;
/** Takes away only the choice that TRY left: `*->`. */
export const SOFT_COMMIT = 5;
export const CUT = 6;
/** Goes back to the caller. */
export const RETURN = 7;
/** The query has an answer. */
export const ANSWER = 8;

export type InlineGoal = (slots: Slots, trail: Trail) => boolean;

/** A step of a clause's body. One class for all kinds keeps V8's property access fast. */
export class Instruction {
  readonly op: number;
  readonly next: Instruction;
  otherwise: Instruction | undefined = undefined;
  slot = 0;
  site: CallSite | undefined = undefined;
  inline: InlineGoal | undefined = undefined;

  constructor(op: number, next?: Instruction) {
    this.op = op;
    this.next = next ?? this;
  }
}

export const RETURNING = new Instruction(RETURN);

export interface CallSite {
  readonly module: Module;
  readonly name: string;
  readonly args: readonly Pattern[];
  /** What the name meant when the database was at `version`. */
  predicate: Predicate | undefined;
  version: number;
  uses: number;
  buildArgs: ((slots: Slots) => Term[]) | undefined;
}

/** A clause, or a goal with control constructs, ready to run. */
export class Code {
  readonly head: readonly Pattern[];
  readonly body: Instruction;
  readonly slotCount: number;
  uses = 0;
  entry: Entry | undefined = undefined;

  constructor(head: readonly Pattern[], body: Instruction, slotCount: number) {
    this.head = head;
    this.body = body;
    this.slotCount = slotCount;
  }
}

/** Success or failure; or the arguments of a call that is still to be made, at `Thread.jumpSite`. */
export type Outcome = boolean | Term[];

/** A clause's head, as JavaScript. */
export type Entry = (args: Term[], thread: Thread, cutHeight: number) => Outcome;

/** After so many uses, a clause or a call is worth the time that V8 takes to compile it. */
export const USES_UNTIL_HOT = 1000;

/** One use of a clause. Frames live on the heap, so recursion never meets JavaScript's stack. */
export class Frame {
  readonly slots: Slots;
  /** The height that a cut brings the choice stack back to. */
  readonly cutHeight: number;
  readonly returnTo: Instruction;
  readonly caller: Frame;
  readonly depth: number;

  constructor(slots: Slots, cutHeight: number, returnTo: Instruction, caller?: Frame) {
    this.slots = slots;
    this.cutHeight = cutHeight;
    this.returnTo = returnTo;
    this.caller = caller ?? this;
    this.depth = caller === undefined ? 0 : caller.depth + 1;
  }
}
