import type { Said } from "../../../referee/sentences.js";
import { endOf } from "../../../referee/session.js";
import { hasEnded } from "../../../referee/side-questions.js";
import { contains, type Point } from "../physics.js";
import type { Hearing } from "./judge-context.js";
import { type HitReport, readHits } from "./read-hits.js";
import { impactIn } from "./read-impact.js";
import { pointText, rectangleText } from "./round.js";

interface HitFault {
  kind: string;
  message: string;
  at?: Said | undefined;
}

/**
 * `hits`, for a turn whose shot (if any) the rules have already landed on `field`. `newly` are the targets that it
 * should have hit. False when the program's hits have parted from the rules', so that the game cannot be followed.
 */
export function judgeHits(hearing: Hearing, impact: Point | undefined, newly: readonly number[]): boolean {
  const { turn, field, model, fail, reached, referee } = hearing;
  const report = readHits(turn, field.targets, model.hits, model.reader);
  const fault = falseHit(hearing, report, impact) ?? lostHit(hearing, report, impact, newly);
  if (fault === undefined) {
    if (newly.length > 0 && (report.marked || report.announced.size > 0 || report.cheer)) reached.add("hit");
    return true;
  }
  if (model.impact.size === 0) {
    referee.doubt("hits", "No impact is printed, and the hits are not those of the handout's physics.");
  } else if (model.hits.markers.size === 0 && reached.has("wins silently") && newly.length > 0) {
    referee.doubt("hits", "The game can be won, but we found nothing that tells which targets a shot hit.");
    return true;
  } else fail("hits", fault);
  return false;
}

function falseHit({ field, turn }: Hearing, report: HitReport, impact: Point | undefined): HitFault | undefined {
  for (const [number, target] of field.targets.entries()) {
    const at = report.marked?.get(number) ?? report.announced.get(number);
    if (target.hit || at === undefined) continue;
    const shot = impact ? `The shot landed at ${pointText(impact)}, outside` : "No shot has landed in";
    const message = `${shot} target ${number}, ${rectangleText(target)}, but the program calls it hit.`;
    return { kind: "a target outside the impact is hit", message, at };
  }
  const missedAll = impact !== undefined && !field.targets.some((target) => contains(target, impact));
  if (!missedAll || report.cheer === undefined || hasEnded(endOf(turn))) return undefined;
  const message = `The shot landed at ${pointText(impact)}, outside every target, but the program tells of a hit.`;
  return { kind: "a miss is called a hit", message, at: report.cheer };
}

function lostHit(
  hearing: Hearing,
  report: HitReport,
  impact: Point | undefined,
  newly: readonly number[],
): HitFault | undefined {
  const { field, model, turn } = hearing;
  const { announced, marked, cheer, unfamiliar } = report;
  // A sentence that we have not met may tell of the hit, and so may the ending alone.
  const wonRightly = hasEnded(endOf(turn)) && field.targets.every(({ hit }) => hit);
  if (unfamiliar || (wonRightly && marked === undefined)) return undefined;
  const namesHits = [...model.hits.markers.values()].some(({ lasting, names }) => !lasting && names !== undefined);
  const isCounted = (number: number): boolean => {
    if (marked !== undefined && isListed(hearing, number)) return marked.has(number);
    return announced.has(number) || (!namesHits && (announced.size > 0 || cheer !== undefined || marked !== undefined));
  };
  for (const [number, target] of field.targets.entries()) {
    if (impact !== undefined && newly.includes(number) && !isCounted(number)) {
      const kind =
        newly.length > 1 ? "one of several overlapping targets is missed" : "a target around the impact is missed";
      const verb = announced.has(number) ? "mark" : "count";
      const message = `The shot landed at ${pointText(impact)}, inside target ${number}, ${rectangleText(target)}, but the program does not ${verb} it as hit.`;
      return { kind, message, at: rowOf(hearing, number) ?? impactIn(turn, model.impact, model.reader)?.at };
    }
    if (target.hit && marked?.has(number) === false && isListed(hearing, number)) {
      return {
        kind: "a hit is forgotten",
        message: `Target ${number} was hit earlier, but the status no longer marks it. A target stays hit.`,
        at: rowOf(hearing, number),
      };
    }
  }
  return undefined;
}

// A status may leave out the targets that are gone.
function isListed(hearing: Hearing, number: number): boolean {
  const { field, model, turn } = hearing;
  const { rows, markers } = model.hits;
  const listed = model.reader
    .in(endOf(turn))
    .filter(({ sentence }) => rows.has(sentence.template) || markers.get(sentence.template)?.lasting);
  return listed.length >= field.targets.length || rowOf(hearing, number) !== undefined;
}

function rowOf({ field, model, turn }: Hearing, number: number): Said | undefined {
  const x = field.targets[number]?.first.x;
  return model.reader.in(endOf(turn)).find(({ sentence }) => sentence.figures.some(({ value }) => value === x));
}
