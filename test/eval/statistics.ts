export interface Interval {
  low: number;
  high: number;
}

/** The normal distribution's 97.5th percentile. Every interval here is two-sided, at 95%. */
const Z = 1.959963984540054;

/** Wilson's score interval for a rate. Null with no trials. */
export function wilsonInterval(successes: number, trials: number): Interval | null {
  if (!Number.isInteger(successes) || !Number.isInteger(trials) || successes < 0 || successes > trials) {
    throw new Error(`${successes} of ${trials} is not a count of successes.`);
  }
  if (trials === 0) return null;
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const half = (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { low: successes === 0 ? 0 : centre - half, high: successes === trials ? 1 : centre + half };
}

/** P(|T| < t) for Student's distribution, where `angle` is atan(t / √freedom). The series is exact and finite. */
function studentCoverage(angle: number, freedom: number): number {
  const odd = freedom % 2;
  let [sum, term] = [0, odd ? Math.cos(angle) : 1];
  for (let power = odd; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}

/** The 97.5th percentile of Student's distribution, by bisection. */
export function studentPercentile(freedom: number): number {
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-13) {
    const middle = (low + high) / 2;
    if (studentCoverage(middle, freedom) < 0.95) low = middle;
    else high = middle;
  }
  return Math.sqrt(freedom) * Math.tan(low);
}

export interface Mean {
  mean: number;
  /** Null for a single value. */
  interval: Interval | null;
}

/** The mean with Student's t interval. Null with no values. */
export function meanInterval(values: number[]): Mean | null {
  const count = values.length;
  if (count === 0) return null;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  if (count === 1) return { mean, interval: null };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (count - 1);
  const half = studentPercentile(count - 1) * Math.sqrt(variance / count);
  return { mean, interval: { low: mean - half, high: mean + half } };
}
