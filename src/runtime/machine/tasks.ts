import type { Host } from "../../host/index.ts";

const MS_PER_SLICE = 10;

/** Any work that yields now and then. A promise that it yields is waited for. */
type Work<Result> = Generator<unknown, Result, void>;

export interface DriveOptions {
  readonly signal?: AbortSignal;
  /** Called between slices, such as to draw progress. */
  readonly onPause?: () => void;
}

/** Runs work in short slices, so that Ctrl-C gets in. An abort runs its `finally` blocks. */
export async function drive<Result>(
  work: Work<Result>,
  host: Pick<Host, "now" | "breathe">,
  { signal, onPause }: DriveOptions = {},
): Promise<Result> {
  try {
    signal?.throwIfAborted();
    for (let sliceEnd = host.now() + MS_PER_SLICE; ; ) {
      const { done, value } = work.next();
      if (done) return value;
      if (value instanceof Promise) await settledOrAborted(value, signal);
      else if (host.now() < sliceEnd) continue;
      else await host.breathe();
      signal?.throwIfAborted();
      onPause?.();
      sliceEnd = host.now() + MS_PER_SLICE;
    }
  } finally {
    work.return(undefined as Result);
  }
}

/** Runs work to its end without giving way. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    if (value instanceof Promise) {
      work.return(undefined as Result);
      throw new Error("This goal waits for an event, so it cannot be run synchronously.");
    }
  }
}

function settledOrAborted(promise: Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resume, reject) => {
    signal?.addEventListener("abort", resume);
    promise.then(resume, reject).finally(() => signal?.removeEventListener("abort", resume));
  });
}
