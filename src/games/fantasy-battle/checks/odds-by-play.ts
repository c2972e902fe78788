import { describeBias, many, type OddsFault } from "../../../referee/odds/bias.js";
import { canGive, describeAmounts, findRankBias, rankOf, TAILS } from "../../../referee/odds/distribution.js";
import { Sample } from "../../../referee/odds/sample.js";
import { trialsNeeded } from "../../../statistics/binomial.js";
import { bestBy, range } from "../../../statistics/tally.js";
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

const [PLAYERS, HUMAN_BLOWS, MAX_BATTLES] = [6, 600, 400];

/** `damage-odds` where getDamage() cannot be called: fights until each species has struck often enough. */
export async function checkDamageByPlay(commander: Commander, model: Model, { wounds }: Findings): Promise<void> {
  const { referee } = commander;
  const [alpha, readings] = [referee.alpha / SPECIES.length, likeliestReadings(referee, wounds)];
  // A blow shows its size only if its target survives, so the strongest is attacked while it can take a bonus.
  const tactic: Tactic = ({ targets, strengths, turn }) => {
    const target = bestBy(targets, (name) => strengths.get(name) ?? Infinity) ?? "";
    const isWorn = turn > 2 * PLAYERS && Number(strengths.get(target)) < 2 * referee.rules.hitPointsMax;
    return targets.length < 2 || isWorn ? undefined : { action: "attack", target };
  };
  let total = 0;
  for (const species of SPECIES) {
    const sample = blowsOf(species, readings, alpha);
    for (
      let count = 0;
      count < MAX_BATTLES && !sample.isComplete && referee.canPlay && (count < 5 || sample.draws.length > count);
      count++
    ) {
      const battle = await fight(
        commander,
        model,
        range(1, PLAYERS).map(() => species),
        tactic,
      );
      // Both the choice of attacks and of readable ones rest on what was known before the blow.
      for (const wound of followBattles(referee, [battle], model).wounds)
        if (readings[0]?.distributionOf(...wound.attacks))
          sample.add({ ...wound, jitter: referee.dice.fraction() }, wound.at);
    }
    if (!sample.isComplete) return;
    for (const fault of sample.faultsAt(alpha))
      referee.fail("damage-odds", { ...fault, part: { name: species, of: SPECIES.length } });
    total += sample.support;
  }
  referee.pass("damage-odds", `No bias in ${many(total)} attacks.`);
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
