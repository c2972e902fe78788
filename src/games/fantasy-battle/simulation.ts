import type { Simulation } from "../../engine/game.js";
import { SPECIES } from "./damage.js";
import { duelOdds } from "./exact-odds.js";
import { lineUp, withOpening } from "./opening.js";
import type { BattleEvent, BattleMove, BattleState } from "./rules.js";
import type { BattleRules } from "./settings.js";
import { strategies } from "./strategies.js";

const names = SPECIES.map((species) => species.toLowerCase());

export const simulation: Simulation<BattleRules, BattleMove, BattleEvent, BattleState> = {
  options: ["players"],
  batches: [
    ...names.flatMap((first) => names.map((second) => ({ strategy: "random", players: [first, second] }))),
    ...Object.keys(strategies).map((strategy) => ({ strategy })),
  ],
  seats: (options) => lineUp(options).map((species) => species.toLowerCase()),
  withOpening,
  tally: {
    columns: ["damage", "attacks", "damage_per_attack"],
    groups: { column: "species", names },
    count(event, totals) {
      if (event.type === "attack") totals.add(event.damage, 1, SPECIES.indexOf(event.attacker.species));
    },
  },
  // With one opponent, every strategy makes the same moves.
  exactOdds(_strategy, rules, options) {
    const [first, second, third] = lineUp(options);
    return first && second && !third ? duelOdds(rules, first, second) : undefined;
  },
};
