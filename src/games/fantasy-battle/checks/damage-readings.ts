import { damageDistribution, type Species } from "../damage.js";
import type { BattleRules } from "../settings.js";
import type { BattleReferee } from "./battle.js";
import type { Attack } from "./strengths.js";

/** One accepted way to read the damage rules. */
export class DamageReading {
  private readonly distributions = new Map<string, number[]>();

  constructor(readonly rules: BattleRules) {}

  /** The probability of each amount; undefined when the attacker's cap was not shown. */
  distributionFor(
    species: Species | undefined,
    attacker: { strength?: number | undefined; hitPoints?: number | undefined },
  ): number[] | undefined {
    const cap = this.rules.damageCap === "strength" ? attacker.strength : attacker.hitPoints;
    if (species === undefined || cap === undefined || !Number.isInteger(cap) || cap < 1 || cap > MAX_CAP)
      return undefined;
    const key = `${species} ${cap}`;
    const distribution = this.distributions.get(key) ?? damageDistribution(this.rules, species, cap);
    this.distributions.set(key, distribution);
    return distribution;
  }

  /** Undefined where several attacks, or one whose cap was not shown, made the wound. */
  distributionOfWound(attacks: readonly Attack[]): number[] | undefined {
    const [attack] = attacks;
    return attack && attacks.length === 1 ? this.distributionFor(attack.species, attack) : undefined;
  }

  get capName(): string {
    return this.rules.damageCap === "strength" ? "strength" : "hit points";
  }
}

const MAX_CAP = 2000;

export function acceptedReadings(referee: BattleReferee): DamageReading[] {
  return referee
    .accepted("damageCap", ["hit-points", "strength"])
    .flatMap((damageCap) =>
      referee
        .accepted("balrogBonus", ["each", "first"])
        .map((balrogBonus) => new DamageReading({ ...referee.rules, damageCap, balrogBonus })),
    );
}

/** "1 to 12 or 51 to 62". */
export function describeAmounts(distribution: readonly number[]): string {
  const runs: number[][] = [];
  distribution.forEach((chance, amount) => {
    if (chance === 0) return;
    const run = runs.at(-1);
    if (run?.at(-1) === amount - 1) run.push(amount);
    else runs.push([amount]);
  });
  const spans = runs.map((run) => (run.length === 1 ? `${run[0]}` : `${run[0]} to ${run.at(-1)}`));
  return spans.length <= 3 ? spans.join(" or ") : `${spans[0]}, or an even number up to ${distribution.length - 1}`;
}

/** "an Elf". */
export function withArticle(species: Species): string {
  return `${species === "Elf" ? "an" : "a"} ${species}`;
}
