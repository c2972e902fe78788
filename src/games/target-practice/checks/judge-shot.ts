import { counted, pointText } from "../../../engine/words.js";
import { means, type Said } from "../../../referee/read/sentences.js";
import { isBroken } from "../../../referee/session.js";
import { contains, type Point } from "../physics.js";
import { type Cannon, canFire, type Target } from "../rules.js";
import { handoutErrorIn, partOf, unusualIn } from "./judge-errors.js";
import type { RangeHearing } from "./model.js";
import { type HitReport, readHits } from "./read-hits.js";
import { countsIn, impactIn } from "./read-shots.js";
import { edgesOf, rectangleText, type Turn } from "./round.js";

type HitFault = [kind: string, message: string, at: Said | undefined, credit?: number];

/** Rounding may decide a shot this close to an edge, so the program is taken at its word. */
const EDGE = 2;
/** What is left of `hits` where the only targets missed were entered with their corners the other way round. */
const CORNER_CREDIT = 0.5;
const ONE_A_SHOT = "Each shot should take one from the cannon that fired it, and nothing else should.";

/** False when the game cannot be followed further. */
export function judgeShot(hearing: RangeHearing, turn: Turn, number: number): boolean {
  const { state, model, referee, fail } = hearing;
  const cannon = state.cannons[number] as Cannon;
  const impact = impactIn(turn, model.impacts);
  // A shot that comes from another cannon is probably paid for by that one too.
  if (model.firesAnother && number > 0) {
    hearing.causes.set("shots", "impact");
    hearing.clouded.add("ending").add("errors");
    hearing.isWorded = false;
  }
  if (cannon.shots <= 0) return judgeEmptyCannon(hearing, turn, number);
  if (isBroken(turn.end)) return false;
  if (!turn.tookNumbers || (impact === undefined && handoutErrorIn(turn)?.refusal === "invalidCannon")) {
    const check = !referee.coverage.covers("", "fired") ? "impact" : cannon.shots === 1 ? "shots" : "errors";
    const more = check === "errors" ? { causedBy: "add", part: partOf("invalidCannon") } : { blocks: true };
    return fail(
      check,
      "a loaded cannon does not fire",
      `Cannon ${number} had ${counted(cannon.shots, "shot")}, but did not fire.`,
      { ...more, at: handoutErrorIn(turn) ?? unusualIn(turn, model) },
    );
  }
  hearing.reach("ending", "fired");
  if (impact !== undefined) hearing.shots.push({ ...turn, isClouded: hearing.clouded.has("impact") });
  const landing = model.landingOf(turn);
  const report = readHits(turn, model.hits, model.labels.target);
  const doubtful = state.targets.filter((target) => !target.hit && landing && isNearEdge(target, landing));
  if (landing === undefined || (doubtful[0] && !turn.said.some((said) => means(said, "impact")))) return false;
  // Hits are judged by the printed impact, so the rules fire straight up from there.
  const { at } = cannon;
  cannon.at = landing;
  for (const target of doubtful) target.hit = true;
  const events = hearing.step({ ...turn.move, declination: 0 });
  cannon.at = at;
  for (const target of doubtful)
    target.hit = [report.announced, report.marked].some((told) => told?.has(state.targets.indexOf(target)));
  return judgeHits(
    hearing,
    turn,
    landing,
    events.flatMap((event) => (event.type === "targetHit" ? [event.number] : [])),
  );
}

/** `hits`, once the rules have made the move. `newly` are the targets that it should have hit. */
export function judgeHits(hearing: RangeHearing, turn: Turn, impact?: Point, newly: readonly number[] = []): boolean {
  const { model, doubt } = hearing;
  const report = readHits(turn, model.hits, model.labels.target);
  const fault = falseHit(hearing, turn, report, impact) ?? lostHit(hearing, turn, report, impact, newly);
  if (fault === undefined && newly.length > 0 && (report.marked || report.announced.size > 0 || report.cheer))
    hearing.reach("hits", "hit");
  if (fault === undefined) return true;
  if (model.impacts.size === 0)
    return doubt("hits", "No impact is printed, and the hits are not those of the handout's physics.");
  if (!model.winsSilently || newly.length === 0)
    return hearing.fail("hits", fault[0], fault[1], { at: fault[2], credit: fault[3] ?? 0, blocks: true });
  return !doubt("hits", "The game can be won, but we found nothing that tells which targets a shot hit.");
}

/** `shots`, by the counts that the status shows, from which the rules then take up. */
export function judgeCounts({ state, model, fail, reach }: RangeHearing, turn: Turn): void {
  for (const [number, at] of countsIn(turn, model.counts, model.labels.cannon)) {
    const cannon = state.cannons[number];
    if (cannon && turn.move.type === "fire") reach("shots", "count");
    if (cannon === undefined || at.value === cannon.shots) continue;
    const message = `Cannon ${number} should have ${counted(cannon.shots, "shot")}, but the program shows ${at.value}.`;
    const isLoading = turn.move.type === "cannon" && state.shotsFired === 0;
    // Where loading one cannon changes another, they share a count, which firing shows too.
    const causedBy = isLoading && cannon !== state.cannons.at(-1) ? "shots" : undefined;
    const [kind, rule] = isLoading
      ? ["a cannon's shots are not listed as entered", ""]
      : ["the count of shots is wrong", ` ${ONE_A_SHOT}`];
    if (turn.tookNumbers || turn.move.type !== "cannon")
      fail(isLoading ? "add" : "shots", kind, message + rule, { at, causedBy, wordsHold: true });
    cannon.shots = at.value;
  }
}

function judgeEmptyCannon({ state, model, step, fail, reach }: RangeHearing, turn: Turn, number: number): boolean {
  const at = impactIn(turn, model.impacts)?.at;
  if (isBroken(turn.end)) {
    turn.end.session.blame = "shots";
    return fail(
      "shots",
      "an empty cannon breaks it",
      `Firing the empty cannon ${number} ${turn.end.state} the program.`,
      { standsAlone: true },
    );
  }
  if (at || (model.impacts.size === 0 && turn.tookNumbers && !unusualIn(turn, model)))
    return fail(
      "shots",
      "an empty cannon fires",
      `Cannon ${number} had already fired all the shots that it was given, but fired again. ${ONE_A_SHOT}`,
      { at },
    );
  if (state.cannons.some(canFire)) reach("shots", "empty");
  return step(turn.move).length > 0;
}

function falseHit(
  { state: { targets } }: RangeHearing,
  turn: Turn,
  report: HitReport,
  impact?: Point,
): HitFault | undefined {
  const shot = impact ? `The shot landed at ${pointText(impact)}, outside` : "No shot has landed in";
  for (const [number, target] of targets.entries()) {
    const at = target.hit ? undefined : (report.marked?.get(number) ?? report.announced.get(number));
    if (at)
      return [
        "a target outside the impact is hit",
        `${shot} target ${number}, ${rectangleText(target)}, but the program calls it hit.`,
        at,
      ];
  }
  const isMiss = impact && !targets.some((target) => contains(target, impact)) && !turn.ended;
  return isMiss && report.cheer
    ? ["a miss is called a hit", `${shot} every target, but the program tells of a hit.`, report.cheer]
    : undefined;
}

function lostHit(
  { state: { targets }, model }: RangeHearing,
  turn: Turn,
  report: HitReport,
  impact: Point | undefined,
  newly: readonly number[],
): HitFault | undefined {
  const { announced, marked, cheer } = report;
  const { rows, markers } = model.hits;
  // A sentence that we have not met may tell of the hit, and so may the ending alone.
  if (report.unfamiliar || (turn.ended && targets.every(({ hit }) => hit) && marked === undefined)) return undefined;
  const namesHits = [...markers.values()].some(({ lasting, names }) => !lasting && names);
  const listed = turn.status.filter(
    ({ sentence: { template } }) => rows.has(template) || markers.get(template)?.lasting,
  );
  for (const [number, target] of targets.entries()) {
    const row = turn.status.find(({ sentence }) => sentence.figures.some(({ value }) => value === target.first.x));
    // A status may leave out the targets that are gone.
    const isMarked = listed.length >= targets.length || row ? marked?.has(number) : undefined;
    const isCounted = isMarked ?? (announced.has(number) || (!namesHits && (announced.size > 0 || cheer || marked)));
    if (impact && newly.includes(number) && !isCounted) {
      const kind =
        newly.length > 1 ? "one of several overlapping targets is missed" : "a target around the impact is missed";
      const message = `The shot landed at ${pointText(impact)}, inside target ${number}, ${rectangleText(target)}, but the program does not ${announced.has(number) ? "mark" : "count"} it as hit.${isReversed(target) ? " Its corners were not typed lowest first, which should make no difference." : ""}`;
      return [kind, message, row ?? impactIn(turn, model.impacts)?.at, isReversed(target) ? CORNER_CREDIT : 0];
    }
    if (target.hit && isMarked === false)
      return [
        "a hit is forgotten",
        `Target ${number} was hit earlier, but the status no longer marks it. A target should stay hit.`,
        row,
      ];
  }
  return undefined;
}

function isReversed({ first, second }: Target): boolean {
  return first.x > second.x || first.y > second.y;
}

function isNearEdge(target: Target, { x, y }: Point): boolean {
  const [left, bottom, right, top] = edgesOf(target);
  const depth = Math.min(x - left, right - x, y - bottom, top - y);
  return depth >= -EDGE && (depth < EDGE || Math.min(right - left, top - bottom) <= 2 * EDGE);
}
