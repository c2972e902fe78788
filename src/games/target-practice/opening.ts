import type { Dice } from "../../engine/dice.js";
import type { Player } from "../../engine/game.js";
import type { Point } from "./physics.js";
import type { TargetMove, TargetState } from "./rules.js";
import type { TargetRules } from "./settings.js";

export type Gunner = Player<TargetState, TargetMove>;

// The field does not grow with a cannon's range, so that velocity and gravity matter.
const FIELD = 200;
const SIDE = { min: 10, max: 40 };
const SHOTS = { min: 1, max: 5 };

/** Lays out a random field, then lets `gunner` play. The layout is drawn first, so every gunner gets the same one. */
export function withOpening(gunner: Gunner, rules: TargetRules): Gunner {
  let layout: TargetMove[] = [];
  let placed = 0;
  return {
    begin(dice) {
      layout = drawLayout(rules, dice);
      placed = 0;
      gunner.begin?.(dice);
    },
    move: (view, dice) => (placed < layout.length ? (layout[placed++] as TargetMove) : gunner.move(view, dice)),
  };
}

function drawLayout(rules: TargetRules, dice: Dice): TargetMove[] {
  const layout: TargetMove[] = [];
  for (let left = dice.roll("targets", 1, rules.maxTargets); left > 0; left--) {
    const width = dice.roll("width", SIDE.min, SIDE.max);
    const height = dice.roll("height", SIDE.min, SIDE.max);
    const first = drawPoint(dice, FIELD - width, FIELD - height);
    layout.push({ type: "target", first, second: { x: first.x + width, y: first.y + height } });
  }
  for (let left = dice.roll("cannons", 1, rules.maxCannons); left > 0; left--) {
    layout.push({ type: "cannon", at: drawPoint(dice, FIELD, FIELD), shots: dice.roll("shots", SHOTS.min, SHOTS.max) });
  }
  return layout;
}

function drawPoint(dice: Dice, maxX: number, maxY: number): Point {
  return { x: dice.roll("x", 0, maxX), y: dice.roll("y", 0, maxY) };
}
