import { bestBy } from "../../../statistics/tally.js";
import { impactOf, type Point } from "../physics.js";
import type { TargetMove } from "../rules.js";
import { findGunner } from "./gunner.js";
import { judgeRounds } from "./judge.js";
import { REFUSALS } from "./judge-errors.js";
import { Model } from "./model.js";
import { AIMS, barePlans, cannonAt, hittingPlans, missingPlans, openingWith, probingPlans } from "./plans.js";
import { impactIn, learnImpacts } from "./read-shots.js";
import type { RangeReferee, Round } from "./round.js";

const FARTHEST = 1e6;

export async function play(referee: RangeReferee): Promise<void> {
  const { rules } = referee;
  const gunner = await findGunner(referee);
  if (gunner === undefined || !referee.soundsLikeTheGame) return referee.giveUp();
  const { opener, firstCannon } = gunner.dialect;
  const rounds: Round[] = [];
  const playAll = async (plans: readonly TargetMove[][], first?: typeof opener): Promise<void> => {
    for (const plan of plans)
      if (referee.canPlay) rounds.push(await gunner.play(first ? openingWith(first, plan) : plan));
  };
  await playAll(missingPlans(rules), opener);
  // Targets go around the impacts that the program prints, so that bad physics blocks no other check.
  const impacts = firstImpacts(referee, rounds);
  await playAll([...hittingPlans(rules, impacts), ...probingPlans(rules, impacts)], opener);
  await playAll(barePlans());
  const model = new Model(rounds, firstCannon);
  judgeRounds(referee, rounds, model);
  const refusal = referee.sessions.find(({ exchanges }) => exchanges.some(({ typed }) => typed === "0"));
  const message = "The only cannon does not fire as number 0, but as number 1. Cannons should be numbered from 0.";
  if (firstCannon !== 0)
    referee.fail("add", {
      kind: "cannons fire by the wrong number",
      message,
      at: refusal && { exchange: refusal.last },
    });
  passCovered(referee, model);
}

function firstImpacts({ rules }: RangeReferee, rounds: readonly Round[]): Point[] {
  const slots = learnImpacts(rounds.flatMap(({ turns }) => turns));
  const volleys = rounds.map(({ turns }) => turns.filter(({ move }) => move.type === "fire").slice(0, 3));
  const inOrder = volleys.filter(
    ([first]) => first?.move.type === "fire" && first.move.declination === AIMS[0]?.declination,
  );
  const shots = bestBy(inOrder, ({ length }) => length) ?? [];
  return AIMS.slice(0, 3).map((aim, index) => {
    const { x = FARTHEST, y = FARTHEST } = (shots[index] && impactIn(shots[index], slots)) ?? {};
    return Math.hypot(x, y) < FARTHEST ? { x: Math.trunc(x), y: Math.trunc(y) } : impactOf(rules, cannonAt(0), aim);
  });
}

/** Passes each check whose rules were all reached, or all that another check's failure left within reach. */
function passCovered(referee: RangeReferee, model: Model): void {
  const { coverage, rules } = referee;
  const passOn = (check: string, message: string, ...ways: string[][]): void => {
    if (ways.some((all) => coverage.covers(check, ...all))) referee.pass(check, message);
  };
  passOn("add", `${rules.maxTargets} targets and ${rules.maxCannons} cannons can be added.`, [
    "targets full",
    "cannons full",
  ]);
  passOn("hits", "Exactly the targets around each impact are hit.", ["hit"]);
  if (model.impacts.size === 0 && referee.verdictOn("hits").doubt === undefined)
    passOn("impact", "No impact is printed, but the hits and near misses are those of the physics.", ["hit"]);
  passOn(
    "shots",
    "No shot was seen to be miscounted, and no empty cannon to fire.",
    ["empty"],
    ["count"],
    ["allEmpty"],
  );
  passOn(
    "ending",
    "No game was seen to end too early or too late.",
    ["exit", "allHit"],
    ["exit", "allEmpty"],
    ["exit", "fired"],
  );
  const tested = REFUSALS.filter((refusal) => coverage.covers("errors", refusal));
  if (referee.hasFailed("add") && tested.length >= 2)
    passOn("errors", `The ${tested.length} errors that could be reached appear for their causes.`, tested);
  passOn("errors", "Each error appears for its cause, and play goes on.", REFUSALS);
}
