import type { Dice } from "../../engine/dice.js";
import { distributionOf } from "../../engine/enumerate.js";
import type { ExactOdds } from "../../engine/game.js";
import { lookUp } from "../../engine/names.js";
import { arrowStep, whileAlive } from "./arrows.js";
import { OptimalPlan } from "./optimal.js";
import { drawBlood, outcome, start, step, view } from "./rules.js";
import type { VampireRules } from "./settings.js";
import { strategies } from "./strategies.js";

// Its games number about five times the cave's side to the fourth power.
const LARGEST_CONSISTENT_CAVE = 25;
const NEGLIGIBLE = 1e-16;

export function exactOdds(strategy: string, rules: VampireRules): ExactOdds {
  if (strategy === "consistent" && rules.caveSize > LARGEST_CONSISTENT_CAVE) {
    return { tooLarge: `its games are enumerated up to caveSize=${LARGEST_CONSISTENT_CAVE}` };
  }
  return { bySeat: [Math.min(1, winChance(strategy, rules))] };
}

function winChance(strategy: string, rules: VampireRules): number {
  // Every strategy finds the victim in the end.
  if (rules.arrowMax === 0) return 1;
  const bloods = [...distributionOf((dice) => drawBlood(rules, dice))];
  const average = (valueAt: (blood: number) => number): number =>
    bloods.reduce((sum, [blood, chance]) => sum + chance * valueAt(blood), 0);
  if (strategy === "optimal") {
    const plan = new OptimalPlan(rules);
    return average((blood) => plan.opening(blood).winChance);
  }
  // The others pay no heed to blood, so the search and the arrows are independent.
  const foundOn = strategy === "random" ? blindSearch(rules) : enumeratedSearch(strategy, rules);
  const survive = arrowStep(rules);
  let wins = 0;
  for (let turn = 1, alive = whileAlive(rules); (alive.at(-1) as number) > NEGLIGIBLE; turn++, alive = survive(alive)) {
    wins += foundOn(turn) * average((blood) => alive[blood] as number);
  }
  return wins;
}

function blindSearch({ caveSize }: VampireRules): (turn: number) => number {
  const hit = 1 / (caveSize * caveSize);
  return (turn) => hit * (1 - hit) ** (turn - 1);
}

/** Plays the strategy itself, unhurt, against every victim and with every choice that it can make. */
function enumeratedSearch(strategy: string, rules: VampireRules): (turn: number) => number {
  const harmless = { ...rules, bloodMax: rules.bloodMin, arrowMax: 0 };
  const hunter = lookUp("strategy", strategy, strategies).prepare(harmless, {});
  const ignore = (): void => {};
  const turns = distributionOf((dice: Dice) => {
    const state = start(harmless, dice, ignore);
    while (outcome(state) === undefined) step(state, hunter.move(view(state), dice), dice, ignore);
    return state.turns;
  });
  return (turn) => turns.get(turn) ?? 0;
}
