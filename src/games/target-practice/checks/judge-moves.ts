import { counted } from "../../../engine/words.js";
import { means } from "../../../referee/sentences.js";
import { endOf, isBroken } from "../../../referee/session.js";
import type { Aim } from "../physics.js";
import { canFire, land, type Piece, type TargetEvent } from "../rules.js";
import { applyMove } from "./field.js";
import type { Hearing } from "./judge-context.js";
import { handoutErrorIn, unusualSentenceIn } from "./judge-errors.js";
import { judgeHits } from "./judge-hits.js";
import type { Shot } from "./judge-impact.js";
import { isNearEdge, landingOf } from "./model.js";
import { readHits } from "./read-hits.js";
import { impactIn } from "./read-impact.js";
import { shotsIn } from "./read-shots.js";

/** The events of a move that the program carried out. Undefined when the game cannot be followed further. */
export type Outcome = TargetEvent[] | undefined;

export function judgeAdd(hearing: Hearing, piece: Piece): Outcome {
  const { turn, field, fail, reached } = hearing;
  const end = endOf(turn);
  const { length } = piece === "target" ? field.targets : field.cannons;
  const room = piece === "target" ? field.rules.maxTargets : field.rules.maxCannons;
  const attempt = `Adding a ${piece} when there ${length === 1 ? "was" : "were"} ${length}`;
  if (isBroken(end)) {
    const message = `${attempt} ${end.state} the program.`;
    if (length > 0) fail("add", { kind: `adding a ${piece} breaks it`, message, causedBy: "runs" });
    return undefined;
  }
  if (end.state === "unsure") return undefined;
  const error = handoutErrorIn(hearing);
  if (!turn.tookNumbers && end.state === "waiting" && turn.exchanges.length > 2) {
    hearing.referee.doubt("add", `The program asked something about a new ${piece} that we could not answer.`);
    return undefined;
  }
  if (!turn.tookNumbers || error?.refusal === "tooManyTargets" || error?.refusal === "tooManyCannons") {
    fail("add", {
      kind: `a ${piece} is refused too soon`,
      message: `${attempt} was refused. There is room for ${room}.`,
      at: error?.said,
    });
    return undefined;
  }
  if (length + 1 === room) reached.add(`${piece}s full`);
  return applyMove(field, turn.move).slice(0, 1);
}

export function judgeShot(hearing: Hearing, shot: { cannon: number } & Aim, shots: Shot[]): Outcome {
  const { turn, field, model, fail, reached } = hearing;
  const end = endOf(turn);
  const cannon = field.cannons[shot.cannon];
  const impact = impactIn(turn, model.impact, model.reader);
  if (cannon === undefined || end.state === "unsure") return undefined;
  if (cannon.shots <= 0) return judgeEmptyCannon(hearing, shot.cannon, impact !== undefined);
  if (isBroken(end)) return undefined;
  const refused = !turn.tookNumbers || (impact === undefined && handoutErrorIn(hearing)?.refusal === "invalidCannon");
  if (refused) {
    const message = `Cannon ${shot.cannon} had ${counted(cannon.shots, "shot")}, but did not fire.`;
    const check = !reached.has("fired") ? "impact" : cannon.shots === 1 ? "shots" : "errors";
    fail(check, { kind: "a loaded cannon does not fire", message, causedBy: check === "errors" ? "add" : undefined });
    return undefined;
  }
  reached.add("fired");
  if (impact !== undefined) shots.push({ from: cannon.at, aim: shot, impact });
  const landing = landingOf(turn, cannon.at, model, field.rules);
  if (landing === undefined) return undefined;
  const { announced, marked } = readHits(turn, field.targets, model.hits, model.reader);
  const doubtful = field.targets.filter((target) => !target.hit && isNearEdge(target, landing));
  if (doubtful.length > 0 && !model.reader.of(turn.exchanges).some((said) => means(said, "impact"))) return undefined;
  const events: TargetEvent[] = [];
  cannon.shots -= 1;
  field.shotsFired += 1;
  // A shot this near an edge may fall either way, so the program is taken at its word.
  for (const target of doubtful) target.hit = true;
  land(field, landing, (event) => events.push(event));
  for (const target of doubtful) {
    const number = field.targets.indexOf(target);
    target.hit = announced.has(number) || marked?.has(number) === true;
  }
  const newly = events.flatMap((event) => (event.type === "targetHit" ? [event.number] : []));
  return judgeHits(hearing, landing, newly) ? events : undefined;
}

/** `shots`, by the counts that the status shows. Afterwards `field` holds those counts. */
export function judgeShotCounts({ turn, field, model, fail, reached }: Hearing): void {
  for (const [number, shown] of shotsIn(turn, field.cannons, model.shots, model.reader, model.first)) {
    const cannon = field.cannons[number];
    if (cannon === undefined) continue;
    if (turn.move.type === "fire") reached.add("count");
    if (shown.value === cannon.shots) continue;
    const loading = turn.move.type === "cannon" && field.shotsFired === 0;
    const rule = loading ? "" : " A shot costs the cannon that fired it one, and nothing else does.";
    fail(loading ? "add" : "shots", {
      kind: loading ? "a cannon is not listed as entered" : "the count of shots is wrong",
      message: `Cannon ${number} should have ${cannon.shots} shots, but the program shows ${shown.value}.${rule}`,
      at: shown,
    });
    cannon.shots = shown.value;
  }
}

function judgeEmptyCannon(hearing: Hearing, number: number, printsImpact: boolean): Outcome {
  const { turn, model, field, fail, reached } = hearing;
  const end = endOf(turn);
  if (isBroken(end)) {
    end.session.blame = "shots";
    fail("shots", {
      kind: "an empty cannon breaks it",
      message: `Firing the empty cannon ${number} ${end.state} the program.`,
    });
    return undefined;
  }
  if (printsImpact || (model.impact.size === 0 && turn.tookNumbers && unusualSentenceIn(hearing) === undefined)) {
    fail("shots", {
      kind: "an empty cannon fires",
      message: `Cannon ${number} had no shots left, but fired.`,
      at: impactIn(turn, model.impact, model.reader)?.at,
    });
    return undefined;
  }
  if (field.cannons.some(canFire)) reached.add("empty");
  return [{ type: "emptyCannon", number }];
}
