import { forEachOutcome } from "../../engine/enumerate.js";
import type { ExactOdds } from "../../engine/game.js";
import { capOf, damageDistribution, type Species, strengthAfter } from "./damage.js";
import { drawStartingValues } from "./rules.js";
import type { BattleRules } from "./settings.js";

const LIMITS = { strengthMax: 500, hitPointsMax: 100 };
const NEGLIGIBLE = 1e-16;

export function duelOdds(rules: BattleRules, first: Species, second: Species): ExactOdds {
  for (const name of ["strengthMax", "hitPointsMax"] as const) {
    if (rules[name] > LIMITS[name]) return { tooLarge: `duels are solved up to ${name}=${LIMITS[name]}` };
  }
  const starts = startingOdds(rules);
  const solve = rules.damageCap === "strength" ? weakeningDuel : steadyDuel;
  const firstWins = Math.min(1, solve(rules, first, second, starts));
  return { bySeat: [firstWins, 1 - firstWins] };
}

/** The chance of each starting strength and damage cap, indexed by the value. */
interface Starts {
  strengths: number[];
  caps: number[];
}

function startingOdds(rules: BattleRules): Starts {
  const starts: Starts = { strengths: [], caps: [] };
  forEachOutcome(
    (dice) => drawStartingValues(rules, dice),
    (fighter, chance) => {
      const cap = capOf(rules, fighter);
      starts.strengths[fighter.strength] = (starts.strengths[fighter.strength] ?? 0) + chance;
      starts.caps[cap] = (starts.caps[cap] ?? 0) + chance;
    },
  );
  return starts;
}

/** Wounds weaken nobody's attack, so it is a race: the first mover wins if it needs no more attacks than the other. */
function steadyDuel(rules: BattleRules, first: Species, second: Species, starts: Starts): number {
  const secondNeeds = attacksToKill(rules, second, starts);
  let firstAlive = 1;
  let wins = 0;
  attacksToKill(rules, first, starts).forEach((chance, attack) => {
    wins += chance * Math.max(0, firstAlive);
    firstAlive -= secondNeeds[attack] ?? 0;
  });
  return wins;
}

/** The chance that the first attack kills, that the second does, and so on. */
function attacksToKill(rules: BattleRules, species: Species, { strengths, caps }: Starts): number[] {
  const kills: number[] = [];
  caps.forEach((capChance, cap) => {
    const blows = damageDistribution(rules, species, cap);
    let left: Float64Array = Float64Array.from(strengths, (chance = 0) => chance);
    for (let attack = 0; left.some((chance) => chance > NEGLIGIBLE); attack++) {
      left = afterBlow(left, blows);
      kills[attack] = (kills[attack] ?? 0) + capChance * (left[0] as number);
      left[0] = 0;
    }
  });
  return kills;
}

function afterBlow(strengths: Float64Array, blows: readonly number[]): Float64Array {
  const next = new Float64Array(strengths.length);
  blows.forEach((chance, damage) => {
    for (let strength = 1; chance > 0 && strength < strengths.length; strength++) {
      const left = strengthAfter(strength, damage);
      next[left] = (next[left] as number) + chance * (strengths[strength] as number);
    }
  });
  return next;
}

/** An attack is capped by the attacker's strength, so every pair of strengths is solved, weakest first. */
function weakeningDuel(rules: BattleRules, first: Species, second: Species, { strengths }: Starts): number {
  const size = strengths.length;
  const firstSide = sideOf(rules, first, size);
  const secondSide = sideOf(rules, second, size);
  for (let firstStrength = 1; firstStrength < size; firstStrength++) {
    for (let secondStrength = 1; secondStrength < size; secondStrength++) {
      solveTurn(firstSide, firstStrength, secondSide, secondStrength);
      solveTurn(secondSide, secondStrength, firstSide, firstStrength);
    }
  }
  let wins = 0;
  strengths.forEach((ownChance, own) => {
    strengths.forEach((otherChance, other) => {
      wins += ownChance * otherChance * (firstSide.wins[own * size + other] as number);
    });
  });
  return wins;
}

interface Side {
  /** The damage distribution at each strength. */
  blows: number[][];
  /** The chance of winning when it is this side's turn, at own strength × size + the other's. The dead have 0. */
  wins: Float64Array;
}

function sideOf(rules: BattleRules, species: Species, size: number): Side {
  const blows = Array.from({ length: size }, (_, cap) => (cap === 0 ? [] : damageDistribution(rules, species, cap)));
  return { blows, wins: new Float64Array(size * size) };
}

function solveTurn(mover: Side, own: number, opponent: Side, other: number): void {
  const size = mover.blows.length;
  const blows = mover.blows[own] as number[];
  let losses = 0;
  for (let damage = 1; damage < blows.length && strengthAfter(other, damage) > 0; damage++) {
    losses += (blows[damage] as number) * (opponent.wins[strengthAfter(other, damage) * size + own] as number);
  }
  mover.wins[own * size + other] = Math.max(0, 1 - losses);
}
