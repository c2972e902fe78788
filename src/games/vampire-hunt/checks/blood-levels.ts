import type { VampireRules } from "../settings.js";
import type { HuntFacts, TurnFacts } from "./facts.js";

/** The blood points at one moment, as closely as the output tells. */
export interface Level {
  low: number;
  high: number;
  /** `shown` was printed; `derived` follows from what was; `supposed` rests on our reading of the student's words. */
  basis: "shown" | "derived" | "supposed" | "rules";
}

export interface TurnLevels {
  turn: TurnFacts;
  before: Level;
  /** What the last level and this turn's messages lead to. */
  expected: Level;
  after: Level;
}

/** Follows the blood through a game, always taking up from what the program itself last showed. */
export function levelsOf({ start, turns }: HuntFacts, rules: VampireRules): TurnLevels[] {
  let level: Level = start ? shown(start.value) : { low: rules.bloodMin, high: rules.bloodMax, basis: "rules" };
  return turns.map((turn) => {
    const before = level;
    const { damage, solid } = turn.arrow;
    const basis = before.basis === "rules" ? "rules" : solid && before.basis !== "supposed" ? "derived" : "supposed";
    const expected: Level = { low: before.low - damage.high, high: before.high - damage.low, basis };
    level = turn.blood ? shown(turn.blood.value) : expected;
    return { turn, before, expected, after: level };
  });
}

export function isExact({ low, high, basis }: Level): boolean {
  return low === high && basis !== "rules";
}

/** The points that a turn took, from the blood shown or else from the messages. */
export function lossOf({ turn, before }: TurnLevels): number | undefined {
  if (turn.blood && turn.blood.value > 0 && isExact(before)) return before.low - turn.blood.value;
  const { low, high } = turn.arrow.damage;
  return low === high ? low : undefined;
}

function shown(value: number): Level {
  return { low: value, high: value, basis: "shown" };
}
