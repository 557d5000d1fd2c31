import { Propagator } from "../engine/propagator.ts";
import type { Store } from "../engine/store.ts";
import type { Var } from "../state/domains.ts";

/** Uses `load` from `start` until just before `end`. Post `start + duration = end` apart. */
export interface Job {
  readonly start: Var;
  readonly duration: Var;
  readonly end: Var;
  readonly load: Var;
}

/** A stretch of time over which the load that is certain stays the same. */
interface Period {
  readonly from: number;
  readonly to: number;
  readonly load: number;
}

/** At no time do the jobs use more than `limit`. By time-tabling; durations must be positive. */
export class Cumulative extends Propagator {
  private readonly jobs: readonly Job[];
  private readonly limit: number;

  constructor(jobs: readonly Job[], limit: number) {
    super(
      jobs.flatMap(({ start, duration, end, load }) => [start, duration, end, load]),
      "change",
      true,
    );
    this.jobs = jobs;
    this.limit = limit;
  }

  propagate(store: Store): boolean {
    const { jobs, limit } = this;
    if (!jobs.every(({ load }) => store.setRange(load, 0, limit))) return false;
    // A job surely runs from its latest start to its earliest end.
    const cores = jobs.map(({ start, end, load }) => ({
      from: store.max(start),
      to: store.min(end),
      load: store.min(load),
    }));
    const profile = profileOf(cores);
    store.work += jobs.length * profile.length;
    if (profile.some((period) => period.load > limit)) return false;
    return jobs.every((job, i) =>
      profile.every((period) => this.fit(store, job, cores[i], period)),
    );
  }

  private fit(store: Store, job: Job, core: Period, { from, to, load }: Period): boolean {
    const room = this.limit - load;
    if (core.from <= from && to <= core.to) return store.setMax(job.load, room + core.load);
    if (core.load <= room || store.max(job.end) <= from || store.min(job.start) >= to) return true;
    const duration = Math.max(1, store.min(job.duration));
    return (
      store.restrict(job.start, [-Infinity, from - duration, to, Infinity]) &&
      store.restrict(job.end, [-Infinity, from, to + duration, Infinity])
    );
  }
}

function profileOf(cores: readonly Period[]): Period[] {
  const steps: { time: number; by: number }[] = [];
  for (const { from, to, load } of cores) {
    if (from < to) steps.push({ time: from, by: load }, { time: to, by: -load });
  }
  steps.sort((a, b) => a.time - b.time);
  const profile: Period[] = [];
  let load = 0;
  for (let i = 0; i + 1 < steps.length; i++) {
    load += steps[i].by;
    const [from, to] = [steps[i].time, steps[i + 1].time];
    if (from < to && load > 0) profile.push({ from, to, load });
  }
  return profile;
}
