import { TELLS } from "../../../referee/english.js";
import { fieldOf } from "../../../referee/read/sentences.js";
import {
  figuresIn,
  isField,
  learnSlots,
  type Pair,
  pairsIn,
  type Shown,
  type Slot,
  slotsOf,
} from "../../../referee/read/slots.js";
import { groupBy } from "../../../statistics/tally.js";
import { impactOf, type Point } from "../physics.js";
import { cornersOf, type Turn } from "./round.js";

export type Slots = ReadonlyMap<string, unknown>;
export type Impact = Point & { at: Shown };

const NEAR = 3;
const SCORE = { sure: 10, second: 4, least: 2.1 };

/** The pairs of slots that hold an impact's x and y. */
export function learnImpacts(turns: readonly Turn[]): Slots {
  const elsewhere = new Set(
    turns.flatMap((turn) => (turn.move.type === "fire" ? [] : pairsOf(turn).map(({ slot }) => slot))),
  );
  const shots = turns.filter(({ cannon, tookNumbers }) => cannon && tookNumbers);
  const sightings = shots.flatMap((turn) => pairsOf(turn).map((pair) => ({ ...pair, turn })));
  return learnSlots(slotsOf(sightings.filter(({ slot }) => !elsewhere.has(slot))), {
    score: impactScore,
    least: SCORE.least,
    // Hits and misses may each have a sentence of their own.
    agrees: ({ seen }, { score, best, known }) =>
      best === SCORE.sure
        ? score === best
        : score >= SCORE.second && !seen.some(({ turn }) => known.some((one) => one.turn === turn)),
  });
}

export function impactIn(turn: Turn, impacts: Slots): Impact | undefined {
  const at = pairsOf(turn).find(({ slot }) => impacts.has(slot));
  return at && { x: at.value, y: at.second.value, at };
}

/** A slot counts a cannon's shots if it shows the number just loaded, and another after firing. */
export function learnCounts(turns: readonly Turn[]): Slots {
  const isLoaded = ({ value, turn: { move } }: Shown & { turn: Turn }): boolean =>
    move.type === "cannon" && value === move.shots && value > 20;
  const isChanged = ({ value, turn: { move, after } }: Shown & { turn: Turn }): boolean =>
    move.type === "fire" && after.cannons.length === 1 && value !== Number(after.cannons[0]?.shots) + after.shotsFired;
  const slots = slotsOf(turns.flatMap((turn) => figuresIn(turn.status).map((shown) => ({ ...shown, turn }))));
  const score = ({ seen }: (typeof slots)[number]): number => Number(seen.some(isLoaded) && seen.some(isChanged));
  return learnSlots(slots, { score, least: 1, agrees: (_, found) => found.score === 1 });
}

/** The shots that the end of a turn shows, by cannon. `firstLabel` is the number that the program gives its first. */
export function countsIn({ status, after: { cannons } }: Turn, counts: Slots, firstLabel: number): Map<number, Shown> {
  const figures = figuresIn(status);
  const isRow = (shown: Shown): boolean => isField(shown, "shots", "cannonRow");
  const tables = groupBy(
    figures.filter((shown) => counts.has(shown.slot) || isRow(shown)),
    ({ slot }) => slot,
  );
  const ownerOf = (shown: Shown, row: number, rows: readonly Shown[]): number => {
    if (isRow(shown)) return Number(fieldOf(shown, "number")) - firstLabel;
    const sameLine = figures.filter(({ line }) => line === shown.line);
    if (rows.length === cannons.length && sameLine.length <= 2) return row;
    const nearby = [...sameLine, ...figures.slice(0, figures.indexOf(shown)).slice(-4).reverse()];
    return (
      nearby.map(({ value }) => cannons.findIndex(({ at }) => at.x === value)).find((number) => number !== -1) ?? -1
    );
  };
  return new Map(
    [...tables.values()].flatMap((rows) => rows.map((shown, row) => [ownerOf(shown, row, rows), shown] as const)),
  );
}

/** Whether the turn's shot, fired `from` there, lands at about `point` under either reading of a bearing. */
export function isNearPhysics({ move, after }: Turn, from: Point, point: Point | undefined): boolean {
  if (move.type !== "fire" || point === undefined) return false;
  return (["compass", "math"] as const).some((bearing) => {
    const due = impactOf({ ...after.rules, bearing }, from, move);
    return Math.abs(due.x - point.x) <= NEAR && Math.abs(due.y - point.y) <= NEAR;
  });
}

function impactScore(slot: Slot<Pair & { turn: Turn }>): number {
  const { first, seen } = slot;
  const isFresh = ({ value, second, turn: { move, after } }: typeof first): boolean => {
    const placed = [
      ...after.targets.flatMap(cornersOf),
      ...after.cannons.flatMap(({ at, shots }) => [at.x, at.y, shots]),
    ];
    const typed = move.type === "fire" ? [move.bearing, move.declination, ...placed] : placed;
    return !typed.includes(value) && !typed.includes(second.value);
  };
  const isDue = ({ value, second, turn }: typeof first): boolean =>
    turn.cannon !== undefined && isNearPhysics(turn, turn.cannon.at, { x: value, y: second.value });
  const isHandout = isField(first, "x", "impact") && isField(first.second, "y", "impact");
  if (isHandout || (slot.share(isDue) >= 0.9 && seen.some(isFresh))) return SCORE.sure;
  if (seen.length < 5 || slot.variety(({ turn }) => turn) < seen.length) return 0;
  const axes = [seen.map(({ value }) => value), seen.map(({ second }) => second.value)];
  const moves = slot.share(isFresh) > 0.5 && axes.every((values) => new Set(values).size > 2);
  const cue = first.sentence === first.second.sentence && slot.sounds(TELLS.impact);
  // "Shot 3 lands at (x, y, 0)": of its pairs, the one that moves most is the impact.
  const spread = Math.min(400, ...axes.map((values) => Math.max(...values) - Math.min(...values) || 0));
  return 2 * Number(moves) + 2 * Number(cue) + Number(first.line === first.second.line) / 2 + spread / 1000;
}

function pairsOf({ said, exchanges }: Turn): Pair[] {
  return pairsIn(said.filter(({ exchange }) => exchanges.indexOf(exchange) >= 2));
}
