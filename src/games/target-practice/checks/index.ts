import type { Grader } from "../../../referee/grader.js";
import { SentenceReader } from "../../../referee/sentences.js";
import { bestBy } from "../../../statistics/tally.js";
import { impactOf, type Point } from "../physics.js";
import type { TargetMove } from "../rules.js";
import type { TargetRules } from "../settings.js";
import { findGunner } from "./dialect.js";
import { OPENING } from "./expect-wording.js";
import { judgeRounds, passReached } from "./judge.js";
import { learnModel } from "./model.js";
import { AIMS, barePlans, cannonAt, hittingPlans, missingPlans, openingWith, probingPlans } from "./plans.js";
import { impactIn, learnImpact } from "./read-impact.js";
import type { RangeReferee, Round } from "./round.js";
import { saved } from "./saved.js";
import { REQUIRED_FILES, readSource } from "./source-checks.js";

export const grader: Grader<TargetRules> = {
  checks: [
    { id: "add", title: "Targets and cannons can be added, numbered from 0, and are listed", points: 10 },
    { id: "impact", title: "Impacts follow the physics, from the cannon that fired", points: 10 },
    { id: "hits", title: "Exactly the targets around the impact are hit, and stay hit", points: 15 },
    { id: "shots", title: "A shot costs one, and an empty cannon does not fire", points: 5 },
    { id: "errors", title: "Each of the five errors appears for its cause, and play goes on", points: 15 },
    { id: "ending", title: "Exit, all hit and all empty end it, and nothing else does", points: 10 },
    { id: "required-files", title: "The four required files are there", points: 3, javaOnly: true },
    {
      id: "author-comment",
      title: "Each file starts with a comment that names its authors",
      points: 3,
      javaOnly: true,
    },
    { id: "uses-arrays", title: "Targets and cannons are kept in arrays", points: 2, javaOnly: true },
    { id: "system-exit", title: "It calls System.exit(0)", points: 2, javaOnly: true },
  ],
  vocabulary: ["cannon", "canon", "target", "fire", "bearing", "shot"],
  requiredNames: REQUIRED_FILES,
  fixedPlaceholders: ["max"],
  play,
  readSource,
  saved,
};

const FARTHEST = 1e6;

async function play(referee: RangeReferee): Promise<void> {
  const { rules } = referee;
  const reader = new SentenceReader(referee.messages);
  const found = await findGunner(referee, reader);
  if (found === undefined || !referee.soundsLikeTheGame) return referee.giveUp(OPENING);
  const { gunner, opener } = found;
  const rounds: Round[] = [];
  const playAll = async (plans: readonly TargetMove[][]): Promise<void> => {
    for (const plan of plans) if (referee.canPlay) rounds.push(await gunner.play(plan));
  };
  const opened = (plans: readonly TargetMove[][]): TargetMove[][] => plans.map((plan) => openingWith(opener, plan));
  await playAll(opened(missingPlans(rules)));
  // Targets go around the impacts that the program prints, so that bad physics blocks no other check.
  const impacts = firstImpacts(rounds, reader, rules);
  await playAll([...opened([...hittingPlans(rules, impacts), ...probingPlans(rules, impacts)]), ...barePlans()]);

  const { firstCannon } = gunner.dialect;
  const model = learnModel(rounds, reader, rules, firstCannon);
  const reached = judgeRounds(referee, rounds, model);
  if (firstCannon !== 0) {
    const refusal = referee.sessions.find(({ exchanges }) => exchanges.some(({ typed }) => typed === "0"));
    const message = "The only cannon does not fire as number 0, but as number 1. Cannons are numbered from 0.";
    referee.fail("add", { kind: "cannons are misnumbered", message, at: refusal && { exchange: refusal.last } });
  }
  passReached(referee, reached, model);
}

function firstImpacts(rounds: readonly Round[], reader: SentenceReader, rules: TargetRules): Point[] {
  const model = learnImpact(rounds, reader, rules);
  const inOrder = rounds.map(({ turns }) => turns.filter(({ move }) => move.type === "fire").slice(0, 3));
  const opensWithFirstAim = inOrder.filter(
    ([first]) => first?.move.type === "fire" && first.move.declination === AIMS[0]?.declination,
  );
  const shots = bestBy(opensWithFirstAim, ({ length }) => length) ?? [];
  return AIMS.slice(0, 3).map((aim, index) => {
    const shot = shots[index];
    const printed = shot && impactIn(shot, model, reader);
    const usable = printed !== undefined && Math.abs(printed.x) < FARTHEST && Math.abs(printed.y) < FARTHEST;
    return usable ? { x: Math.trunc(printed.x), y: Math.trunc(printed.y) } : impactOf(rules, cannonAt(0), aim);
  });
}
