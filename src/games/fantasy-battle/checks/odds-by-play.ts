import { describeBias, many, type OddsFault } from "../../../referee/odds/bias.js";
import { canGive, describeAmounts, findRankBias, rankOf, TAILS } from "../../../referee/odds/distribution.js";
import { Sample } from "../../../referee/odds/sample.js";
import { trialsNeeded } from "../../../statistics/binomial.js";
import { bestBy } from "../../../statistics/tally.js";
import { SPECIES, type Species } from "../damage.js";
import { withArticle } from "./battle.js";
import type { Commander } from "./commander.js";
import { type Blow, type DamageReading, likeliestReadings } from "./damage-readings.js";
import { fight, type Tactic } from "./fight.js";
import type { Findings } from "./hearing.js";
import { followBattles } from "./judge.js";
import type { Model } from "./model.js";

/** A killing blow shows only that it was at least so much. `jitter` places a blow among its equals. */
type RankedBlow = Blow & { jitter: number };

const PLAYERS = 6;
const HUMAN_BLOWS = 600;
const MAX_BATTLES = 400;

/** `damage-odds` where getDamage() cannot be called: fights until each species has struck often enough. */
export async function checkDamageByPlay(
  commander: Commander,
  model: Model,
  { wounds, changes }: Findings,
): Promise<void> {
  const { referee } = commander;
  const alpha = referee.alpha / SPECIES.length;
  const readings = likeliestReadings(referee, wounds);
  // A blow shows its size only if its target survives, so the strongest is attacked while it can take a bonus.
  const tactic: Tactic = ({ targets, strengths, turn }) => {
    const target = bestBy(targets, (name) => strengths.get(name) ?? Infinity) ?? "";
    const isWorn = turn > 2 * PLAYERS && Number(strengths.get(target)) < 2 * referee.rules.hitPointsMax;
    return targets.length < 2 || isWorn ? undefined : { action: "attack", target };
  };
  // A smaller battle has fewer blows, and fewer that leave their target standing.
  const most = MAX_BATTLES * Math.max(1, PLAYERS / commander.seats) ** 2;
  const sampleOf = async (species: Species): Promise<{ sample: Sample<RankedBlow>; hasStrays: boolean }> => {
    const sample = blowsOf(species, readings, alpha);
    const isFlowing = (battles: number): boolean => battles < 5 || sample.draws.length > battles;
    let hasStrays = false;
    for (let battles = 0; battles < most && !sample.isComplete && referee.canPlay && isFlowing(battles); battles++) {
      const battle = await fight(commander, model, Array<Species>(PLAYERS).fill(species), tactic);
      const found = followBattles(referee, [battle], model);
      hasStrays ||= found.changes.length > 0;
      // Both the choice of attacks and of readable ones rest on what was known before the blow.
      for (const wound of found.wounds.filter(({ attacks }) => readings[0]?.distributionOf(...attacks)))
        sample.add({ ...wound, jitter: referee.dice.fraction() }, wound.at);
    }
    return { sample, hasStrays };
  };
  // Humans have no bonus, so where other numbers change too, they show whether a blow can still be measured.
  const humans = await sampleOf("Human");
  if (changes.length > 0 && humans.sample.faultsAt(alpha).length > 0) return;
  let total = 0;
  for (const species of SPECIES.toReversed()) {
    const { sample, hasStrays } = species === "Human" ? humans : await sampleOf(species);
    if (!sample.isComplete && !(sample.draws.length === 0 && referee.hasFailed("roster"))) return;
    const causedBy = hasStrays && !humans.hasStrays ? "attack" : undefined;
    for (const fault of sample.faultsAt(alpha))
      referee.fail("damage-odds", { ...fault, causedBy, part: { name: species, of: SPECIES.length } });
    total += sample.support;
  }
  if (total > 0) referee.pass("damage-odds", `No bias in ${many(total)} attacks.`);
}

/** Enough blows to tell a top 5% from one that comes 10% of the time. They are at fault if no reading fits them. */
export function blowsOf(species: Species, readings: readonly DamageReading[], alpha: number): Sample<RankedBlow> {
  return new Sample(
    species === "Human" ? HUMAN_BLOWS : trialsNeeded(0.05, 0.1, alpha / 2 / TAILS.length),
    (blows, level) => {
      const faults = readings.flatMap(
        (reading) => judgeBlows(withArticle(species), blows as RankedBlow[], reading, level) ?? [],
      );
      return faults.length === readings.length ? faults.slice(0, 1) : [];
    },
  );
}

function judgeBlows(
  who: string,
  blows: readonly RankedBlow[],
  reading: DamageReading,
  alpha: number,
): OddsFault | undefined {
  const dealt = blows.map((blow) => ({
    ...blow,
    amount: blow.before - blow.after,
    odds: reading.distributionOf(...blow.attacks) ?? [],
  }));
  const blow = dealt.find(({ odds, amount, after }) => after !== 0 && !canGive(odds, amount));
  if (blow !== undefined) {
    const message = `In play, ${who} dealt ${blow.amount} where it can deal ${describeAmounts(blow.odds)}.`;
    return { kind: `${who} deals an impossible amount`, message, example: dealt.indexOf(blow) };
  }
  const bias = findRankBias(
    dealt.map(({ odds, amount, after, jitter }) => rankOf(odds, amount, after === 0, jitter)),
    alpha,
  );
  return (
    bias && {
      kind: `${who}'s damage has the wrong odds`,
      message: describeBias(`The damage of ${who}`, "attacks", bias),
    }
  );
}
