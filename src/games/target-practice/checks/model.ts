import type { SentenceReader } from "../../../referee/sentences.js";
import { contains, impactOf, type Point, type Rectangle } from "../physics.js";
import { canFire, refusalOf } from "../rules.js";
import type { TargetRules } from "../settings.js";
import { withFields } from "./field.js";
import { type HitModel, type Lesson, learnHits } from "./read-hits.js";
import { type ImpactModel, impactIn, learnImpact } from "./read-impact.js";
import { learnShots, type ShotsModel } from "./read-shots.js";
import { cornersOf, type Round, sorted, type Turn } from "./round.js";

/** What the sentences of one program mean. */
export interface Model {
  reader: SentenceReader;
  impact: ImpactModel;
  shots: ShotsModel;
  hits: HitModel;
  /** Sentences of legal play. An error is any other. */
  ordinary: ReadonlySet<string>;
  /** The number that the program gives its first cannon and target. */
  first: number;
  /** Where each shot landed when its impact was printed, for the turns on which it is not. */
  landings: ReadonlyMap<string, Point>;
}

const EDGE = 2;

export function learnModel(rounds: readonly Round[], reader: SentenceReader, rules: TargetRules, first: number): Model {
  const impact = learnImpact(rounds, reader, rules);
  const turns = rounds.flatMap((round) => withFields(round, rules));
  const landings = new Map<string, Point>();
  for (const { turn, before } of turns) {
    const shot = shotKey(turn, before.cannons[turn.move.type === "fire" ? turn.move.cannon : -1]?.at);
    const printed = impactIn(turn, impact, reader);
    if (printed !== undefined && !landings.has(shot)) landings.set(shot, printed);
  }
  // The last places may be refused by mistake, so only the first two adds of each kind are surely legal.
  const surelyLegal = turns.filter(({ turn: { move, tookNumbers }, before }) => {
    if (move.type === "fire") return tookNumbers && canFire(before.cannons[move.cannon]) && move.cannon < 2;
    const count = move.type === "target" ? before.targets.length : before.cannons.length;
    return tookNumbers && refusalOf(before, move) === undefined && count < 2;
  });
  const ordinary = new Set(
    surelyLegal.flatMap(({ turn }) => reader.of(turn.exchanges).map(({ sentence }) => sentence.template)),
  );
  const partial = { reader, impact, landings };
  const lessons = rounds.flatMap((round) => lessonsOf(round, partial, rules));
  return {
    ...partial,
    shots: learnShots(rounds, reader, rules),
    hits: learnHits(lessons, reader, first),
    ordinary,
    first,
  };
}

/** Where a shot landed: as printed, as the same shot was printed before, or (if none ever is) by the physics. */
export function landingOf(
  turn: Turn,
  from: Point,
  model: Pick<Model, "reader" | "impact" | "landings">,
  rules: TargetRules,
): Point | undefined {
  if (turn.move.type !== "fire" || !turn.tookNumbers) return undefined;
  if (model.impact.size === 0) return impactOf(rules, from, turn.move);
  return impactIn(turn, model.impact, model.reader) ?? model.landings.get(shotKey(turn, from));
}

/** Rounding may decide a shot this close to an edge, so it is not judged. */
export function isNearEdge(target: Rectangle, impact: Point): boolean {
  const [left = 0, bottom = 0, right = 0, top = 0] = cornersOf(sorted(target));
  const grown = (by: number): Rectangle => ({
    first: { x: left - by, y: bottom - by },
    second: { x: right + by, y: top + by },
  });
  const tooThin = right - left <= 2 * EDGE || top - bottom <= 2 * EDGE;
  return contains(grown(EDGE), impact) && (tooThin || !contains(grown(-EDGE), impact));
}

function lessonsOf(round: Round, model: Pick<Model, "reader" | "impact" | "landings">, rules: TargetRules): Lesson[] {
  const hit = new Set<number>();
  const lessons: Lesson[] = [];
  for (const { turn, before, after } of withFields(round, rules)) {
    const cannon = turn.move.type === "fire" ? before.cannons[turn.move.cannon] : undefined;
    if (refusalOf(before, turn.move) !== undefined || (cannon !== undefined && !canFire(cannon))) break;
    const impact = cannon && landingOf(turn, cannon.at, model, rules);
    // Near misses and last shots have remarks and faults of their own.
    const far = (target: Rectangle): boolean =>
      impact === undefined || contains(target, impact) || Math.abs(target.first.x - impact.x) > 1000;
    if (hit.size === 0 && !after.targets.every(far)) break;
    if (after.cannons.length > 0 && !after.cannons.every(canFire)) break;
    const inside = after.targets.flatMap((target, number) => (impact && contains(target, impact) ? [number] : []));
    for (const number of inside) hit.add(number);
    lessons.push({ turn, targets: after.targets, hit: [...hit], inside, fired: cannon !== undefined });
  }
  return lessons;
}

function shotKey({ move }: Turn, from: Point | undefined): string {
  return move.type === "fire" ? `${from?.x} ${from?.y} ${move.bearing} ${move.declination}` : "";
}
