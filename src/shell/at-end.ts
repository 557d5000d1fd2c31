import { EXIT } from "./exit.ts";

/** Those that are sent to end a process. SIGINT only stops the work, which then cleans up itself. */
const FATAL_SIGNALS = [
  "SIGHUP",
  "SIGTERM",
  "SIGQUIT",
  "SIGABRT",
  "SIGUSR2",
  "SIGALRM",
  "SIGVTALRM",
  "SIGXCPU",
] as const;

/** Runs an action if the process exits or is killed, the newest first. Returns how to call it off. */
export function atEnd(action: () => void): () => void {
  const die = (signal: NodeJS.Signals): void => {
    if (signal === "SIGTERM") process.exit(EXIT.terminated);
    action();
    callOff();
    // With its last listener gone, the signal does what it would have done.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  const callOff = (): void => {
    process.off("exit", action);
    for (const signal of FATAL_SIGNALS) process.off(signal, die);
  };
  process.prependListener("exit", action);
  for (const signal of FATAL_SIGNALS) process.prependListener(signal, die);
  return callOff;
}
