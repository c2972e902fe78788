import { range } from "../../../statistics/tally.js";
import type { Aim, Point, Rectangle } from "../physics.js";
import type { Piece, TargetMove } from "../rules.js";
import type { TargetRules } from "../settings.js";

type Plan = TargetMove[];

/** Both readings of a bearing agree on the first three, which the games about hits use. */
export const AIMS: readonly Aim[] = [45, 225, 45, 120, 200, 310, 0, 90, 180, 270, 17].map((bearing, at) => ({
  bearing,
  declination: [70, 31, 12, 58, 15, 44, 62, 24, 79, 38, 52][at] as number,
}));

// Every coordinate and shot count has a value of its own, so that a status row gives away whose it is.
export function cannonAt(number: number): Point {
  return { x: 311 + 113 * number, y: 347 + 127 * number };
}

export function cannon(number: number, shots = 27 + 10 * number): TargetMove {
  return { type: "cannon", at: cannonAt(number), shots };
}

export function fire(number: number, aim: number): TargetMove {
  return { type: "fire", cannon: number, ...(AIMS[aim % AIMS.length] as Aim) };
}

/** A target that no shot reaches. */
export function decoy(number: number, order = 0): TargetMove {
  const at = 20_000 + 1000 * number;
  return target({ first: { x: at + 110, y: at + 220 }, second: { x: at + 330, y: at + 440 } }, order);
}

/** Puts the plan's first `opener` first. A program that wrongly ends with only the other kind can then be played. */
export function openingWith(opener: Piece, plan: Plan): Plan {
  const at = plan.findIndex(({ type }) => type === opener);
  const onlyAdds = plan.slice(0, Math.max(0, at)).every(({ type }) => type === "target" || type === "cannon");
  return at <= 0 || !onlyAdds ? plan : [plan[at] as TargetMove, ...plan.toSpliced(at, 1)];
}

/** Games in which every shot misses: they show the physics, and what a miss looks like. */
export function missingPlans({ maxTargets, maxCannons }: TargetRules): Plan[] {
  const everyAim = AIMS.map((_, aim) => fire(0, aim));
  const targets = range(0, maxTargets - 1).map((number) => decoy(number, number));
  const cannons = range(0, maxCannons - 1).map((number) => cannon(number));
  const volley = range(0, 2 * maxCannons - 1).map((shot) => fire(shot % maxCannons, shot + 3));
  return [
    ...AIMS.map((_, aim) => [decoy(0), cannon(0), fire(0, aim)]),
    [decoy(0), cannon(0), ...everyAim],
    [...targets, ...cannons, ...volley],
    [decoy(0), ...cannons, ...targets.slice(1), ...volley.toReversed()],
  ];
}

/** Games that each hit one target and leave another standing: they show what a hit looks like. */
export function hittingPlans({ maxTargets }: TargetRules, [impact]: readonly Point[]): Plan[] {
  if (impact === undefined) return [];
  const hitting = (number: number, order: number): Plan => {
    const targets = range(0, Math.min(maxTargets - 1, Math.max(1, number)));
    const placed = targets.map((other) => (other === number ? around(impact, other, order) : decoy(other)));
    return [...placed, cannon(0), fire(0, 0), fire(0, 1), fire(0, 0), fire(0, 1)];
  };
  return [
    ...range(0, maxTargets - 1).map((number) => hitting(number, 0)),
    ...[1, 2, 3].flatMap((order) => [hitting(0, order), hitting(Math.min(1, maxTargets - 1), order)]),
  ];
}

/** Games that reach every other rule. `impacts` are where the first cannon's first shots were seen to land. */
export function probingPlans(rules: TargetRules, impacts: readonly Point[]): Plan[] {
  const [a = cannonAt(0), b = a, c = b] = impacts;
  const clear = (by: number, size: number, side: number): number => by * (margin(size, by > 0 ? side : side + 2) + 6);
  const beside = (dx: number, dy: number, size: number) =>
    around({ x: a.x + clear(dx, size, 0), y: a.y + clear(dy, size, 1) }, size);
  const pair = [decoy(0), cannon(0)];
  const plans: Plan[] = [
    [beside(1, 0, 0), beside(-1, 0, 1), beside(0, 1, 2), beside(0, -1, 3), around(a, 4), cannon(0), fire(0, 0)],
    [around(a, 0), decoy(1), around(a, 2), around(a, 3), cannon(0), fire(0, 0), fire(0, 1)],
    [around(a, 0), decoy(1), cannon(0), fire(0, 0), around(a, 2), fire(0, 1), fire(0, 0)],
    ...[0, 3].map((order) => [around(a, 0, order), cannon(0), fire(0, 0)]),
    ...[beside(1, 0, 0), beside(0, 1, 0)].map((lone) => [lone, cannon(0), fire(0, 0)]),
    [around(a, 0), around(a, 1), cannon(0), fire(0, 0)],
    [around(a, 0), around(b, 1), around(c, 2), cannon(0), fire(0, 0), fire(0, 1), fire(0, 2)],
    [around(c, 0), around(b, 1), around(a, 2), cannon(0), fire(0, 0), fire(0, 1), fire(0, 2)],
    [around(a, 0), cannon(0, 1), fire(0, 0)],
    [decoy(0), cannon(0, 1), fire(0, 0), fire(0, 1)],
    [decoy(0), cannon(0, 3), fire(0, 0), fire(0, 1), fire(0, 2)],
    [decoy(0), cannon(0, 1), cannon(1, 2), fire(0, 0), fire(1, 1), fire(1, 2)],
    [decoy(0), cannon(0, 2), cannon(1, 1), fire(1, 0), fire(0, 1), fire(0, 2)],
    [decoy(0), cannon(0, 1), cannon(1), fire(0, 0), fire(0, 1), fire(1, 2), fire(0, 0)],
    [decoy(0), cannon(0), cannon(1, 2), fire(1, 0), fire(1, 1), fire(1, 2), fire(0, 0)],
    [...pair, { type: "exit" }],
    [...pair, { type: "unknownCommand" }, fire(0, 0)],
    [...pair, { type: "cannotAdd" }, fire(0, 0)],
    ...[-1, 1, rules.maxCannons, rules.maxCannons + 2].map((number) => [...pair, fire(number, 0), fire(0, 0)]),
    [...range(0, rules.maxTargets - 1).map((number) => decoy(number)), cannon(0), decoy(rules.maxTargets), fire(0, 0)],
    [decoy(0), ...range(0, rules.maxCannons).map((number) => cannon(number)), fire(rules.maxCannons, 0), fire(0, 0)],
  ];
  return plans.filter((plan, index) => index >= plans.length - 2 || fitsOn(rules, plan));
}

/** Games with no targets or no cannons, which must go on. */
export function barePlans(): Plan[] {
  return [
    [{ type: "exit" }],
    [cannon(0), ...AIMS.slice(0, 4).map((_, aim) => fire(0, aim)), decoy(0)],
    [decoy(0), fire(0, 0), cannon(0)],
    [{ type: "unknownCommand" }, decoy(0)],
    [{ type: "cannotAdd" }, decoy(0)],
    [cannon(0, 1), fire(0, 0)],
  ];
}

function fitsOn({ maxTargets, maxCannons }: TargetRules, plan: Plan): boolean {
  const count = (piece: Piece): number => plan.filter(({ type }) => type === piece).length;
  return count("target") <= maxTargets && count("cannon") <= maxCannons;
}

// Left, below, right and above: all different, and well clear of the edges.
function margin(size: number, side: number): number {
  return 11 + 2 * side + 9 * size;
}

function around({ x, y }: Point, size: number, order = 0): TargetMove {
  const first = { x: x - margin(size, 0), y: y - margin(size, 1) };
  return target({ first, second: { x: x + margin(size, 2), y: y + margin(size, 3) } }, order);
}

// The four ways to give opposite corners.
function target({ first, second }: Rectangle, order: number): TargetMove {
  const [x1, x2] = order & 1 ? [second.x, first.x] : [first.x, second.x];
  const [y1, y2] = order & 2 ? [second.y, first.y] : [first.y, second.y];
  return { type: "target", first: { x: x1, y: y1 }, second: { x: x2, y: y2 } };
}
