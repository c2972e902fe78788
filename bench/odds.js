// The odds tests' false-failure rate and power, by simulation, with the functions and sample sizes that grading uses.
import { SeededDice } from "../dist/engine/dice.js";
import { resolveRules } from "../dist/engine/settings.js";
import { DamageReading } from "../dist/games/fantasy-battle/checks/damage-readings.js";
import { callsNeeded, judgeDamageSample, SAMPLES_BY_CALLS } from "../dist/games/fantasy-battle/checks/odds-by-calls.js";
import { blowsOf } from "../dist/games/fantasy-battle/checks/odds-by-play.js";
import { rollDamage } from "../dist/games/fantasy-battle/damage.js";
import { arrowFaults, samplesFor } from "../dist/games/vampire-hunt/checks/odds.js";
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
const planned = samplesFor(cave, caveAlpha);
const dice = new SeededDice(1);
const times = (count, draw) => Array.from({ length: count }, draw);

const fair = (low, high) => dice.roll("", low, high);
const rounded = (low, high) => low + Math.round(dice.fraction() * (high - low));
const neverTop = (low, high) => fair(low, high - 1);

/** Draws until an empty copy of `sample` is complete, as play does. */
function filled(sample, draw) {
  const copy = new sample.constructor(sample.planned, sample.test);
  while (!copy.isComplete) copy.add(draw());
  return copy;
}

const victims = (draw, linked) => (alpha) => {
  const cell = (x = draw(0, 9)) => ({ x, y: linked ? x : fair(0, 9) });
  return filled(planned.victims, cell).faultsAt(alpha)[0];
};
const bloods = (draw) => (alpha) => filled(planned.bloods, () => draw(5, 10)).faultsAt(alpha)[0];
const arrows = (draw, perGame) => (alpha) => {
  const losses = filled(planned.byBlood.losses, () => draw(0, 2));
  const steps = filled(planned.byBlood.steps, () => (perGame ? 0 : draw(0, 2) - draw(0, 2)));
  return arrowFaults({ losses, steps }, alpha)[0];
};
const callsAlpha = FALSE_FAILURE_BUDGET / SAMPLES_BY_CALLS;
const callCount = callsNeeded(battle, "Cyberdemon", 11, callsAlpha);
const calls = (demonicPercent) => (alpha) => {
  const rules = { ...battle, demonicPercent };
  const amounts = times(callCount, () => rollDamage(rules, "Cyberdemon", 11, dice));
  return judgeDamageSample({ species: "Cyberdemon", strength: 23, hitPoints: 11, amounts }, reading, alpha);
};
const playAlpha = FALSE_FAILURE_BUDGET / 4;
const plannedBlows = blowsOf("Cyberdemon", [reading], playAlpha);
const blows = (demonicPercent) => (alpha) => {
  const rules = { ...battle, demonicPercent };
  const blow = () => {
    const [hitPoints, before] = [fair(10, 15), fair(30, 120)];
    const after = Math.max(0, before - rollDamage(rules, "Cyberdemon", hitPoints, dice));
    return { attacks: [{ species: "Cyberdemon", hitPoints }], before, after, jitter: dice.fraction() };
  };
  return filled(plannedBlows, blow).faultsAt(alpha)[0];
};

const TESTS = [
  [
    `victim-odds, ${planned.victims.planned} games`,
    caveAlpha,
    victims(fair),
    { "no end value": victims(neverTop), "Math.round in x": victims(rounded), "x = y": victims(fair, true) },
  ],
  [
    `blood-odds, ${planned.bloods.planned} games`,
    caveAlpha,
    bloods(fair),
    { "no end value": bloods(neverTop), "Math.round": bloods(rounded) },
  ],
  [
    `arrow-odds, ${planned.byBlood.losses.planned} turns`,
    caveAlpha,
    arrows(fair),
    { "no end value": arrows(neverTop), "Math.round": arrows(rounded), "one arrow a game": arrows(fair, true) },
  ],
  [`damage-odds, ${callCount} calls`, callsAlpha, calls(5), { "4%": calls(4), "6%": calls(6) }],
  [`damage-odds, ${plannedBlows.planned} attacks`, playAlpha, blows(5), { "10%": blows(10) }],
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
