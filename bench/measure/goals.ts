import assert from "node:assert/strict";
import { type CommandLine, inProject, run, zebra } from "./process.ts";
import type { Samples } from "./samples.ts";

export interface Program {
  readonly name: string;
  readonly file: string;
  /** It prints its answer. */
  readonly goal: string;
}

/** One system's milliseconds: for each batch of runs, and for the whole process. */
export interface Times {
  readonly batches: Samples[];
  readonly process: Samples;
}

/**
 * Times batches of so many runs of a goal, one after another in a new process: here, and then in
 * SWI-Prolog if it is there. Both must print the same.
 */
export function timeGoal(
  { name, file, goal }: Program,
  batches: readonly number[],
  rounds: number,
  hasSwi: boolean,
): Times[] {
  const timed = `forall(member(Runs, [${batches}]), (
    get_time(Start), forall(between(1, Runs, _), (${goal})), get_time(End),
    Ms is (End - Start) * 1000, format("~nms=~6f~n", [Ms])))`;
  const commands: CommandLine[] = [zebra(inProject(file), "-g", timed)];
  // As zebra does, so that SWI-Prolog is not timed for a system call at every line.
  const buffered = `set_stream(user_output, buffer(full)), ${timed}`;
  if (hasSwi) commands.push(["swipl", "-O", "-g", buffered, "-t", "halt", inProject(file)]);

  const outputs = new Set<string>();
  const timeOnce = (command: CommandLine): number[] => {
    const { stdout, ms } = run(command);
    const times = [...stdout.matchAll(/^ms=(.*)/gm)].map(([, time]) => Number(time));
    assert.equal(times.length, batches.length, `${name} failed`);
    assert.equal(outputs.add(stdout.replace(/^ms=.*/gm, "")).size, 1, `${name}: answers differ`);
    return [...times, ms];
  };
  const taken = Array.from({ length: rounds }, () => commands.map(timeOnce));
  return commands.map((_, system) => {
    const column = (at: number): Samples => taken.map((round) => round[system][at]);
    return { batches: batches.map((_, at) => column(at)), process: column(batches.length) };
  });
}
