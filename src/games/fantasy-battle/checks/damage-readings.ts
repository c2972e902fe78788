import type { Distribution } from "../../../referee/odds/distribution.js";
import { bestBy } from "../../../statistics/tally.js";
import { damageDistribution, type Species } from "../damage.js";
import type { BattleRules } from "../settings.js";
import { type BattleReferee, withArticle } from "./battle.js";
import type { Attack } from "./hearing.js";

type Attacker = Pick<Attack, "species" | "strength" | "hitPoints">;
export type Blow = { attacks: readonly Attacker[]; before: number; after: number };

const MAX_CAP = 2000;
/** The likelihood given to a blow whose cap was not shown. */
const UNKNOWN = 0.02;
/** Among this many blows, a few impossible ones are a fault. Among fewer, they point to another reading. */
const MANY_BLOWS = 200;

/** One accepted way to read the damage rules. */
export class DamageReading {
  private readonly distributions = new Map<string, Distribution>();

  constructor(readonly rules: BattleRules) {}

  capOf({ strength, hitPoints }: Attacker): number {
    return (this.rules.damageCap === "strength" ? strength : hitPoints) ?? 0;
  }

  /** Undefined for several attacks, or one whose cap was not shown. */
  distributionOf(...attacks: readonly Attacker[]): Distribution | undefined {
    const species = attacks[0]?.species;
    const cap = attacks[0] ? this.capOf(attacks[0]) : 0;
    if (species === undefined || attacks.length > 1 || !Number.isInteger(cap) || cap < 1 || cap > MAX_CAP)
      return undefined;
    const key = `${species} ${cap}`;
    if (!this.distributions.has(key)) this.distributions.set(key, damageDistribution(this.rules, species, cap));
    return this.distributions.get(key);
  }

  most(attacks: readonly Attacker[]): number {
    return attacks.reduce((sum, attack) => sum + (this.distributionOf(attack)?.length ?? Infinity) - 1, 0);
  }

  /** "an Elf with 11 hit points". */
  describe(attacker: Attacker): string {
    return `${withArticle(attacker.species as Species)} with ${this.capOf(attacker)} ${this.rules.damageCap.replace("-", " ")}`;
  }
}

/** Of those with one cap, the first allows the most amounts. */
export function acceptedReadings(referee: BattleReferee): DamageReading[] {
  const caps = referee.accepted("damageCap", ["hit-points", "strength"]);
  const bonuses = referee.accepted("balrogBonus", ["each", "first"]);
  return caps.flatMap((damageCap) =>
    bonuses.map((balrogBonus) => new DamageReading({ ...referee.rules, damageCap, balrogBonus })),
  );
}

/** The readings with the cap under which the wounds are likeliest. */
export function likeliestReadings(referee: BattleReferee, wounds: readonly Blow[]): DamageReading[] {
  const readings = acceptedReadings(referee);
  const least = wounds.length < MANY_BLOWS ? 1e-300 : 1e-4;
  const chanceOf = ({ attacks, before, after }: Blow, reading: DamageReading): number => {
    const distribution = reading.distributionOf(...attacks);
    if (distribution === undefined) return before - after > reading.most(attacks) ? 0 : UNKNOWN;
    return after === 0
      ? distribution.slice(before).reduce((sum, chance) => sum + chance, 0)
      : (distribution[before - after] ?? 0);
  };
  const best = bestBy(readings, (reading) =>
    wounds.reduce((sum, wound) => sum + Math.log(Math.max(least, chanceOf(wound, reading))), 0),
  );
  return readings.filter(({ rules }) => rules.damageCap === best?.rules.damageCap);
}
