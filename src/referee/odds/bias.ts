import { chanceOfAtLeast, chanceOfAtMost, trialsNeeded } from "../../statistics/binomial.js";
import { bestBy, countBy, range } from "../../statistics/tally.js";

/** Draws of one quantity. An undefined draw is one that took place and could not be read. */
export type Draws = readonly (number | undefined)[];

/** Something that a fair draw does with a known probability. */
export interface OddsEvent {
  /** Completes "It was …": "0 or 9". */
  label: string;
  probability: number;
  happens(value: number): boolean;
}

interface Bias {
  event: OddsEvent;
  count: number;
  trials: number;
}

/**
 * The event whose count is least believable, if fair dice would stray that far with probability at most `alpha`.
 * Every event gets an exact two-sided binomial test; `alpha` is split evenly among the families, and then within each.
 * An unread draw counts as whichever value favours the program.
 */
export function findBias(draws: Draws, families: readonly (readonly OddsEvent[])[], alpha: number): Bias | undefined {
  const counts = [...countBy(draws, (value) => value)];
  const unread = counts.find(([value]) => value === undefined)?.[1] ?? 0;
  const trials = draws.length;
  const biases = families.flatMap((family) =>
    family.flatMap((event) => {
      const count = counts.reduce(
        (sum, [value, n]) => (value !== undefined && event.happens(value) ? sum + n : sum),
        0,
      );
      const tail = Math.min(
        chanceOfAtMost(count + unread, trials, event.probability),
        chanceOfAtLeast(count, trials, event.probability),
      );
      return tail <= alpha / families.length / family.length / 2 ? [{ event, count, trials, tail }] : [];
    }),
  );
  // A value that never came up is the easiest fault to understand.
  return biases.find(({ count }) => count === 0) ?? bestBy(biases, ({ tail }) => -tail);
}

interface UniformClaim {
  /** Starts a sentence: "The victim's x". */
  subject: string;
  /** What one draw was taken from, in the plural: "games". */
  unit: string;
  low: number;
  high: number;
}

export interface OddsFault {
  kind: string;
  message: string;
  /** The index of a draw that shows the fault by itself. */
  example?: number;
  /** For draws that should be uniform: the range that they should have had, and the one that they had. */
  ranges?: { due: [number, number]; seen: [number, number] };
}

/** What is wrong with `draws` as uniform draws from `low` to `high`, if anything. */
export function judgeUniform(draws: Draws, claim: UniformClaim, alpha: number): OddsFault | undefined {
  const { subject, unit, low, high } = claim;
  const values = [...new Set(draws)].filter((value) => value !== undefined);
  const least = Math.min(...values);
  const most = Math.max(...values);
  const seen = least === most ? `it was always ${least}` : `it ran from ${least} to ${most}`;
  const rule = `Every value from ${low} to ${high} should be equally likely.`;
  const ranges: OddsFault["ranges"] = { due: [low, high], seen: [least, most] };
  if (least < low || most > high) {
    const message = `${subject} was sometimes ${least < low ? least : most}: in ${many(draws.length)} ${unit} ${seen}. ${rule}`;
    return {
      kind: `${subject} goes out of range`,
      message,
      ranges,
      example: draws.indexOf(least < low ? least : most),
    };
  }
  const bias = findBias(draws, uniformFamilies(low, high), alpha);
  if (bias === undefined) return undefined;
  if (bias.count > 0)
    return { kind: `${subject} is uneven`, message: `${describeBias(subject, unit, bias)} ${rule}`, ranges };
  const message = `${subject} was never ${bias.event.label} in ${many(draws.length)} ${unit}; ${seen}. ${rule}`;
  return { kind: `${subject} misses a value`, message, ranges };
}

export function describeBias(subject: string, unit: string, { event, count, trials }: Bias): string {
  const share = `${many(count)} of ${many(trials)} ${unit} (${percent(count / trials)})`;
  return `${subject} was ${event.label} in ${share}, where fair dice give about ${percent(event.probability)}.`;
}

/** How many draws `judgeUniform` needs in order to catch a missing end value, or ends halved by Math.round. */
export function uniformDrawsNeeded(low: number, high: number, alpha: number): number {
  const size = high - low + 1;
  if (size < 2) return 1;
  const missingValue = trialsNeeded(1 / size, 0, alpha / 2 / size);
  return size === 2 ? missingValue : Math.max(missingValue, trialsNeeded(2 / size, 1 / (size - 1), alpha / 2));
}

export function valueEvent(value: number, probability: number): OddsEvent {
  return { label: String(value), probability, happens: (drawn) => drawn === value };
}

/** A count with thousands separators, whatever the locale. */
export function many(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

function uniformFamilies(low: number, high: number): OddsEvent[][] {
  const size = high - low + 1;
  const atEnd = (value: number): boolean => value === low || value === high;
  const ends = { label: `${low} or ${high}`, probability: Math.min(1, 2 / size), happens: atEnd };
  return [range(low, high).map((value) => valueEvent(value, 1 / size)), [ends]];
}

export function percent(share: number): string {
  return `${Number((100 * share).toFixed(share < 0.01 ? 2 : 1))}%`;
}
