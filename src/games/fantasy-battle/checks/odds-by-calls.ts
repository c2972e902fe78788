import { describeResult, valuesOf } from "../../../referee/java/calls.js";
import { many } from "../../../referee/odds.js";
import { bestBy } from "../../../statistics/tally.js";
import { SPECIES } from "../damage.js";
import type { BattleReferee } from "./battle.js";
import type { CreatureClass, Recipe } from "./creature-recipes.js";
import { acceptedReadings, type DamageReading, withArticle } from "./damage-readings.js";
import { callsNeeded, type DamageSample, judgeDamageSample } from "./damage-tests.js";

/** The second, smaller sample shows a cap that ignores the creature's numbers. */
const CREATURES = [
  { strength: 23, hitPoints: 11, calls: undefined },
  { strength: 37, hitPoints: 6, calls: 600 },
];

/** These share the check's false-failure rate. */
export const SAMPLES_BY_CALLS = SPECIES.length * CREATURES.length;

/** `damage-odds`, from getDamage(). Gives the reading that it follows, or undefined when it cannot be called. */
export async function checkDamageByCalls(
  referee: BattleReferee,
  creature: CreatureClass,
  recipe: Recipe,
): Promise<DamageReading | undefined> {
  const alpha = referee.alpha / SAMPLES_BY_CALLS;
  const reads = [creature.read("strength"), creature.read("hitPoints")].filter((step) => step !== undefined);
  const plans = CREATURES.flatMap(({ calls, ...numbers }) =>
    SPECIES.map((species) => {
      const type = (recipe.bySubclass && creature.subclassFor(species)) || creature.main;
      const damage =
        creature.method("getDamage", 0, type)?.returns === "void" ? undefined : creature.call("getDamage", [], type);
      const times = calls ?? callsNeeded({ ...referee.rules, balrogBonus: "first" }, species, numbers.hitPoints, alpha);
      const making = recipe.make({ name: "Vradok", species: recipe.spell(species), ...numbers }, species);
      return { species, script: damage && [...making, ...reads, { ...damage, times }] };
    }),
  );
  if (reads.length < 2 || plans.some(({ script }) => script === undefined)) return undefined;
  const results = await referee.call(plans.map(({ script }) => script ?? []));
  const samples: DamageSample[] = [];
  for (const [index, { species }] of plans.entries()) {
    const [strength, hitPoints, amounts] = (results[index] ?? []).slice(-3);
    const sample = { species, strength: Number(valuesOf(strength)?.[0]), hitPoints: Number(valuesOf(hitPoints)?.[0]) };
    // Without positive numbers we have not made a creature as the game would, and play must tell.
    if (!(sample.strength > 0 && sample.hitPoints > 0) || amounts === undefined || "stopped" in amounts)
      return undefined;
    if ("threw" in amounts) {
      if (amounts.threw.includes("java.lang.NullPointerException")) return undefined;
      const message = `On ${withArticle(species)} with ${sample.strength} strength and ${sample.hitPoints} hit points, getDamage() ${describeResult(amounts)}.`;
      referee.fail("damage-odds", { kind: "getDamage fails", message });
      return undefined;
    }
    samples.push({ ...sample, amounts: amounts.values.map(Number) });
  }
  // Humans have no bonus, so their fault is the simplest to mend.
  const simplestFirst = samples.toSorted((a, b) => SPECIES.indexOf(b.species) - SPECIES.indexOf(a.species));
  const verdicts = acceptedReadings(referee).map((reading) => ({
    reading,
    faults: simplestFirst.flatMap((sample) => judgeDamageSample(sample, reading, alpha) ?? []),
  }));
  const cap = bestBy(verdicts, ({ reading }) => likelihoodOf(samples, reading))?.reading.rules.damageCap;
  // Faults are told by the first reading with the likeliest cap, which allows the most amounts.
  const best =
    verdicts.find(({ faults }) => faults.length === 0) ??
    verdicts.find(({ reading }) => reading.rules.damageCap === cap);
  if (best === undefined) return undefined;
  for (const fault of best.faults) referee.fail("damage-odds", fault);
  const calls = samples.reduce((sum, { amounts }) => sum + amounts.length, 0);
  referee.pass("damage-odds", `No bias in ${many(calls)} calls of getDamage().`);
  if (best.faults.length === 0)
    Object.assign(referee.readings, {
      damageCap: best.reading.rules.damageCap,
      balrogBonus: best.reading.rules.balrogBonus,
    });
  return best.reading;
}

function likelihoodOf(samples: readonly DamageSample[], reading: DamageReading): number {
  return samples.reduce((total, sample) => {
    const distribution = reading.distributionFor(sample.species, sample) ?? [];
    return (
      total +
      sample.amounts
        .slice(0, 2000)
        .reduce((sum, amount) => sum + Math.log(Math.max(1e-4, distribution[amount] ?? 0)), 0)
    );
  }, 0);
}
