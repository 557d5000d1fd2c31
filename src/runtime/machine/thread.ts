import type { Module } from "../database/index.ts";
import { conjunction, resourceError, type Term } from "../terms/index.ts";
import { callGoal, callSite, follow } from "./call.ts";
import { Branch, type Choice, type ChoiceStack } from "./choices.ts";
import {
  ANSWER,
  CALL,
  type CallSite,
  COMMIT,
  type Code,
  CUT,
  Frame,
  INLINE,
  type InlineGoal,
  Instruction,
  LOCAL_CUT,
  type Outcome,
  RETURN,
  RETURNING,
  SOFT_COMMIT,
  TRY,
} from "./code.ts";
import type { Machine } from "./machine.ts";
import { PAUSE, type Pause } from "./native.ts";
import { matchAll, type Slots } from "./patterns.ts";
import type { Trail } from "./trail.ts";

const STEPS_BETWEEN_PAUSES = 2000;
const DEEPEST_RECURSION = 5_000_000;
const ANSWERING = new Instruction(ANSWER);

/** The step function that replaces Tau's: it binds in place, so a step costs the same anywhere. */
export class Thread {
  readonly machine: Machine;
  readonly trail: Trail;
  readonly choices: ChoiceStack;
  /** What to do next, and the frame to do it in. A callee takes them as its continuation. */
  code: Instruction = ANSWERING;
  frame: Frame = new Frame([], 0, ANSWERING);
  /** Steps left before the next pause. */
  fuel = 0;
  isFailing = false;
  jumpSite: CallSite | undefined = undefined;
  private suspended: { readonly choice: Choice; readonly pause: Pause } | undefined;

  constructor(machine: Machine) {
    this.machine = machine;
    this.trail = machine.trail;
    this.choices = machine.choices;
  }

  /** Runs to an answer, to a pause, or until no choice is left above `floor`. */
  run(floor: number): boolean | Pause {
    const { choices, trail } = this;
    this.fuel = STEPS_BETWEEN_PAUSES;
    if (this.suspended !== undefined) {
      const { choice } = this.suspended;
      this.suspended = undefined;
      this.isFailing = !follow(this, choice.retry(this));
    }
    while (this.fuel-- > 0) {
      if (this.isFailing) {
        if (choices.height <= floor) return false;
        this.isFailing = !this.backtrack();
      } else if (trail.woken.length > 0) {
        const goals = conjunction(trail.woken);
        trail.woken = [];
        this.isFailing = !follow(this, this.call(goals, this.machine.database.system));
      } else if (this.code === ANSWERING) {
        return true;
      } else {
        this.isFailing = !this.step(this.code, this.frame);
      }
    }
    return this.pause();
  }

  /** Calls a goal as `call/1` does. */
  call(goal: Term, module: Module): Outcome {
    return callGoal(this, goal, module);
  }

  /** Matches a clause's head, and makes its body the next thing to do. */
  enter({ head, body, slotCount }: Code, args: Term[], cutHeight: number): boolean {
    const slots = new Array<Term>(slotCount);
    if (!matchAll(head, args, slots, this.trail)) return false;
    if (body !== RETURNING) this.begin(body, slots, cutHeight);
    return true;
  }

  begin(body: Instruction, slots: Slots, cutHeight: number): void {
    if (this.frame.depth > DEEPEST_RECURSION) throw endlessRecursion();
    this.frame = new Frame(slots, cutHeight, this.code, this.frame);
    this.code = body;
  }

  /** Whether one clause may go straight on to the next call, without a turn of the main loop. */
  mayJump(site: CallSite): boolean {
    this.jumpSite = site;
    return this.fuel-- > 0 && this.trail.woken.length === 0;
  }

  /** Stops running; the next run begins by trying `choice` again, with nothing undone. */
  suspend(choice: Choice, pause: Pause): boolean {
    this.suspended = { choice, pause };
    this.fuel = 0;
    return true;
  }

  abandonSuspended(): void {
    this.suspended = undefined;
  }

  private pause(): Pause {
    return this.suspended?.pause ?? PAUSE;
  }

  private backtrack(): boolean {
    const choice = this.choices.top;
    this.trail.undoTo(choice.trailHeight);
    this.code = choice.code;
    this.frame = choice.frame;
    return follow(this, choice.retry(this));
  }

  private step(instruction: Instruction, frame: Frame): boolean {
    const { op, next, otherwise, slot } = instruction;
    if (op === RETURN || (op === CALL && next === RETURNING)) {
      // A last call gives up its frame first, so a loop runs in constant space.
      this.code = frame.returnTo;
      this.frame = frame.caller;
    } else {
      this.code = next;
    }
    switch (op) {
      case CALL:
        return callSite(this, instruction.site as CallSite, frame.slots);
      case INLINE:
        if ((instruction.inline as InlineGoal)(frame.slots, this.trail)) return true;
        if (otherwise === undefined) return false;
        this.code = otherwise;
        break;
      case TRY:
        frame.slots[slot] = this.choices.height;
        this.choices.push(new Branch(this, otherwise));
        break;
      case CUT:
        this.choices.cutTo(frame.cutHeight);
        break;
      case COMMIT:
        this.choices.cutTo(frame.slots[slot] as number);
        break;
      case LOCAL_CUT:
        this.choices.cutTo((frame.slots[slot] as number) + 1);
        break;
      case SOFT_COMMIT:
        this.closeBranch(this.choices.items[frame.slots[slot] as number] as Branch);
        break;
    }
    return true;
  }

  private closeBranch(branch: Branch): void {
    branch.isOpen = false;
    if (this.choices.top === branch) this.choices.pop();
  }
}

function endlessRecursion(): unknown {
  const depth = DEEPEST_RECURSION.toLocaleString("en");
  return resourceError("stack_overflow", `calls are nested ${depth} deep`);
}
