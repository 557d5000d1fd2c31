/** One measurement for each round. Rounds take the contestants in turn, so they share any noise. */
export type Samples = readonly number[];

/** Takes each measurement once a round. */
export function interleave(rounds: number, measurements: readonly (() => number)[]): Samples[] {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, measure] of measurements.entries()) samples[i].push(measure());
  }
  return samples;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export const ratios = (top: Samples, bottom: Samples): Samples =>
  top.map((value, round) => value / bottom[round]);

/** Sums up several things' samples round by round. */
export function byRound(all: readonly Samples[], summary: (values: number[]) => number): Samples {
  return all[0].map((_, round) => summary(all.map((samples) => samples[round])));
}
