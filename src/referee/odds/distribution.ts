import { range } from "../../statistics/tally.js";
import { type Draws, findBias, type OddsEvent, valueEvent } from "./bias.js";

/** The probability of each whole amount, indexed by the amount. */
export type Distribution = readonly number[];

export const DISTRIBUTION_FAMILIES = 3;
export const TAILS = [0.05, 0.1];

export function canGive(distribution: Distribution, amount: number): boolean {
  return (distribution[amount] ?? 0) > 0;
}

export function eventOf(distribution: Distribution, label: string, happens: (amount: number) => boolean): OddsEvent {
  const probability = distribution.reduce((sum, chance, amount) => (happens(amount) ? sum + chance : sum), 0);
  return { label, probability: Math.min(1, probability), happens };
}

/** Tests the event that matters most, then the broad shape up to `top`, and then each amount. */
export function findShapeBias(
  amounts: Draws,
  distribution: Distribution,
  first: OddsEvent,
  top: number,
  alpha: number,
): ReturnType<typeof findBias> {
  const quarters = range(1, 3).map((quarter) => Math.ceil((quarter * top) / 4));
  const broad = [
    eventOf(distribution, "odd", (amount) => amount % 2 === 1),
    ...quarters.map((most) => eventOf(distribution, `${most} or less`, (amount) => amount <= most)),
  ];
  const each = distribution.flatMap((chance, amount) => (chance > 0 ? [valueEvent(amount, chance)] : []));
  const biases = [[first], broad, each].map((family) => findBias(amounts, [family], alpha / DISTRIBUTION_FAMILIES));
  // Something broad that never happens is the easiest fault to understand.
  return biases.slice(0, 2).find((bias) => bias?.count === 0) ?? biases.find(Boolean);
}

/**
 * Where an amount falls in its own distribution, from 0 to 1. With `jitter` uniform, fair draws give uniform ranks
 * whatever their distributions. One that is known only to be `atLeast` so much is spread over all that it may have been.
 */
export function rankOf(distribution: Distribution, amount: number, atLeast: boolean, jitter: number): number {
  const below = eventOf(distribution, "", (other) => other < amount).probability;
  return below + jitter * (atLeast ? 1 - below : (distribution[amount] ?? 0));
}

export function findRankBias(ranks: Draws, alpha: number): ReturnType<typeof findBias> {
  const band = (label: string, low: number, high: number): OddsEvent => ({
    label: `among the ${label} of fair results`,
    probability: high - low,
    happens: (rank) => rank >= low && rank < high,
  });
  const top = TAILS.map((share) => band(`highest ${100 * share}%`, 1 - share, 1 + 1e-9));
  const low = [0.05, 0.1, 0.25, 0.5, 0.75].map((share) => band(`lowest ${100 * share}%`, 0, share));
  return findBias(ranks, [top, [...low, band("middle half", 0.25, 0.75)]], alpha);
}

/** "1 to 12 or 51 to 62". */
export function describeAmounts(distribution: Distribution): string {
  const amounts = range(0, distribution.length - 1).filter((amount) => canGive(distribution, amount));
  const ends = amounts.filter((amount) => !canGive(distribution, amount + 1));
  const spans = amounts
    .filter((amount) => !canGive(distribution, amount - 1))
    .map((start, run) => (start === ends[run] ? `${start}` : `${start} to ${ends[run]}`));
  return spans.length <= 3 ? spans.join(" or ") : `${spans[0]}, or an even number up to ${distribution.length - 1}`;
}
