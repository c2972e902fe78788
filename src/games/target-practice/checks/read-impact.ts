import { figuresIn, isField, type SentenceReader, type Shown } from "../../../referee/sentences.js";
import { bestBy, groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import { type Aim, impactOf, type Point } from "../physics.js";
import { canFire } from "../rules.js";
import type { TargetRules } from "../settings.js";
import { withFields } from "./field.js";
import { cornersOf, type Round, type Turn } from "./round.js";

/** The pairs of slots that hold an impact's x and y. */
export type ImpactModel = ReadonlySet<string>;

export interface Impact extends Point {
  at: Shown;
}

const IMPACT_CUE = /impact|\bland|\bfell\b|\bfall|explo|\bhit (?:at|the ground)|\bstr[iu]c?k|crater|\bboom/;
const NEAR = 3;

export function learnImpact(rounds: readonly Round[], reader: SentenceReader, rules: TargetRules): ImpactModel {
  const sightings = rounds.flatMap((round) =>
    withFields(round, rules).flatMap(({ turn, before, after }) => {
      const { move } = turn;
      const cannon = move.type === "fire" ? before.cannons[move.cannon] : undefined;
      if (move.type !== "fire" || !canFire(cannon) || !turn.tookNumbers) return [];
      const typed = [
        move.bearing,
        move.declination,
        ...after.targets.flatMap(cornersOf),
        ...after.cannons.flatMap(({ at, shots }) => [at.x, at.y, shots]),
      ];
      return pairsIn(turn, reader).map(([x, y]) => ({
        x,
        y,
        turn,
        from: cannon.at,
        aim: move,
        echo: typed.includes(x.value) || typed.includes(y.value),
      }));
    }),
  );
  const elsewhere = new Set(
    rounds.flatMap(({ turns }) =>
      turns.filter(({ move }) => move.type !== "fire").flatMap((turn) => pairsIn(turn, reader).map(keyOf)),
    ),
  );
  const pairs = [...groupBy(sightings, ({ x, y }) => keyOf([x, y]))]
    .filter(([key]) => !elsewhere.has(key))
    .map(([key, seen]) => {
      const { x, y } = seen[0] as (typeof seen)[number];
      const moves = (axis: "x" | "y"): boolean => new Set(seen.map((one) => one[axis].value)).size > 2;
      const fitting = shareOf(seen, (one) =>
        isNearPhysics({ x: one.x.value, y: one.y.value }, one.from, one.aim, rules),
      );
      const once = new Set(seen.map(({ turn }) => turn)).size === seen.length;
      const fresh = shareOf(seen, ({ echo }) => !echo) > 0.5 && moves("x") && moves("y");
      const cue = x.sentence === y.sentence && IMPACT_CUE.test(x.sentence.template) && x.sentence.meanings.length === 0;
      const sure =
        (isField(x, "x", "impact") && isField(y, "y", "impact")) || (fitting >= 0.9 && seen.some(({ echo }) => !echo));
      // "Shot 3 lands at (x, y, 0)": of its pairs, the one that moves most is the impact.
      const spread = Math.min(
        ...[seen.map((one) => one.x.value), seen.map((one) => one.y.value)].map(
          (values) => Math.max(...values) - Math.min(...values),
        ),
      );
      const score =
        once && seen.length >= 5
          ? (fresh ? 2 : 0) + (cue ? 2 : 0) + (x.line === y.line ? 0.5 : 0) + Math.min(spread || 0, 400) / 1000
          : 0;
      return { key, sure, score, turns: new Set(seen.map(({ turn }) => turn)) };
    });
  const sure = pairs.filter((pair) => pair.sure);
  const likely = bestBy(pairs, ({ score }) => score);
  if (sure.length > 0 || likely === undefined || likely.score < 2.1) return new Set(sure.map(({ key }) => key));
  // Hits and misses may each have a sentence of their own.
  const other = bestBy(
    pairs.filter(({ turns }) => ![...turns].some((turn) => likely.turns.has(turn))),
    ({ score }) => score,
  );
  return new Set(other !== undefined && other.score >= 4 ? [likely.key, other.key] : [likely.key]);
}

export function impactIn(turn: Turn, model: ImpactModel, reader: SentenceReader): Impact | undefined {
  const pair = pairsIn(turn, reader).find((figures) => model.has(keyOf(figures)));
  return pair && { x: pair[0].value, y: pair[1].value, at: pair[0] };
}

function isNearPhysics(point: Point, from: Point, aim: Aim, rules: TargetRules): boolean {
  return (["compass", "math"] as const).some((bearing) => {
    const { x, y } = impactOf({ ...rules, bearing }, from, aim);
    return Math.abs(x - point.x) <= NEAR && Math.abs(y - point.y) <= NEAR;
  });
}

function pairsIn({ exchanges }: Turn, reader: SentenceReader): [Shown, Shown][] {
  return neighbours(figuresIn(reader.of(exchanges.slice(2))));
}

function keyOf([x, y]: readonly [Shown, Shown]): string {
  return `${x.slot}|${y.slot}`;
}
