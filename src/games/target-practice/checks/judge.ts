import { endOf } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { emptyField, refusalOf, type TargetState } from "../rules.js";
import { OPENING, questionsOf, resultOf } from "./expect-wording.js";
import { judgeListing } from "./judge-add.js";
import type { Hearing } from "./judge-context.js";
import { judgeEnding } from "./judge-ending.js";
import { handoutErrorIn, judgeRefusal, REFUSALS } from "./judge-errors.js";
import { judgeHits } from "./judge-hits.js";
import { judgeImpacts, type Shot } from "./judge-impact.js";
import { judgeAdd, judgeShot, judgeShotCounts, type Outcome } from "./judge-moves.js";
import type { Model } from "./model.js";
import type { RangeReferee, Round } from "./round.js";

/** Judges every game, and gives the rules that were put to the test. */
export function judgeRounds(referee: RangeReferee, rounds: readonly Round[], model: Model): Set<string> {
  const reached = new Set<string>();
  const shots: Shot[] = [];
  if (rounds.some((round) => winsSilently(round, model))) reached.add("wins silently");
  for (const round of rounds) judgeRound(referee, round, model, reached, shots);
  judgeImpacts(referee, shots);
  return reached;
}

/** Passes each check whose rules were all reached, or all that another check's failure left within reach. */
export function passReached(referee: RangeReferee, reached: ReadonlySet<string>, model: Model): void {
  const has = (...rules: string[]): boolean => rules.every((rule) => reached.has(rule));
  const { maxTargets, maxCannons } = referee.rules;
  if (has("targets full", "cannons full"))
    referee.pass("add", `${maxTargets} targets and ${maxCannons} cannons can be added.`);
  if (has("hit")) referee.pass("hits", "Exactly the targets around each impact are hit.");
  if (has("hit") && model.impact.size === 0 && referee.verdictOn("hits").doubt === undefined) {
    referee.pass("impact", "No impact is printed, but the hits and near misses are those of the physics.");
  }
  if (has("empty") || has("count") || has("allEmpty"))
    referee.pass("shots", "A shot costs its cannon one, and an empty cannon does not fire.");
  const errors = REFUSALS.filter((refusal) => reached.has(refusal)).length;
  if (errors === REFUSALS.length || (errors >= 3 && referee.hasFailed("add")))
    referee.pass("errors", "Each error appears for its cause, and play goes on.");
  if (has("exit") && (has("allHit") || has("allEmpty") || has("fired")))
    referee.pass("ending", "The game ends when it should, and only then.");
  const cause = has("fired") || referee.hasFailed("add") ? "add" : referee.hasFailed("impact") ? "impact" : "ending";
  for (const check of ["add", "impact", "hits", "shots", "errors", "ending"])
    referee.block(check, referee.hasFailed(cause) ? cause : "ending");
}

function judgeRound(
  referee: RangeReferee,
  { session, turns }: Round,
  model: Model,
  reached: Set<string>,
  shots: Shot[],
): void {
  const field = emptyField(referee.rules);
  const opening = session.exchanges.slice(0, turns[0]?.exchanges[0]?.position);
  if (opening.at(-1)?.state === "waiting") referee.wording.expect(opening, OPENING);
  else if (session.last.state === "exited") {
    referee.fail("ending", {
      kind: "ends before the first command",
      message: "The program ended before it asked for a command.",
      at: { exchange: session.last },
    });
  }
  let faultless = true;
  for (const turn of turns) {
    const fail: Hearing["fail"] = (check, fault) => {
      faultless = false;
      referee.fail(check, { ...fault, at: fault.at ?? { exchange: endOf(turn) } });
    };
    const hearing = { referee, model, turn, field, reached, fail };
    const questions = questionsOf(field, turn.move);
    const events = judgeMove(hearing, field, shots);
    if (events === undefined || !judgeListing(hearing)) return;
    judgeShotCounts(hearing);
    const goesOn = judgeEnding(hearing);
    const complete =
      turn.move.type !== "exit" && (endOf(turn).state === "exited" || turn.tookNumbers || turns.at(-1) !== turn);
    if (faultless && complete && endOf(turn).state !== "unsure")
      referee.wording.expect(turn.exchanges, [...questions, ...resultOf(field, events)]);
    if (!goesOn) return;
  }
}

function judgeMove(hearing: Hearing, field: TargetState, shots: Shot[]): Outcome {
  const { move } = hearing.turn;
  if (move.type === "exit") return [];
  const refusal = refusalOf(field, move);
  if (refusal !== undefined) return judgeRefusal(hearing, refusal) ? [{ type: refusal }] : undefined;
  const events =
    move.type === "fire"
      ? judgeShot(hearing, move, shots)
      : judgeAdd(hearing, move.type === "target" ? "target" : "cannon");
  if (events === undefined || (move.type !== "fire" && !judgeHits(hearing, undefined, []))) return undefined;
  const error = handoutErrorIn(hearing);
  if (error !== undefined && events[0]?.type !== "emptyCannon") {
    // An extra line leaves the others to be held to the handout, unless their layout counts too.
    const { referee } = hearing;
    (referee.brief.strictWording ? hearing : referee).fail("errors", {
      kind: "an error without its cause",
      message: "The command was legal, but the program printed an error.",
      at: error.said,
    });
  }
  return events;
}

// A lone target, a well-stocked cannon, and an end after the first shot.
function winsSilently({ turns }: Round, model: Model): boolean {
  const last = turns.at(-1);
  const stocked = turns.some(({ move }) => move.type === "cannon" && move.shots > 1);
  return (
    model.hits.markers.size === 0 &&
    last?.move.type === "fire" &&
    stocked &&
    turns.length === 3 &&
    hasEnded(endOf(last))
  );
}
