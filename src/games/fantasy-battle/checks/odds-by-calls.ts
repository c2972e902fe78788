import { describeResult, threw, valuesOf } from "../../../referee/java/calls.js";
import { describeBias, many, type OddsEvent, type OddsFault } from "../../../referee/odds/bias.js";
import {
  canGive,
  DISTRIBUTION_FAMILIES,
  describeAmounts,
  eventOf,
  findShapeBias,
} from "../../../referee/odds/distribution.js";
import type { JavaStep } from "../../../referee/program.js";
import { trialsNeeded } from "../../../statistics/binomial.js";
import { bestBy, shareOf } from "../../../statistics/tally.js";
import { damageDistribution, SPECIES, type Species } from "../damage.js";
import type { BattleRules } from "../settings.js";
import { type BattleReferee, withArticle } from "./battle.js";
import { acceptedReadings, type DamageReading, likeliestReadings } from "./damage-readings.js";
import type { Explains, KnownDamage } from "./judge-wounds.js";

/** Amounts from getDamage() on one creature. */
export type DamageSample = { species: Species; strength: number; hitPoints: number; amounts: readonly number[] };
/** Makes a creature, reads its strength and hit points, and calls getDamage() so many times. */
export type Sampler = (creature: Omit<DamageSample, "amounts">, times: number) => JavaStep[] | undefined;

/** The second, smaller sample shows a cap that ignores the creature's numbers. */
const CREATURES = [
  { strength: 23, hitPoints: 11, calls: undefined },
  { strength: 37, hitPoints: 6, calls: 600 },
];
const CALLS = { least: 2000, most: 100_000 };
/** These share the check's false-failure rate. */
export const SAMPLES_BY_CALLS = SPECIES.length * CREATURES.length;

/** `damage-odds`, from getDamage(), with a share for each species. Undefined when it cannot be called. */
export async function checkDamageByCalls(referee: BattleReferee, sampler: Sampler): Promise<KnownDamage | undefined> {
  const alpha = referee.alpha / SAMPLES_BY_CALLS;
  // Humans have no bonus, so their fault is the simplest to mend.
  const plans = SPECIES.toReversed().flatMap((species) => CREATURES.map((creature) => ({ ...creature, species })));
  const scripts = plans.flatMap(({ calls, ...creature }) => {
    const script = sampler(
      creature,
      calls ?? callsNeeded({ ...referee.rules, balrogBonus: "first" }, creature.species, creature.hitPoints, alpha),
    );
    return script ? [script] : [];
  });
  if (scripts.length < plans.length) return undefined;
  const samples: DamageSample[] = [];
  for (const [index, results] of (await referee.call(scripts)).entries()) {
    const [strength = 0, hitPoints = 0] = results.slice(-3).map((one) => Number(valuesOf(one)?.[0]));
    const result = results.at(-1);
    const species = plans[index]?.species as Species;
    // Without positive numbers we have not made a creature as the game would, and play must tell.
    if (!(strength > 0 && hitPoints > 0) || !result || "stopped" in result || threw(result, "NullPointerException"))
      return undefined;
    const message = `On ${withArticle(species)} with ${strength} strength and ${hitPoints} hit points, getDamage() ${describeResult(result)}.`;
    if ("values" in result) samples.push({ species, strength, hitPoints, amounts: result.values.map(Number) });
    else referee.fail("damage-odds", { kind: "getDamage fails", message });
  }
  if (samples.length < plans.length) return undefined;
  const verdicts = acceptedReadings(referee).map((one) => ({
    ...one.rules,
    one,
    faults: samples.map((sample) => judgeDamageSample(sample, one, alpha)),
  }));
  const fair = verdicts.find(({ faults }) => !faults.some(Boolean));
  const blows = samples.flatMap((one) =>
    one.amounts.slice(0, 600).map((amount) => ({ attacks: [one], before: amount + 1, after: 1 })),
  );
  // The cap that fits most samples is the one meant. With none that fits, it is the one that comes nearest.
  const fitting = bestBy(verdicts, ({ faults }) => faults.filter((fault) => !fault).length);
  const cap = fitting?.faults.includes(undefined)
    ? fitting.damageCap
    : likeliestReadings(referee, blows)[0]?.rules.damageCap;
  const alike = verdicts.filter(({ damageCap }) => damageCap === cap);
  const reading = alike[0]?.one as DamageReading;
  samples.forEach((sample, at) => {
    // A Balrog's bonus may be read either way, so a fault is told by the reading whose bonus comes nearest.
    // Amounts that no reading allows are told by the first, which allows the most.
    const isImpossible = sample.amounts.some((amount) => !canGive(reading.distributionOf(sample) ?? [], amount));
    const nearest = isImpossible ? alike[0] : bestBy(alike, ({ one }) => -bonusGap(sample, one));
    const fault = alike.every(({ faults }) => faults[at]) && nearest?.faults[at];
    if (fault) referee.fail("damage-odds", { ...fault, part: { name: sample.species, of: SPECIES.length } });
  });
  referee.pass(
    "damage-odds",
    `No bias in ${many(samples.reduce((sum, { amounts }) => sum + amounts.length, 0))} calls of getDamage().`,
  );
  if (fair) Object.assign(referee.readings, { damageCap: fair.damageCap, balrogBonus: fair.balrogBonus });
  const strays = new Set(
    samples.flatMap((sample) => {
      const distribution = reading.distributionOf(sample) ?? [];
      return sample.amounts.flatMap((amount) =>
        canGive(distribution, amount) ? [] : `${sample.species} ${amount < distribution.findIndex(Boolean)}`,
      );
    }),
  );
  const explains: Explains = (attacks, isTooLittle) =>
    attacks.some(({ species }) => (species ? [species] : SPECIES).some((one) => strays.has(`${one} ${isTooLittle}`)));
  return { reading, explains };
}

/** How many calls tell a bonus's chance from one that is a fifth higher or lower: 5% from 6% or 4%. */
export function callsNeeded(rules: BattleRules, species: Species, cap: number, alpha: number): number {
  const { probability } = bonusEvent(rules, species, cap);
  if (probability < 1e-9 || probability > 0.8) return CALLS.least;
  return Math.min(
    CALLS.most,
    Math.max(CALLS.least, trialsNeeded(probability, 1.2 * probability, alpha / DISTRIBUTION_FAMILIES)),
  );
}

export function judgeDamageSample(sample: DamageSample, reading: DamageReading, alpha: number): OddsFault | undefined {
  const { species, amounts } = sample;
  const [distribution = [], cap, subject] = [
    reading.distributionOf(sample),
    reading.capOf(sample),
    `For ${reading.describe(sample)}, getDamage()`,
  ];
  const impossible = amounts.filter((amount) => !canGive(distribution, amount)).sort((a, b) => a - b);
  if (impossible.length > 0) {
    const given = [...new Set([impossible[0], impossible.at(-1)])].join(" and ");
    const message = `${subject} gave impossible amounts, such as ${given}, in ${many(impossible.length)} of ${many(amounts.length)} calls. A round's damage can be ${describeAmounts(distribution)}.`;
    return { kind: `${withArticle(species)} deals an impossible amount`, message };
  }
  const isDoubled = species === "Balrog" && amounts.every((amount) => amount % 2 === 0);
  const bias = findShapeBias(amounts, distribution, bonusEvent(reading.rules, species, cap), cap, alpha);
  return (
    bias && {
      kind: `${withArticle(species)}'s damage has the wrong odds`,
      message:
        describeBias(subject, "calls", bias) +
        (isDoubled ? " Each of its two attacks should have a roll of its own." : ""),
    }
  );
}

function bonusGap(sample: DamageSample, reading: DamageReading): number {
  const { probability, happens } = bonusEvent(reading.rules, sample.species, reading.capOf(sample));
  const isPossible = sample.amounts.every((amount) => canGive(reading.distributionOf(sample) ?? [], amount));
  return Math.abs(probability - shareOf(sample.amounts, happens)) + Number(!isPossible);
}

// Amounts that only a bonus can reach.
function bonusEvent(rules: BattleRules, species: Species, cap: number): OddsEvent {
  const plainMost = damageDistribution({ ...rules, demonicPercent: 0, magicPercent: 0 }, species, cap).length - 1;
  return eventOf(damageDistribution(rules, species, cap), `above ${plainMost}`, (amount) => amount > plainMost);
}
