/** The chance of at most `count` successes. A far tail keeps its digits, as it is never taken from 1. */
export function lowerTail(count: number, trials: number, success: number, failure: number): number {
  const most = Math.floor(count + 1e-7);
  if (!(success >= 0 && failure >= 0) || Number.isNaN(most)) return Number.NaN;
  if (most < 0) return 0;
  if (most >= trials || success === 0) return 1;
  if (failure === 0) return 0;
  return most < trials * success
    ? sumDownFrom(most, trials, success, failure)
    : 1 - sumDownFrom(trials - most - 1, trials, failure, success);
}

/** Below the mean each term is smaller than the last, so the sum can stop once they no longer count. */
function sumDownFrom(count: number, trials: number, success: number, failure: number): number {
  let sum = 1;
  for (let [at, term] = [count, 1]; at > 0 && term > sum * Number.EPSILON; at--) {
    term *= (at * failure) / ((trials - at + 1) * success);
    sum += term;
  }
  const logWays = logFactorial(trials) - logFactorial(count) - logFactorial(trials - count);
  return Math.exp(logWays + count * Math.log(success) + (trials - count) * Math.log(failure) + Math.log(sum));
}

/** Stirling's series, which from 30 on is as exact as a double. */
function logFactorial(n: number): number {
  if (n < 30) return n < 2 ? 0 : Math.log(n) + logFactorial(n - 1);
  const correction = 1 / (12 * n) - 1 / (360 * n ** 3) + 1 / (1260 * n ** 5) - 1 / (1680 * n ** 7);
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + correction;
}
