import type { Dice } from "../../engine/dice.js";
import { distributionOf, forEachOutcome } from "../../engine/enumerate.js";
import type { BattleRules } from "./settings.js";

export const SPECIES = ["Balrog", "Cyberdemon", "Elf", "Human"] as const;
export type Species = (typeof SPECIES)[number];

export function isSpecies(word: unknown): word is Species {
  return SPECIES.includes(word as Species);
}

/** The top of an attacker's damage roll. */
export function capOf(rules: BattleRules, attacker: { strength: number; hitPoints: number }): number {
  return rules.damageCap === "strength" ? attacker.strength : attacker.hitPoints;
}

/** One round's damage. */
export function rollDamage(rules: BattleRules, species: Species, cap: number, dice: Dice): number {
  let damage = 0;
  for (let swing = 0; swing < swingsOf(species); swing++) damage += rollBlow(rules, species, cap, swing, dice);
  return damage;
}

/** The probability of each amount of `rollDamage`, indexed by the amount. */
export function damageDistribution(rules: BattleRules, species: Species, cap: number): number[] {
  let totals = [1];
  for (let swing = 0; swing < swingsOf(species); swing++) {
    const blows = distributionOf((dice) => rollBlow(rules, species, cap, swing, dice));
    const next = new Array<number>(totals.length + Math.max(...blows.keys())).fill(0);
    for (const [blow, chance] of blows) {
      totals.forEach((earlier, total) => {
        next[total + blow] = (next[total + blow] ?? 0) + earlier * chance;
      });
    }
    totals = next;
  }
  return totals;
}

/** The average of `rollDamage`. */
export function meanDamage(rules: BattleRules, species: Species, cap: number): number {
  let mean = 0;
  for (let swing = 0; swing < swingsOf(species); swing++) {
    forEachOutcome(
      (dice) => rollBlow(rules, species, cap, swing, dice),
      (blow, chance) => {
        mean += blow * chance;
      },
    );
  }
  return mean;
}

export function strengthAfter(strength: number, damage: number): number {
  return Math.max(0, strength - damage);
}

function swingsOf(species: Species): number {
  return species === "Balrog" ? 2 : 1;
}

function rollBlow(rules: BattleRules, species: Species, cap: number, swing: number, dice: Dice): number {
  const damage = dice.roll("damage", 1, cap);
  if (species === "Elf") return dice.chance("magic", rules.magicPercent) ? 2 * damage : damage;
  if (species === "Human" || (swing > 0 && rules.balrogBonus === "first")) return damage;
  return dice.chance("demonic", rules.demonicPercent) ? damage + rules.demonicBonus : damage;
}
