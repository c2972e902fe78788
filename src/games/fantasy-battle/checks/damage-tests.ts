import { describeBias, findBias, many, type OddsEvent, type OddsFault, valueEvent } from "../../../referee/odds.js";
import { trialsNeeded } from "../../../statistics/binomial.js";
import { range } from "../../../statistics/tally.js";
import { damageDistribution, type Species } from "../damage.js";
import type { BattleRules } from "../settings.js";
import { type DamageReading, describeAmounts, withArticle } from "./damage-readings.js";

/** Amounts from getDamage() on one creature. */
export interface DamageSample {
  species: Species;
  strength: number;
  hitPoints: number;
  amounts: readonly number[];
}

const FAMILIES = 3;
const CALLS = { least: 2000, most: 100_000 };

/** How many calls tell a bonus's chance from one that is a fifth higher or lower: 5% from 6% or 4%. */
export function callsNeeded(rules: BattleRules, species: Species, cap: number, alpha: number): number {
  const { probability } = bonusEvent(rules, species, cap);
  if (probability < 1e-9 || probability > 0.8) return CALLS.least;
  return Math.min(CALLS.most, Math.max(CALLS.least, trialsNeeded(probability, 1.2 * probability, alpha / FAMILIES)));
}

export function judgeDamageSample(sample: DamageSample, reading: DamageReading, alpha: number): OddsFault | undefined {
  const { species, amounts } = sample;
  const distribution = reading.distributionFor(species, sample) ?? [];
  const cap = reading.rules.damageCap === "strength" ? sample.strength : sample.hitPoints;
  const subject = `The damage of ${withArticle(species)} with ${cap} ${reading.capName}`;
  const impossible = [...new Set(amounts)].sort((a, b) => a - b).find((amount) => !((distribution[amount] ?? 0) > 0));
  if (impossible !== undefined) {
    const count = amounts.filter((amount) => amount === impossible).length;
    const message = `${subject} was ${impossible} in ${many(count)} of ${many(amounts.length)} calls. It can be ${describeAmounts(distribution)}.`;
    return { kind: `${withArticle(species)} deals an impossible amount`, message };
  }
  const values = distribution.flatMap((chance, amount) => (chance > 0 ? [valueEvent(amount, chance)] : []));
  const broad = [
    eventOf(distribution, "odd", (amount) => amount % 2 === 1),
    ...range(1, 3)
      .map((quarter) => Math.ceil((quarter * cap) / 4))
      .map((top) => eventOf(distribution, `${top} or less`, (amount) => amount <= top)),
  ];
  const share = alpha / FAMILIES;
  const bias = [[bonusEvent(reading.rules, species, cap)], broad, values].reduce<ReturnType<typeof findBias>>(
    (found, family) => found ?? findBias(amounts, [family], share),
    undefined,
  );
  return (
    bias && {
      kind: `${withArticle(species)}'s damage has the wrong odds`,
      message: describeBias(subject, "calls", bias),
    }
  );
}

/** A killing blow shows only that it was at least `amount`. */
export interface Blow {
  distribution: readonly number[];
  amount: number;
  killed: boolean;
}

/**
 * Where a blow falls in its own distribution, from 0 to 1. With `jitter` uniform, fair blows give uniform ranks
 * whatever their caps, and killing blows are spread over all that they may have been.
 */
export function rankOf({ distribution, amount, killed }: Blow, jitter: number): number {
  const below = distribution.reduce((sum, chance, other) => (other < amount ? sum + chance : sum), 0);
  return below + jitter * (killed ? 1 - below : (distribution[amount] ?? 0));
}

const TAILS = [0.05, 0.1];

/** How many blows tell a top 5% from one that comes 10% of the time. */
export function blowsNeeded(alpha: number): number {
  return trialsNeeded(0.05, 0.1, alpha / 2 / TAILS.length);
}

export function judgeRanks(species: Species, ranks: readonly number[], alpha: number): OddsFault | undefined {
  const band = (label: string, low: number, high: number): OddsEvent => ({
    label,
    probability: high - low,
    happens: (rank) => rank >= low && rank < high,
  });
  const top = TAILS.map((share) => band(`in the highest ${100 * share}% of its range`, 1 - share, 1 + 1e-9));
  const rest = [
    ...[0.05, 0.1, 0.25, 0.5, 0.75].map((share) => band(`in the lowest ${100 * share}% of its range`, 0, share)),
    band("in the middle half of its range", 0.25, 0.75),
  ];
  const bias = findBias(ranks, [top, rest], alpha);
  return (
    bias && {
      kind: `${withArticle(species)}'s damage has the wrong odds`,
      message: describeBias(`The damage of ${withArticle(species)}`, "attacks", bias),
    }
  );
}

// Amounts that only a bonus can reach.
function bonusEvent(rules: BattleRules, species: Species, cap: number): OddsEvent {
  const plainMost = damageDistribution({ ...rules, demonicPercent: 0, magicPercent: 0 }, species, cap).length - 1;
  return eventOf(damageDistribution(rules, species, cap), `above ${plainMost}`, (amount) => amount > plainMost);
}

function eventOf(distribution: readonly number[], label: string, happens: (amount: number) => boolean): OddsEvent {
  const probability = distribution.reduce((sum, chance, amount) => (happens(amount) ? sum + chance : sum), 0);
  return { label, probability: Math.min(1, probability), happens };
}
