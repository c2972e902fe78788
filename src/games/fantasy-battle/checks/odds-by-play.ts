import type { Fault } from "../../../referee/ledger.js";
import { many, type OddsFault, withExample } from "../../../referee/odds.js";
import { bestBy, range } from "../../../statistics/tally.js";
import { SPECIES, type Species } from "../damage.js";
import type { BattleReferee } from "./battle.js";
import type { Commander } from "./commander.js";
import { acceptedReadings, type DamageReading, describeAmounts, withArticle } from "./damage-readings.js";
import { type Blow, blowsNeeded, judgeRanks, rankOf } from "./damage-tests.js";
import { fight, type Tactic } from "./fight.js";
import { followBattles } from "./judge.js";
import type { Findings } from "./judge-battle.js";
import { likeliestReading } from "./judge-wounds.js";
import type { Model } from "./model.js";
import type { Wound } from "./strengths.js";

const PLAYERS = 6;
const HUMAN_BLOWS = 600;
const MAX_BATTLES = 400;

/** `damage-odds` where getDamage() cannot be called: fights until each species has struck often enough. */
export async function checkDamageByPlay(
  referee: BattleReferee,
  commander: Commander,
  model: Model,
  findings: Findings,
): Promise<void> {
  const alpha = referee.alpha / SPECIES.length;
  const likeliest = likeliestReading(acceptedReadings(referee), findings.wounds);
  const readings = acceptedReadings(referee).filter(({ rules }) => rules.damageCap === likeliest.rules.damageCap);
  const faults = new Map<DamageReading, Fault[]>(readings.map((reading) => [reading, []]));
  let total = 0;
  for (const species of SPECIES) {
    const needed = species === "Human" ? HUMAN_BLOWS : blowsNeeded(alpha);
    const wounds = await gatherWounds(referee, commander, model, species, needed, likeliest);
    if (wounds.length < needed) return;
    const jitters = wounds.map(() => referee.dice.fraction());
    for (const reading of readings) {
      const blows = wounds.map((wound) => blowOf(wound, reading) as Blow);
      const fault =
        impossibleBlow(species, blows) ??
        judgeRanks(
          species,
          blows.map((blow, index) => rankOf(blow, jitters[index] ?? 0)),
          alpha,
        );
      if (fault !== undefined)
        faults.get(reading)?.push(
          withExample(
            fault,
            wounds.map(({ at }) => at),
          ),
        );
    }
    total += wounds.length;
  }
  for (const fault of bestBy(faults.values(), ({ length }) => -length) ?? []) referee.fail("damage-odds", fault);
  referee.pass("damage-odds", `No bias in ${many(total)} attacks.`);
}

async function gatherWounds(
  referee: BattleReferee,
  commander: Commander,
  model: Model,
  species: Species,
  needed: number,
  reading: DamageReading,
): Promise<Wound[]> {
  const wounds: Wound[] = [];
  // A blow shows its size only if its target survives, so the strongest is attacked while it can take a bonus.
  const tactic: Tactic = ({ targets, strengths, turn }) => {
    const target = bestBy(targets, (name) => strengths.get(name) ?? Infinity);
    return target === undefined ||
      targets.length < 2 ||
      (turn > 2 * PLAYERS && (strengths.get(target) ?? Infinity) < 2 * referee.rules.hitPointsMax)
      ? undefined
      : { action: "attack", target };
  };
  for (
    let count = 0;
    count < MAX_BATTLES && wounds.length < needed && referee.canPlay && (count < 5 || wounds.length > count);
    count++
  ) {
    const battle = await fight(commander, model, { species: range(1, PLAYERS).map(() => species) }, tactic);
    // Both the choice of attacks and of readable ones rest on what was known before the blow.
    wounds.push(
      ...followBattles(referee, [battle], model).wounds.filter((wound) => blowOf(wound, reading) !== undefined),
    );
  }
  return wounds.slice(0, needed);
}

function blowOf({ attacks, before, after }: Wound, reading: DamageReading): Blow | undefined {
  const distribution = reading.distributionOfWound(attacks);
  return distribution && { distribution, amount: before - after, killed: after === 0 };
}

function impossibleBlow(species: Species, blows: readonly Blow[]): OddsFault | undefined {
  const blow = blows.find(({ distribution, amount, killed }) => !killed && !((distribution[amount] ?? 0) > 0));
  if (blow === undefined) return undefined;
  const message = `In play, ${withArticle(species)} dealt ${blow.amount} where it can deal ${describeAmounts(blow.distribution)}.`;
  return { kind: `${withArticle(species)} deals an impossible amount`, message, example: blows.indexOf(blow) };
}
