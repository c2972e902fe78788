export interface Interval {
  low: number;
  high: number;
}

const Z_95 = 1.959963984540054;

/** The 95% Wilson score interval of a proportion. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const centre = successes + (Z_95 * Z_95) / 2;
  const reach = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + (Z_95 * Z_95) / 4);
  const scale = trials + Z_95 * Z_95;
  return {
    low: successes === 0 ? 0 : (centre - reach) / scale,
    high: successes === trials ? 1 : (centre + reach) / scale,
  };
}
