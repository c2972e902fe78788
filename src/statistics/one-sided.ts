const STEEPNESS = [0.1, 0.2, 0.35, 0.5, 0.65];

/**
 * Two samples of one size were pooled, and `totals` counts each outcome in the pool. Bounds the chance, if both came
 * from one source, that `lonely` or more of the second sample have outcomes that the first lacks (Chernoff's method).
 */
export function chanceOfLonely(totals: readonly number[], lonely: number): number {
  const logBound = (steepness: number): number =>
    totals.reduce((sum, total) => sum + Math.log1p(Math.exp(total * (steepness - Math.LN2)) - 2 ** -total), 0) -
    steepness * lonely;
  return Math.min(1, Math.exp(Math.min(...STEEPNESS.map(logBound))));
}
