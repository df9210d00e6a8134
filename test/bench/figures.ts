export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(samples: number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
}

export const median = (samples: number[]) => percentile(samples, 0.5);

export const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

/** Past jest's console, which would add a stack to each line. */
export function report(what: string, figures: Record<string, number>) {
  const parts = Object.entries(figures).map(([name, figure]) => `${name} ${Number(figure.toFixed(2))}`);
  process.stdout.write(`${what}: ${parts.join(', ')}\n`);
}

/** Of several runs that each gave the same figures. */
export function medians(runs: Record<string, number>[]) {
  return Object.fromEntries(Object.keys(runs[0]!).map((name) => [name, median(runs.map((run) => run[name]!))]));
}
