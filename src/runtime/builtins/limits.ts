import { evaluate, toDouble } from "../arithmetic/index.ts";
import type { Machine, Natives, Task } from "../machine/index.ts";
import { expectNatural, PrologError, type Term } from "../terms/index.ts";

/** Goals that are given up on. Each runs to its first answer, and is checked whenever it pauses. */
export const LIMITS: Natives = {
  "call_with_time_limit/2": {
    *search([seconds, goal], machine) {
      const { host } = machine;
      const deadline = host.now() + 1000 * toDouble(evaluate(seconds));
      const succeeded = yield* onceUnless(() => host.now() >= deadline, goal, machine);
      if (succeeded === undefined) throw new PrologError("time_limit_exceeded");
      return succeeded;
    },
  },
  "$once_within/3": {
    *search([goal, inferences, isWithin], machine) {
      const limit = machine.inferences + expectNatural(inferences);
      const succeeded = yield* onceUnless(() => machine.inferences > limit, goal, machine);
      return succeeded !== false && machine.unify(isWithin, String(succeeded === true));
    },
  },
};

/** Undefined, with nothing bound, if the limit was passed. */
function* onceUnless(
  isPast: () => boolean,
  goal: Term,
  machine: Machine,
): Task<boolean | undefined> {
  const query = machine.query(goal, machine.context);
  const search = query.next();
  try {
    for (let step = search.next(); !isPast(); step = search.next()) {
      if (step.done) {
        query.commit();
        return step.value;
      }
      yield step.value;
    }
    return undefined;
  } finally {
    search.return(false);
    query.close();
  }
}
