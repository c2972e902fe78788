import { type Dice, SeededDice } from "../../engine/dice.js";
import { resolveRules } from "../../engine/settings.js";
import { capOf, isSpecies, rollDamage, SPECIES, type Species, strengthAfter } from "./damage.js";
import { type BattleRules, settings } from "./settings.js";

/** The handout's class. Where Java throws IllegalArgumentException, this throws RangeError and changes nothing. */
export class Creature {
  private name = "";
  private species: Species | "" = "";
  private strength = 0;
  private hitPoints = 0;

  init(name: string, species: string, strength: number, hitPoints: number): void {
    if (typeof name !== "string") throw new RangeError("The name must be text.");
    if (!isSpecies(species))
      throw new RangeError(`The species must be one of ${SPECIES.join(", ")}, not "${species}".`);
    requireCount("strength", strength);
    requireCount("hit points", hitPoints);
    Object.assign(this, { name, species, strength, hitPoints });
  }

  getName(): string {
    return this.name;
  }

  getSpecies(): string {
    return this.species;
  }

  getStrength(): number {
    return this.strength;
  }

  setStrength(strength: number): void {
    this.strength = requireCount("strength", strength);
  }

  getHitPoints(): number {
    return this.hitPoints;
  }

  setHitPoints(hitPoints: number): void {
    this.hitPoints = requireCount("hit points", hitPoints);
  }

  /** One round's damage, or 0 for a creature with nothing to roll. Without `dice`, it is not repeatable. */
  getDamage(dice: Dice = SeededDice.unrepeatable(), changes: Partial<BattleRules> = {}): number {
    const rules = resolveRules({ name: "fantasy-battle", settings }, changes);
    const cap = capOf(rules, { strength: this.strength, hitPoints: this.hitPoints });
    return this.species === "" || cap === 0 ? 0 : rollDamage(rules, this.species, cap, dice);
  }

  damage(damage: number): void {
    this.strength = strengthAfter(this.strength, requireCount("damage", damage));
  }

  /** `damage`, as the handout spells it. */
  Damage(damage: number): void {
    this.damage(damage);
  }

  isDead(): boolean {
    return this.strength === 0;
  }

  isNamed(name: string): boolean {
    return this.name === name;
  }
}

function requireCount(what: string, value: number): number {
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new RangeError(`The ${what} must be a whole number, 0 or more, not ${value}.`);
}
