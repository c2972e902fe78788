import type { Dice } from "../../engine/dice.js";
import type { Strategy } from "../../engine/game.js";
import { capOf, meanDamage, type Species } from "./damage.js";
import { withOpening } from "./opening.js";
import type { BattleMove, BattleState, Fighter } from "./rules.js";
import type { BattleRules } from "./settings.js";

type Choice = (view: BattleState, dice: Dice) => Fighter;

export const strategies = {
  random: attacker("Attacks any opponent", () => anyOpponent),
  weakest: attacker("Attacks the opponent with the least strength", () => highest(({ strength }) => -strength)),
  strongest: attacker("Attacks the opponent with the most strength", () => highest(({ strength }) => strength)),
  dangerous: attacker("Attacks the opponent whose next attack is the worst on average", (rules) =>
    highest(dangerUnder(rules)),
  ),
};

function attacker(
  description: string,
  choiceUnder: (rules: BattleRules) => Choice,
): Strategy<BattleRules, BattleState, BattleMove> {
  return {
    description,
    prepare(rules, options) {
      const choose = choiceUnder(rules);
      return withOpening(
        { move: (view, dice) => ({ type: "attack", target: choose(view, dice).name }) },
        rules,
        options,
      );
    },
  };
}

function anyOpponent(view: BattleState, dice: Dice): Fighter {
  const opponents = view.fighters.length - 1;
  return seatedAfter(view, opponents === 1 ? 1 : dice.roll("opponent", 1, opponents));
}

/** A tie goes to whoever moves soonest. */
function highest(score: (fighter: Fighter) => number): Choice {
  return (view) => {
    let best = seatedAfter(view, 1);
    for (let places = 2; places < view.fighters.length; places++) {
      const other = seatedAfter(view, places);
      if (score(other) > score(best)) best = other;
    }
    return best;
  };
}

function seatedAfter({ fighters, current }: BattleState, places: number): Fighter {
  return fighters[(current + places) % fighters.length] as Fighter;
}

function dangerUnder(rules: BattleRules): (fighter: Fighter) => number {
  const known: Record<Species, number[]> = { Balrog: [], Cyberdemon: [], Elf: [], Human: [] };
  return (fighter) => {
    const cap = capOf(rules, fighter);
    const byCap = known[fighter.species];
    // Rounded, so that floating-point dust breaks no tie.
    byCap[cap] ??= Math.round(meanDamage(rules, fighter.species, cap) * 1e6);
    return byCap[cap];
  };
}
