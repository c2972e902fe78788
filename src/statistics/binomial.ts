import { lowerTail } from "./binomial-tail.js";

export function chanceOfAtMost(count: number, trials: number, probability: number): number {
  return lowerTail(count, trials, probability, 1 - probability);
}

/** Taken from the other side, so that a far tail is not rounded to 0. */
export function chanceOfAtLeast(count: number, trials: number, probability: number): number {
  return lowerTail(trials - count, trials, 1 - probability, probability);
}

/** Above the promised 99.9%, as the test that a fault trips is one of several that share the level. */
const POWER = 0.9997;
const MAX_TRIALS = 1_000_000;

/** About the fewest trials in which an exact two-sided test at `alpha` tells `faulty` from `fair` nearly always. */
export function trialsNeeded(fair: number, faulty: number, alpha: number): number {
  if (faulty > fair) return trialsNeeded(1 - fair, 1 - faulty, alpha);
  let trials = 20;
  while (trials < MAX_TRIALS && chanceOfAtMost(criticalCount(trials, fair, alpha), trials, faulty) < POWER) {
    trials = Math.ceil((trials * 1.02) / 10) * 10;
  }
  return trials;
}

// The largest count that is rejected as too low, or -1.
function criticalCount(trials: number, probability: number, alpha: number): number {
  let rejected = -1;
  let accepted = trials;
  while (accepted - rejected > 1) {
    const middle = (rejected + accepted) >> 1;
    if (chanceOfAtMost(middle, trials, probability) <= alpha / 2) rejected = middle;
    else accepted = middle;
  }
  return rejected;
}
