import type { TargetRules } from "./settings.js";

export interface Point {
  x: number;
  y: number;
}

/** Two opposite corners, in any order. */
export interface Rectangle {
  first: Point;
  second: Point;
}

/** In degrees. */
export interface Aim {
  bearing: number;
  declination: number;
}

export type Physics = Pick<TargetRules, "velocity" | "gravity" | "bearing">;

export const DEGREE = Math.PI / 180;

export function maxRange({ velocity, gravity }: Physics): number {
  return (velocity * velocity) / gravity;
}

export function impactOf(physics: Physics, from: Point, { bearing, declination }: Aim): Point {
  const range = maxRange(physics) * Math.sin(2 * declination * DEGREE);
  const along = range * Math.cos(bearing * DEGREE);
  const across = range * Math.sin(bearing * DEGREE);
  const compass = physics.bearing === "compass";
  return { x: cut(from.x + (compass ? across : along)), y: cut(from.y + (compass ? along : across)) };
}

/** Edges count. */
export function contains({ first, second }: Rectangle, { x, y }: Point): boolean {
  return isBetween(x, first.x, second.x) && isBetween(y, first.y, second.y);
}

function isBetween(value: number, a: number, b: number): boolean {
  return value >= Math.min(a, b) && value <= Math.max(a, b);
}

// Rounding first keeps 49.999999999999 from becoming 49; adding 0 turns -0 into 0.
function cut(coordinate: number): number {
  return Math.trunc(Math.round(coordinate * 1e6) / 1e6) + 0;
}
