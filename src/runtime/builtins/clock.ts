import { evaluate, toDouble } from "../arithmetic/index.ts";
import type { Machine, Natives } from "../machine/index.ts";
import { domainError, expectAtom, Float, list, type Term } from "../terms/index.ts";

/** What each counter of `statistics/2` read when it was last asked for. */
class Readings {
  readonly last = new Map<string, number>();
}

export const CLOCK: Natives = {
  "get_time/1": ([time], machine) => machine.unify(time, new Float(Date.now() / 1000)),
  "statistics/2": ([key, value], machine) =>
    machine.unify(value, statistic(expectAtom(key), machine)),
  "sleep/1": {
    *search([time]) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const milliseconds = Math.min(toDouble(evaluate(time)) * 1000, 2 ** 31 - 1);
      try {
        yield new Promise((wake) => {
          timer = setTimeout(wake, milliseconds);
        });
      } finally {
        clearTimeout(timer);
      }
      return true;
    },
  },
  "garbage_collect/0": () => true,
};

function statistic(key: string, machine: Machine): Term {
  const withChange = (reading: number): Term => {
    const readings = machine.service(Readings).last;
    const now = Math.round(reading);
    const change = now - (readings.get(key) ?? 0);
    readings.set(key, now);
    return list([now, change]);
  };
  switch (key) {
    case "inferences":
      return machine.inferences;
    case "cputime":
    case "process_cputime":
      return new Float(machine.host.cpuTime() / 1000);
    case "runtime":
      return withChange(machine.host.cpuTime());
    case "walltime":
      return withChange(machine.host.now());
    case "real_time":
      return withChange(Date.now() / 1000);
    default:
      throw domainError("key", key);
  }
}
