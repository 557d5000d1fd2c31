// A thread of `zebra generate`: answers each list of numbers with those puzzles.
import { parentPort, workerData } from "node:worker_threads";
import { GenerateError, Series } from "../../author/index.ts";
import { type Job, type Made, make } from "./making.ts";

/** The puzzles that it made, and why it stopped short, if it did. */
export interface Reply {
  readonly made: Made[];
  readonly refusal?: string;
}

const job: Job = workerData;
const series = new Series(job.recipe);

parentPort?.on("message", (numbers: number[]) => parentPort?.postMessage(replyTo(numbers)));

function replyTo(numbers: readonly number[]): Reply {
  const made: Made[] = [];
  try {
    for (const number of numbers) {
      const work = make(series, job, number);
      let step = work.next();
      while (!step.done) step = work.next();
      made.push(step.value);
    }
    return { made };
  } catch (error) {
    if (!(error instanceof GenerateError)) throw error;
    return { made, refusal: error.message };
  }
}
