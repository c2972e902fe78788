import { TELLS } from "../../../referee/english.js";
import { fieldOf, means, type Said, templatesIn } from "../../../referee/read/sentences.js";
import { countBy, groupBy, range } from "../../../statistics/tally.js";
import type { Rectangle } from "../physics.js";
import { cornersOf, type Turn } from "./round.js";

/** A turn whose hits we know from the printed impact: the targets `hit` so far, and whether its shot landed in one. */
export type Lesson = Turn & { hit: readonly number[]; isInside: boolean };

/** A sentence that appears only once a target has been hit. */
interface Marker {
  /** True when it is printed again on later turns, as a status row is. */
  lasting: boolean;
  /** How it says which target: by a number, by following that target's corners, or not at all. */
  names: { figure: number; offset: number } | "corners" | undefined;
}

export interface HitModel {
  markers: ReadonlyMap<string, Marker>;
  /** Sentences that list a target before any is hit. */
  rows: ReadonlySet<string>;
  /** Every sentence of the turns that were learnt from. */
  familiar: ReadonlySet<string>;
}

/** What one turn says about hits. */
export interface HitReport {
  /** Each target that the turn announced, with the sentence. */
  announced: Map<number, Said>;
  /** Each target that the status marks as hit. Undefined when no status was shown, or it has no marks. */
  marked: Map<number, Said> | undefined;
  /** A sentence that tells of a hit without naming the target. */
  cheer: Said | undefined;
  /** True when a sentence about targets or hits is new to us. */
  unfamiliar: boolean;
}

export function learnHits(lessons: readonly Lesson[]): HitModel {
  const templatesOf = (some: readonly Lesson[]): Set<string> => new Set(some.flatMap(({ said }) => templatesIn(said)));
  const unhit = lessons.filter(({ hit }) => hit.length === 0);
  const single = lessons.filter(({ hit, after }) => hit.length === 1 && after.targets.length > 1);
  const sightings = single.flatMap((lesson) => lesson.said.map((one) => ({ ...lesson, one })));
  const byTemplate = [...groupBy(sightings, ({ one }) => one.sentence.template)];
  const ordinary = templatesOf(unhit);
  const untouched = templatesOf(unhit.filter(({ cannon, after }) => !cannon || !after.targets[0]));
  let signs = byTemplate.filter(([template]) => !ordinary.has(template));
  // Perhaps every shot is called a hit.
  if (signs.length === 0)
    signs = byTemplate.filter(([template]) => !untouched.has(template) && TELLS.targetHit.test(template));
  const markers = new Map(
    signs.flatMap(([template, seen]) => markerOf(seen).map((marker) => [template, marker] as const)),
  );
  const rows = unhit.flatMap(({ status, move, after: { targets } }) => {
    const counts = move.type === "target" && targets.length >= 4 ? [...countBy(templatesIn(status), String)] : [];
    return counts.flatMap(([one, count]) =>
      count >= targets.length - 1 && one.includes("#") && !one.includes("cannon") ? one : [],
    );
  });
  return { markers, rows: new Set(rows), familiar: new Set([...ordinary, ...markers.keys()]) };
}

/** `firstLabel` is the number that the program gives its first target. */
export function readHits(
  { move, exchanges, said, status, after }: Turn,
  model: HitModel,
  firstLabel: number,
): HitReport {
  // With a pause after the shot, its result and the status come in different replies.
  const all = move.type === "fire" ? said.filter(({ exchange }) => exchanges.indexOf(exchange) >= 2) : status;
  const announced = new Map<number, Said>();
  const marked = new Map<number, Said>();
  let cheer: Said | undefined;
  for (const one of all) {
    const { names, lasting } = model.markers.get(one.sentence.template) ?? {};
    const isHandout = means(one, "targetHit") || means(one, "hitTargetRow");
    const own = names === "corners" ? ownerByCorners(one, all, after.targets) : names && figureOf(one, names);
    const owner = Number(isHandout ? Number(fieldOf(one, "number")) - firstLabel : own);
    if (!Number.isNaN(owner)) ((isHandout ? means(one, "hitTargetRow") : lasting) ? marked : announced).set(owner, one);
    else if (lasting === false) cheer ??= one;
  }
  const isListed = all.some(
    ({ sentence }) => model.rows.has(sentence.template) || sentence.meanings.includes("targetRow"),
  );
  const hasMarks = [...model.markers.values()].some(({ lasting, names }) => lasting && names);
  const unfamiliar = all.some(
    ({ sentence }) => !model.familiar.has(sentence.template) && !sentence.meanings[0] && sentence.figures[1],
  );
  return { announced, cheer, unfamiliar, marked: marked.size > 0 || (isListed && hasMarks) ? marked : undefined };
}

function markerOf(seen: readonly (Lesson & { one: Said })[]): Marker[] {
  if (seen.some(({ one, after }) => after.targets.filter((target) => cornersOwner(one, [target]) === 0).length > 1))
    return [];
  const { template = "", figures = [] } = seen[0]?.one.sentence ?? {};
  const varied = new Set(seen.map(({ hit }) => hit[0])).size > 1;
  const ways =
    varied || template.includes("target")
      ? [0, 1].flatMap((offset) => range(0, figures.length - 1).map((figure) => ({ figure, offset })))
      : [];
  const byNumber = ways.find((way) => seen.every(({ one, hit }) => figureOf(one, way) === hit[0]));
  const showsCorners = seen.every(({ one, after }) => cornersOwner(one, after.targets) !== undefined);
  const followsCorners =
    varied && seen.every(({ one, said, after, hit }) => ownerByCorners(one, said, after.targets) === hit[0]);
  const names = showsCorners || (byNumber === undefined && followsCorners) ? "corners" : byNumber;
  const lasting = seen.some(({ isInside }) => !isInside);
  // A remark drawn at random may by chance have followed hits alone.
  return seen.length < (names || lasting ? 3 : 5) ? [] : [{ lasting, names }];
}

function figureOf({ sentence }: Said, { figure, offset }: { figure: number; offset: number }): number {
  return Number(sentence.figures[figure]?.value) - offset;
}

function ownerByCorners(one: Said, said: readonly Said[], targets: readonly Rectangle[]): number | undefined {
  const nearby = said.slice(0, said.indexOf(one) + 1).slice(-5);
  return nearby.map((earlier) => cornersOwner(earlier, targets)).findLast((owner) => owner !== undefined);
}

function cornersOwner({ sentence }: Said, targets: readonly Rectangle[]): number | undefined {
  const values = sentence.figures.map(({ value }) => value);
  const shown = targets.map((target) => cornersOf(target).filter((corner) => values.includes(corner)).length);
  return Math.max(...shown) >= 2 ? shown.indexOf(Math.max(...shown)) : undefined;
}
