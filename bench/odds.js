// The odds tests' false-failure rate and power, by simulation, with the functions and sample sizes that grading uses.
import { SeededDice } from "../dist/engine/dice.js";
import { resolveRules } from "../dist/engine/settings.js";
import { DamageReading } from "../dist/games/fantasy-battle/checks/damage-readings.js";
import {
  blowsNeeded,
  callsNeeded,
  judgeDamageSample,
  judgeRanks,
  rankOf,
} from "../dist/games/fantasy-battle/checks/damage-tests.js";
import { SAMPLES_BY_CALLS } from "../dist/games/fantasy-battle/checks/odds-by-calls.js";
import { rollDamage } from "../dist/games/fantasy-battle/damage.js";
import {
  drawsNeeded,
  judgeArrows,
  judgeStartingBlood,
  judgeVictims,
} from "../dist/games/vampire-hunt/checks/judge-odds.js";
import { fantasyBattle, vampireHunt } from "../dist/index.js";
import { FALSE_FAILURE_BUDGET } from "../dist/referee/proceedings.js";

const LOOSE = 0.01;
const TRIALS = 5000;
/** Five thousand trials of a 99.9% test miss more than this about once in 500 runs. */
const MOST_MISSES = 12;
const cave = resolveRules(vampireHunt);
const battle = resolveRules(fantasyBattle);
const reading = new DamageReading(battle);
const caveAlpha = FALSE_FAILURE_BUDGET / 4;
const needed = drawsNeeded(cave, caveAlpha);
const dice = new SeededDice(1);
const times = (count, draw) => Array.from({ length: count }, draw);

const fair = (low, high) => dice.roll("", low, high);
const rounded = (low, high) => low + Math.round(dice.fraction() * (high - low));
const neverTop = (low, high) => fair(low, high - 1);

const victims = (draw, linked) => (alpha) => {
  const xs = times(needed.victims, () => draw(0, 9));
  return judgeVictims(xs, linked ? xs : xs.map(() => fair(0, 9)), cave, alpha);
};
const bloods = (draw) => (alpha) =>
  judgeStartingBlood(
    times(needed.bloods, () => draw(5, 10)),
    cave,
    alpha,
  );
const arrows = (draw, perGame) => (alpha) => {
  const games = times(needed.arrows / 2, () => [draw(0, 2), draw(0, 2)]).map(([a, b]) => [a, perGame ? a : b]);
  return judgeArrows(
    games.flat(),
    games.map(([a, b]) => b - a),
    cave,
    alpha,
  );
};
const callsAlpha = FALSE_FAILURE_BUDGET / SAMPLES_BY_CALLS;
const callCount = callsNeeded(battle, "Cyberdemon", 11, callsAlpha);
const calls = (demonicPercent) => (alpha) => {
  const rules = { ...battle, demonicPercent };
  const amounts = times(callCount, () => rollDamage(rules, "Cyberdemon", 11, dice));
  return judgeDamageSample({ species: "Cyberdemon", strength: 23, hitPoints: 11, amounts }, reading, alpha);
};
const playAlpha = FALSE_FAILURE_BUDGET / 4;
const blowCount = blowsNeeded(playAlpha);
const blows = (demonicPercent) => (alpha) => {
  const rules = { ...battle, demonicPercent };
  const ranks = times(blowCount, () => {
    const [hitPoints, strength] = [fair(10, 15), fair(30, 120)];
    const damage = rollDamage(rules, "Cyberdemon", hitPoints, dice);
    const distribution = reading.distributionFor("Cyberdemon", { hitPoints });
    return rankOf({ distribution, amount: Math.min(damage, strength), killed: damage >= strength }, dice.fraction());
  });
  return judgeRanks("Cyberdemon", ranks, alpha);
};

const TESTS = [
  [
    `victim-odds, ${needed.victims} games`,
    caveAlpha,
    victims(fair),
    { "no end value": victims(neverTop), "Math.round in x": victims(rounded), "x = y": victims(fair, true) },
  ],
  [
    `blood-odds, ${needed.bloods} games`,
    caveAlpha,
    bloods(fair),
    { "no end value": bloods(neverTop), "Math.round": bloods(rounded) },
  ],
  [
    `arrow-odds, ${needed.arrows} turns`,
    caveAlpha,
    arrows(fair),
    { "no end value": arrows(neverTop), "Math.round": arrows(rounded), "one arrow a game": arrows(fair, true) },
  ],
  [`damage-odds, ${callCount} calls`, callsAlpha, calls(5), { "4%": calls(4), "6%": calls(6) }],
  [`damage-odds, ${blowCount} attacks`, playAlpha, blows(5), { "10%": blows(10) }],
];

export default async function benchmark() {
  const failures = (trial, alpha) => times(TRIALS, () => trial(alpha)).filter(Boolean).length;
  const percent = (count) => `${((100 * count) / TRIALS).toFixed(2)}%`;
  let met = true;
  for (const [name, alpha, fairTrial, faults] of TESTS) {
    const falseFailures = failures(fairTrial, LOOSE);
    const caught = Object.entries(faults).map(([fault, trial]) => [fault, failures(trial, alpha)]);
    met &&= falseFailures <= 1.4 * LOOSE * TRIALS && caught.every(([, count]) => TRIALS - count <= MOST_MISSES);
    console.log(
      `${name}: fair dice fail ${percent(falseFailures)} at the 1% level; caught: ${caught.map(([fault, count]) => `${fault} ${percent(count)}`).join(", ")}`,
    );
  }
  console.log(`${TRIALS} trials each. Targets: at most 1% and at least 99.9%, give or take sampling error.`);
  return met;
}
