import type { Referee } from "../../../referee/referee.js";
import type { Exchange, Session } from "../../../referee/session.js";
import type { Point, Rectangle } from "../physics.js";
import type { TargetMove } from "../rules.js";
import type { TargetRules } from "../settings.js";

export type RangeReferee = Referee<TargetRules>;

/** One command, from its first typed word to the next command prompt. */
export interface Turn {
  move: TargetMove;
  exchanges: Exchange[];
  /** True when the program took all of the move's numbers. */
  tookNumbers: boolean;
}

export interface Round {
  session: Session;
  turns: Turn[];
}

export function cornersOf({ first, second }: Rectangle): number[] {
  return [first.x, first.y, second.x, second.y];
}

export function sorted({ first, second }: Rectangle): Rectangle {
  return {
    first: { x: Math.min(first.x, second.x), y: Math.min(first.y, second.y) },
    second: { x: Math.max(first.x, second.x), y: Math.max(first.y, second.y) },
  };
}

export function pointText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function rectangleText({ first, second }: Rectangle): string {
  return `${pointText(first)} to ${pointText(second)}`;
}
