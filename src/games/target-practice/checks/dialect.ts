import type { SentenceReader } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import { chokedOnInput, hasEnded } from "../../../referee/side-questions.js";
import { bestBy } from "../../../statistics/tally.js";
import type { Piece, TargetMove } from "../rules.js";
import { type Dialect, Gunner } from "./gunner.js";
import { GROUPINGS } from "./numbers.js";
import { cannon, decoy, fire, openingWith } from "./plans.js";
import type { RangeReferee } from "./round.js";

const TRIAL = [decoy(0), cannon(0), fire(0, 0)];

/** Finds by trial how the program takes its numbers, and which piece it can start with. */
export async function findGunner(
  referee: RangeReferee,
  reader: SentenceReader,
): Promise<{ gunner: Gunner; opener: Piece } | undefined> {
  const attempt = async (dialect: Dialect, plan: readonly TargetMove[]) => {
    const gunner = new Gunner(referee, reader, dialect);
    const { session, turns, lost } = await gunner.play(plan);
    session.trial = true;
    const done = turns.filter((turn) => turn.tookNumbers && !chokedOnInput(endOf(turn))).length - Number(lost);
    return { gunner, session, turns, done };
  };
  const trials = [];
  let opener: Piece = "target";
  for (const grouping of GROUPINGS) {
    let trial = await attempt({ grouping, firstCannon: 0 }, openingWith(opener, TRIAL));
    if (trial.done === 1 && hasEnded(trial.session.last) && opener === "target") {
      const swapped = await attempt({ grouping, firstCannon: 0 }, openingWith("cannon", TRIAL));
      if (swapped.done > 1) [opener, trial] = ["cannon", swapped];
    }
    if (trial.done === 2) {
      const fromOne = await attempt({ grouping, firstCannon: 1 }, openingWith(opener, TRIAL));
      if (fromOne.done === 3) trial = fromOne;
    }
    trials.push(trial);
    if (trial.done === TRIAL.length || trial.session.last.state === "hung") break;
  }
  const best = bestBy(trials, ({ done }) => done);
  if (best === undefined) return undefined;
  const { opening } = best.session;
  const offersCommands = /\badd\b/i.test(opening.output) && /\bfire\b/i.test(opening.output);
  const asksLikeHandout = reader.in(opening).some(({ sentence }) => sentence.meanings.includes("commandPrompt"));
  const understood =
    best.done >= 2 || (best.done === 1 && offersCommands) || asksLikeHandout || opening.state !== "waiting";
  return understood ? { gunner: best.gunner, opener } : undefined;
}
